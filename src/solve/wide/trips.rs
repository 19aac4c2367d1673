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
//! Nothing overflows: a route here has at most 3.5 million crossings and returns, of at most 10^12.

use super::envelope::{Envelope, Start};
use super::{Cost, Ending, cost};
use crate::solve::Report;
use crate::solve::lineup::Walker;

pub struct Trips<'a> {
    walkers: &'a [Walker],
    capacity: usize,
    /// What the escorts' returns cost, by how many people the trip carries, from 1.
    returns: Vec<Cost>,
    /// The last stop at which more people remain than one crossing takes.
    last_start: usize,
}

/// The cheapest route to a stop under some rebate.
pub struct Route {
    stops: Vec<u32>,
    /// Without the rebate.
    cost: Cost,
}

impl Route {
    fn trips(&self) -> usize {
        self.stops.len() - 1
    }
}

impl<'a> Trips<'a> {
    pub fn new(walkers: &'a [Walker], capacity: usize) -> Self {
        let mut returns = vec![0; capacity];
        for escorts in 1..capacity {
            returns[capacity - escorts - 1] =
                returns[capacity - escorts] + cost(walkers[escorts - 1]);
        }
        Self { walkers, capacity, returns, last_start: walkers.len() - capacity - 1 }
    }

    /// The escorts of the trip between two stops, and those whom it carries.
    pub fn party(&self, from: u32, to: u32) -> (&'a [Walker], &'a [Walker]) {
        let (from, to, people) = (from as usize, to as usize, self.walkers.len());
        (&self.walkers[..self.capacity - (to - from)], &self.walkers[people - to..people - from])
    }

    /// Every ending whose escorts pay for no more unescorted trips than there are.
    pub fn endings(&self) -> impl Iterator<Item = Ending> {
        (self.last_start + 1..=self.last_stop()).flat_map(|moved| {
            (moved.div_ceil(self.capacity)..=self.most_trips(moved))
                .map(move |trips| Ending { trips, moved })
        })
    }

    /// How many unescorted trips are left for shuttles to pay for.
    pub fn unpaid(&self, ending: Ending) -> usize {
        ending.moved - (self.capacity - 1) * ending.trips
    }

    /// A route to the last start that is cheapest for its number of trips, with about as many as
    /// the best schedule has: as many as the rebate is worth, but no more than an ending allows.
    pub fn guess(&self, rebate: Cost) -> Vec<u32> {
        let allowed = self.most_trips(self.last_start);
        let cheapest = |rebate| (rebate, self.cheapest(self.last_start, rebate));
        let mut many = cheapest(rebate);
        if many.1.trips() <= allowed {
            return many.1.stops;
        }
        let mut few = cheapest(0);
        while few.1.trips() < allowed && many.0 - few.0 > 1 {
            let slope = (many.1.cost - few.1.cost) / (many.1.trips() - few.1.trips()) as Cost;
            let between = cheapest(slope.clamp(few.0 + 1, many.0 - 1));
            if between.1.trips() <= allowed { few = between } else { many = between }
        }
        splice(few.1.stops, &many.1.stops, allowed)
    }

    /// The stops of a cheapest route to an ending, given a rebate under which it is cheapest.
    pub fn exactly(&self, ending: Ending, rebate: Cost) -> Vec<u32> {
        let few = self.cheapest(ending.moved, rebate);
        if few.trips() == ending.trips {
            return few.stops;
        }
        // Costs are whole, so one more rebate picks the most trips that tied before.
        splice(few.stops, &self.cheapest(ending.moved, rebate + 1).stops, ending.trips)
    }

