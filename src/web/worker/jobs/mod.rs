//! The jobs. Each is a struct that holds its input, and has its own type of output.
//!
//! `solving`, `explaining`, `generating`, `reading`, `writing` and `marking` have the jobs of those
//! kinds. `browser_file` is how a file passes to a job or from one.
//!
//! It may use `protocol`, and `read` and `sets` with the modules below those.

mod browser_file;
mod explaining;
mod generating;
mod marking;
mod reading;
mod solving;
mod writing;

pub use browser_file::BrowserFile;
pub use explaining::{
    Compare, CompareSearches, FindBound, FindRanges, OutlineRounds, Vary, WeighTwists, WhatIfCurve,
};
pub use generating::{GeneratePuzzle, MakeWorksheets};
pub use marking::{GatherWork, MarkHandIns, SolveSet};
pub use reading::{MakeCrowd, Pasted, ReadAnswer, ReadPaste};
pub use solving::{
    CountSchedules, CountWays, FindPartial, FindPlans, ListSchedules, SolveFamily, Tabulate,
};
pub use writing::{Format, WriteFile, WriteText};

use std::any::Any;

use js_sys::Array;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::JsValue;

use super::protocol::{Task, decode, encode};
use crate::puzzle::Puzzle;
use crate::solve::Report;

/// A new job also needs a place in the list below.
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

/// Makes each of these jobs a [`Task`], and defines [`run_message`].
macro_rules! tasks {
    ($($job:ident),* $(,)?) => {
        $(impl Task for $job {
            fn to_message(&self) -> Option<JsValue> {
                Some(Array::of2(&stringify!($job).into(), &encode(self)?).into())
            }

            fn equals(&self, other: &dyn Any) -> bool {
                other.downcast_ref() == Some(self)
            }
        })*

        /// Runs the job that a message holds, and encodes its output.
        pub fn run_message(message: &Array, report: Report) -> Option<JsValue> {
            match &*message.get(0).as_string()? {
                $(stringify!($job) => encode(&decode::<$job>(message.get(1))?.run(report)),)*
                _ => None,
            }
        }
    };
}

tasks! {
    FindPlans, FindPartial, Tabulate, CountSchedules, CountWays, ListSchedules, GeneratePuzzle, MakeWorksheets,
    FindRanges, Compare, CompareSearches, OutlineRounds, FindBound, Vary, WeighTwists, SolveFamily,
    ReadPaste, MakeCrowd, ReadAnswer, WriteText, WriteFile, SolveSet, GatherWork, MarkHandIns,
}

/// The most people whose every position can be tabled many times within a frame.
const QUICK_TO_TABLE: usize = 8;
/// The most people for whom the formulas can solve a puzzle several times within a frame.
const QUICK_TO_SOLVE: usize = 100;

/// Whether a job is quick for a puzzle. Where the formulas apply, that is up to `most_by_formula`
/// people, which each job chooses by how much it does for each person.
fn is_small(puzzle: &Puzzle, most_by_formula: usize) -> bool {
    let most = if puzzle.rules().are_plain() {
        most_by_formula
    } else {
        QUICK_TO_TABLE
    };
    puzzle.people() <= most
}
