//! A schedule as people write it: by names, letters or times, in a line, in rows or in a table.

mod groups;
mod tokens;

use std::collections::{BTreeSet, HashMap};

use groups::{Written, row, series, ways_in};
use tokens::{Gap, Roll, Token, Who};

use crate::puzzle::{Puzzle, Time};
use crate::schedule::{Illegal, Schedule, goes_over, replay};
use crate::words::excerpt;

const MOST_BYTES: usize = 1 << 20;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotationError {
    #[error("there is no crossing in it; write one like AB A CD B AB")]
    Empty,
    #[error("the schedule is past the limit of 1 MB")]
    TooLong,
    #[error("on line {line}, “{word}” is nobody’s name, letter or time")]
    Stranger { line: usize, word: String },
    #[error(transparent)]
    Illegal(#[from] Illegal),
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
        let ways = ways_in(tokens).len();
        let is_table_row = ways == 1 && tokens.contains(&Token::Gap(Gap::Cell));
        let is_series =
            (lines.len() == 1 && !is_table_row) || ways > 1 || has_many_brackets(tokens);
        let mut crossings = if is_series { series(tokens) } else { Vec::new() };
        // `A B` alone is one crossing, since B could not bring the torch back.
        let is_one_group = lines.len() == 1
            && crossings.len() <= puzzle.capacity()
            && crossings.iter().all(|crossing| crossing.people.len() == 1);
        if !is_series
            || (is_one_group
                && crossings.get(1).is_some_and(|next| next.people != crossings[0].people))
        {
            crossings = row(tokens);
            let likeliest = crossings.iter().position(|reading| walk.allows(reading)).unwrap_or(0);
            crossings = crossings.drain(..).skip(likeliest).take(1).collect();
        }
        crossings.iter().try_for_each(|crossing| walk.cross(crossing, *line))?;
    }
    replay(puzzle, &walk.schedule)?;
    Some(walk.schedule).filter(|schedule| !schedule.is_empty()).ok_or(NotationError::Empty)
}

type Line = (usize, Vec<Token>);

/// The lines that hold crossings, with their numbers. Where people are named, numbers are not people.
fn lines(roll: &Roll, text: &str) -> Result<Vec<Line>, NotationError> {
    let mut lines: Vec<Line> = (1..)
        .zip(text.replace("\r\n", "\n").split(['\n', '\r']).map(|line| roll.tokens(line)))
        .collect();
    let is_unknown = |token: &Token| matches!(token, Token::Unknown(_));
    // Above and below rows with arrows stand titles, headings and totals.
    let has_way = |(_, tokens): &Line| {
        !ways_in(tokens).is_empty() && tokens.iter().any(|token| matches!(token, Token::Who(_)))
    };
    if let (Some(first), Some(last)) =
        (lines.iter().position(has_way), lines.iter().rposition(has_way))
    {
        lines.retain(|(line, tokens)| {
            (first..=last).contains(&(line - 1)) || !tokens.iter().any(is_unknown)
        });
    }
    let has_names = lines
        .iter()
        .any(|(_, tokens)| tokens.iter().any(|token| matches!(token, Token::Who(Who::Person(_)))));
    for (line, tokens) in &mut lines {
        let is_total = |word: &str| ["total", "time", "best"].contains(&&*word.to_lowercase());
        let total =
            tokens.iter().position(|token| matches!(token, Token::Unknown(word) if is_total(word)));
        tokens.truncate(total.unwrap_or(tokens.len()));
        // What comes before an opening bracket, as in Prolog's `Moves = [...]`, is a label.
        let start = tokens.iter().position(|token| matches!(token, Token::Open | Token::Who(_)));
        let label = start.filter(|&start| tokens[start] == Token::Open).unwrap_or(0);
        if let Some(Token::Unknown(word)) = tokens[label..].iter().find(|token| is_unknown(token)) {
            return Err(NotationError::Stranger { line: *line, word: excerpt(word) });
        }
        tokens.retain(|token| !(has_names && matches!(token, Token::Who(Who::Timed(_)))));
    }
    lines.retain(|(_, tokens)| tokens.iter().any(|token| matches!(token, Token::Who(_))));
    Ok(lines)
}

/// Drops the total with which a contest's output starts. It is a number alone, and a first crossing
/// by one person could only be followed by that person's return.
fn without_total(mut lines: Vec<Line>, puzzle: &Puzzle) -> Vec<Line> {
    if let [(_, first), (_, second), ..] = &lines[..]
        && matches!(first[..], [Token::Who(Who::Timed(_))])
        && (first != second || puzzle.people() == 1)
    {
        lines.remove(0);
    }
    lines
}

fn has_many_brackets(tokens: &[Token]) -> bool {
    let opens_people = |pair: &[Token]| matches!(pair, [Token::Open, Token::Who(_)]);
    ways_in(tokens).is_empty() && tokens.windows(2).filter(|pair| opens_people(pair)).count() > 1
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
        crossing.people.len() <= self.puzzle.capacity() && crossing.people.iter().all(is_lit)
    }

    fn cross(&mut self, crossing: &Written, line: usize) -> Result<(), NotationError> {
        let index = self.schedule.len();
        if crossing.goes_over.is_some_and(|over| over != goes_over(index)) {
            replay(self.puzzle, &self.schedule)?;
            let (way, bank) = if goes_over(index) { ("back", "near") } else { ("over", "far") };
            let reason = format!("it goes {way}, and the torch is on the {bank} bank");
            return Err(Illegal { crossing: index, reason }.into());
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
