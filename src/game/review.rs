//! Each crossing, graded by the time that it wasted.

use super::advice::{Idea, idea};
use super::{Author, Game};
use crate::puzzle::{Group, Position, Puzzle, Time};
use crate::solve::positions::Table;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grade {
    pub from: Position,
    pub group: Group,
    /// The crossing's own time, plus the time to go after it, less the time to go before it.
    pub wasted: Time,
    pub is_shown: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    pub grades: Vec<Grade>,
}

/// A crossing that wasted time, with a better one and the reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub index: usize,
    pub grade: Grade,
    pub better: Group,
    /// The time to go from before the crossing.
    pub to_go: Time,
    pub idea: Idea,
}

impl Review {
    /// `None` when the puzzle has no schedule to measure against.
    pub fn new(game: &Game, table: &Table) -> Option<Self> {
        let mut position = table.start();
        let mut to_go = table.to_go(position)?;
        let mut grades = Vec::new();
        for made in &game.moves[..game.made] {
            let from = position;
            let before = to_go;
            position = from.after(made.group);
            to_go = table.to_go(position)?;
            let wasted = table.duration(made.group) + to_go - before;
            grades.push(Grade {
                from,
                group: made.group,
                wasted,
                is_shown: made.author == Author::Solver,
            });
        }
        Some(Self { grades })
    }

    pub fn first_mistake(&self, puzzle: &Puzzle, table: &Table) -> Option<Mistake> {
        let index = self
            .grades
            .iter()
            .position(|grade| grade.wasted > Time::ZERO)?;
        let grade = self.grades[index];
        let better = table.best_move(grade.from)?;
        let to_go = table.to_go(grade.from)?;
        Some(Mistake {
            index,
            grade,
            better,
            to_go,
            idea: idea(puzzle, table, grade.from, better),
        })
    }
}
