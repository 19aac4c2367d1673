//! Answers that a program wrote, which are read exactly whatever the names: a contest's output, and
//! this crate's own tables, lists and JSON.

use std::collections::HashMap;
use std::ops::Range;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::Attempt;
use super::answer_text::AnswerText;
use super::statement::Direction;
use crate::export::formula_safe;
use crate::puzzle::{Puzzle, Time, limits};
use crate::read::words::{Cue, Topic};
use crate::schedule::goes_over;

/// The most bytes of a label: a name of the widest characters, and what an export adds to it.
const LONGEST_LABEL: usize = 4 * limits::NAME_CHARS + 8;
/// What stands before each crossing in a line of `list`.
const OVER_ARROW: &str = " → ";
const BACK_ARROW: &str = " ← ";

/// At least one attempt, or `None` if the text is in none of these forms.
pub fn read(puzzle: &Puzzle, text: &AnswerText) -> Option<Vec<Attempt>> {
    let lines = filled_lines(text);
    let first = lines.first()?;
    let reader = ExportReader { puzzle, text };
    if first.text.starts_with('{') {
        let all_lines = first.span.start..lines.last()?.span.end;
        if let Some(attempt) = read_json(puzzle, text, all_lines) {
            return Some(vec![attempt]);
        }
        return lines.iter().map(|line| reader.json(line)).collect();
    }
    if let Some(attempt) = reader.contest(&lines) {
        return Some(vec![attempt]);
    }
    let labels = PeopleByLabel::of(puzzle);
    let listed: Option<Vec<Attempt>> = lines
        .iter()
        .map(|line| reader.listed(line, &labels))
        .collect();
    listed.or_else(|| Some(vec![reader.table(&lines, &labels)?]))
}

/// The JSON of a schedule, in a part of a text. Markdown or a full stop may follow it.
pub fn read_json(puzzle: &Puzzle, text: &AnswerText, span: Range<usize>) -> Option<Attempt> {
    let json = Snippet {
        text: text.whole[span.clone()].trim_end_matches(['`', '*', '.', ' ']),
        span,
    };
    ExportReader { puzzle, text }.json(&json)
}

/// A part of the text, most often a line.
struct Snippet<'a> {
    /// Trimmed.
    text: &'a str,
    span: Range<usize>,
}

/// The lines that are neither empty nor the fences of a block of code.
fn filled_lines<'a>(text: &AnswerText<'a>) -> Vec<Snippet<'a>> {
    let line = |span: &Range<usize>| Snippet {
        text: text.whole[span.clone()]
            .trim_start_matches('\u{FEFF}')
            .trim(),
        span: span.clone(),
    };
    text.lines
        .iter()
        .map(line)
        .filter(|line| !line.text.is_empty() && !line.text.starts_with("```"))
        .collect()
}

struct ExportReader<'a> {
    puzzle: &'a Puzzle,
    text: &'a AnswerText<'a>,
}

