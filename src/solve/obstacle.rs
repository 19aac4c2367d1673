//! Why some puzzles have no schedule at all.

use crate::puzzle::Puzzle;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    TooHeavy { person: usize },
    BridgeForOne,
    NoTwoTogether,
}

impl Obstacle {
    /// With none of these, the two lightest can ferry the torch while the others cross alone.
    pub fn find(puzzle: &Puzzle) -> Option<Self> {
        let alone = puzzle.people() == 1;
        if !alone && puzzle.capacity() == 1 {
            return Some(Self::BridgeForOne);
        }
        let limit = puzzle.weight_limit()?;
        if let Some(person) = limit.weights.iter().position(|&weight| weight > limit.load) {
            return Some(Self::TooHeavy { person });
        }
        let two_fit = (limit.weights.iter().enumerate()).any(|(person, &weight)| {
            limit.weights[..person].iter().any(|&other| weight + other <= limit.load)
        });
        (!alone && !two_fit).then_some(Self::NoTwoTogether)
    }

    pub fn explain(self, puzzle: &Puzzle) -> String {
        let stuck = "so whoever crosses must bring the torch straight back.";
        match self {
            Self::TooHeavy { person } => {
                format!("{} alone weighs more than the bridge bears.", puzzle.label(person))
            }
            Self::BridgeForOne => format!("The bridge holds only one person, {stuck}"),
            Self::NoTwoTogether => {
                format!("Any two together are too heavy for the bridge, {stuck}")
            }
        }
    }
}
