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
//! The plain recurrence works out the first term for every `m` and `x`. But it is convex in `m` (see
//! [`trips`]), so a few exact values bound all the others from below (see [`curve`]). This starts
//! with the values near a good guess. While the least total rests on a mere bound, one more pass
//! over the people adds a tangent there, as in Kelley's cutting-plane method. The best `m` can be
//! far from the guess, because shuttles come in whole sizes. The guess affects only speed.
//!
//! [`envelope`] finds the cheapest start for each trip in a pass, and [`shuttles`] the last term.
//!
//! It may use `puzzle`, `schedule` and `solve::lineup`.

mod curve;
mod envelope;
mod shuttles;
mod trips;

use super::Report;
use super::lineup::{Walker, people};
use crate::puzzle::Time;
use crate::schedule::Schedule;
use curve::Curve;
use shuttles::Shuttles;
use trips::{TripParty, Trips};

/// Thousandths of a time unit, signed so that a trip can be given a rebate.
type Cost = i64;

fn cost(walker: Walker) -> Cost {
    walker.time().thousandths() as Cost
}

/// A way to end: `trips` trips that move `moved` people, the shuttles they need, the last crossing.
#[derive(Clone, Copy)]
struct WideEnding {
    trips: usize,
    moved: usize,
}

pub struct WideSolution<'a> {
    walkers: &'a [Walker],
    trips: Trips<'a>,
    shuttles: Shuttles,
    ending: WideEnding,
    /// A rebate under which the ending has the cheapest number of trips.
    rebate: Cost,
    total: Cost,
}

/// What is known of the total with one ending.
struct Candidate<'a> {
    ending: WideEnding,
    curve: &'a Curve,
    /// A lower bound on the total.
    total: i128,
    /// If the bound is exact, a rebate under which the ending has the cheapest number of trips.
    rebate: Option<Cost>,
}

/// Solves for more people than `capacity`, which is at least 3.
pub fn solve<'a>(walkers: &'a [Walker], capacity: usize, report: Report) -> WideSolution<'a> {
    let trips = Trips::new(walkers, capacity);
    let shuttles = Shuttles::new(walkers, capacity);
    let mut curves = trips.curves();
    // As many trips as they save in shuttles, but no more than an ending allows.
    let rebate = shuttles
        .rebate_per_trip()
        .min(trips.estimate_rebate(trips.most_trips()));
    let guess = trips.add_tangents(rebate, &mut curves);
    trips.add_window(&guess, &mut curves);
    let mut passes = 1;
    loop {
        // The number of passes is not known ahead, so the share only tends to 1.
        report(f64::from(passes) / f64::from(passes + 4));
        let best = best_candidate(walkers, &trips, &shuttles, &curves);
        if let Some(rebate) = best.rebate {
            return WideSolution {
                walkers,
                trips,
                shuttles,
                ending: best.ending,
                rebate,
                total: best.total as Cost,
            };
        }
        // A margin that grows makes up for any error in the estimate.
        let margin = 8_usize.saturating_pow(passes);
        let estimate = |aim| trips.estimate_rebate(aim);
        let rebate = best
            .curve
            .rebate_to_try(best.ending.trips, margin, estimate);
        trips.add_tangents(rebate, &mut curves);
        passes += 1;
    }
}

/// The ending with the least bound on its total. On a tie, an exact value comes before a bound.
fn best_candidate<'a>(
    walkers: &[Walker],
    trips: &Trips,
    shuttles: &Shuttles,
    curves: &'a [Curve],
) -> Candidate<'a> {
    let candidates = curves.iter().flat_map(|curve| {
        let last_crossing = cost(walkers[walkers.len() - curve.moved - 1]);
        trips.endings(curve.moved).map(move |ending| {
            let (bound, rebate) = curve.lower_bound(ending.trips);
            let rest = last_crossing + shuttles.cost(trips.unpaid(ending));
            Candidate {
                ending,
                curve,
                total: bound + i128::from(rest),
                rebate,
            }
        })
    });
    candidates
        .min_by_key(|candidate| (candidate.total, candidate.rebate.is_none()))
        .expect("trips with one escort each reach an ending")
}

impl WideSolution<'_> {
    pub fn total(&self) -> Time {
        Time::from_thousandths(self.total as u64)
    }

    pub fn schedule(&self) -> Schedule {
        let walkers = self.walkers;
        let ending = self.ending;
        let stops = self.trips.route_to(ending, self.rebate);
        let trips = stops
            .windows(2)
            .map(|stop| self.trips.party(stop[0], stop[1]));
        let mut unescorted = trips.clone().filter(|trip| trip.escorts.is_empty());
        let escorted = trips.filter(|trip| !trip.escorts.is_empty());
        let shuttles = self
            .shuttles
            .sizes(self.trips.unpaid(ending))
            .map(|size| TripParty {
                escorts: &walkers[..size],
                carried: &[],
            });

        // Only the last trip can carry someone who is also an escort. So shuttles go first, trips
        // keep their order, and the second fastest, who is never carried, is the last to return.
        let mut schedule = Schedule::default();
        for TripParty { escorts, carried } in shuttles.chain(escorted) {
            schedule.push(people(escorts).chain(people(carried)));
            schedule.push_one(escorts[0].person());
            // Each further escort brings the torch back after a trip that has none.
            for (escort, trip) in escorts[1..].iter().rev().zip(&mut unescorted) {
                schedule.push(people(trip.carried));
                schedule.push_one(escort.person());
            }
        }
        schedule.push(people(&walkers[..walkers.len() - ending.moved]));
        schedule
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::{Puzzle, Setup};
    use crate::solve::lineup::lineup;

    #[test]
    fn near_ties_take_few_passes() {
        for (capacity, spread) in [4, 20, 55, 70]
            .into_iter()
            .flat_map(|capacity| [(capacity, 1), (capacity, 30), (capacity, 1000)])
        {
            let time = |rank| match (capacity - 2) * 1000 {
                fast if rank < capacity => fast,
                fast => fast + 1000 + rank % spread,
            };
            let setup = Setup::new((1..=200_000).map(time).map(Time::from_thousandths));
            let mut passes = 0;
            solve(
                &lineup(&Puzzle::new(setup).unwrap()),
                capacity as usize,
                &mut |_| passes += 1,
            );
            assert!(
                (1..=10).contains(&passes),
                "{passes} at capacity {capacity}, spread {spread}"
            );
        }
    }
}
