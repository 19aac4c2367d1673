//! A riddle whose every sentence matches a pattern in whole, as all that `tell` prints does.

use std::collections::HashSet;

use super::pattern::{Match, Matcher};
use crate::note::Note;
use crate::puzzle::names::default_name;
use crate::puzzle::{Amount, Setup, Twist, TwistKind, Unit, limits};
use crate::read::Reading;
use crate::read::quantity::converted;
use crate::read::words::{Language, Topic};

/// `None` unless one language's patterns account for the whole text.
pub fn parse(text: &str) -> Option<Reading> {
    let mut languages = Topic::Puzzles.languages().iter();
    languages.find_map(|language| parse_in(language, text.trim()))
}

fn parse_in(language: &Language, mut text: &str) -> Option<Reading> {
    let mut facts = StatedFacts::default();
    while !text.is_empty() {
        text = facts.take_clause(language, text)?;
    }
    facts.reading()
}

/// The twist that a text starts with, and what follows it.
pub(super) fn twist<'t>(matcher: &Matcher, text: &'t str) -> Option<(Twist, &'t str)> {
    TwistKind::ALL.into_iter().find_map(|kind| {
        let found = matcher.find(kind.key(), text)?;
        Some((Twist::new(kind, found.groups)?, found.rest))
    })
}

#[derive(Clone, Copy, PartialEq)]
struct StatedTime {
    amount: Amount,
    unit: Unit,
}

/// What the clauses so far have said.
#[derive(Default)]
struct StatedFacts {
    /// Whether the text has opened as `tell` does.
    is_told: bool,
    names: Vec<String>,
    taken_names: HashSet<String>,
    times: Vec<StatedTime>,
    weights: Vec<Amount>,
    /// How many people the text says that there are.
    count_of_people: Option<Amount>,
    capacity: Option<Amount>,
    load: Option<Amount>,
    torch: Option<StatedTime>,
    twists: Vec<Twist>,
}

impl StatedFacts {
    /// Takes the clause that a text starts with, and gives the rest.
    fn take_clause<'t>(&mut self, language: &Language, text: &'t str) -> Option<&'t str> {
        let matcher = Matcher {
            language,
            people: &self.names[..self.names.len().min(limits::TABLED_PEOPLE)],
            is_told: self.is_told,
        };
        if let Some((twist, rest)) = twist(&matcher, text) {
            self.twists.push(twist);
            return Some(rest);
        }
        let opening = Matcher {
            is_told: true,
            ..matcher
        };
        if let Some(found) = opening.find("opening", text) {
            self.is_told = true;
            set_once(&mut self.capacity, found.number)?;
            return Some(found.rest);
        }
        let keys = [
            "aside", "capacity", "load", "torch", "people", "weighed", "person",
        ];
        let (key, found) = keys
            .into_iter()
            .find_map(|key| Some((key, matcher.find(key, text)?)))?;
        self.take_fact(key, &found)?;
        Some(found.rest)
    }

    /// Takes what a pattern with this key matched. `None` if that contradicts an earlier clause.
    fn take_fact(&mut self, key: &str, found: &Match) -> Option<()> {
        match key {
            "aside" => {}
            "capacity" => set_once(&mut self.capacity, found.number)?,
            "load" => set_once(&mut self.load, found.number)?,
            "torch" => set_once(&mut self.torch, stated_times(found).next())?,
            "people" => {
                set_once(&mut self.count_of_people, found.number)?;
                self.add_people(found)?;
            }
            // One person, with a weight or without.
            _ => {
                if let Some(weight) = found.number {
                    self.weights.push(weight);
                }
                self.add_people(found)?;
            }
        }
        Some(())
    }

    /// `None` if a name is already taken.
    fn add_people(&mut self, found: &Match) -> Option<()> {
        for time in stated_times(found) {
            let name = if found.name.is_empty() {
                default_name(self.times.len())
            } else {
                found.name.into()
            };
            if !self.taken_names.insert(name.clone()) {
                return None;
            }
            self.names.push(name);
            self.times.push(time);
        }
        Some(())
    }

    fn make_one_puzzle(&self) -> bool {
        let people = self.times.len();
        let weights_needed = if self.load.is_some() { people } else { 0 };
        let is_counted_right = self
            .count_of_people
            .is_none_or(|count| count == Amount::whole(people as u32));
        people > 0 && self.weights.len() == weights_needed && is_counted_right
    }

    /// `None` if the facts do not make one puzzle.
    fn reading(self) -> Option<Reading> {
        if !self.make_one_puzzle() {
            return None;
        }
        let units = || self.times.iter().chain(&self.torch).map(|time| time.unit);
        let unit = units().min()?;
        let in_unit = |time: &StatedTime| converted(time.amount, time.unit, unit);
        let mut notes = Vec::new();
        if units().any(|other| other != unit) {
            notes.push(Note::Converted(unit));
        }
        let mut setup = Setup::new(self.times.iter().map(in_unit));
        match self.capacity {
            Some(capacity) => setup.capacity = capacity.to_whole()?,
            None => notes.push(Note::CapacityAssumed),
        }
        setup.unit = unit;
        setup.torch = self.torch.as_ref().map(in_unit);
        setup.names = Some(self.names);
        if self.load.is_some() {
            setup.weights = Some(self.weights);
            setup.load = self.load;
        }
        setup.twists = self.twists;
        Some(Reading::whole(setup, notes))
    }
}

fn stated_times(found: &Match) -> impl Iterator<Item = StatedTime> {
    let unit = found.unit;
    found
        .times
        .iter()
        .map(move |&amount| StatedTime { amount, unit })
}

/// Records a fact, if a clause gives it. `None` if the text has already given another value.
fn set_once<T: PartialEq>(fact: &mut Option<T>, value: Option<T>) -> Option<()> {
    if fact.is_none() {
        *fact = value;
    } else if value.is_some() && *fact != value {
        return None;
    }
    Some(())
}
