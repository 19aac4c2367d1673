//! The rules: the one place that says who may cross or stand together, and whether the formulas apply.

use super::{Amount, Group, Journeys, Place, Twist, TwistKind, Weight};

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
    pub twists: Vec<Twist>,
}

/// One of the rules that a puzzle adds to the plain ones. To a reader they are all twists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Rule {
    WeightLimit,
    Twist(Twist),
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
    /// The crossing breaks a twist, on the bridge or on a bank once it has arrived.
    Twist {
        /// The rule.
        twist: Twist,
        /// Where it is broken.
        place: Place,
        /// Who is there.
        people: Vec<u32>,
    },
    /// This twist is broken on the near bank before anyone moves, so no crossing is allowed.
    FromTheStart(Twist),
    /// This twist is broken on the far bank before anyone moves.
    FromTheStartOnFarBank(Twist),
}

/// Why a puzzle has no schedule at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    TooHeavy {
        person: u32,
    },
    /// Nobody starts with the torch who may carry it.
    TorchOutOfReach,
    BridgeForOne,
    NoTwoTogether,
    BrokenAtStart(Twist, Place),
    /// The twists leave no way across, which only a search of every position shows.
    Twists,
}

impl Rules {
    /// Whether the capacity is the only rule. The formulas hold only then, and any other puzzle
    /// needs the table of every position.
    pub fn are_plain(&self) -> bool {
        self.weight_limit.is_none() && self.twists.is_empty()
    }

    /// The rules beyond the capacity: the twists, and then any weight limit.
    pub fn added(&self) -> Vec<Rule> {
        let mut rules: Vec<Rule> = self.twists.iter().copied().map(Rule::Twist).collect();
        if self.weight_limit.is_some() {
            rules.push(Rule::WeightLimit);
        }
        rules
    }

    /// Those of the added rules that forbid something, and so could be lifted.
    pub fn restrictions(&self) -> Vec<Rule> {
        let mut rules = self.added();
        rules.retain(|rule| match rule {
            Rule::WeightLimit => true,
            Rule::Twist(twist) => !twist.kind().sets_journeys(),
        });
        rules
    }

    pub fn twists_of(&self, kind: TwistKind) -> impl Iterator<Item = Twist> {
        let twists = self.twists.iter().copied();
        twists.filter(move |twist| twist.kind() == kind)
    }

    /// Everyone whom the twists of one kind name.
    pub fn named_by(&self, kind: TwistKind) -> Group {
        self.twists_of(kind)
            .fold(Group::default(), |all, twist| all | twist.everyone())
    }

    /// Holds part of a crossing to those rules that nobody else could satisfy by joining it.
    pub fn check_party(&self, people: &[u32]) -> Result<(), Breach> {
        self.check_bridge_bears(people)?;
        for &twist in &self.twists {
            if twist.kind().spec().forbids_joining {
                check_twist(twist, Group::of(people), Place::Bridge)?;
            }
        }
        Ok(())
    }

    /// Holds a whole crossing to the rules of the bridge.
    pub fn check_crossing(&self, people: &[u32]) -> Result<(), Breach> {
        self.check_bridge_bears(people)?;
        for &twist in &self.twists {
            check_twist(twist, Group::of(people), Place::Bridge)?;
        }
        Ok(())
    }

    /// Holds the banks to the rules, once a crossing has arrived.
    pub fn check_banks(&self, near: Group, far: Group) -> Result<(), Breach> {
        for &twist in &self.twists {
            check_twist(twist, near, Place::NearBank)?;
            check_twist(twist, far, Place::FarBank)?;
        }
        Ok(())
    }

    /// Holds the banks to the rules before anyone has moved.
    pub fn check_start(&self, journeys: Journeys) -> Result<(), Breach> {
        match self.broken_at_start(journeys) {
            None => Ok(()),
            Some((twist, Place::FarBank)) => Err(Breach::FromTheStartOnFarBank(twist)),
            Some((twist, _)) => Err(Breach::FromTheStart(twist)),
        }
    }

