//! Jobs that solve, count and list.

use serde::{Deserialize, Serialize};

use super::{Job, QUICK_TO_SOLVE, QUICK_TO_TABLE, is_small};
use crate::built_in::{CAPACITIES, Family};
use crate::explain::twists::Remedy;
use crate::puzzle::{Alike, Puzzle, Time, limits};
use crate::schedule::Schedule;
use crate::solve::positions::{
    Count, CountError, Table, Ways, count_with, count_within, schedules_with, ways_and_orders,
};
use crate::solve::{self, Plan, Report};
use crate::timeline::Track;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindPlans(pub Puzzle);

impl Job for FindPlans {
    /// In the order of [`Plan::SOLVED`].
    type Output = [Option<Track>; 3];

    fn run(&self, report: Report) -> Self::Output {
        Plan::schedules(&self.0, report).map(|plan| Some(Track::new(&self.0, plan?)))
    }

    fn is_quick(&self) -> bool {
        is_small(&self.0, QUICK_TO_SOLVE)
    }
}

/// How the most people get across, and which twists keep the rest from it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindPartial(pub Puzzle);

impl Job for FindPartial {
    type Output = (Track, Option<Remedy>);

    fn run(&self, report: Report) -> Self::Output {
        (
            Track::new(&self.0, solve::partial(&self.0, report)),
            Remedy::find(&self.0, report),
        )
    }

    fn is_quick(&self) -> bool {
        is_small(&self.0, QUICK_TO_SOLVE)
    }
}

/// The table of every position, from which a game's hints and grades come.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tabulate(pub Puzzle);

impl Job for Tabulate {
    type Output = Option<Table>;

    fn run(&self, report: Report) -> Option<Table> {
        Table::new(&self.0, report).ok()
    }

    fn is_quick(&self) -> bool {
        self.0.people() <= QUICK_TO_TABLE
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CountSchedules(pub Puzzle, pub Alike);

impl Job for CountSchedules {
    /// The digits, or `None` for infinitely many.
    type Output = Result<Option<String>, CountError>;

    fn run(&self, report: Report) -> Self::Output {
        let Self(puzzle, alike) = self;
        count_with(puzzle, alike, report).map(|count| digits(&count))
    }

    /// Even four people take long to count with a long enough torch, so the page only has a try.
    fn run_if_quick(&self) -> Option<Self::Output> {
        const QUICK_WORK: u64 = 3_000_000;
        let Self(puzzle, alike) = self;
        let people = puzzle.people();
        let is_by_formula = people > limits::TABLED_PEOPLE && people <= QUICK_TO_SOLVE;
        if people > QUICK_TO_TABLE && !is_by_formula {
            return None;
        }
        match count_within(puzzle, alike, QUICK_WORK, &mut |_| ()) {
            Err(CountError::TooMuchWork) => None,
            counted => Some(counted.map(|count| digits(&count))),
        }
    }
}

fn digits(count: &Count) -> Option<String> {
    (!count.is_infinite()).then(|| count.to_string())
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CountWays(pub Puzzle, pub Alike);

impl Job for CountWays {
    /// The ways, and the digits of the number of best schedules.
    type Output = Option<(Ways, Option<String>)>;

    fn run(&self, report: Report) -> Self::Output {
        let Self(puzzle, alike) = self;
        let table = Table::with_alike(puzzle, alike, report).ok()?;
        let (ways, orders) = ways_and_orders(puzzle, &table);
        Some((ways, orders.map(|orders| orders.to_string())))
    }

    fn is_quick(&self) -> bool {
        self.0.people() <= QUICK_TO_TABLE
    }
}

/// A run of the schedules that fit the torch, quickest first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ListSchedules {
    pub puzzle: Puzzle,
    pub alike: Alike,
    pub skipped: usize,
    pub wanted: usize,
}

impl Job for ListSchedules {
    type Output = Vec<(Time, Schedule)>;

    fn run(&self, _: Report) -> Self::Output {
        schedules_with(&self.puzzle, &self.alike)
            .into_iter()
            .flatten()
            .skip(self.skipped)
            .take(self.wanted)
            .collect()
    }

    fn is_quick(&self) -> bool {
        self.puzzle.people() <= QUICK_TO_TABLE
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SolveFamily(pub Family);

impl Job for SolveFamily {
    /// The best total, by size and then by capacity.
    type Output = Vec<Vec<Option<Time>>>;

    fn run(&self, _: Report) -> Self::Output {
        let total = |size, capacity| solve::best_total(&self.0.puzzle(size, capacity)?);
        let row = |size| CAPACITIES.map(|capacity| total(size, capacity)).collect();
        self.0.sizes().map(row).collect()
    }
}
