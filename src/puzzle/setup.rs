//! The one gate from unchecked input to a valid puzzle.

use std::sync::Arc;

use super::names::{self, Names};
use super::{
    Amount, Look, Puzzle, PuzzleError, Rules, Time, Twist, TwistError, TwistFault, TwistKind, Unit,
    Weight, WeightLimit, Words, limits,
};

/// A puzzle as it was given, not yet checked. [`Puzzle::new`] checks it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// Each person's crossing time.
    pub times: Vec<Amount>,
    /// One name for each time. An empty name takes its default, and a repeat gets a suffix.
    pub names: Option<Vec<String>>,
    /// How many people the bridge holds.
    pub capacity: usize,
    /// How long the torch lasts. `None` is just enough: as long as the best schedule.
    pub torch: Option<Amount>,
    /// One weight for each time. Given with `load`, or not at all.
    pub weights: Option<Vec<Amount>>,
    /// The most weight that the bridge bears.
    pub load: Option<Amount>,
    /// Further rules, for up to 16 people. Several of `carriers`, `timid`, `far` or `stay` become one.
    pub twists: Vec<Twist>,
    pub(crate) unit: Unit,
    pub(crate) looks: Vec<Option<Look>>,
    pub(crate) words: Words,
}

impl Setup {
    /// People with these times, a bridge for two, and a torch that is just enough.
    pub fn new(times: impl IntoIterator<Item = Amount>) -> Self {
        Self {
            times: times.into_iter().collect(),
            names: None,
            capacity: 2,
            torch: None,
            weights: None,
            load: None,
            twists: Vec::new(),
            unit: Unit::default(),
            looks: Vec::new(),
            words: Words::NONE,
        }
    }

    /// The puzzle as it is usually told.
    pub(crate) fn classic() -> Self {
        Self {
            torch: Some(Time::whole(17)),
            ..Self::new([1, 2, 5, 10].map(Time::whole))
        }
    }
}

impl Puzzle {
    /// Checks a setup.
    ///
    /// # Errors
    /// When the setup is past a limit, or its parts do not match.
    pub fn new(setup: Setup) -> Result<Self, PuzzleError> {
        let people = setup.times.len();
        require(people > 0, PuzzleError::Nobody)?;
        require(people <= limits::PEOPLE, PuzzleError::TooManyPeople)?;
        within_limit(&setup.times, PuzzleError::TimeTooLong)?;
        let names = match setup.names {
            Some(names) => checked_names(names, people)?,
            None => None,
        };
        let capacity = checked_capacity(setup.capacity)?;
        let torch = checked_torch(setup.torch)?;
        let weight_limit = checked_weight_limit(setup.weights, setup.load, people)?;
        let twists = checked_twists(&setup.twists, people)?;
        let puzzle = Self {
            times: Arc::new(setup.times),
            names,
            torch,
            rules: Rules {
                capacity,
                weight_limit,
                twists,
            },
            unit: setup.unit,
            looks: Vec::new(),
            words: setup.words.shared(),
        };
        if setup.looks.is_empty() {
            Ok(puzzle)
        } else {
            Ok(puzzle.with_looks(setup.looks))
        }
    }
}

/// Reads a capacity as it is typed or linked.
pub(crate) fn parse_capacity(text: &str) -> Result<usize, PuzzleError> {
    checked_capacity(text.trim().parse().map_err(|_| PuzzleError::Capacity)?)
}

pub(super) fn require(condition: bool, otherwise: PuzzleError) -> Result<(), PuzzleError> {
    if condition { Ok(()) } else { Err(otherwise) }
}

/// `error` is given the position of the first amount that is too great.
fn within_limit(amounts: &[Amount], error: fn(usize) -> PuzzleError) -> Result<(), PuzzleError> {
    match amounts.iter().position(|&amount| amount > limits::AMOUNT) {
        Some(person) => Err(error(person)),
        None => Ok(()),
    }
}

pub(super) fn checked_capacity(capacity: usize) -> Result<usize, PuzzleError> {
    let is_within_limit = (1..=limits::CAPACITY).contains(&capacity);
    require(is_within_limit, PuzzleError::Capacity)?;
    Ok(capacity)
}

pub(super) fn checked_torch(torch: Option<Time>) -> Result<Option<Time>, PuzzleError> {
    let is_within_limit = torch.is_none_or(|torch| torch <= limits::TORCH);
    require(is_within_limit, PuzzleError::TorchTooLong)?;
    Ok(torch)
}

pub(super) fn checked_names(
    mut names: Vec<String>,
    people: usize,
) -> Result<Option<Arc<Names>>, PuzzleError> {
    require(
        names.len() == people,
        PuzzleError::NameCount(names.len(), people),
    )?;
    for (person, name) in names.iter_mut().enumerate() {
        *name = names::checked(name, person)?;
    }
    names::make_unique(&mut names);
    Ok(Names::new(names))
}

pub(super) fn checked_weight_limit(
    weights: Option<Vec<Weight>>,
    load: Option<Weight>,
    people: usize,
) -> Result<Option<WeightLimit>, PuzzleError> {
    match (weights, load) {
        (None, None) => Ok(None),
        (None, Some(_)) => Err(PuzzleError::LoadWithoutWeights),
        (Some(_), None) => Err(PuzzleError::WeightsWithoutLoad),
        (Some(weights), Some(load)) => {
            require(
                weights.len() == people,
                PuzzleError::WeightCount(weights.len(), people),
            )?;
            require(
                people <= limits::TABLED_PEOPLE,
                PuzzleError::TooManyToWeigh(people),
            )?;
            require(load <= limits::AMOUNT, PuzzleError::LoadTooGreat)?;
            within_limit(&weights, PuzzleError::WeightTooGreat)?;
            Ok(Some(WeightLimit { weights, load }))
        }
    }
}

/// Checks twists, and puts them in the one form that a link gives back: by kind, with no repeats.
pub(super) fn checked_twists(twists: &[Twist], people: usize) -> Result<Vec<Twist>, PuzzleError> {
    require(twists.len() <= limits::TWISTS, PuzzleError::TooManyTwists)?;
    let mut kept: Vec<Twist> = Vec::new();
    for kind in TwistKind::ALL {
        for &twist in twists.iter().filter(|twist| twist.kind() == kind) {
            check_twist_suits(twist, people)?;
            if kind.spec().is_single
                && let Some(last) = kept.last_mut()
                && last.kind() == kind
            {
                last.merge(twist);
            } else if !kept.contains(&twist) {
                kept.push(twist);
            }
        }
    }
    Ok(kept)
}

fn check_twist_suits(twist: Twist, people: usize) -> Result<(), TwistError> {
    let mut named = twist.everyone().people();
    let fault = if people > limits::TABLED_PEOPLE {
        TwistFault::TooManyPeople(people)
    } else if let Some(stranger) = named.find(|&person| person as usize >= people) {
        TwistFault::Stranger(stranger)
    } else {
        return Ok(());
    };
    Err(TwistError {
        kind: twist.kind(),
        item: twist.item(),
        fault,
    })
}
