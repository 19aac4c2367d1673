//! The jobs that go through every puzzle of a set.

use serde::{Deserialize, Serialize};

use super::{Job, QUICK_TO_TABLE};
use crate::generate::Exercise;
use crate::puzzle::Puzzle;
use crate::sets::{Grid, HandIn, PuzzleSet};
use crate::solve::{Report, best};

fn is_small(set: &PuzzleSet) -> bool {
    set.puzzles
        .iter()
        .all(|puzzle| puzzle.people() <= QUICK_TO_TABLE)
}

/// Gives each puzzle as Play poses it, with a best schedule.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SolveSet(pub PuzzleSet);

impl Job for SolveSet {
    type Output = Vec<Exercise>;

    fn run(&self, _: Report) -> Self::Output {
        let exercise = |puzzle: Puzzle| {
            let best = best(&puzzle);
            let just_enough = best.as_ref().map(|best| best.duration(&puzzle));
            let torch = if self.0.hides_targets {
                None
            } else {
                puzzle.torch().or(just_enough)
            };
            Exercise {
                puzzle: puzzle.with_torch(torch),
                best,
            }
        };
        self.0.posed().map(exercise).collect()
    }

    fn is_quick(&self) -> bool {
        is_small(&self.0)
    }
}

/// Makes the player's hand-in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GatherWork {
    pub set: PuzzleSet,
    /// The record of the player's game of each puzzle.
    pub records: Vec<String>,
}

impl Job for GatherWork {
    /// The hand-in, and how it will be marked.
    type Output = (HandIn, Grid);

    fn run(&self, _: Report) -> Self::Output {
        let hand_in = HandIn::new(&self.set, &self.records);
        let grid = Grid::of(&self.set, vec![(0, hand_in.clone())]);
        (hand_in, grid)
    }

    fn is_quick(&self) -> bool {
        is_small(&self.set)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MarkHandIns {
    pub set: PuzzleSet,
    /// One on each line.
    pub hand_ins: String,
}

impl Job for MarkHandIns {
    type Output = Grid;

    fn run(&self, _: Report) -> Grid {
        Grid::new(&self.set, &self.hand_ins)
    }

    fn is_quick(&self) -> bool {
        is_small(&self.set)
    }
}
