//! Trips as a path over *stops*: the numbers of people moved so far, slowest first.
//!
//! A trip costs the time of the slowest who remains, which depends only on where it starts, plus
//! its escorts' returns, which are convex in how many it carries. So when one trip's span lies
//! inside another's, swapping their ends never costs more (the Monge property). Three things follow:
//!
//! 1. The least cost of reaching a stop is convex in the number of trips.
//! 2. Two routes that are cheapest under one rebate per trip can be spliced into a cheapest route
//!    with any number of trips between theirs.
//! 3. If a route that is cheapest for its number of trips stops at `a[0], a[1], ...`, then every
//!    state "`j` trips, at a stop from `a[j - k]` to `a[j + k]`" has a cheapest route that never
//!    leaves that corridor: a part that strays can be swapped with the part of `a` beside it.
//!
//! Nothing overflows: less its rebates, a route costs between -3.5 and 3.5 million times 10^12.

use super::curve::{Curve, Tangent};
use super::envelope::{Envelope, TripStart};
use super::{Cost, WideEnding, cost};
use crate::solve::lineup::Walker;

/// How many trips more or fewer than the guess the window covers.
const REACH: usize = 2;

/// Who is in a trip. The escorts all come back later, and those who are carried stay.
pub struct TripParty<'a> {
    pub escorts: &'a [Walker],
    pub carried: &'a [Walker],
}

/// The least cost of reaching a stop with some number of trips.
#[derive(Clone, Copy)]
struct StopCost {
    stop: usize,
    cost: Cost,
}

pub struct Trips<'a> {
    walkers: &'a [Walker],
    capacity: usize,
    /// What the escorts' returns cost, by how many people the trip carries, from 1.
    returns: Vec<Cost>,
    /// The last stop at which more people remain than one crossing takes.
    last_start: usize,
}

impl<'a> Trips<'a> {
    pub fn new(walkers: &'a [Walker], capacity: usize) -> Self {
        let mut returns = vec![0; capacity];
        for escorts in 1..capacity {
            returns[capacity - escorts - 1] =
                returns[capacity - escorts] + cost(walkers[escorts - 1]);
        }
        Self {
            walkers,
            capacity,
            returns,
            last_start: walkers.len() - capacity - 1,
        }
    }

