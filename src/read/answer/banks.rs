//! Who stands where as a text's steps go by, and so who is meant by a time, a kind or a rank.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::statement::Mention;
use crate::puzzle::{Amount, Group, Journeys, Puzzle, Time};

/// The most people among whom “the fastest” is looked for.
const MOST_RANKED: usize = 100;

/// What the numbers that stand for people are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Numbering {
    Times,
    PositionsFrom(u32),
}

/// The people who have one time, on each bank.
#[derive(Default)]
struct SameTime {
    near: BTreeSet<u32>,
    far: BTreeSet<u32>,
}

impl SameTime {
    fn on(&self, is_far_bank: bool) -> &BTreeSet<u32> {
        if is_far_bank { &self.far } else { &self.near }
    }

    /// Those on one bank, and then those on the other.
    fn starting_on(&self, is_far_bank: bool) -> impl Iterator<Item = &u32> {
        self.on(is_far_bank).iter().chain(self.on(!is_far_bank))
    }

    fn put(&mut self, person: u32, is_far_bank: bool) {
        if is_far_bank {
            self.near.remove(&person);
            self.far.insert(person);
        } else {
            self.far.remove(&person);
            self.near.insert(person);
        }
    }
}

/// The people whom some mentions are taken to mean.
pub struct Resolved {
    pub people: Vec<u32>,
    /// Whether someone was found for every mention.
    pub are_all_known: bool,
}

/// Follows any steps, legal or not: whoever is in one is then on the bank that it leads to.
pub struct BankTracker<'a> {
    puzzle: &'a Puzzle,
    numbering: Numbering,
    by_time: HashMap<Time, SameTime>,
    /// Those whose names are numbers.
    by_name: HashMap<Amount, u32>,
    journeys: Journeys,
    /// Those who are not on the bank where they started.
    moved: BTreeSet<u32>,
    is_torch_across: bool,
}

impl<'a> BankTracker<'a> {
    /// `movers` are the people of all the text's steps, which show what its numbers mean.
    pub fn new(puzzle: &'a Puzzle, movers: &[Mention]) -> Self {
        let journeys = puzzle.journeys();
        let mut by_time: HashMap<Time, SameTime> = HashMap::new();
        for (person, &time) in (0..).zip(puzzle.times()) {
            let starts_far = journeys.start_far.contains(person);
            by_time.entry(time).or_default().put(person, starts_far);
        }
        let by_name = (0..)
            .zip(puzzle.given_names().unwrap_or_default())
            .filter_map(|(person, name)| Some((name.parse().ok()?, person)))
            .collect();
        Self {
            puzzle,
            numbering: numbering(movers, &by_time, puzzle.people()),
            by_time,
            by_name,
            journeys,
            moved: BTreeSet::new(),
            is_torch_across: false,
        }
    }

    pub fn is_across(&self, person: u32) -> bool {
        self.moved.contains(&person) != self.journeys.start_far.contains(person)
    }

    fn is_with_torch(&self, person: u32) -> bool {
        self.is_across(person) == self.is_torch_across
    }

    pub fn are_with_torch(&self, people: &[u32]) -> bool {
        people.iter().all(|&person| self.is_with_torch(person))
    }

    pub fn is_everyone_home(&self) -> bool {
        let staying = self.journeys.staying();
        self.moved.len() + staying.len() == self.puzzle.people()
            && staying.people().all(|person| !self.moved.contains(&person))
    }

    /// Whether a mention is a time that several people on the torch's bank have.
    pub fn is_shared_time(&self, mention: Mention) -> bool {
        if self.numbering != Numbering::Times {
            return false;
        }
        let sharers = mention.number().and_then(|time| self.by_time.get(&time));
        sharers.is_some_and(|sharers| sharers.on(self.is_torch_across).len() > 1)
    }

    /// Who is meant. Where a mention suits several people, those who stand with the torch come first.
    pub fn resolve(&self, mentions: &[Mention]) -> Resolved {
        self.resolve_on(mentions, self.is_torch_across)
    }

    /// Who is meant. Where a mention suits several people, those on the given bank come first.
    pub fn resolve_on(&self, mentions: &[Mention], is_far_bank: bool) -> Resolved {
        let mut people = Vec::new();
        let mut are_all_known = true;
        // A time or a kind that is mentioned again means someone else.
        let mut unused_by_time = HashMap::new();
        let mut next_with_time = |time: Time| {
            let sharers = self.by_time.get(&time)?;
            let unused = unused_by_time
                .entry(time)
                .or_insert_with(|| sharers.starting_on(is_far_bank));
            unused.next().copied()
        };
        let mut counted = Group::default();
        let mut next_of_kind = |kind: Group| {
            let unused = kind.people().filter(|&person| !counted.contains(person));
            let person = unused.min_by_key(|&person| self.is_across(person) != is_far_bank)?;
            counted = counted.toggled(person);
            Some(person)
        };
        for &mention in mentions {
            let person = match mention {
                Mention::Name(person) => Some(person),
                Mention::OneOf(kind) => next_of_kind(kind),
                Mention::Number(number) | Mention::Numbered(number) => {
                    let named = self.by_name.get(&number).copied();
                    named.or_else(|| match self.numbering {
                        Numbering::Times => next_with_time(number),
                        Numbering::PositionsFrom(first) => {
                            position(number, first, self.puzzle.people())
                        }
                    })
                }
                Mention::Ranked { count, is_slowest } => {
                    people.extend(self.ranked(count, is_slowest));
                    continue;
                }
            };
            match person {
                Some(person) => people.push(person),
                None => are_all_known = false,
            }
        }
        Resolved {
            people,
            are_all_known,
        }
    }

    /// The fastest or the slowest of those who stand with the torch.
    fn ranked(&self, count: usize, is_slowest: bool) -> Vec<u32> {
        let everyone = 0..self.puzzle.people().min(MOST_RANKED) as u32;
        let mut people: Vec<u32> = everyone
            .filter(|&person| self.is_with_torch(person))
            .collect();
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

    fn put(&mut self, person: u32, is_far_bank: bool) {
        let sharers = self.by_time.entry(self.puzzle.pace(&[person])).or_default();
        sharers.put(person, is_far_bank);
        if is_far_bank == self.journeys.start_far.contains(person) {
            self.moved.remove(&person);
        } else {
            self.moved.insert(person);
        }
    }
}

/// Numbers are times, unless they are written like “person 3” and could be positions, or they are
/// not all times and are exactly the positions.
fn numbering(movers: &[Mention], by_time: &HashMap<Time, SameTime>, people: usize) -> Numbering {
    let numbers: HashSet<Amount> = movers.iter().filter_map(|mover| mover.number()).collect();
    let are_labelled = movers
        .iter()
        .any(|mover| matches!(mover, Mention::Numbered(_)));
    let are_times = numbers.iter().all(|number| by_time.contains_key(number));
    if are_labelled || (!are_times && numbers.len() == people) {
        for first in [1, 0] {
            if numbers
                .iter()
                .all(|&number| position(number, first, people).is_some())
            {
                return Numbering::PositionsFrom(first);
            }
        }
    }
    Numbering::Times
}

/// Whom a number stands for, if people are counted from `first`.
fn position(number: Amount, first: u32, people: usize) -> Option<u32> {
    let whole: u32 = number.to_whole()?;
    let person = whole.checked_sub(first)?;
    ((person as usize) < people).then_some(person)
}