    pub fn may_carry(&self, person: u32) -> bool {
        self.twists_of(TwistKind::Carriers)
            .all(|twist| twist.everyone().contains(person))
    }

    pub fn allow_party(&self, people: &[u32]) -> bool {
        self.check_party(people).is_ok()
    }

    pub fn allow_crossing(&self, people: &[u32]) -> bool {
        self.check_crossing(people).is_ok()
    }

    /// Agrees with [`Self::check_banks`], but is quicker, since it makes no [`Breach`].
    pub fn allow_banks(&self, near: Group, far: Group) -> bool {
        self.twists
            .iter()
            .all(|twist| twist.allows(near, Place::NearBank) && twist.allows(far, Place::FarBank))
    }

    /// A reason why there is no schedule, of those that need no search. A puzzle with no obstacle
    /// and no twist has a schedule: two who may cross together ferry the torch, and the rest cross
    /// alone.
    pub fn obstacle(&self, journeys: Journeys) -> Option<Obstacle> {
        if let Some((twist, bank)) = self.broken_at_start(journeys) {
            return Some(Obstacle::BrokenAtStart(twist, bank));
        }
        if journeys.is_done_at_start() {
            return None;
        }
        let can_take_torch =
            |person| !journeys.start_far.contains(person) && self.may_carry(person);
        if !(0..journeys.people as u32).any(can_take_torch) {
            return Some(Obstacle::TorchOutOfReach);
        }
        // Where people go both ways, someone else may be waiting to bring the torch back.
        let needs_pair = journeys.people > 1 && journeys.is_one_way();
        if needs_pair && self.capacity == 1 {
            Some(Obstacle::BridgeForOne)
        } else if self.weight_limit.is_some() {
            self.weight_obstacle(journeys, needs_pair)
        } else {
            None
        }
    }

    fn weight_obstacle(&self, journeys: Journeys, needs_pair: bool) -> Option<Obstacle> {
        let everyone = || 0..journeys.people as u32;
        let bears = |people: &[u32]| self.check_bridge_bears(people).is_ok();
        let mut must_cross = everyone().filter(|&person| !journeys.staying().contains(person));
        if let Some(person) = must_cross.find(|&person| !bears(&[person])) {
            return Some(Obstacle::TooHeavy { person });
        }
        let has_partner = |person| (0..person).any(|other| bears(&[other, person]));
        (needs_pair && !everyone().any(has_partner)).then_some(Obstacle::NoTwoTogether)
    }

    /// The first twist that is broken before anyone moves, and the bank where it is.
    fn broken_at_start(&self, journeys: Journeys) -> Option<(Twist, Place)> {
        for &twist in &self.twists {
            // A crowd has no `Position`, so the start is asked for only once there is a twist.
            if !twist.allows(journeys.start().near(), Place::NearBank) {
                return Some((twist, Place::NearBank));
            }
            if !twist.allows(journeys.start_far, Place::FarBank) {
                return Some((twist, Place::FarBank));
            }
        }
        None
    }

    /// Holds people on the bridge to its capacity and its load.
    fn check_bridge_bears(&self, people: &[u32]) -> Result<(), Breach> {
        if people.len() > self.capacity {
            return Err(Breach::Capacity {
                capacity: self.capacity,
            });
        }
        if let Some(&WeightLimit { ref weights, load }) = self.weight_limit.as_ref() {
            let weight = people.iter().map(|&person| weights[person as usize]).sum();
            if weight > load {
                return Err(Breach::Load {
                    people: people.into(),
                    weight,
                    load,
                });
            }
        }
        Ok(())
    }
}

fn check_twist(twist: Twist, company: Group, place: Place) -> Result<(), Breach> {
    if twist.allows(company, place) {
        Ok(())
    } else {
        Err(Breach::Twist {
            twist,
            place,
            people: company.to_vec(),
        })
    }
}
