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
use super::envelope::{Envelope, Start};
use super::{Cost, Ending, cost};
use crate::solve::lineup::Walker;

/// How many trips more or fewer than the guess the window covers.
const REACH: usize = 2;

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

    /// The escorts of the trip between two stops, and those whom it carries.
    pub fn party(&self, from: u32, to: u32) -> (&'a [Walker], &'a [Walker]) {
        let (from, to, people) = (from as usize, to as usize, self.walkers.len());
        (
            &self.walkers[..self.capacity - (to - from)],
            &self.walkers[people - to..people - from],
        )
    }

    /// An empty curve for each number of people whom the trips of some ending move.
    pub fn curves(&self) -> Vec<Curve> {
        let ends = self.last_start + 1..=self.last_stop();
        ends.filter(|&moved| self.endings(moved).next().is_some())
            .map(Curve::new)
            .collect()
    }

    /// The endings whose escorts pay for no more unescorted trips than there are.
    pub fn endings(&self, moved: usize) -> impl Iterator<Item = Ending> {
        (moved.div_ceil(self.capacity)..=self.most_trips(moved))
            .map(move |trips| Ending { trips, moved })
    }

    /// How many unescorted trips are left for shuttles to pay for.
    pub fn unpaid(&self, ending: Ending) -> usize {
        ending.moved - (self.capacity - 1) * ending.trips
    }

    /// About the largest rebate under which the cheapest route has no more than this many trips.
    ///
    /// It takes trips to be divisible. Then each person is carried with the number of escorts that
    /// is cheapest a head, and makes up a share of a trip.
    pub fn estimate_rebate(&self, trips: usize) -> Cost {
        let estimate_trips = |rebate| {
            let mut sum = self.last_start as f64 / self.capacity as f64;
            // No trip of an ending has more escorts than there are trips.
            let loads = (2..=self.capacity).rev().take(self.most() + 1);
            for (load, &escort) in loads.zip(self.walkers) {
                let break_even = rebate - self.returns[load - 1] - load as Cost * cost(escort);
                let carried = &self.walkers[self.capacity + 1..];
                let worth_it = carried.partition_point(|&walker| cost(walker) < break_even);
                sum += worth_it as f64 / (load as f64 * (load - 1) as f64);
            }
            sum
        };
        // One more trip costs at most its own crossing and a bridgeful of returns.
        let slowest = cost(self.walkers[self.walkers.len() - 1]);
        let (mut low, mut high): (Cost, Cost) = (
            0,
            slowest + self.returns[0] + cost(self.walkers[self.capacity - 1]) + 1,
        );
        while low < high {
            let middle = (low + 1).midpoint(high);
            if estimate_trips(middle) <= trips as f64 {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        low
    }

    /// The most trips that an ending has.
    pub fn most(&self) -> usize {
        self.most_trips(self.last_stop())
    }

    /// The stops of a cheapest route to an ending, given a rebate under which it is cheapest.
    pub fn exactly(&self, ending: Ending, rebate: Cost) -> Vec<u32> {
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
        let last_trips = (guess.len() - 1 + REACH).min(self.most() + 1);
        if first_trips >= last_trips {
            return;
        }
        let mut envelope = Envelope::new(&self.returns);
        let (mut before, mut after) = (vec![(0, 0)], Vec::new());
        for trips in 1..=last_trips {
            let first = guess[trips.saturating_sub(REACH)] as usize;
            let last = guess
                .get(trips + REACH)
                .map_or(self.last_stop(), |&stop| stop as usize);
            let mut starts = before
                .iter()
                .take_while(|start| start.0 <= self.last_start)
                .peekable();
            envelope.clear();
            for stop in first..=last.min(trips * self.capacity) {
                while let Some(&(moved, cost)) = starts.next_if(|start| start.0 < stop) {
                    envelope.add(self.start(moved, cost, 0));
                }
                after.extend(envelope.cheapest(stop).map(|(_, cost)| (stop, cost)));
            }
            if trips > first_trips {
                for curve in &mut *curves {
                    add_chord(curve, trips, [&before, &after]);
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
        let (mut cost, mut trips) = (0, 0);
        for (stop, came_from) in previous.iter_mut().enumerate().skip(1) {
            if stop - 1 <= self.last_start {
                envelope.add(self.start(stop - 1, cost, trips));
            }
            if let Some((start, reached)) = envelope.cheapest(stop) {
                (cost, trips) = (reached - rebate, start.trips + 1);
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

    fn start(&self, moved: usize, so_far: Cost, trips: u32) -> Start {
        Start {
            moved,
            cost: so_far + cost(self.walkers[self.walkers.len() - moved - 1]),
            trips,
        }
    }

    /// The two fastest stay for the last crossing.
    fn last_stop(&self) -> usize {
        self.walkers.len() - 2
    }

    fn most_trips(&self, moved: usize) -> usize {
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
fn add_chord(curve: &mut Curve, trips: usize, rows: [&[(usize, Cost)]; 2]) {
    let costs = rows.map(|row| {
        row.binary_search_by_key(&curve.moved, |&(stop, _)| stop)
            .ok()
            .map(|at| row[at].1)
    });
    if let [Some(fewer), Some(more)] = costs {
        for (trips, cost) in [(trips - 1, fewer), (trips, more)] {
            curve.add(Tangent {
                trips,
                rebate: more - fewer,
                cost: cost.into(),
            });
        }
    }
}
