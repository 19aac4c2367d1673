//! Why nothing is quicker on a bridge for two: a lower bound, by counting crossings.
//!
//! Stand a schedule's crossings side by side as columns, as tall as they last. Their area is the
//! total. Cut across at each person's time: a layer is as wide as the number of crossings that hold
//! someone at least that slow, and that number has a floor.

use crate::puzzle::Time;
use crate::solve::lineup::Walker;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layer {
    /// It reaches up to this person's time.
    pub top: Walker,
    pub bottom: Time,
    /// How many people are as slow as `top`, or slower.
    pub slow_people: usize,
    /// The fewest crossings that can hold one of them.
    pub crossings: usize,
}

impl Layer {
    pub fn thickness(&self) -> Time {
        self.top.time() - self.bottom
    }

    pub fn area(&self) -> Time {
        self.thickness() * self.crossings
    }
}

/// From the ground up, for two or more people, when `pairs` trips over lack the fastest.
pub fn layers(walkers: &[Walker], pairs: usize) -> impl Iterator<Item = Layer> {
    let people = walkers.len();
    walkers.iter().enumerate().map(move |(rank, &top)| {
        let slow_people = people - rank;
        let crossings = match rank {
            0 => 2 * people - 3,
            1 => people - 1 + pairs,
            _ => slow_people.div_ceil(2).max(slow_people.saturating_sub(pairs)),
        };
        let bottom = rank.checked_sub(1).map_or(Time::ZERO, |below| walkers[below].time());
        Layer { top, bottom, slow_people, crossings }
    })
}

pub fn lower_bound(walkers: &[Walker], pairs: usize) -> Time {
    layers(walkers, pairs).map(|layer| layer.area()).sum()
}
