//! The jobs. Each is a struct that holds its input, and has its own type of output.

mod explaining;
mod files;
mod generating;
mod marking;
mod solving;

pub use explaining::{
    Compare, CompareSearches, FindBound, FindRanges, OutlineRounds, Vary, WeighTwists, WhatIfCurve,
};
pub use files::{
    BrowserFile, Format, MakeCrowd, Pasted, ReadAnswer, ReadPaste, WriteFile, WriteText,
};
pub use generating::{GeneratePuzzle, MakeWorksheets};
pub use marking::{GatherWork, MarkHandIns, SolveSet};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::protocol::Task;
use crate::puzzle::Puzzle;
use crate::solve::Report;
pub use solving::{
    CountSchedules, CountWays, FindPartial, FindPlans, ListSchedules, SolveFamily, Tabulate,
};

/// A new job also needs a place in the list in `protocol.rs`.
pub trait Job: Clone + PartialEq + Task {
    type Output: Serialize + DeserializeOwned + 'static;

    fn run(&self, report: Report) -> Self::Output;

    /// Whether it takes so little of a frame that the page can do it without a worker. The code of
    /// a job that never does stays out of the page.
    fn is_quick(&self) -> bool {
        false
    }

    fn run_if_quick(&self) -> Option<Self::Output> {
        self.is_quick().then(|| self.run(&mut |_| ()))
    }
}

/// The most people whose every position can be tabled many times within a frame.
const QUICK_TO_TABLE: usize = 8;

/// Whether the puzzle is quick to table, or the formulas apply and it has at most `most` people.
fn is_small(puzzle: &Puzzle, most: usize) -> bool {
    puzzle.people()
        <= if puzzle.rules().are_plain() {
            most
        } else {
            QUICK_TO_TABLE
        }
}
