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
    let mut facts = Facts::default();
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

#[derive(Default)]
struct Facts {
    is_told: bool,
    names: Vec<String>,
    times: Vec<(Amount, Unit)>,
    weights: Vec<Amount>,
    /// How many people the text says that there are.
    people: Option<Amount>,
    capacity: Option<Amount>,
    load: Option<Amount>,
    torch: Option<(Amount, Unit)>,
    twists: Vec<Twist>,
}

impl Facts {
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
            return set_once(&mut self.capacity, found.number).map(|()| found.rest);
        }
        let keys = [
            "aside", "capacity", "load", "torch", "people", "weighed", "person",
        ];
        let (key, found) = keys
            .into_iter()
            .find_map(|key| Some((key, matcher.find(key, text)?)))?;
        let time = found.times.first().map(|&time| (time, found.unit));
        match key {
            "aside" => {}
            "capacity" => set_once(&mut self.capacity, found.number)?,
            "load" => set_once(&mut self.load, found.number)?,
            "torch" => set_once(&mut self.torch, time)?,
            "people" => {
                set_once(&mut self.people, found.number)?;
                self.add_people(&found);
            }
            _ => {
                self.weights.extend(found.number);
                self.add_people(&found);
            }
        }
        Some(found.rest)
    }

    fn add_people(&mut self, found: &Match) {
        for &time in &found.times {
            let name = Some(found.name).filter(|it| !it.is_empty());
            self.names
                .push(name.map_or_else(|| default_name(self.times.len()), String::from));
            self.times.push((time, found.unit));
        }
    }

    /// `None` if the facts do not make one puzzle.
    fn reading(self) -> Option<Reading> {
        let people = self.times.len();
        let has_all_weights = self.weights.len() == if self.load.is_some() { people } else { 0 };
        let is_counted_right = self
            .people
            .is_none_or(|it| it == Amount::whole(people as u32));
        let names_differ = self.names.iter().collect::<HashSet<_>>().len() == people;
        if people == 0 || !has_all_weights || !is_counted_right || !names_differ {
            return None;
        }
        let units = || self.times.iter().chain(&self.torch).map(|it| it.1);
        let unit = units().min()?;
        let in_unit = |&(time, own): &(Amount, Unit)| converted(time, own, unit);
        let mut notes = Vec::new();
        if units().any(|it| it != unit) {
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
        setup.weights = self.load.map(|_| self.weights);
        setup.load = self.load;
        setup.twists = self.twists;
        Some(Reading::whole(setup, notes))
    }
}

/// `None` if the text has already given another value.
fn set_once<T: PartialEq>(fact: &mut Option<T>, value: Option<T>) -> Option<()> {
    if fact.is_none() {
        *fact = value;
        return Some(());
    }
    (value.is_none() || *fact == value).then_some(())
}
