//! A bridge for three or more, in near-linear time.
//!
//! After Backhouse and Truong ("The capacity-C torch problem", 2015), some best schedule is made of
//!
//! - *trips*, each carrying the slowest who remain, with the `i` fastest as escorts who all return;
//! - *shuttles*, in which only the `i` fastest cross, and all return;
//! - a last crossing of the 2 to `capacity` fastest.
//!
//! A crossing with `i` escorts pays for `i - 1` trips that have none. So once `m` trips have moved
//! `x` people, the shuttles must pay for `x - (capacity - 1) m` more, and the total is
//!
//! ```text
//! least cost of m trips that move x people + the last crossing + least cost of those shuttles
//! ```
//!
//! The plain recurrence works out the first term for every `m` and `x`. This works it out for a
//! few `m` near a good guess. The term is convex in `m` (see [`trips`]), so the line through two
//! neighbouring values is a lower bound on all the others. When no bound beats the best total
//! found, that total is proved best; otherwise the window doubles. The guess affects only speed,
//! and ties cost nothing, since no step keeps more than one way of reaching the same cost.

mod envelope;
mod shuttles;
mod trips;

use super::Report;
use super::lineup::{Walker, people};
use crate::puzzle::Time;
use crate::schedule::Schedule;
use shuttles::Shuttles;
use trips::{Trips, Window};

/// Thousandths of a time unit, signed so that a trip can be given a rebate.
type Cost = i64;

fn cost(walker: Walker) -> Cost {
    walker.time().thousandths() as Cost
}

/// A way to end: `trips` trips that move `moved` people, the shuttles they need, the last crossing.
#[derive(Clone, Copy)]
struct Ending {
    trips: usize,
    moved: usize,
}

pub struct Solution<'a> {
    walkers: &'a [Walker],
    trips: Trips<'a>,
    shuttles: Shuttles,
    window: Window,
    ending: Ending,
    total: Cost,
}

/// Solves for more people than `capacity`, which is at least 3.
pub fn solve<'a>(walkers: &'a [Walker], capacity: usize, report: Report) -> Solution<'a> {
    let trips = Trips::new(walkers, capacity);
    let shuttles = Shuttles::new(walkers, capacity);
    let guess = trips.guess(shuttles.rebate_per_trip());
    let mut reach = 2;
    loop {
        let window = trips.window(&guess, reach, report);
        let total_of = |ending: Ending| {
            let last_crossing = cost(walkers[walkers.len() - ending.moved - 1]);
            let rest = last_crossing + shuttles.cost(trips.unpaid(ending));
            window.lower_bound(ending) + i128::from(rest)
        };
        // On a tie, an exact value comes before a bound.
        let least = (trips.endings())
            .map(|ending| (total_of(ending), !window.is_exact(ending), ending))
            .min_by_key(|&(total, is_bound, _)| (total, is_bound));
        if let Some((total, false, ending)) = least {
            return Solution { walkers, trips, shuttles, window, ending, total: total as Cost };
        }
        reach *= 2;
    }
}

impl Solution<'_> {
    pub fn total(&self) -> Time {
        Time::from_thousandths(self.total as u64)
    }

    pub fn schedule(&self) -> Schedule {
        let Self { walkers, ending, .. } = *self;
        let stops = self.trips.exactly(ending, self.window.rebate_for(ending));
        let trips = stops.windows(2).map(|stop| self.trips.party(stop[0], stop[1]));
        let shuttles = self.shuttles.sizes(self.trips.unpaid(ending));
        let mut unescorted = trips.clone().filter(|(escorts, _)| escorts.is_empty());

        // Only the last trip can carry someone who is also an escort. So shuttles go first, trips
        // keep their order, and the second fastest, who is never carried, is the last to return.
        let mut schedule = Schedule::default();
        let escorted = trips.filter(|(escorts, _)| !escorts.is_empty());
        for (escorts, carried) in shuttles.map(|size| (&walkers[..size], &[][..])).chain(escorted) {
            schedule.push(people(escorts).chain(people(carried)));
            schedule.push_one(escorts[0].person());
            for (escort, (_, load)) in escorts[1..].iter().rev().zip(&mut unescorted) {
                schedule.push(people(load));
                schedule.push_one(escort.person());
            }
        }
        schedule.push(people(&walkers[..walkers.len() - ending.moved]));
        schedule
    }
}
