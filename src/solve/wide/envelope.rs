//! The cheapest place to start a trip from, for each stop in turn.
//!
//! Escorts cost more with each one added, so once a later start is cheaper than an earlier one, it
//! stays cheaper for every later stop. Each start therefore wins one run of stops, and a binary
//! search finds where that run begins.

use std::collections::VecDeque;

use super::Cost;

#[derive(Clone, Copy)]
pub struct Start {
    /// How many people have been moved.
    pub moved: usize,
    /// The cost so far with the trip's own crossing, but not its escorts' returns.
    pub cost: Cost,
    /// How many trips came before. Fewer wins a tie.
    pub trips: u32,
}

pub struct Envelope<'a> {
    /// What the escorts' returns cost, by how many people the trip carries, from 1.
    returns: &'a [Cost],
    /// Each start that may still win, and the first stop at which it does.
    winners: VecDeque<(Start, usize)>,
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
    pub fn add(&mut self, new: Start) {
        let mut first_win = new.moved + 1;
        while let Some(&(old, old_first_win)) = self.winners.back() {
            let out_of_reach = old.moved + self.returns.len() + 1;
            let wins = |stop| (self.cost(new, stop), new.trips) < (self.cost(old, stop), old.trips);
            let mut loses = old_first_win.max(new.moved + 1);
            if loses >= out_of_reach || wins(loses) {
                self.winners.pop_back();
                first_win = loses;
                continue;
            }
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
        self.winners.push_back((new, first_win));
    }

    /// The cheapest start for a stop and the cost from it. Stops must be asked for in order.
    #[inline]
    pub fn cheapest(&mut self, stop: usize) -> Option<(Start, Cost)> {
        while self
            .winners
            .get(1)
            .is_some_and(|&(_, first_win)| first_win <= stop)
        {
            self.winners.pop_front();
        }
        let &(start, _) = self.winners.front()?;
        (stop - start.moved <= self.returns.len()).then(|| (start, self.cost(start, stop)))
    }

    fn cost(&self, start: Start, stop: usize) -> Cost {
        start.cost + self.returns[stop - start.moved - 1]
    }
}