    /// Who is in the trip between two stops.
    pub fn party(&self, from: u32, to: u32) -> TripParty<'a> {
        let people = self.walkers.len();
        let carried = &self.walkers[people - to as usize..people - from as usize];
        TripParty {
            escorts: &self.walkers[..self.capacity - carried.len()],
            carried,
        }
    }

    /// An empty curve for each number of people whom the trips of some ending move.
    pub fn curves(&self) -> Vec<Curve> {
        let ends = self.last_start + 1..=self.last_stop();
        ends.filter(|&moved| self.endings(moved).next().is_some())
            .map(Curve::new)
            .collect()
    }

    /// The endings whose escorts pay for no more unescorted trips than there are.
    pub fn endings(&self, moved: usize) -> impl Iterator<Item = WideEnding> {
        (moved.div_ceil(self.capacity)..=self.most_trips_for(moved))
            .map(move |trips| WideEnding { trips, moved })
    }

    /// How many unescorted trips are left for shuttles to pay for.
    pub fn unpaid(&self, ending: WideEnding) -> usize {
        ending.moved - (self.capacity - 1) * ending.trips
    }

    /// About the largest rebate under which the cheapest route has no more than this many trips.
    pub fn estimate_rebate(&self, trips: usize) -> Cost {
        // One more trip costs at most its own crossing and a bridgeful of returns.
        let slowest = cost(self.walkers[self.walkers.len() - 1]);
        let mut low: Cost = 0;
        let mut high = slowest + self.returns[0] + cost(self.walkers[self.capacity - 1]) + 1;
        while low < high {
            let middle = (low + 1).midpoint(high);
            if self.estimate_trips(middle) <= trips as f64 {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        low
    }

    /// About how many trips the cheapest route has under a rebate.
    ///
    /// It takes trips to be divisible. Then each person is carried with the number of escorts that
    /// is cheapest a head, and makes up a share of a trip.
    fn estimate_trips(&self, rebate: Cost) -> f64 {
        let carried = &self.walkers[self.capacity + 1..];
        let mut sum = self.last_start as f64 / self.capacity as f64;
        // No trip of an ending has more escorts than there are trips.
        let loads = (2..=self.capacity).rev().take(self.most_trips() + 1);
        for (load, &escort) in loads.zip(self.walkers) {
            let break_even = rebate - self.returns[load - 1] - load as Cost * cost(escort);
            let worth_it = carried.partition_point(|&walker| cost(walker) < break_even);
            sum += worth_it as f64 / (load as f64 * (load - 1) as f64);
        }
        sum
    }

    /// The most trips that an ending has.
    pub fn most_trips(&self) -> usize {
        self.most_trips_for(self.last_stop())
    }

    /// The stops of a cheapest route to an ending, given a rebate under which it is cheapest.
    pub fn route_to(&self, ending: WideEnding, rebate: Cost) -> Vec<u32> {
        let route = |rebate| route(&self.cheapest(rebate, &mut []), ending.moved);
        let few = route(rebate);
        if few.len() == ending.trips + 1 {
            return few;
        }
        // Costs are whole, so one more rebate picks the most trips that tied before.
        splice(few, &route(rebate + 1), ending.trips)
    }

    /// Gives each curve its tangent for a rebate, and returns the cheapest route to the last start.
    pub fn add_tangents(&self, rebate: Cost, curves: &mut [Curve]) -> Vec<u32> {
        route(&self.cheapest(rebate, curves), self.last_start)
    }

    /// Gives each curve its exact costs near a route that is cheapest for its number of trips.
    pub fn add_window(&self, guess: &[u32], curves: &mut [Curve]) {
        let first_trips = guess.len().saturating_sub(REACH).max(1);
        let last_trips = (guess.len() - 1 + REACH).min(self.most_trips() + 1);
        if first_trips >= last_trips {
            return;
        }
        let mut envelope = Envelope::new(&self.returns);
        // Two rows of the plain recurrence: with one trip fewer, and with `trips` trips.
        let mut before = vec![StopCost { stop: 0, cost: 0 }];
        let mut after = Vec::new();
        for trips in 1..=last_trips {
            let first = guess[trips.saturating_sub(REACH)] as usize;
            let last = guess
                .get(trips + REACH)
                .map_or(self.last_stop(), |&stop| stop as usize);
            let mut starts = before
                .iter()
                .take_while(|start| start.stop <= self.last_start)
                .peekable();
            envelope.clear();
            for stop in first..=last.min(trips * self.capacity) {
                while let Some(start) = starts.next_if(|start| start.stop < stop) {
                    envelope.add(self.start(start.stop, start.cost, 0));
                }
                if let Some((_, cost)) = envelope.cheapest(stop) {
                    after.push(StopCost { stop, cost });
                }
            }
            if trips > first_trips {
                for curve in &mut *curves {
                    add_chord(curve, trips, &before, &after);
                }
            }
            std::mem::swap(&mut before, &mut after);
            after.clear();
        }
    }

    /// For each stop, the one before it on the cheapest route there when each trip earns a rebate.
    /// The fewest trips win a tie. Each curve is given its tangent on the way.
    fn cheapest(&self, rebate: Cost, curves: &mut [Curve]) -> Vec<u32> {
        let mut envelope = Envelope::new(&self.returns);
        let mut previous = vec![0_u32; self.last_stop() + 1];
        let mut curves = curves.iter_mut().peekable();
        // Of the cheapest route to the last stop that was reached.
        let mut cost = 0;
        let mut trips = 0;
        for (stop, came_from) in previous.iter_mut().enumerate().skip(1) {
            if stop - 1 <= self.last_start {
                envelope.add(self.start(stop - 1, cost, trips));
            }
            if let Some((start, reached)) = envelope.cheapest(stop) {
                cost = reached - rebate;
                trips = start.trips + 1;
                *came_from = start.moved as u32;
            }
            if let Some(curve) = curves.next_if(|curve| curve.moved == stop) {
                let cost = i128::from(cost) + i128::from(rebate) * i128::from(trips);
                curve.add(Tangent {
                    trips: trips as usize,
                    rebate,
                    cost,
                });
            }
        }
        previous
    }

    fn start(&self, moved: usize, so_far: Cost, trips: u32) -> TripStart {
        TripStart {
            moved,
            cost: so_far + cost(self.walkers[self.walkers.len() - moved - 1]),
            trips,
        }
    }

    /// The two fastest stay for the last crossing.
    fn last_stop(&self) -> usize {
        self.walkers.len() - 2
    }

    fn most_trips_for(&self, moved: usize) -> usize {
        moved / (self.capacity - 1)
    }
}

/// A route of `trips` trips, or `few` if that has as many: the start of `many`, then the end of
/// `few`, joined where a trip of the one lies inside a trip of the other.
fn splice(few: Vec<u32>, many: &[u32], trips: usize) -> Vec<u32> {
    let extra = (trips + 1).saturating_sub(few.len());
    match (1..few.len()).find(|&stop| extra > 0 && many[stop + extra] <= few[stop]) {
        Some(join) => [&many[..join + extra], &few[join..]].concat(),
        None => few,
    }
}

/// The stops from 0 to `end`, given the stop before each.
fn route(previous: &[u32], end: usize) -> Vec<u32> {
    let back = |&stop: &u32| (stop > 0).then(|| previous[stop as usize]);
    let mut stops: Vec<u32> = std::iter::successors(Some(end as u32), back).collect();
    stops.reverse();
    stops
}

/// Joins a curve's costs with `trips - 1` and `trips` trips, if the two rows of stops hold both.
/// The line through neighbours is a tangent at each.
fn add_chord(curve: &mut Curve, trips: usize, before: &[StopCost], after: &[StopCost]) {
    let cost_in = |row: &[StopCost]| {
        let at = row
            .binary_search_by_key(&curve.moved, |cell| cell.stop)
            .ok()?;
        Some(row[at].cost)
    };
    if let Some(fewer) = cost_in(before)
        && let Some(more) = cost_in(after)
    {
        for (trips, cost) in [(trips - 1, fewer), (trips, more)] {
            curve.add(Tangent {
                trips,
                rebate: more - fewer,
                cost: cost.into(),
            });
        }
    }
}
