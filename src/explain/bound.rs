//! Why nothing is quicker on a bridge for two: a lower bound, by counting crossings.
//!
//! Stand a schedule's crossings side by side as columns, as tall as they last. Their area is the
//! total. Cut across at each person's time: a layer is as wide as the number of crossings that hold
//! someone at least that slow, and that number has a floor.

use crate::puzzle::Time;
use crate::solve::lineup::Walker;
use crate::solve::pairs::totals_by_pairs;

/// Of a crowd's totals and layers, only about so many are kept.
const MOST_TOTALS: usize = 10;
const MOST_LAYERS: usize = 100;

/// The bound for one number of pairs, beside the others.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub struct Bound {
    /// The least total by the number of pairs.
    pub totals: Vec<(usize, Time)>,
    pub best: Time,
    pub pairs: usize,
    /// From the ground up. The first is the fastest person's.
    pub layers: Vec<Layer>,
    pub area: Time,
}

impl Bound {
    /// For two or more people, and for the best number of pairs unless another is `chosen`.
    pub fn new(walkers: &[Walker], chosen: Option<usize>) -> Self {
        let totals = totals_by_pairs(walkers);
        let (best, best_pairs) = totals.iter().copied().zip(0..).min().unwrap_or_default();
        let pairs = chosen
            .filter(|&pairs| pairs < totals.len())
            .unwrap_or(best_pairs);
        let (stride, last) = (totals.len().div_ceil(MOST_TOTALS), totals.len() - 1);
        let is_kept = |&(each, _): &(usize, Time)| {
            each % stride == 0 || [best_pairs, pairs, last].contains(&each)
        };
        let layer_stride = walkers.len().div_ceil(MOST_LAYERS);
        let is_drawn = |layer: &Layer| {
            (layer.slow_people - 1).is_multiple_of(layer_stride)
                || layer.slow_people + 2 > walkers.len()
        };
        Self {
            totals: totals.into_iter().enumerate().filter(is_kept).collect(),
            best,
            pairs,
            layers: layers(walkers, pairs).filter(is_drawn).collect(),
            area: lower_bound(walkers, pairs),
        }
    }
}

/// Why a layer can be no narrower.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub enum Floor {
    EveryCrossing,
    NotOnlyTheFastest,
    TheSlowestCrosses,
    TwoAtATime,
    OnlyAsPairs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub struct Layer {
    /// It reaches up to this person's time.
    pub top: Walker,
    pub bottom: Time,
    /// How many people are as slow as `top`, or slower.
    pub slow_people: usize,
    /// The fewest crossings that can hold one of them.
    pub crossings: usize,
    pub floor: Floor,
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
        let (crossings, floor) = match (rank, slow_people) {
            (0, _) => (2 * people - 3, Floor::EveryCrossing),
            (1, _) => (people - 1 + pairs, Floor::NotOnlyTheFastest),
            (_, 1) => (1, Floor::TheSlowestCrosses),
            (_, slow) if slow / 2 <= pairs => (slow.div_ceil(2), Floor::TwoAtATime),
            (_, slow) => (slow - pairs, Floor::OnlyAsPairs),
        };
        let bottom = rank
            .checked_sub(1)
            .map_or(Time::ZERO, |below| walkers[below].time());
        Layer {
            top,
            bottom,
            slow_people,
            crossings,
            floor,
        }
    })
}

pub fn lower_bound(walkers: &[Walker], pairs: usize) -> Time {
    layers(walkers, pairs).map(|layer| layer.area()).sum()
}
