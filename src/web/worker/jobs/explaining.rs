//! Jobs that find the facts behind Why, and the sliders' shading.

use serde::{Deserialize, Serialize};

use super::{Job, QUICK_TO_SOLVE, is_small};
use crate::explain::bound::Bound;
use crate::explain::comparison::Comparison;
use crate::explain::rounds::{self, RoundStep};
use crate::explain::search::{self, End};
use crate::explain::twists::Effects;
use crate::explain::what_if::{self, CurvePoint};
use crate::puzzle::{Alike, Puzzle, Time};
use crate::solve::lineup::lineup;
use crate::solve::{Report, best_total};

/// The most people for whom all four searches end within a frame.
const QUICK_TO_SEARCH: usize = 5;
/// The most people for whom the formulas can solve a puzzle hundreds of times within a frame.
const QUICK_TO_VARY: usize = 20;
/// The most people whom a job can sort and go through within a frame.
const QUICK_TO_SORT: usize = 1000;

/// For each of some people, the slowest that they could be.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindRanges {
    puzzle: Puzzle,
    people: Vec<u32>,
    torch: Option<Time>,
}

impl FindRanges {
    /// `None` for a crowd that is too large for it.
    pub fn new(puzzle: &Puzzle, people: &[u32], torch: Option<Time>) -> Option<Self> {
        let is_feasible = puzzle.people() <= what_if::MOST_FOR_RANGES;
        is_feasible.then(|| Self {
            puzzle: puzzle.nameless(),
            people: people.into(),
            torch,
        })
    }
}

impl Job for FindRanges {
    type Output = Vec<Option<Time>>;

    fn run(&self, _: Report) -> Self::Output {
        what_if::ranges(&self.puzzle, &self.people, self.torch)
    }

    fn is_quick(&self) -> bool {
        is_small(&self.puzzle, QUICK_TO_VARY)
    }
}

/// What each plan spends its time on, and who does what in the best.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Compare(pub Puzzle);

impl Job for Compare {
    type Output = Comparison;

    fn run(&self, report: Report) -> Comparison {
        Comparison::new(&self.0, report)
    }

    fn is_quick(&self) -> bool {
        is_small(&self.0, QUICK_TO_SOLVE)
    }
}

/// What each twist does to the best total.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WeighTwists(pub Puzzle);

impl Job for WeighTwists {
    type Output = Effects;

    fn run(&self, report: Report) -> Effects {
        Effects::new(&self.0, report)
    }

    fn is_quick(&self) -> bool {
        // It is asked only of puzzles with twists, to which the formulas never apply.
        is_small(&self.0, 0)
    }
}

/// The best schedule, round by round.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OutlineRounds(pub Puzzle);

impl Job for OutlineRounds {
    type Output = Vec<RoundStep>;

    fn run(&self, _: Report) -> Vec<RoundStep> {
        rounds::outline(&lineup(&self.0))
    }

    fn is_quick(&self) -> bool {
        is_small(&self.0, QUICK_TO_SORT)
    }
}

/// The bound that no schedule can beat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindBound {
    pub puzzle: Puzzle,
    pub pairs: Option<usize>,
}

impl Job for FindBound {
    type Output = Bound;

    fn run(&self, _: Report) -> Bound {
        Bound::new(&lineup(&self.puzzle), self.pairs)
    }

    fn is_quick(&self) -> bool {
        is_small(&self.puzzle, QUICK_TO_SORT)
    }
}

/// The best total as someone's time goes from 0 to `end`, and as the capacity changes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Vary {
    pub puzzle: Puzzle,
    pub person: usize,
    pub end: Time,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Variations {
    /// `None` when there is no schedule.
    pub curve: Option<WhatIfCurve>,
    pub by_capacity: Vec<(usize, Option<Time>)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WhatIfCurve {
    pub points: Vec<CurvePoint>,
    pub best: Time,
    /// What [`FindRanges`] gives for the person: one entry, or none in a crowd too large for it.
    pub slowest_allowed: Vec<Option<Time>>,
}

impl Vary {
    fn curve(&self, report: Report) -> Option<WhatIfCurve> {
        let puzzle = &self.puzzle;
        let best = best_total(puzzle)?;
        let points = what_if::curve(puzzle, self.person, self.end, report)?;
        let torch = puzzle.torch().unwrap_or(best);
        let slowest_allowed = match FindRanges::new(puzzle, &[self.person as u32], Some(torch)) {
            Some(job) => job.run(&mut |_| ()),
            None => Vec::new(),
        };
        Some(WhatIfCurve {
            points,
            best,
            slowest_allowed,
        })
    }
}

impl Job for Vary {
    type Output = Variations;

    fn run(&self, report: Report) -> Variations {
        Variations {
            curve: self.curve(report),
            by_capacity: what_if::by_capacity(&self.puzzle),
        }
    }

    fn is_quick(&self) -> bool {
        is_small(&self.puzzle, QUICK_TO_VARY)
    }
}

/// Runs each of the four searches to its end.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CompareSearches {
    pub puzzle: Puzzle,
    pub alike: Alike,
    pub torch: Option<Time>,
}

impl Job for CompareSearches {
    type Output = [(End, usize); 4];

    fn run(&self, _: Report) -> Self::Output {
        search::compare(&self.puzzle, &self.alike, self.torch)
    }

    fn is_quick(&self) -> bool {
        self.puzzle.people() <= QUICK_TO_SEARCH
    }
}