impl ExportReader<'_> {
    fn add_crossing(
        &self,
        attempt: &mut Attempt,
        people: Vec<u32>,
        direction: Option<Direction>,
        source: &Snippet,
    ) {
        let index = attempt.schedule.len();
        if direction.is_some_and(|direction| !direction.suits_crossing(index)) {
            attempt.wrong_way.get_or_insert(index);
        }
        attempt.schedule.push(people);
        attempt.sources.push(self.text.source(source.span.clone()));
    }

    fn json(&self, json: &Snippet) -> Option<Attempt> {
        #[derive(Deserialize)]
        struct JsonSchedule<'a> {
            crossings: Vec<Vec<u32>>,
            #[serde(borrow)]
            total: Option<&'a RawValue>,
        }
        let JsonSchedule { crossings, total } = serde_json::from_str(json.text).ok()?;
        let is_stranger = |&person: &u32| person as usize >= self.puzzle.people();
        if crossings.iter().flatten().any(is_stranger) {
            return None;
        }
        let mut attempt = Attempt {
            claimed: total.and_then(|total| total.get().parse().ok()),
            ..Attempt::default()
        };
        for people in crossings {
            self.add_crossing(&mut attempt, people, None, json);
        }
        Some(attempt)
    }

    /// The times of a crossing on each line, with the total alone on the first line or the last.
    fn contest(&self, lines: &[Snippet]) -> Option<Attempt> {
        // A contest's people all go one way, so its schedule has an odd number of crossings.
        if !lines.len().is_multiple_of(2) || !self.puzzle.is_one_way() {
            return None;
        }
        let numbers = |line: &Snippet| {
            let words = line.text.split_whitespace();
            words.map(|word| word.parse().ok()).collect()
        };
        let rows: Vec<Vec<Time>> = lines.iter().map(numbers).collect::<Option<_>>()?;
        let is_total = |&index: &usize| match rows[index][..] {
            [total] => self.puzzle.times().iter().all(|&time| total >= time),
            _ => false,
        };
        let total_row = [0, rows.len() - 1].into_iter().find(is_total)?;
        let mut attempt = Attempt {
            claimed: Some(rows[total_row][0]),
            ..Attempt::default()
        };
        let mut banks = ContestBanks::new(self.puzzle);
        for index in (0..rows.len()).filter(|&index| index != total_row) {
            let is_over = goes_over(attempt.schedule.len());
            let people = rows[index].iter().map(|&time| banks.cross(time, is_over));
            let people = people.collect::<Option<_>>()?;
            self.add_crossing(&mut attempt, people, None, &lines[index]);
        }
        Some(attempt)
    }

    /// A line of `list`: `17 min: → A, B ← A`.
    fn listed(&self, line: &Snippet, labels: &PeopleByLabel) -> Option<Attempt> {
        let (total, mut rest) = line.text.split_once(':')?;
        if rest.is_empty() {
            return None;
        }
        let (number, _unit) = total.split_once(' ')?;
        let mut attempt = Attempt {
            claimed: Some(number.parse().ok()?),
            ..Attempt::default()
        };
        let ends_party = |rest: &str| rest.is_empty() || after_arrow(rest).is_some();
        while !rest.is_empty() {
            let (direction, names) = after_arrow(rest)?;
            let (people, after) = labels.party_at_start(names, ends_party)?;
            self.add_crossing(&mut attempt, people, Some(direction), line);
            rest = after;
        }
        Some(attempt)
    }

    /// An exported table. `solve` prints a line before it, and for a short torch a second table.
    fn table(&self, lines: &[Snippet], labels: &PeopleByLabel) -> Option<Attempt> {
        // In any language, the headings start with `#`, and two of them have a unit in brackets.
        let is_heading = |line: &Snippet| {
            line.text.starts_with('#') && line.text.matches(['(', '（']).count() == 2
        };
        let heading = lines.iter().take(2).position(is_heading)?;
        let separator = lines[heading].text.chars().nth(1)?;
        let body = &lines[heading + 1..];
        let is_row = |line: &&Snippet| line.text.starts_with(|it: char| it.is_ascii_digit());
        let (rows, rest) = body.split_at(body.iter().take_while(is_row).count());
        let is_from_solve = heading > 0 || rest.iter().take(2).any(is_heading);
        if rows.is_empty() || !(rest.is_empty() || is_from_solve) {
            return None;
        }
        let mut attempt = Attempt::default();
        for line in rows {
            let row = match separator {
                ' ' => ExportedRow::in_text(line.text, labels)?,
                _ => ExportedRow::in_csv(line.text, separator, labels)?,
            };
            self.add_crossing(&mut attempt, row.people, Some(row.direction), line);
            attempt.claimed = row.elapsed;
        }
        Some(attempt)
    }
}

/// The direction of the arrow that some text starts with, and what follows the arrow.
fn after_arrow(text: &str) -> Option<(Direction, &str)> {
    match text.strip_prefix(OVER_ARROW) {
        Some(rest) => Some((Direction::Over, rest)),
        None => Some((Direction::Back, text.strip_prefix(BACK_ARROW)?)),
    }
}

/// Who stands where in a contest's output, which knows people only by their times.
struct ContestBanks(HashMap<Time, SameTimeStacks>);

/// The people who have one time, on each bank. The last of a list is the next to go.
#[derive(Default)]
struct SameTimeStacks {
    near: Vec<u32>,
    far: Vec<u32>,
}

