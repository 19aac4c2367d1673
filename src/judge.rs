//! The verdict on a schedule that was written elsewhere.
//!
//! It may use `puzzle`, `schedule`, `solve` and `read`.

use crate::puzzle::{Puzzle, Time};
use crate::read::answer::{Answer, Attempt, Doubt};
use crate::schedule::{Cause, Illegal, Outcome, goes_over, replay};
use crate::solve::best_total;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judgement {
    /// What was judged, or for a draft, what would be.
    pub attempt: Attempt,
    pub result: Result<Outcome, Rejection>,
    /// The best total, if the puzzle can be solved.
    pub best: Option<Time>,
    /// The time that the schedule must fit in.
    pub torch: Option<Time>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rejection {
    Illegal(Illegal),
    Unreadable(Doubt),
}

impl Judgement {
    /// A draft gets a verdict only if `may_guess`.
    pub fn new(puzzle: &Puzzle, answer: &Answer, may_guess: bool) -> Self {
        let best = best_total(puzzle);
        let attempt = answer.attempt().cloned().unwrap_or_default();
        let mut judgement = Self::of_attempt(puzzle, attempt, best, puzzle.torch().or(best));
        let takes_draft = may_guess && answer.draft().is_some();
        if let Some(doubt) = &answer.doubt
            && !takes_draft
        {
            judgement.result = Err(Rejection::Unreadable(doubt.clone()));
        }
        judgement
    }

    /// Holds an attempt to every rule, and to the directions that its steps are said to go in.
    pub fn of_attempt(
        puzzle: &Puzzle,
        attempt: Attempt,
        best: Option<Time>,
        torch: Option<Time>,
    ) -> Self {
        let replayed = replay(puzzle, &attempt.schedule);
        let fails_before = |index| matches!(&replayed, Err(illegal) if illegal.crossing < index);
        let result = match attempt.wrong_way {
            Some(index) if !fails_before(index) => {
                let cause = if goes_over(index) {
                    Cause::WronglyBack
                } else {
                    Cause::WronglyOver
                };
                Err(Illegal::new(puzzle, index, cause))
            }
            _ => replayed,
        };
        Self {
            attempt,
            result: result.map_err(Rejection::Illegal),
            best,
            torch,
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.result.as_ref().ok().copied()
    }

    pub fn illegal(&self) -> Option<&Illegal> {
        match &self.result {
            Err(Rejection::Illegal(illegal)) => Some(illegal),
            _ => None,
        }
    }

    /// Whether the schedule is legal, and gets everyone home while the torch lasts.
    pub fn fits(&self) -> bool {
        self.outcome()
            .is_some_and(|outcome| outcome.fits(self.torch))
    }

    /// The verdict, as `check --json` has it.
    pub fn key(&self) -> &'static str {
        match &self.result {
            Err(Rejection::Illegal(_)) => "illegal",
            Err(Rejection::Unreadable(_)) => "unreadable",
            Ok(outcome) if !outcome.finished => "unfinished",
            Ok(outcome) if Some(outcome.total) == self.best => "best",
            Ok(_) => "slower",
        }
    }
}
