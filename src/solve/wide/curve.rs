//! What is known about the least cost of moving some number of people, by the number of trips.
//!
//! That cost is convex. So it lies on or above every tangent, and on or below every chord.

use super::Cost;

/// An exact cost, and a rebate under which that number of trips is cheapest: a tangent's slope.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tangent {
    pub trips: usize,
    pub rebate: Cost,
    /// Wide, because a large rebate picks far more escorts than any ending has.
    pub cost: i128,
}

impl Tangent {
    fn at(self, trips: usize) -> i128 {
        self.cost + i128::from(self.rebate) * (trips as i128 - self.trips as i128)
    }
}

pub struct Curve {
    /// How many people the trips move.
    pub moved: usize,
    /// In ascending order of trips.
    tangents: Vec<Tangent>,
}

impl Curve {
    pub fn new(moved: usize) -> Self {
        Self {
            moved,
            tangents: Vec::new(),
        }
    }

    pub fn add(&mut self, tangent: Tangent) {
        let at = self.tangents.partition_point(|&other| other < tangent);
        self.tangents.insert(at, tangent);
    }

    /// A lower bound on the cost. If it is exact, also a rebate under which it is cheapest.
    pub fn lower_bound(&self, trips: usize) -> (i128, Option<Cost>) {
        let exact = |tangent: Tangent| (tangent.at(trips), Some(tangent.rebate));
        match self.around(trips) {
            (_, Some(more)) if more.trips == trips => exact(more),
            // A tangent that passes through both neighbours is the curve itself between them.
            (Some(fewer), Some(more)) if fewer.at(more.trips) == more.cost => exact(fewer),
            (Some(fewer), Some(more)) if more.at(fewer.trips) == fewer.cost => exact(more),
            (fewer, more) => {
                let bound =
                    |tangent: Option<Tangent>| tangent.map_or(0, |tangent| tangent.at(trips));
                (bound(fewer).max(bound(more)), None)
            }
        }
    }

    /// A rebate whose tangent says more about a number of trips whose cost is not yet exact.
    /// Until it has a tangent on each side, this aims past it by a margin.
    pub fn rebate_to_try(
        &self,
        trips: usize,
        margin: usize,
        estimate: impl Fn(usize) -> Cost,
    ) -> Cost {
        match self.around(trips) {
            // The chord's slope finds a point under the chord, or shows that there is none.
            (Some(fewer), Some(more)) => {
                let rise = more.cost - fewer.cost;
                let run = more.trips - fewer.trips;
                (rise as u128).div_ceil(run as u128) as Cost
            }
            (Some(fewer), None) => estimate(trips.saturating_add(margin)).max(fewer.rebate + 1),
            (None, Some(more)) => estimate(trips.saturating_sub(margin)).min(more.rebate),
            (None, None) => estimate(trips),
        }
    }

    /// The nearest tangent with fewer trips, and the nearest with as many or more.
    fn around(&self, trips: usize) -> (Option<Tangent>, Option<Tangent>) {
        let at = self
            .tangents
            .partition_point(|tangent| tangent.trips < trips);
        (
            self.tangents[..at].last().copied(),
            self.tangents.get(at).copied(),
        )
    }
}
