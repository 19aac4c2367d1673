//! A bridge for two (Rote, "Crossing the Bridge at Night", 2002).
//!
//! The two slowest get over together or escorted, whichever is quicker, and the same puzzle
//! remains without them.

use super::lineup::{Walker, people};
use crate::puzzle::Time;
use crate::schedule::Schedule;

/// The choice of how to get the two slowest of those who remain across.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub struct Round {
    pub fastest: Walker,
    pub second: Walker,
    pub second_slowest: Walker,
    pub slowest: Walker,
}

impl Round {
    /// The two fastest cross, one returns, the two slowest cross, and the other returns.
    pub fn together(&self) -> Time {
        self.fastest.time() + self.second.time() * 2 + self.slowest.time()
    }

    /// The fastest takes each of the two slowest over, and returns.
    pub fn escorted(&self) -> Time {
        self.fastest.time() * 2 + self.second_slowest.time() + self.slowest.time()
    }

    /// A tie goes to escorting.
    pub fn goes_together(&self) -> bool {
        self.together() < self.escorted()
    }

    pub fn time(&self) -> Time {
        self.together().min(self.escorted())
    }
}

/// The rounds, slowest people first, until three or fewer remain.
pub fn rounds(walkers: &[Walker]) -> impl ExactSizeIterator<Item = Round> {
    walkers[last_few(walkers).len()..]
        .rchunks_exact(2)
        .map(|pair| Round {
            fastest: walkers[0],
            second: walkers[1],
            second_slowest: pair[0],
            slowest: pair[1],
        })
}

/// Those who remain after the rounds: two of an even number, and three of an odd one, or the only one.
pub fn last_few(walkers: &[Walker]) -> &[Walker] {
    &walkers[..walkers.len().min(2 + walkers.len() % 2)]
}

/// How long the last few take: the sum of three times, or the slower of one or two.
pub fn finish(walkers: &[Walker]) -> Time {
    match last_few(walkers) {
        [first, second, third] => first.time() + second.time() + third.time(),
        few => few.last().map_or(Time::ZERO, |slowest| slowest.time()),
    }
}

pub fn total(walkers: &[Walker]) -> Time {
    rounds(walkers).map(|round| round.time()).sum::<Time>() + finish(walkers)
}

pub fn schedule(walkers: &[Walker]) -> Schedule {
    let mut schedule = Schedule::with_room(2 * walkers.len(), 3 * walkers.len());
    let mut over_and_back = |one: Walker, other: Walker, returning: Walker| {
        schedule.push_two(one.person(), other.person());
        schedule.push_one(returning.person());
    };
    for round in rounds(walkers) {
        let Round {
            fastest,
            second,
            second_slowest,
            slowest,
        } = round;
        if round.goes_together() {
            over_and_back(fastest, second, fastest);
            over_and_back(second_slowest, slowest, second);
        } else {
            over_and_back(fastest, slowest, fastest);
            over_and_back(fastest, second_slowest, fastest);
        }
    }
    if let &[fastest, _, third] = last_few(walkers) {
        over_and_back(fastest, third, fastest);
    }
    schedule.push(people(walkers).take(2));
    schedule
}

/// The total when 0, 1, 2, ... of the slowest pairs go together and the rest are escorted.
pub fn totals_by_pairs(walkers: &[Walker]) -> Vec<Time> {
    let mut total = rounds(walkers).map(|round| round.escorted()).sum::<Time>() + finish(walkers);
    let mut totals = vec![total];
    for round in rounds(walkers) {
        total = total + round.together() - round.escorted();
        totals.push(total);
    }
    totals
}
