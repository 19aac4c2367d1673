//! What a puzzle is, and the one gate from unchecked input to a valid one.

mod amount;
mod edit;
pub(crate) mod limits;
pub(crate) mod names;
mod unit;

use std::sync::Arc;

pub use amount::{Amount, AmountError};
pub(crate) use amount::{Time, Weight, could_be_thousands};
pub(crate) use edit::{Edit, USUAL_WEIGHT};
pub(crate) use unit::Unit;

use crate::words::{counted, digits, grouped, listed};
use names::Names;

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
    pub(crate) unit: Unit,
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
            unit: Unit::default(),
        }
    }

    /// The puzzle as it is usually told.
    pub(crate) fn classic() -> Self {
        Self { torch: Some(Time::whole(17)), ..Self::new([1, 2, 5, 10].map(Time::whole)) }
    }
}

/// Why a [`Setup`] is not a puzzle. People are given by position, from 0.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says what its variant means")]
pub enum PuzzleError {
    #[error("there are no times: a puzzle needs at least one person")]
    Nobody,
    #[error("there are too many people: the limit is 1,000,000")]
    TooManyPeople,
    #[error("the time of person {} is past the limit of 1,000,000,000", .0 + 1)]
    TimeTooLong(usize),
    #[error("the weight of person {} is past the limit of 1,000,000,000", .0 + 1)]
    WeightTooGreat(usize),
    #[error("the load is past the limit of 1,000,000,000")]
    LoadTooGreat,
    #[error("the torch is past the limit of 2 × 10^15")]
    TorchTooLong,
    #[error("the capacity must be a whole number from 1 to 1,000,000")]
    Capacity,
    #[error("the name of person {} is past the limit of 40 characters", .0 + 1)]
    NameTooLong(usize),
    #[error("the name of person {} has a control character in it", .0 + 1)]
    NameUnprintable(usize),
    #[error("names must match times, but there are {} for {}", counted(*.0, "name"), counted(*.1, "time"))]
    NameCount(usize, usize),
    #[error("weights must match times, but there are {} for {}", counted(*.0, "weight"), counted(*.1, "time"))]
    WeightCount(usize, usize),
    #[error("a load needs weights, one for each person")]
    LoadWithoutWeights,
    #[error("weights need a load: the most that the bridge bears")]
    WeightsWithoutLoad,
    #[error("a weight limit (weights and load) works for up to 16 people, not {}", grouped(*.0))]
    TooManyToWeigh(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct WeightLimit {
    pub weights: Vec<Weight>,
    pub load: Weight,
}

/// A puzzle inside every limit. People are known by position, from 0. Cloning is cheap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    times: Arc<Vec<Time>>,
    /// `None` when every name is its default.
    names: Option<Arc<Names>>,
    capacity: usize,
    torch: Option<Time>,
    weight_limit: Option<WeightLimit>,
    unit: Unit,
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
        Ok(Self {
            names: setup.names.map_or(Ok(None), |names| checked_names(names, people))?,
            capacity: checked_capacity(setup.capacity)?,
            torch: checked_torch(setup.torch)?,
            weight_limit: checked_weight_limit(setup.weights, setup.load, people)?,
            times: Arc::new(setup.times),
            unit: setup.unit,
        })
    }

    /// Each person's crossing time.
    pub fn times(&self) -> &[Amount] {
        &self.times
    }

    /// The name of the person at a position.
    pub fn name(&self, person: usize) -> String {
        let given = self.given_names().and_then(|names| names.get(person));
        given.cloned().unwrap_or_else(|| names::default_name(person))
    }

    /// How many people the bridge holds.
    pub fn capacity(&self) -> usize {
        self.capacity
    }

    /// How long the torch lasts. `None` is just enough.
    pub fn torch(&self) -> Option<Amount> {
        self.torch
    }

    pub(crate) fn classic() -> Self {
        Self::new(Setup::classic()).unwrap_or_else(|_| unreachable!("the classic is a puzzle"))
    }

    pub(crate) fn people(&self) -> usize {
        self.times.len()
    }

    pub(crate) fn given_names(&self) -> Option<&[String]> {
        self.names.as_ref().map(|names| &names.given[..])
    }

    /// Someone's name as it is shown: never blank, and harmless to the text around it.
    pub(crate) fn label(&self, person: usize) -> String {
        let label = self.names.as_ref().and_then(|names| names.labels().get(person));
        label.cloned().unwrap_or_else(|| names::default_name(person))
    }

    pub(crate) fn weight_limit(&self) -> Option<&WeightLimit> {
        self.weight_limit.as_ref()
    }

    pub(crate) fn unit(&self) -> Unit {
        self.unit
    }

    /// A time with its unit: `17 min`.
    pub(crate) fn lasting(&self, time: Time) -> String {
        format!("{} {}", digits(time), self.unit.symbol())
    }

