//! The jobs that make new puzzles.

use serde::{Deserialize, Serialize};

use super::{Job, QUICK_TO_TABLE};
use crate::generate::{Exercise, GenerateError, Generator, Pack, Request, worksheets};
use crate::puzzle::Puzzle;
use crate::solve::Report;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GeneratePuzzle {
    pub request: Request,
    pub seed: u32,
}

impl Job for GeneratePuzzle {
    type Output = Result<Puzzle, GenerateError>;

    fn run(&self, report: Report) -> Self::Output {
        Generator::new(self.request, self.seed.into())?.find_with_idea(report)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MakeWorksheets {
    pub pack: Pack,
    pub present: Puzzle,
}

impl Job for MakeWorksheets {
    type Output = Result<Vec<Vec<Exercise>>, GenerateError>;

    fn run(&self, _: Report) -> Self::Output {
        worksheets(self.pack, &self.present)
    }

    fn is_quick(&self) -> bool {
        self.pack.sheets == 1 && self.present.people() <= QUICK_TO_TABLE
    }
}
