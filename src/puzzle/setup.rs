//! The one gate from unchecked input to a valid puzzle.

use std::sync::Arc;

use super::names::{self, Names};
use super::{
    Amount, Look, Puzzle, Rules, Time, Twist, TwistError, Unit, Weight, WeightLimit, Words, limits,
    twist,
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

/// Why a [`Setup`] is not a puzzle. People are given by position, from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum PuzzleError {
    /// There are no times.
    Nobody,
    /// There are more than 1,000,000 times.
    TooManyPeople,
    /// This person's time is past 1,000,000,000.
    TimeTooLong(usize),
    /// This person's weight is past 1,000,000,000.
    WeightTooGreat(usize),
    /// The load is past 1,000,000,000.
    LoadTooGreat,
    /// The torch is past 2 × 10^15.
    TorchTooLong,
    /// The capacity is not from 1 to 1,000,000.
    Capacity,
    /// This person's name has more than 40 characters.
    NameTooLong(usize),
    /// This person's name has a control character in it.
    NameUnprintable(usize),
    /// The number of names, and the number of times that it differs from.
    NameCount(usize, usize),
    /// The number of weights, and the number of times that it differs from.
    WeightCount(usize, usize),
    /// There is a load, but no weights.
    LoadWithoutWeights,
    /// There are weights, but no load.
    WeightsWithoutLoad,
    /// There is a weight limit for this many people, which is more than 16.
    TooManyToWeigh(usize),
    /// A twist is badly written, or does not suit these people.
    Twist(TwistError),
    /// This text does not start with a kind of twist.
    NotATwist(String),
    /// There are more than 200 twists.
    TooManyTwists,
    /// The title, the story or the remark, by its key, has this many characters, which is too many.
    WordsTooLong(String, usize),
    /// The title, the story or the remark, by its key, has a control character in it.
    WordsUnprintable(String),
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
        let names = setup
            .names
            .map_or(Ok(None), |names| checked_names(names, people))?;
        let (capacity, torch) = (
            checked_capacity(setup.capacity)?,
            checked_torch(setup.torch)?,
        );
        let weight_limit = checked_weight_limit(setup.weights, setup.load, people)?;
        let puzzle = Self {
            names,
            torch,
            rules: Rules {
                capacity,
                weight_limit,
                twists: twist::checked(&setup.twists, people)?,
            },
            times: Arc::new(setup.times),
            unit: setup.unit,
            looks: Vec::new(),
            words: (!setup.words.is_empty()).then(|| setup.words.into()),
        };
        Ok(if setup.looks.is_empty() {
            puzzle
        } else {
            puzzle.with_looks(setup.looks)
        })
    }
}

/// Reads a capacity as it is typed or linked.
pub(crate) fn parse_capacity(text: &str) -> Result<usize, PuzzleError> {
    checked_capacity(text.trim().parse().map_err(|_| PuzzleError::Capacity)?)
}

pub(super) fn require(condition: bool, otherwise: PuzzleError) -> Result<(), PuzzleError> {
    if condition { Ok(()) } else { Err(otherwise) }
}

fn within_limit(amounts: &[Amount], error: fn(usize) -> PuzzleError) -> Result<(), PuzzleError> {
    amounts
        .iter()
        .position(|&amount| amount > limits::AMOUNT)
        .map_or(Ok(()), |at| Err(error(at)))
}

pub(super) fn checked_capacity(capacity: usize) -> Result<usize, PuzzleError> {
    require(
        (1..=limits::CAPACITY).contains(&capacity),
        PuzzleError::Capacity,
    )
    .map(|()| capacity)
}

pub(super) fn checked_torch(torch: Option<Time>) -> Result<Option<Time>, PuzzleError> {
    require(torch <= Some(limits::TORCH), PuzzleError::TorchTooLong).map(|()| torch)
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
