//! Changes to a puzzle. Each passes the same checks as a new puzzle.

use std::collections::HashSet;
use std::sync::Arc;

use super::names::{self, Names};
use super::setup::{
    checked_capacity, checked_torch, checked_twists, checked_weight_limit, require,
};
use super::{
    Look, Puzzle, PuzzleError, Rule, Time, Twist, Unit, Weight, WeightLimit, WordsPart, limits,
};

/// One change. Where there is a `usize` beside a value, it is the person's position.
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
    /// Adds someone who is a little slower than the slowest.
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

    /// The person whom it changes or removes, if it is about one.
    fn person(&self) -> Option<usize> {
        match *self {
            Self::Time(person, _)
            | Self::Weight(person, _)
            | Self::Name(person, _)
            | Self::Look(person, _)
            | Self::Remove(person) => Some(person),
            _ => None,
        }
    }
}

impl Puzzle {
    /// The puzzle after an edit. An edit of someone who is not there changes nothing.
    pub(crate) fn edited(&self, edit: &Edit) -> Result<Self, PuzzleError> {
        let mut puzzle = self.clone();
        if edit.person().is_some_and(|person| person >= self.people()) {
            return Ok(puzzle);
        }
        match *edit {
            Edit::Time(person, time) => {
                require(time <= limits::AMOUNT, PuzzleError::TimeTooLong(person))?;
                puzzle = self.with_time(person, time);
            }
            Edit::Weight(person, weight) => {
                puzzle.change_weight_limit(|limit| limit.weights[person] = weight)?;
            }
            Edit::Name(person, ref name) => puzzle = self.with_name(person, name)?,
            Edit::Look(person, look) => puzzle = self.with_look(person, look),
            Edit::Words(part, ref text) => {
                let mut words = self.words().clone();
                words.set(part, text)?;
                puzzle.words = words.shared();
            }
            Edit::Torch(torch) => puzzle.torch = checked_torch(torch)?,
            Edit::Capacity(capacity) => puzzle.rules.capacity = checked_capacity(capacity)?,
            Edit::Unit(unit) => puzzle.unit = unit,
            Edit::Load(load) => puzzle.change_weight_limit(|limit| limit.load = load)?,
            Edit::WeightLimit(ref limit) => {
                let (weights, load) = limit.clone().unzip();
                puzzle.rules.weight_limit = checked_weight_limit(weights, load, self.people())?;
            }
            Edit::Twists(ref twists) => {
                puzzle.rules.twists = checked_twists(twists, self.people())?;
            }
            Edit::Add => puzzle = self.with_one_more()?,
            Edit::Remove(person) => puzzle = self.without_person(person)?,
        }
        Ok(puzzle)
    }

    /// A name that someone else has gets a number.
    fn with_name(&self, person: usize, name: &str) -> Result<Self, PuzzleError> {
        let name = names::checked(name, person)?;
        let mut names = self.spelled_out_names();
        names[person].clear();
        let numbered = (2..).map(|number| names::numbered(&name, number));
        names[person] = first_free(&names, std::iter::once(name.clone()).chain(numbered));

        let mut puzzle = self.clone();
        puzzle.names = Names::new(names);
        Ok(puzzle.with_looks(self.spelled_out_looks()))
    }

    fn with_look(&self, person: usize, look: Look) -> Self {
        let mut looks = self.spelled_out_looks();
        // A crowd has no looks.
        if let Some(own) = looks.get_mut(person) {
            *own = Some(look);
        }
        self.clone().with_looks(looks)
    }

    fn with_one_more(&self) -> Result<Self, PuzzleError> {
        require(self.people() < limits::PEOPLE, PuzzleError::TooManyPeople)?;
        checked_twists(self.twists(), self.people() + 1)?;
        let mut times = self.times.to_vec();
        let slowest = times.iter().copied().max().unwrap_or_default();
        times.push((slowest + Time::whole(1)).min(limits::AMOUNT));
        let mut names = self.spelled_out_names();
        let default_names = (self.people()..).map(names::default_name);
        names.push(first_free(&names, default_names));

        let mut puzzle = self.clone();
        puzzle.times = Arc::new(times);
        puzzle.names = Names::new(names);
        puzzle.change_weight_limit(|limit| limit.weights.push(USUAL_WEIGHT))?;
        Ok(puzzle.with_looks(self.spelled_out_looks()))
    }

    fn without_person(&self, person: usize) -> Result<Self, PuzzleError> {
        require(self.people() > 1, PuzzleError::Nobody)?;
        let mut times = self.times.to_vec();
        times.remove(person);
        let mut names = self.spelled_out_names();
        names.remove(person);
        let mut looks = self.spelled_out_looks();
        // A crowd has no looks.
        if person < looks.len() {
            looks.remove(person);
        }
        let mended = |twist: &Twist| twist.without(person as u32);
        let twists: Vec<Twist> = self.twists().iter().filter_map(mended).collect();

        let mut puzzle = self.clone();
        puzzle.rules.twists = checked_twists(&twists, times.len())?;
        puzzle.times = Arc::new(times);
        puzzle.names = Names::new(names);
        puzzle.change_weight_limit(|limit| {
            limit.weights.remove(person);
        })?;
        Ok(puzzle.with_looks(looks))
    }

    /// A load that rules nothing out while everyone has the usual weight.
    pub(crate) fn usual_load(&self) -> Weight {
        USUAL_WEIGHT * self.capacity().min(limits::TABLED_PEOPLE)
    }

    /// The puzzle without some of its added rules.
    pub(crate) fn without(&self, lifted: &[Rule]) -> Self {
        let mut puzzle = self.clone();
        let rules = &mut puzzle.rules;
        rules
            .twists
            .retain(|&twist| !lifted.contains(&Rule::Twist(twist)));
        if lifted.contains(&Rule::WeightLimit) {
            rules.weight_limit = None;
        }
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

    /// Every look, usual ones too. Usual looks follow from names and positions, so they would change
    /// with those.
    fn spelled_out_looks(&self) -> Vec<Option<Look>> {
        self.looks().into_iter().map(Some).collect()
    }

    /// Changes the weights or the load, if there is a weight limit, and checks the result.
    fn change_weight_limit(
        &mut self,
        change: impl FnOnce(&mut WeightLimit),
    ) -> Result<(), PuzzleError> {
        if let Some(mut limit) = self.rules.weight_limit.take() {
            change(&mut limit);
            self.rules.weight_limit =
                checked_weight_limit(Some(limit.weights), Some(limit.load), self.people())?;
        }
        Ok(())
    }
}

/// The first of some endless candidates that is not taken.
fn first_free(taken: &[String], mut candidates: impl Iterator<Item = String>) -> String {
    let first = candidates.next().unwrap_or_default();
    if !taken.contains(&first) {
        return first;
    }
    // A crowd may have taken a great many candidates, and to search the list for each is quadratic.
    let taken: HashSet<&String> = taken.iter().collect();
    candidates
        .find(|name| !taken.contains(name))
        .unwrap_or_default()
}
