//! Changes to a puzzle. Each passes the same checks as a new puzzle.

use std::collections::HashSet;
use std::sync::Arc;

use super::names::{self, Names};
use super::setup::{checked_capacity, checked_torch, checked_weight_limit, require};
use super::{Look, Puzzle, PuzzleError, Rule, Time, Twist, Unit, Weight, WordsPart, limits, twist};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Edit {
    Time(usize, Time),
    Weight(usize, Weight),
    Name(usize, String),
    Look(usize, Look),
    Words(WordsPart, String),
    Torch(Option<Time>),
    Capacity(usize),
    Unit(Unit),
    Load(Weight),
    /// Sets a weight limit, as everyone's weights and the load, or lifts it.
    WeightLimit(Option<(Vec<Weight>, Weight)>),
    /// Replaces every twist but the weight limit.
    Twists(Vec<Twist>),
    Add,
    Remove(usize),
}

/// What someone weighs until they are given a weight.
pub(crate) const USUAL_WEIGHT: Weight = Weight::whole(70);

impl Edit {
    /// Whether both set the same value, as the steps of one drag or one typed word do.
    pub fn continues(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Time(a, _), Self::Time(b, _))
            | (Self::Weight(a, _), Self::Weight(b, _))
            | (Self::Name(a, _), Self::Name(b, _)) => a == b,
            (Self::Words(a, _), Self::Words(b, _)) => a == b,
            (Self::Torch(Some(_)), Self::Torch(Some(_)))
            | (Self::Load(_), Self::Load(_))
            | (Self::Capacity(_), Self::Capacity(_)) => true,
            _ => false,
        }
    }
}

impl Puzzle {
    /// The puzzle after an edit. An edit of someone who is not there changes nothing.
    pub(crate) fn edited(&self, edit: &Edit) -> Result<Self, PuzzleError> {
        let mut same = self.clone();
        // Usual looks follow from names and positions, so they are spelled out when those change.
        let looks = || self.looks().into_iter().map(Some);
        match *edit {
            Edit::Time(person, _)
            | Edit::Weight(person, _)
            | Edit::Name(person, _)
            | Edit::Look(person, _)
            | Edit::Remove(person)
                if person >= self.people() =>
            {
                Ok(same)
            }
            Edit::Time(person, time) => {
                require(time <= limits::AMOUNT, PuzzleError::TimeTooLong(person))?;
                Ok(self.with_time(person, time))
            }
            Edit::Torch(torch) => Ok(Self {
                torch: checked_torch(torch)?,
                ..same
            }),
            Edit::Capacity(capacity) => {
                same.rules.capacity = checked_capacity(capacity)?;
                Ok(same)
            }
            Edit::Words(part, ref text) => {
                let mut words = self.words().clone();
                words.set(part, text)?;
                Ok(self.with_words(words))
            }
            Edit::Unit(unit) => Ok(Self { unit, ..same }),
            Edit::Name(person, ref name) => {
                let (name, mut names) = (names::checked(name, person)?, self.spelled_out_names());
                names[person].clear();
                let numbered = (2..).map(|number| names::numbered(&name, number));
                names[person] = first_free(&names, std::iter::once(name.clone()).chain(numbered));
                Ok(Self {
                    names: Names::new(names),
                    ..same
                }
                .with_looks(looks()))
            }
            Edit::Look(person, look) => Ok(same.with_looks(
                looks()
                    .enumerate()
                    .map(|(at, it)| if at == person { Some(look) } else { it }),
            )),
            Edit::Weight(person, weight) => same.reweighed(|weights, _| weights[person] = weight),
            Edit::Load(new) => same.reweighed(|_, load| *load = new),
            Edit::WeightLimit(ref limit) => {
                let (weights, load) = limit.clone().unzip();
                same.rules.weight_limit = checked_weight_limit(weights, load, self.people())?;
                Ok(same)
            }
            Edit::Twists(ref twists) => {
                same.rules.twists = twist::checked(twists, self.people())?;
                Ok(same)
            }
            Edit::Add => {
                require(self.people() < limits::PEOPLE, PuzzleError::TooManyPeople)?;
                twist::checked(self.twists(), self.people() + 1)?;
                let (mut times, mut names) = (self.times.to_vec(), self.spelled_out_names());
                let slowest = times.iter().copied().max().unwrap_or_default();
                times.push((slowest + Time::whole(1)).min(limits::AMOUNT));
                names.push(first_free(
                    &names,
                    (self.people()..).map(names::default_name),
                ));
                Self {
                    times: Arc::new(times),
                    names: Names::new(names),
                    ..same
                }
                .with_looks(looks())
                .reweighed(|weights, _| weights.push(USUAL_WEIGHT))
            }
            Edit::Remove(person) => {
                require(self.people() > 1, PuzzleError::Nobody)?;
                let (mut times, mut names) = (self.times.to_vec(), self.spelled_out_names());
                times.remove(person);
                names.remove(person);
                let changed = self
                    .twists()
                    .iter()
                    .filter_map(|it| it.without(person as u32));
                same.rules.twists = twist::checked(&changed.collect::<Vec<_>>(), times.len())?;
                Self {
                    times: Arc::new(times),
                    names: Names::new(names),
                    ..same
                }
                .with_looks(looks().take(person).chain(looks().skip(person + 1)))
                .reweighed(|weights, _| _ = weights.remove(person))
            }
        }
    }

    /// A load that rules nothing out while everyone has the usual weight.
    pub(crate) fn usual_load(&self) -> Weight {
        USUAL_WEIGHT * self.capacity().min(limits::TABLED_PEOPLE)
    }

    /// The puzzle without some of its added rules.
    pub(crate) fn without(&self, lifted: &[Rule]) -> Self {
        let mut puzzle = self.clone();
        puzzle
            .rules
            .twists
            .retain(|&twist| !lifted.contains(&Rule::Twist(twist)));
        puzzle
            .rules
            .weight_limit
            .take_if(|_| lifted.contains(&Rule::WeightLimit));
        puzzle
    }

    /// The puzzle with another torch, which must be inside the limit.
    pub(crate) fn with_torch(&self, torch: Option<Time>) -> Self {
        Self {
            torch,
            ..self.clone()
        }
    }

    /// The puzzle with another time for one person. The time must be inside the limit.
    pub(crate) fn with_time(&self, person: usize, time: Time) -> Self {
        let mut changed = self.clone();
        Arc::make_mut(&mut changed.times)[person] = time;
        changed
    }

    /// Every name, defaults too, so that nobody is renamed by moving up.
    fn spelled_out_names(&self) -> Vec<String> {
        (0..self.people()).map(|person| self.name(person)).collect()
    }

    /// Changes the weights or the load, if there is a weight limit.
    fn reweighed(
        mut self,
        change: impl FnOnce(&mut Vec<Weight>, &mut Weight),
    ) -> Result<Self, PuzzleError> {
        if let Some(mut limit) = self.rules.weight_limit.take() {
            change(&mut limit.weights, &mut limit.load);
            self.rules.weight_limit =
                checked_weight_limit(Some(limit.weights), Some(limit.load), self.people())?;
        }
        Ok(self)
    }
}

fn first_free(taken: &[String], mut candidates: impl Iterator<Item = String>) -> String {
    let first = candidates.next().unwrap_or_default();
    if !taken.contains(&first) {
        return first;
    }
    // A crowd may have a great many of one name, which a search for each would go through again.
    let taken: HashSet<&String> = taken.iter().collect();
    candidates
        .find(|name| !taken.contains(name))
        .unwrap_or_default()
}