impl ContestBanks {
    fn new(puzzle: &Puzzle) -> Self {
        let mut by_time: HashMap<Time, SameTimeStacks> = HashMap::new();
        for (person, &time) in puzzle.times().iter().enumerate().rev() {
            by_time.entry(time).or_default().near.push(person as u32);
        }
        Self(by_time)
    }

    /// Moves someone who has this time to the other bank, if anyone can go.
    fn cross(&mut self, time: Time, is_over: bool) -> Option<u32> {
        let SameTimeStacks { near, far } = self.0.get_mut(&time)?;
        let (from, to) = if is_over { (near, far) } else { (far, near) };
        let person = from.pop()?;
        to.push(person);
        Some(person)
    }
}

/// A row of an exported table, whose columns are a number, the direction, the people, their time and
/// the time that has then elapsed.
struct ExportedRow {
    direction: Direction,
    people: Vec<u32>,
    elapsed: Option<Time>,
}

impl ExportedRow {
    fn new(direction: &str, people: Vec<u32>, elapsed: &str) -> Option<Self> {
        Some(Self {
            direction: direction_named(direction)?,
            people,
            elapsed: elapsed.replace(',', ".").parse().ok(),
        })
    }

    /// Reads a row whose columns are parted by two spaces or more.
    fn in_text(line: &str, labels: &PeopleByLabel) -> Option<Self> {
        let (_number, rest) = line.split_once(' ')?;
        let (direction, rest) = rest.trim_start().split_once("  ")?;
        let (people, times) =
            labels.party_at_start(rest.trim_start(), |after| after.starts_with("  "))?;
        Self::new(direction, people, times.split_whitespace().nth(1)?)
    }

    fn in_csv(line: &str, separator: char, labels: &PeopleByLabel) -> Option<Self> {
        let mut reader = csv::ReaderBuilder::new()
            .has_headers(false)
            .buffer_capacity(256)
            .delimiter(separator.try_into().ok()?)
            .from_reader(line.as_bytes());
        let cells = reader.records().next()?.ok()?;
        let direction = cells.get(1)?;
        let (people, _) = labels.party_at_start(cells.get(2)?, str::is_empty)?;
        let elapsed = cells.get(4)?;
        Self::new(direction, people, elapsed)
    }
}

/// The direction that a word names, in any language.
fn direction_named(word: &str) -> Option<Direction> {
    let languages = Topic::Answers.languages().iter();
    let mut meanings = languages.map(|language| language.cues(word));
    let cues = meanings
        .find(|meaning| meaning.has_any(&[Cue::Back, Cue::Over, Cue::Across, Cue::Move]))?;
    if cues.has(Cue::Back) {
        Some(Direction::Back)
    } else {
        Some(Direction::Over)
    }
}

/// Everyone by the name that an export writes for them.
struct PeopleByLabel(HashMap<String, u32>);

impl PeopleByLabel {
    fn of(puzzle: &Puzzle) -> Self {
        let mut labels = HashMap::new();
        for person in 0..puzzle.people() as u32 {
            let label = puzzle.label(person as usize);
            labels.insert(formula_safe(&label), person);
            labels.insert(label, person);
        }
        Self(labels)
    }

    /// The people whose names a text starts with, and what follows them. `ends_party` says whether
    /// some text may follow the last name.
    fn party_at_start<'a>(
        &self,
        mut text: &'a str,
        ends_party: fn(&str) -> bool,
    ) -> Option<(Vec<u32>, &'a str)> {
        let mut people = Vec::new();
        loop {
            // A name may have a comma in it, so the longest is tried first.
            let (person, rest) = (1..=text.len().min(LONGEST_LABEL))
                .rev()
                .filter_map(|end| text.split_at_checked(end))
                .filter(|(_, rest)| ends_party(rest) || rest.starts_with(", "))
                .find_map(|(name, rest)| Some((*self.0.get(name)?, rest)))?;
            people.push(person);
            match rest.strip_prefix(", ") {
                Some(rest) => text = rest,
                None => return Some((people, rest)),
            }
        }
    }
}
