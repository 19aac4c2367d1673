//! The verdict on a schedule that was written elsewhere.

use crate::format::answer::{self, Answer, Corrections, Fault};
use crate::puzzle::{Puzzle, Time};
use crate::schedule::{Outcome, replay};
use crate::solve::best_total;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub struct Judgement {
    pub answer: Answer,
    /// `None` if the answer has a fault.
    pub outcome: Option<Outcome>,
    pub best: Option<Time>,
    pub torch: Option<Time>,
}

impl Judgement {
    pub fn new(puzzle: &Puzzle, text: &str, corrections: &Corrections) -> Self {
        let (answer, best) = (answer::read(puzzle, text, corrections), best_total(puzzle));
        let outcome = replay(puzzle, &answer.schedule)
            .ok()
            .filter(|_| answer.fault.is_none());
        Self {
            answer,
            outcome,
            best,
            torch: puzzle.torch().or(best),
        }
    }

    pub fn fits(&self) -> bool {
        self.outcome.is_some_and(|outcome| outcome.fits(self.torch))
    }

    /// The verdict, as `check --json` has it.
    pub fn key(&self) -> &'static str {
        match (&self.answer.fault, self.outcome) {
            (Some(Fault::Illegal(_)), _) => "illegal",
            (_, None) => "unreadable",
            (_, Some(outcome)) if !outcome.finished => "unfinished",
            (_, Some(outcome)) if Some(outcome.total) == self.best => "best",
            _ => "slower",
        }
    }
}