    /// The exact costs of all endings with up to `reach` trips more or fewer than the guess has.
    pub fn window(&self, guess: &[u32], reach: usize, report: Report) -> Window {
        let first_trips = guess.len().saturating_sub(reach).max(1);
        let last_trips = (guess.len() - 1 + reach).min(self.most_trips(self.last_stop()) + 1);
        let mut window = Window { first_trips, first_end: self.last_start + 1, costs: Vec::new() };
        let mut envelope = Envelope::new(&self.returns);
        let (mut before, mut after) = (vec![(0, 0)], Vec::new());
        for trips in 1..=last_trips {
            let first = guess[trips.saturating_sub(reach)] as usize;
            let last = guess.get(trips + reach).map_or(self.last_stop(), |&stop| stop as usize);
            let is_in_window = trips >= first_trips;
            let mut ends = vec![None; if is_in_window { self.capacity - 1 } else { 0 }];
            let mut starts = before.iter().peekable();
            envelope.clear();
            for stop in first..=last.min(trips * self.capacity) {
                while let Some(&(moved, cost)) = starts.next_if(|start| start.0 < stop) {
                    envelope.add(self.start(moved, cost, 0));
                }
                match envelope.cheapest(stop) {
                    Some((_, cost)) if stop <= self.last_start => after.push((stop, cost)),
                    Some((_, cost)) if is_in_window => ends[stop - window.first_end] = Some(cost),
                    _ => {}
                }
            }
            if is_in_window {
                window.costs.push(ends);
            }
            std::mem::swap(&mut before, &mut after);
            after.clear();
            if trips.is_multiple_of(256) {
                report(trips as f64 / last_trips as f64);
            }
        }
        window
    }

    /// The cheapest route to `end` when each trip earns a rebate. The fewest trips win a tie.
    fn cheapest(&self, end: usize, rebate: Cost) -> Route {
        let mut envelope = Envelope::new(&self.returns);
        let mut previous = vec![0_u32; end + 1];
        let (mut cost, mut trips) = (0, 0);
        for (stop, came_from) in previous.iter_mut().enumerate().skip(1) {
            if stop - 1 <= self.last_start {
                envelope.add(self.start(stop - 1, cost, trips));
            }
            if let Some((start, reached)) = envelope.cheapest(stop) {
                (cost, trips) = (reached - rebate, start.trips + 1);
                *came_from = start.moved as u32;
            }
        }
        let mut stops = vec![end as u32; trips as usize + 1];
        for trip in (0..trips as usize).rev() {
            stops[trip] = previous[stops[trip + 1] as usize];
        }
        Route { stops, cost: cost + rebate * Cost::from(trips) }
    }

    fn start(&self, moved: usize, so_far: Cost, trips: u32) -> Start {
        Start { moved, cost: so_far + cost(self.walkers[self.walkers.len() - moved - 1]), trips }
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

/// The least cost of the trips of each ending, for a run of numbers of trips.
pub struct Window {
    first_trips: usize,
    first_end: usize,
    /// By trips, then by people moved. `None` where that many trips cannot move that many.
    costs: Vec<Vec<Option<Cost>>>,
}

impl Window {
    pub fn is_exact(&self, ending: Ending) -> bool {
        self.cost(ending.trips, ending.moved).is_some()
    }

    /// The cost inside the window. Outside it, the line through the two nearest costs.
    pub fn lower_bound(&self, Ending { trips, moved }: Ending) -> i128 {
        if let Some(exact) = self.cost(trips, moved) {
            return exact.into();
        }
        let last_pair = self.first_trips + self.costs.len() - 2;
        let near = trips.clamp(self.first_trips, last_pair);
        match (self.cost(near, moved), self.slope(near, moved)) {
            (Some(cost), Some(slope)) => {
                i128::from(cost) + i128::from(slope) * (trips as i128 - near as i128)
            }
            _ => 0,
        }
    }

    /// A rebate per trip under which an exact ending has the cheapest number of trips.
    pub fn rebate_for(&self, Ending { trips, moved }: Ending) -> Cost {
        self.slope(trips, moved).or(self.slope(trips - 1, moved)).unwrap_or(0)
    }

    /// What one more trip costs.
    fn slope(&self, trips: usize, moved: usize) -> Option<Cost> {
        Some(self.cost(trips + 1, moved)? - self.cost(trips, moved)?)
    }

    fn cost(&self, trips: usize, moved: usize) -> Option<Cost> {
        self.costs.get(trips.checked_sub(self.first_trips)?)?[moved - self.first_end]
    }
}
