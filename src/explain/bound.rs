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
    /// Numbers of pairs, each with its least total.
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
        let pairs = match chosen {
            Some(pairs) if pairs < totals.len() => pairs,
            _ => best_pairs,
        };
        Self {
            totals: kept_totals(totals, best_pairs, pairs),
            best,
            pairs,
            layers: kept_layers(walkers, pairs),
            area: lower_bound(walkers, pairs),
        }
    }
}

/// Evenly spaced totals, and always the best, the chosen and the last.
fn kept_totals(totals: Vec<Time>, best_pairs: usize, chosen_pairs: usize) -> Vec<(usize, Time)> {
    let stride = totals.len().div_ceil(MOST_TOTALS);
    let always = [best_pairs, chosen_pairs, totals.len() - 1];
    totals
        .into_iter()
        .enumerate()
        .filter(|(pairs, _)| pairs.is_multiple_of(stride) || always.contains(pairs))
        .collect()
}

/// Evenly spaced layers from the top down, and always those of the two fastest people.
fn kept_layers(walkers: &[Walker], pairs: usize) -> Vec<Layer> {
    let stride = walkers.len().div_ceil(MOST_LAYERS);
    let is_kept = |layer: &Layer| {
        let layers_above = layer.slow_people - 1;
        let layers_below = walkers.len() - layer.slow_people;
        layers_above.is_multiple_of(stride) || layers_below < 2
    };
    layers(walkers, pairs).filter(is_kept).collect()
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
        let bottom = match rank {
            0 => Time::ZERO,
            _ => walkers[rank - 1].time(),
        };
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
