//! Each crossing, graded by the time that it wasted.

use super::Game;
use super::advice::{idea, sending};
use crate::puzzle::{Puzzle, Time};
use crate::solve::positions::{Group, Position, Table};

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

impl Review {
    /// `None` when the puzzle has no schedule to measure against.
    pub fn new(game: &Game, table: &Table) -> Option<Self> {
        let mut position = table.start();
        let mut to_go = table.to_go(position)?;
        let mut grades = Vec::new();
        for made in &game.moves[..game.made] {
            let (from, before) = (position, to_go);
            position = from.after(made.group);
            to_go = table.to_go(position)?;
            let wasted = table.duration(made.group) + to_go - before;
            grades.push(Grade { from, group: made.group, wasted, is_shown: made.is_shown });
        }
        Some(Self { grades })
    }

    /// Names the first crossing that wasted time, with a better one and the reason.
    pub fn first_mistake(&self, puzzle: &Puzzle, table: &Table) -> Option<String> {
        let index = self.grades.iter().position(|grade| grade.wasted > Time::ZERO)?;
        let Grade { from, group, wasted, .. } = self.grades[index];
        let better = table.best_move(from)?;
        let to_go = table.to_go(from)?;
        Some(format!(
            "The first mistake is crossing {}, {}, which wastes {}. Better is {}: finishing that way takes {} rather than {}. {}",
            index + 1,
            sending(puzzle, from, group),
            puzzle.lasting(wasted),
            sending(puzzle, from, better),
            puzzle.lasting(to_go),
            puzzle.lasting(to_go + wasted),
            idea(puzzle, table, from, better),
        ))
    }
}
