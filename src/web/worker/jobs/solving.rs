//! Jobs that solve, count and list.

use serde::{Deserialize, Serialize};

use super::{Job, QUICK_TO_TABLE, is_small};
use crate::built_in::{CAPACITIES, Family};
use crate::explain::twists::Remedy;
use crate::puzzle::{Alike, Puzzle, Time, limits};
use crate::schedule::Schedule;
use crate::solve::positions::{
    CountError, Table, Ways, count_with, count_within, schedules_with, ways_and_orders,
};
use crate::solve::{self, Plan, Report};
use crate::timeline::Track;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindPlans(pub Puzzle);

impl Job for FindPlans {
    /// By [`Plan::SOLVED`].
    type Output = [Option<Track>; 3];

    fn run(&self, report: Report) -> Self::Output {
        Plan::schedules(&self.0, report).map(|plan| Some(Track::new(&self.0, plan?)))
    }

    fn is_quick(&self) -> bool {
        is_small(&self.0, 100)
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
        is_small(&self.0, 100)
    }
}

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
        count_with(&self.0, &self.1, report).map(|count| digits(&count))
    }

    /// Even four people take long to count with a long enough torch, so the page only has a try.
    fn run_if_quick(&self) -> Option<Self::Output> {
        const QUICK_WORK: u64 = 3_000_000;
        let people = self.0.people();
        let is_by_formula = (limits::TABLED_PEOPLE + 1..=100).contains(&people);
        (people <= QUICK_TO_TABLE || is_by_formula)
            .then(|| {
                count_within(&self.0, &self.1, QUICK_WORK, &mut |_| ()).map(|count| digits(&count))
            })
            .filter(|counted| *counted != Err(CountError::TooMuchWork))
    }
}

fn digits(count: &crate::Count) -> Option<String> {
    (!count.is_infinite()).then(|| count.to_string())
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CountWays(pub Puzzle, pub Alike);

impl Job for CountWays {
    /// With the digits of the number of best schedules.
    type Output = Option<(Ways, Option<String>)>;

    fn run(&self, report: Report) -> Self::Output {
        let table = Table::with_alike(&self.0, &self.1, report).ok()?;
        let (ways, orders) = ways_and_orders(&self.0, &table);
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
