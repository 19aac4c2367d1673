//! The run that is most likely meant, with all that bears on how sure that is.

use super::passages::Passage;
use super::runs::{Findings, Run};
use crate::puzzle::Puzzle;
use crate::schedule::Schedule;

pub struct Evidence<'a> {
    pub puzzle: &'a Puzzle,
    pub passages: &'a [Passage<'a>],
    pub findings: &'a Findings<'a>,
    pub run: &'a Run<'a>,
    /// The run's parties.
    pub schedule: &'a Schedule,
}

impl<'a> Evidence<'a> {
    pub fn passages_before_run(&self) -> &'a [Passage<'a>] {
        &self.passages[..self.run.first_passage()]
    }
}
