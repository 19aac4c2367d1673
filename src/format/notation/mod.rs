//! A schedule as people write it: by names, letters or times, in a line, in rows or in a table.

mod groups;
mod lines;
mod tokens;

use std::collections::{BTreeSet, HashMap};

use groups::{Written, row, series, ways_in};
use lines::{lines, without_total};
use tokens::{Gap, Roll, Token, Who};

use crate::puzzle::{Puzzle, Time};
use crate::schedule::{Cause, Illegal, Schedule, goes_over, replay};

const MOST_BYTES: usize = 1 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub enum NotationError {
    Empty,
    TooLong,
    Stranger { line: usize, word: String },
    Illegal(Illegal),
}

impl From<Illegal> for NotationError {
    fn from(illegal: Illegal) -> Self {
        Self::Illegal(illegal)
    }
}

/// Reads a schedule, or the start of one, and holds it to every rule but the torch's length.
pub fn read(puzzle: &Puzzle, text: &str) -> Result<Schedule, NotationError> {
    if text.len() > MOST_BYTES {
        return Err(NotationError::TooLong);
    }
    let lines = lines(&Roll::new(puzzle, true), text)
        .or_else(|error| lines(&Roll::new(puzzle, false), text).or(Err(error)))?;
    let lines = without_total(lines, puzzle);
    let mut walk = Walk::new(puzzle);
    for (line, tokens) in &lines {
        let crossings = crossings(tokens, lines.len() == 1, &walk);
        crossings.iter().try_for_each(|crossing| walk.cross(crossing, *line))?;
    }
    replay(puzzle, &walk.schedule)?;
    Some(walk.schedule).filter(|schedule| !schedule.is_empty()).ok_or(NotationError::Empty)
}

/// A line holds one crossing if it can, unless its marks say that it holds several.
fn crossings(tokens: &[Token], is_only_line: bool, walk: &Walk) -> Vec<Written> {
    let has = |gap| tokens.contains(&Token::Gap(gap));
    let (mut readings, several, ways) = (row(tokens), series(tokens), ways_in(tokens).len());
    let allowed = readings.iter().position(|reading| walk.allows(reading));
    let is_table_row = ways == 1 && has(Gap::Cell);
    let are_alone = several.iter().all(|crossing| crossing.people.len() == 1);
    let holds_several = match allowed {
        _ if ways > 1 => true,
        _ if is_table_row => false,
        // `A B` is one crossing, since B could not bring the torch back.
        Some(_) => {
            !are_alone && (is_only_line || has(Gap::Stop) || has(Gap::CommaSpace)) && ways == 0
        }
        None => {
            is_only_line || has(Gap::Stop) || has(Gap::CommaSpace) || tokens.contains(&Token::Open)
        }
    };
    if holds_several || readings.is_empty() {
        several
    } else {
        vec![readings.swap_remove(allowed.unwrap_or(0))]
    }
}

/// The schedule so far, and who stands where, so that a time can stand for someone with the torch.
struct Walk<'a> {
    puzzle: &'a Puzzle,
    schedule: Schedule,
    /// By time, and by whether they are across.
    standing: HashMap<Time, [BTreeSet<u32>; 2]>,
}

impl<'a> Walk<'a> {
    fn new(puzzle: &'a Puzzle) -> Self {
        let mut standing: HashMap<Time, [BTreeSet<u32>; 2]> = HashMap::new();
        for (person, &time) in (0..).zip(puzzle.times()) {
            standing.entry(time).or_default()[0].insert(person);
        }
        Self { puzzle, schedule: Schedule::default(), standing }
    }

    fn time_of(&self, who: Who) -> Time {
        match who {
            Who::Person(person) => self.puzzle.pace(&[person]),
            Who::Timed(time) => time,
        }
    }

    fn allows(&self, crossing: &Written) -> bool {
        let is_lit = |&who: &Who| {
            let lit =
                self.standing.get(&self.time_of(who)).map(|banks| &banks[self.schedule.len() % 2]);
            lit.is_some_and(|lit| {
                if let Who::Person(person) = who { lit.contains(&person) } else { !lit.is_empty() }
            })
        };
        let people = &crossing.people;
        // Two may have the same time, but nobody is in a crossing twice.
        let is_twice = |who: &Who| {
            let bearers = if let Who::Timed(time) = who {
                self.standing.get(time).map_or(0, |banks| banks[0].len() + banks[1].len())
            } else {
                1
            };
            people.iter().filter(|other| *other == who).count() > bearers
        };
        people.len() <= self.puzzle.capacity()
            && people.iter().all(is_lit)
            && !people.iter().take(20).any(is_twice)
    }

    fn cross(&mut self, crossing: &Written, line: usize) -> Result<(), NotationError> {
        let index = self.schedule.len();
        if crossing.goes_over.is_some_and(|over| over != goes_over(index)) {
            replay(self.puzzle, &self.schedule)?;
            let cause = if goes_over(index) { Cause::WronglyBack } else { Cause::WronglyOver };
            return Err(Illegal::new(self.puzzle, index, cause).into());
        }
        let mut people = Vec::new();
        for &who in &crossing.people {
            let time = self.time_of(who);
            let banks = self
                .standing
                .get_mut(&time)
                .ok_or_else(|| NotationError::Stranger { line, word: time.to_string() })?;
            let (from, to) = (index % 2, 1 - index % 2);
            // Someone on the wrong bank is taken all the same, so that the replay can say so.
            let person = match who {
                Who::Person(person) => person,
                Who::Timed(_) => {
                    banks[from].first().or(banks[to].first()).copied().unwrap_or_default()
                }
            };
            banks[from].remove(&person);
            banks[to].insert(person);
            people.push(person);
        }
        self.schedule.push(people);
        Ok(())
    }
}

#[cfg(test)]
mod tests;