    /// `A and B`. A long list ends in a count of the others.
    pub(crate) fn naming(&self, people: &[u32]) -> String {
        let shown = if people.len() > 8 { 5 } else { people.len() };
        let mut names: Vec<String> =
            people[..shown].iter().map(|&p| self.label(p as usize)).collect();
        if shown < people.len() {
            names.push(counted(people.len() - shown, "other"));
        }
        listed(&names)
    }

    /// How long these people take to cross together.
    pub(crate) fn pace(&self, people: &[u32]) -> Time {
        people.iter().map(|&person| self.times[person as usize]).max().unwrap_or_default()
    }

    /// Those whose time is `query`, or whose name holds it in any case.
    pub(crate) fn find(&self, query: &str) -> Vec<u32> {
        let (query, time) = (query.trim().to_lowercase(), Amount::from_typed(query).ok());
        let is_found = |&person: &usize| match time {
            _ if query.is_empty() => true,
            // A number must be a whole word of a name, or 12 would find P112 and P1200 too.
            Some(time) => {
                self.times[person] == time || self.label(person).split(' ').any(|it| it == query)
            }
            None => self.label(person).to_lowercase().contains(&query),
        };
        (0..self.people()).filter(is_found).map(|person| person as u32).collect()
    }

    /// Whether the bridge takes these people together.
    pub(crate) fn bears(&self, people: &[u32]) -> bool {
        let is_light = |limit: &WeightLimit| {
            people.iter().map(|&p| limit.weights[p as usize]).sum::<Weight>() <= limit.load
        };
        people.len() <= self.capacity && self.weight_limit().is_none_or(is_light)
    }

    /// All that the best schedule depends on: no names, no unit and no torch.
    pub(crate) fn bare(&self) -> Self {
        Self { names: None, torch: None, unit: Unit::default(), ..self.clone() }
    }

    pub(crate) fn nameless(&self) -> Self {
        Self { names: None, ..self.clone() }
    }

    /// With the [`Self::given_names`] of a puzzle of the same size, which need no second check.
    pub(crate) fn with_checked_names(self, names: Vec<String>) -> Self {
        Self {
            names: Some(names).filter(|names| names.len() == self.people()).and_then(Names::new),
            ..self
        }
    }

    #[cfg(test)]
    pub(crate) fn to_setup(&self) -> Setup {
        Setup {
            times: self.times.to_vec(),
            names: self.given_names().map(<[String]>::to_vec),
            capacity: self.capacity,
            torch: self.torch,
            weights: self.weight_limit().map(|limit| limit.weights.clone()),
            load: self.weight_limit().map(|limit| limit.load),
            unit: self.unit,
        }
    }
}

/// Reads a capacity as it is typed or linked.
pub(crate) fn parse_capacity(text: &str) -> Result<usize, PuzzleError> {
    checked_capacity(text.trim().parse().map_err(|_| PuzzleError::Capacity)?)
}

fn require(condition: bool, otherwise: PuzzleError) -> Result<(), PuzzleError> {
    if condition { Ok(()) } else { Err(otherwise) }
}

fn within_limit(amounts: &[Amount], error: fn(usize) -> PuzzleError) -> Result<(), PuzzleError> {
    amounts.iter().position(|&amount| amount > limits::AMOUNT).map_or(Ok(()), |at| Err(error(at)))
}

fn checked_capacity(capacity: usize) -> Result<usize, PuzzleError> {
    require((1..=limits::CAPACITY).contains(&capacity), PuzzleError::Capacity).map(|()| capacity)
}

fn checked_torch(torch: Option<Time>) -> Result<Option<Time>, PuzzleError> {
    require(torch <= Some(limits::TORCH), PuzzleError::TorchTooLong).map(|()| torch)
}

fn checked_names(mut names: Vec<String>, people: usize) -> Result<Option<Arc<Names>>, PuzzleError> {
    require(names.len() == people, PuzzleError::NameCount(names.len(), people))?;
    for (person, name) in names.iter_mut().enumerate() {
        *name = names::checked(name, person)?;
    }
    names::make_unique(&mut names);
    Ok(Names::new(names))
}

fn checked_weight_limit(
    weights: Option<Vec<Weight>>,
    load: Option<Weight>,
    people: usize,
) -> Result<Option<WeightLimit>, PuzzleError> {
    match (weights, load) {
        (None, None) => Ok(None),
        (None, Some(_)) => Err(PuzzleError::LoadWithoutWeights),
        (Some(_), None) => Err(PuzzleError::WeightsWithoutLoad),
        (Some(weights), Some(load)) => {
            require(weights.len() == people, PuzzleError::WeightCount(weights.len(), people))?;
            require(people <= limits::TABLED_PEOPLE, PuzzleError::TooManyToWeigh(people))?;
            require(load <= limits::AMOUNT, PuzzleError::LoadTooGreat)?;
            within_limit(&weights, PuzzleError::WeightTooGreat)?;
            Ok(Some(WeightLimit { weights, load }))
        }
    }
}

#[cfg(test)]
mod tests;
