//! Who stands where as a text's steps go by, and so who is meant by a time or a rank.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::statement::Mention;
use crate::puzzle::{Amount, Group, Journeys, Puzzle, Time};

/// The most people among whom “the fastest” is looked for.
const MOST_RANKED: usize = 100;

/// What the numbers that stand for people are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbering {
    Times,
    /// Positions, counted from this number.
    From(u32),
}

impl Numbering {
    /// Numbers are times, unless they are written like “person 3” and could be positions, or they
    /// are not all times and are exactly the positions.
    pub fn of(banks: &Banks, mentions: &[Mention]) -> Self {
        let numbers: HashSet<Amount> = mentions.iter().filter_map(|it| number(*it)).collect();
        let are_labelled = mentions.iter().any(|it| matches!(it, Mention::Numbered(_)));
        let are_times = numbers.iter().all(|it| banks.by_time.contains_key(it));
        let people = banks.puzzle.people();
        let could_be_positions = are_labelled || (!are_times && numbers.len() == people);
        let fits = |first: &u32| {
            numbers
                .iter()
                .all(|&it| position(it, *first, people).is_some())
        };
        let first = [1, 0].into_iter().find(fits).filter(|_| could_be_positions);
        first.map_or(Self::Times, Self::From)
    }
}

fn number(mention: Mention) -> Option<Amount> {
    match mention {
        Mention::Number(number) | Mention::Numbered(number) => Some(number),
        Mention::Name(_) | Mention::OneOf(_) | Mention::Ranked { .. } => None,
    }
}

fn position(number: Amount, first: u32, people: usize) -> Option<u32> {
    let whole: u32 = number.to_whole()?;
    whole
        .checked_sub(first)
        .filter(|&it| (it as usize) < people)
}

/// It follows any steps, legal or not: whoever is in one is then on the bank that it leads to.
pub struct Banks<'a> {
    puzzle: &'a Puzzle,
    pub numbering: Numbering,
    /// Those who have each time, on the near bank and on the far one.
    by_time: HashMap<Time, [BTreeSet<u32>; 2]>,
    /// Those whose names are numbers.
    by_name: HashMap<Amount, u32>,
    journeys: Journeys,
    /// Those who are not on the bank where they started.
    moved: BTreeSet<u32>,
    is_torch_across: bool,
}

impl<'a> Banks<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let journeys = puzzle.journeys();
        let mut by_time: HashMap<Time, [BTreeSet<u32>; 2]> = HashMap::new();
        for (person, &time) in (0..).zip(puzzle.times()) {
            let bank = usize::from(journeys.start_far.contains(person));
            by_time.entry(time).or_default()[bank].insert(person);
        }
        let names = (0..).zip(puzzle.given_names().unwrap_or_default());
        Self {
            puzzle,
            numbering: Numbering::Times,
            by_time,
            by_name: names
                .filter_map(|(person, name)| Some((name.parse().ok()?, person)))
                .collect(),
            journeys,
            moved: BTreeSet::new(),
            is_torch_across: false,
        }
    }

    pub fn is_across(&self, person: u32) -> bool {
        self.moved.contains(&person) != self.journeys.start_far.contains(person)
    }

    pub fn has_torch(&self, person: u32) -> bool {
        self.is_across(person) == self.is_torch_across
    }

    pub fn is_everyone_home(&self) -> bool {
        let staying = self.journeys.staying();
        self.moved.len() + staying.len() == self.puzzle.people()
            && staying.people().all(|it| !self.moved.contains(&it))
    }

    /// Whether a mention could be any of several people.
    pub fn is_shared(&self, mention: Mention) -> bool {
        let time = number(mention).filter(|_| self.numbering == Numbering::Times);
        let sharers = time.and_then(|time| self.by_time.get(&time));
        sharers.is_some_and(|banks| banks[usize::from(self.is_torch_across)].len() > 1)
    }

    /// Who is meant, and whether that accounts for every mention. Of equal times, those who stand
    /// with the torch come first.
    pub fn resolve(&self, mentions: &[Mention]) -> (Vec<u32>, bool) {
        self.resolve_on(mentions, self.is_torch_across)
    }

    /// As [`Self::resolve`], where those on one bank come first.
    pub fn resolve_on(&self, mentions: &[Mention], is_far_bank: bool) -> (Vec<u32>, bool) {
        let mut people = Vec::new();
        let mut are_all_known = true;
        let mut sharers = HashMap::new();
        let mut counted = Group::default();
        let here = usize::from(is_far_bank);
        for &mention in mentions {
            let person = match (mention, self.numbering) {
                (Mention::Name(person), _) => Some(person),
                (Mention::OneOf(kind), _) => {
                    let unused = kind.people().filter(|&it| !counted.contains(it));
                    let person = unused.min_by_key(|&it| self.is_across(it) != is_far_bank);
                    counted = person.map_or(counted, |it| counted.toggled(it));
                    person
                }
                (Mention::Ranked { count, is_slowest }, _) => {
                    people.extend(self.ranked(count, is_slowest));
                    continue;
                }
                (Mention::Number(number) | Mention::Numbered(number), _)
                    if self.by_name.contains_key(&number) =>
                {
                    self.by_name.get(&number).copied()
                }
                (Mention::Number(number) | Mention::Numbered(number), Numbering::From(first)) => {
                    position(number, first, self.puzzle.people())
                }
                (Mention::Number(time) | Mention::Numbered(time), Numbering::Times) => {
                    self.by_time.get(&time).and_then(|banks| {
                        let unused = sharers
                            .entry(time)
                            .or_insert_with(|| banks[here].iter().chain(&banks[1 - here]));
                        unused.next().copied()
                    })
                }
            };
            are_all_known &= person.is_some();
            people.extend(person);
        }
        (people, are_all_known)
    }

    fn ranked(&self, count: usize, is_slowest: bool) -> Vec<u32> {
        let everyone = 0..self.puzzle.people().min(MOST_RANKED) as u32;
        let mut people: Vec<u32> = everyone.filter(|&it| self.has_torch(it)).collect();
        people.sort_by_key(|&person| self.puzzle.pace(&[person]));
        if is_slowest {
            people.reverse();
        }
        people.truncate(count);
        people
    }

    pub fn cross(&mut self, people: &[u32]) {
        self.is_torch_across = !self.is_torch_across;
        for &person in people {
            self.put(person, self.is_torch_across);
        }
    }

    /// Puts everyone back at the start.
    pub fn reset(&mut self) {
        while let Some(&person) = self.moved.first() {
            self.put(person, self.journeys.start_far.contains(person));
        }
        self.is_torch_across = false;
    }

    fn put(&mut self, person: u32, is_across: bool) {
        let sharers = self.by_time.entry(self.puzzle.pace(&[person])).or_default();
        sharers[usize::from(!is_across)].remove(&person);
        sharers[usize::from(is_across)].insert(person);
        if is_across == self.journeys.start_far.contains(person) {
            self.moved.remove(&person);
        } else {
            self.moved.insert(person);
        }
    }
}
