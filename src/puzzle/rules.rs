//! The rules: the one place that says who may cross together, and whether the formulas apply.

use super::{Amount, Weight};

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct WeightLimit {
    pub weights: Vec<Weight>,
    pub load: Weight,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Rules {
    pub capacity: usize,
    pub weight_limit: Option<WeightLimit>,
}

/// A rule of the puzzle that a crossing breaks. People are given by position, from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Breach {
    /// The crossing has more people than the bridge holds.
    Capacity {
        /// How many it holds.
        capacity: usize,
    },
    /// The crossing weighs more than the bridge bears.
    Load {
        /// Who is in it.
        people: Vec<u32>,
        /// What they weigh together.
        weight: Amount,
        /// The most that the bridge bears.
        load: Amount,
    },
}

/// Why a puzzle has no schedule at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    TooHeavy { person: u32 },
    BridgeForOne,
    NoTwoTogether,
}

impl Rules {
    /// Whether the capacity is the only rule. The formulas hold only then, and any other puzzle
    /// needs the table of every position.
    pub fn are_plain(&self) -> bool {
        self.weight_limit.is_none()
    }

    /// Holds people who cross together to the rules.
    pub fn check_crossing(&self, people: &[u32]) -> Result<(), Breach> {
        if people.len() > self.capacity {
            return Err(Breach::Capacity { capacity: self.capacity });
        }
        if let Some(&WeightLimit { ref weights, load }) = self.weight_limit.as_ref() {
            let weight = people.iter().map(|&person| weights[person as usize]).sum();
            if weight > load {
                return Err(Breach::Load { people: people.into(), weight, load });
            }
        }
        Ok(())
    }

    pub fn allow_crossing(&self, people: &[u32]) -> bool {
        self.check_crossing(people).is_ok()
    }

    /// With none of these, two who may cross together ferry the torch, and the rest cross alone.
    pub fn obstacle(&self, people: usize) -> Option<Obstacle> {
        if people > 1 && self.capacity == 1 {
            return Some(Obstacle::BridgeForOne);
        }
        if self.are_plain() {
            return None;
        }
        let everyone = || 0..people as u32;
        if let Some(person) = everyone().find(|&person| !self.allow_crossing(&[person])) {
            return Some(Obstacle::TooHeavy { person });
        }
        let has_partner = |person| (0..person).any(|other| self.allow_crossing(&[other, person]));
        (people > 1 && !everyone().any(has_partner)).then_some(Obstacle::NoTwoTogether)
    }
}
