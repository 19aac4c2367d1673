//! The cheapest place to start a trip from, for each stop in turn.
//!
//! Escorts cost more with each one added, so once a later start is cheaper than an earlier one, it
//! stays cheaper for every later stop. Each start therefore wins one run of stops, and a binary
//! search finds where that run begins.

use std::collections::VecDeque;

use super::Cost;

#[derive(Clone, Copy)]
pub struct TripStart {
    /// How many people have been moved.
    pub moved: usize,
    /// The cost so far with the trip's own crossing, but not its escorts' returns.
    pub cost: Cost,
    /// How many trips came before. Fewer wins a tie.
    pub trips: u32,
}

/// A start, and the first stop for which it is the cheapest.
#[derive(Clone, Copy)]
struct Winner {
    start: TripStart,
    first_win: usize,
}

pub struct Envelope<'a> {
    /// What the escorts' returns cost, by how many people the trip carries, from 1.
    returns: &'a [Cost],
    /// Each start that may still win, the earliest first.
    winners: VecDeque<Winner>,
}

impl<'a> Envelope<'a> {
    pub fn new(returns: &'a [Cost]) -> Self {
        Self {
            returns,
            winners: VecDeque::new(),
        }
    }

    pub fn clear(&mut self) {
        self.winners.clear();
    }

    /// Adds a start that is later than every other.
    #[inline]
    pub fn add(&mut self, new: TripStart) {
        let mut first_win = new.moved + 1;
        while let Some(&last) = self.winners.back() {
            let old = last.start;
            let out_of_reach = old.moved + self.returns.len() + 1;
            let wins = |stop| (self.cost(new, stop), new.trips) < (self.cost(old, stop), old.trips);
            let mut loses = last.first_win.max(new.moved + 1);
            if loses >= out_of_reach || wins(loses) {
                // The old start is left with no stop to win.
                self.winners.pop_back();
                first_win = loses;
                continue;
            }
            // The new start loses at `loses`, and wins at `first_win`. Close the gap.
            first_win = out_of_reach;
            // Often the new start wins nothing that the old one can reach, so look there first.
            let mut probe = first_win - 1;
            while loses < probe {
                if wins(probe) {
                    first_win = probe;
                } else {
                    loses = probe;
                }
                probe = loses.midpoint(first_win);
            }
            break;
        }
        self.winners.push_back(Winner {
            start: new,
            first_win,
        });
    }

    /// The cheapest start for a stop and the cost from it. Stops must be asked for in order.
    #[inline]
    pub fn cheapest(&mut self, stop: usize) -> Option<(TripStart, Cost)> {
        while self
            .winners
            .get(1)
            .is_some_and(|next| next.first_win <= stop)
        {
            self.winners.pop_front();
        }
        let start = self.winners.front()?.start;
        let is_in_reach = stop - start.moved <= self.returns.len();
        is_in_reach.then(|| (start, self.cost(start, stop)))
    }

    fn cost(&self, start: TripStart, stop: usize) -> Cost {
        start.cost + self.returns[stop - start.moved - 1]
    }
}
