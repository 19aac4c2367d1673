//! The job that searches for a puzzle to order.

use serde::{Deserialize, Serialize};

use super::Job;
use crate::generate::{GenerateError, Request, Setter};
use crate::puzzle::Puzzle;
use crate::solve::Report;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SetPuzzle {
    pub request: Request,
    pub seed: u32,
}

impl Job for SetPuzzle {
    type Output = Result<Puzzle, GenerateError>;

    fn run(&self, report: Report) -> Self::Output {
        Setter::new(self.request, self.seed.into())?.find(report)
    }
}
