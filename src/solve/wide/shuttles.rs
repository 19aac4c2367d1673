//! The cheapest shuttles that pay for a number of unescorted trips: an unbounded knapsack.

use super::{Cost, cost};
use crate::solve::lineup::Walker;

/// The cheapest shuttles that pay for some number of trips.
#[derive(Clone, Copy)]
struct Cheapest {
    cost: Cost,
    /// How many people are in one of them, the smallest on a tie. It is 0 where none is needed.
    size: u32,
}

pub struct Shuttles {
    /// By the number of trips paid for.
    cheapest: Vec<Cheapest>,
    rebate_per_trip: Cost,
}

impl Shuttles {
    pub fn new(walkers: &[Walker], capacity: usize) -> Self {
        let unknown = Cheapest {
            cost: Cost::MAX,
            size: 0,
        };
        let mut cheapest = vec![unknown; walkers.len() / capacity + 1];
        cheapest[0].cost = 0;
        let mut rebate_per_trip = u128::MAX;
        let mut returns = cost(walkers[0]);
        for (pays_for, &slowest) in walkers.iter().enumerate().take(capacity).skip(1) {
            returns += cost(slowest);
            let shuttle = cost(slowest) + returns;
            let size = pays_for as u32 + 1;
            for paid in pays_for..cheapest.len() {
                let cost = cheapest[paid - pays_for].cost + shuttle;
                if cost < cheapest[paid].cost {
                    cheapest[paid] = Cheapest { cost, size };
                }
            }
            let rebate = (shuttle as u128 * (capacity as u128 - 1)).div_ceil(pays_for as u128);
            rebate_per_trip = rebate_per_trip.min(rebate);
        }
        Self {
            cheapest,
            rebate_per_trip: rebate_per_trip as Cost,
        }
    }

    pub fn cost(&self, unpaid: usize) -> Cost {
        self.cheapest[unpaid].cost
    }

    /// About what one more trip saves in shuttles: it leaves `capacity - 1` fewer to pay for.
    pub fn rebate_per_trip(&self) -> Cost {
        self.rebate_per_trip
    }

    /// How many people are in each of the cheapest shuttles.
    pub fn sizes(&self, mut unpaid: usize) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let size = self.cheapest[unpaid].size as usize;
            unpaid -= size.checked_sub(1)?;
            Some(size)
        })
    }
}
