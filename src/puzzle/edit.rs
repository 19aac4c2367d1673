//! Changes to a puzzle. Each passes the same checks as a new puzzle.

use std::sync::Arc;

use super::{
    Puzzle, PuzzleError, Setup, Time, Unit, Weight, checked_capacity, checked_torch, limits, names,
    require,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Edit {
    Time(usize, Time),
    Weight(usize, Weight),
    Name(usize, String),
    Torch(Option<Time>),
    Capacity(usize),
    Unit(Unit),
    /// Sets the load, giving everyone a usual weight if they have none, or lifts the weight limit.
    Load(Option<Weight>),
    Add,
    Remove(usize),
}

const USUAL_WEIGHT: Weight = Weight::whole(70);

impl Edit {
    /// The number that it sets, in its plain form.
    pub fn number(&self) -> Option<String> {
        match *self {
            Self::Time(_, amount) | Self::Weight(_, amount) => Some(amount.to_string()),
            Self::Torch(amount) | Self::Load(amount) => amount.map(|amount| amount.to_string()),
            Self::Capacity(capacity) => Some(capacity.to_string()),
            _ => None,
        }
    }

    /// Whether both set the same value, as the steps of one drag or one typed word do.
    pub fn continues(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Time(a, _), Self::Time(b, _))
            | (Self::Weight(a, _), Self::Weight(b, _))
            | (Self::Name(a, _), Self::Name(b, _)) => a == b,
            (Self::Torch(Some(_)), Self::Torch(Some(_)))
            | (Self::Load(Some(_)), Self::Load(Some(_)))
            | (Self::Capacity(_), Self::Capacity(_)) => true,
            _ => false,
        }
    }
}

impl Puzzle {
    /// The puzzle after an edit. An edit of someone who is not there changes nothing.
    pub(crate) fn edited(&self, edit: &Edit) -> Result<Self, PuzzleError> {
        let same = self.clone();
        match *edit {
            Edit::Time(person, _)
            | Edit::Weight(person, _)
            | Edit::Name(person, _)
            | Edit::Remove(person)
                if person >= self.people() =>
            {
                Ok(same)
            }
            Edit::Time(person, time) => {
                require(time <= limits::AMOUNT, PuzzleError::TimeTooLong(person))?;
                Ok(self.with_time(person, time))
            }
            Edit::Torch(torch) => Ok(Self { torch: checked_torch(torch)?, ..same }),
            Edit::Capacity(capacity) => Ok(Self { capacity: checked_capacity(capacity)?, ..same }),
            Edit::Unit(unit) => Ok(Self { unit, ..same }),
            Edit::Name(person, ref name) => {
                let name = names::checked(name, person)?;
                self.rebuilt(|setup, names| {
                    names[person].clear();
                    let candidates = (1..=setup.times.len())
                        .map(|n| if n == 1 { name.clone() } else { names::numbered(&name, n) });
                    names[person] = first_free(names, candidates);
                })
            }
            Edit::Weight(person, weight) => self.rebuilt(|setup, _| {
                setup.weights.iter_mut().for_each(|weights| weights[person] = weight);
            }),
            Edit::Load(load) => self.rebuilt(|setup, _| {
                let usual = || vec![USUAL_WEIGHT; self.people()];
                setup.weights = load.map(|_| setup.weights.take().unwrap_or_else(usual));
                setup.load = load;
            }),
            Edit::Add => self.rebuilt(|setup, names| {
                let slowest = self.times.iter().copied().max().unwrap_or_default();
                setup.times.push((slowest + Time::whole(1)).min(limits::AMOUNT));
                setup.weights.iter_mut().for_each(|weights| weights.push(USUAL_WEIGHT));
                let people = names.len();
                names.push(first_free(names, (people..=2 * people).map(names::default_name)));
            }),
            Edit::Remove(person) => self.rebuilt(|setup, names| {
                setup.times.remove(person);
                setup.weights.iter_mut().for_each(|weights| _ = weights.remove(person));
                names.remove(person);
            }),
        }
    }

    /// A load that rules nothing out while everyone has the usual weight.
    pub(crate) fn usual_load(&self) -> Weight {
        USUAL_WEIGHT * self.capacity.min(limits::TABLED_PEOPLE)
    }

    /// The puzzle with another time for one person. The time must be inside the limit.
    pub(crate) fn with_time(&self, person: usize, time: Time) -> Self {
        let mut changed = self.clone();
        Arc::make_mut(&mut changed.times)[person] = time;
        changed
    }

    /// Changes the setup with every name spelled out, so that nobody is renamed by moving up.
    fn rebuilt(&self, change: impl Fn(&mut Setup, &mut Vec<String>)) -> Result<Self, PuzzleError> {
        let mut setup = self.to_setup();
        let mut names = (0..self.people()).map(|person| self.name(person)).collect();
        change(&mut setup, &mut names);
        Self::new(Setup { names: Some(names), ..setup })
    }
}

fn first_free(taken: &[String], mut candidates: impl Iterator<Item = String>) -> String {
    candidates.find(|name| !taken.contains(name)).unwrap_or_default()
}
