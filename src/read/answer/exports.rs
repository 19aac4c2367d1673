//! Answers that a program wrote, which are read exactly whatever the names: a contest's output, and
//! the product's own tables, lists and JSON.

use std::collections::HashMap;
use std::ops::Range;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::{Attempt, Text};
use crate::export::formula_safe;
use crate::puzzle::{Puzzle, Time, limits};
use crate::read::words::{Cue, Topic};
use crate::schedule::goes_over;

/// A line that is not empty, and where it is.
type Line<'a> = (&'a str, Range<usize>);

/// At least one attempt, or `None` if the text is in none of these forms.
pub fn read(puzzle: &Puzzle, text: &Text) -> Option<Vec<Attempt>> {
    let lines: Vec<Line> = text
        .lines
        .iter()
        .map(|span| {
            (
                text.whole[span.clone()]
                    .trim_start_matches('\u{FEFF}')
                    .trim(),
                span.clone(),
            )
        })
        .filter(|line| !line.0.is_empty() && !line.0.starts_with("```"))
        .collect();
    let reader = Reader { puzzle, text };
    if lines.first()?.0.starts_with('{') {
        let span = lines[0].1.start..lines[lines.len() - 1].1.end;
        return read_json(puzzle, text, span)
            .map(|it| vec![it])
            .or_else(|| lines.iter().map(|it| reader.json(it)).collect());
    }
    if let Some(attempt) = reader.contest(&lines) {
        return Some(vec![attempt]);
    }
    let labels = Labels::of(puzzle);
    let listed: Option<Vec<Attempt>> = lines.iter().map(|it| reader.listed(it, &labels)).collect();
    listed.or_else(|| Some(vec![reader.table(&lines, &labels)?]))
}

/// The JSON of a schedule, in a part of a text.
pub fn read_json(puzzle: &Puzzle, text: &Text, span: Range<usize>) -> Option<Attempt> {
    let json = text.whole[span.clone()].trim_end_matches(['`', '*', '.', ' ']);
    Reader { puzzle, text }.json(&(json, span))
}

struct Reader<'a> {
    puzzle: &'a Puzzle,
    text: &'a Text<'a>,
}

impl Reader<'_> {
    fn push(
        &self,
        attempt: &mut Attempt,
        people: Vec<u32>,
        is_over: Option<bool>,
        span: &Range<usize>,
    ) {
        let index = attempt.schedule.len();
        if is_over.is_some_and(|it| it != goes_over(index)) {
            attempt.turned.get_or_insert(index);
        }
        attempt.schedule.push(people);
        attempt.sources.push(self.text.source(span.clone()));
    }

    fn json(&self, (line, span): &Line) -> Option<Attempt> {
        #[derive(Deserialize)]
        struct Json<'a> {
            crossings: Vec<Vec<u32>>,
            #[serde(borrow)]
            total: Option<&'a RawValue>,
        }
        let Json { crossings, total } = serde_json::from_str(line).ok()?;
        if crossings
            .iter()
            .flatten()
            .any(|&it| it as usize >= self.puzzle.people())
        {
            return None;
        }
        let mut attempt = Attempt {
            claimed: total.and_then(|it| it.get().parse().ok()),
            ..Attempt::default()
        };
        for people in crossings {
            self.push(&mut attempt, people, None, span);
        }
        Some(attempt)
    }

    /// The times of a crossing on each line, with the total alone on the first line or the last.
    fn contest(&self, lines: &[Line]) -> Option<Attempt> {
        let numbers = |line: &Line| {
            line.0
                .split_whitespace()
                .map(|it| it.parse().ok())
                .collect()
        };
        let rows: Vec<Vec<Time>> = lines.iter().map(numbers).collect::<Option<_>>()?;
        let times = self.puzzle.times();
        let is_total = |&place: &usize| matches!(rows[place][..], [total] if times.iter().all(|&time| total >= time));
        // A contest's people all go one way, so its schedule has an odd number of crossings.
        let total = [0, rows.len() - 1]
            .into_iter()
            .find(is_total)
            .filter(|_| rows.len().is_multiple_of(2) && self.puzzle.is_one_way())?;
        let mut by_time: HashMap<Time, [Vec<u32>; 2]> = HashMap::new();
        for (person, &time) in times.iter().enumerate().rev() {
            by_time.entry(time).or_default()[0].push(person as u32);
        }
        let mut attempt = Attempt {
            claimed: Some(rows[total][0]),
            ..Attempt::default()
        };
        for place in (0..rows.len()).filter(|&place| place != total) {
            let from = attempt.schedule.len() % 2;
            let cross = |time: &Time| {
                let banks = by_time.get_mut(time)?;
                let person = banks[from].pop()?;
                banks[1 - from].push(person);
                Some(person)
            };
            let people = rows[place].iter().map(cross).collect::<Option<_>>()?;
            self.push(&mut attempt, people, None, &lines[place].1);
        }
        Some(attempt)
    }

    /// A line of `list`: `17 min: → A, B ← A`.
    fn listed(&self, (line, span): &Line, labels: &Labels) -> Option<Attempt> {
        let (total, mut rest) = line.split_once(':').filter(|parts| !parts.1.is_empty())?;
        let mut attempt = Attempt {
            claimed: Some(total.split_once(' ')?.0.parse().ok()?),
            ..Attempt::default()
        };
        let is_end =
            |rest: &str| rest.is_empty() || rest.starts_with(" → ") || rest.starts_with(" ← ");
        while !rest.is_empty() {
            let names = rest.strip_prefix(" → ").or(rest.strip_prefix(" ← "))?;
            let (people, after) = labels.people(names, is_end)?;
            self.push(&mut attempt, people, Some(rest.starts_with(" → ")), span);
            rest = after;
        }
        Some(attempt)
    }

    /// An exported table. `solve` prints a line before it, and for a short torch a second table.
    fn table(&self, lines: &[Line], labels: &Labels) -> Option<Attempt> {
        let is_heading =
            |line: &Line| line.0.starts_with('#') && line.0.matches(['(', '（']).count() == 2;
        let heading = lines.iter().take(2).position(is_heading)?;
        let separator = lines[heading].0.chars().nth(1)?;
        let mut attempt = Attempt::default();
        for (line, span) in &lines[heading + 1..] {
            if !line.starts_with(|it: char| it.is_ascii_digit()) {
                break;
            }
            let (way, people, elapsed) = if separator == ' ' {
                text_row(line, labels)?
            } else {
                csv_row(line, separator, labels)?
            };
            self.push(&mut attempt, people, Some(is_over(&way)?), span);
            attempt.claimed = elapsed.replace(',', ".").parse().ok();
        }
        let rest = &lines[heading + 1 + attempt.schedule.len()..];
        let is_whole = rest.is_empty() || heading > 0 || rest.iter().take(2).any(is_heading);
        Some(attempt).filter(|it| is_whole && !it.schedule.is_empty())
    }
}

/// A row's way, its people, and the time that has then elapsed.
type Row = (String, Vec<u32>, String);

fn text_row(line: &str, labels: &Labels) -> Option<Row> {
    let (way, rest) = line.split_once(' ')?.1.trim_start().split_once("  ")?;
    let (people, rest) = labels.people(rest.trim_start(), |rest| rest.starts_with("  "))?;
    Some((way.into(), people, rest.split_whitespace().nth(1)?.into()))
}

fn csv_row(line: &str, separator: char, labels: &Labels) -> Option<Row> {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .buffer_capacity(256)
        .delimiter(separator.try_into().ok()?)
        .from_reader(line.as_bytes());
    let cells = reader.records().next()?.ok()?;
    let (people, _) = labels.people(cells.get(2)?, str::is_empty)?;
    Some((cells.get(1)?.into(), people, cells.get(4)?.into()))
}

/// From the word for a way, in any language.
fn is_over(way: &str) -> Option<bool> {
    let mut meanings = Topic::Answers.languages().iter().map(|it| it.cues(way));
    let cues = meanings.find(|it| it.has_any(&[Cue::Back, Cue::Over, Cue::Across, Cue::Move]))?;
    Some(!cues.has(Cue::Back))
}

/// Everyone by the name that is written for them.
struct Labels(HashMap<String, u32>);

impl Labels {
    fn of(puzzle: &Puzzle) -> Self {
        let mut labels = HashMap::new();
        for person in 0..puzzle.people() as u32 {
            let label = puzzle.label(person as usize);
            labels.extend([(formula_safe(&label), person), (label, person)]);
        }
        Self(labels)
    }

    /// The names that a text starts with, which end where `is_end` says, and what follows them.
    fn people<'a>(
        &self,
        mut text: &'a str,
        is_end: fn(&str) -> bool,
    ) -> Option<(Vec<u32>, &'a str)> {
        let mut people = Vec::new();
        loop {
            let cuts = (1..=text.len().min(4 * limits::NAME_CHARS + 8))
                .rev()
                .filter_map(|end| text.split_at_checked(end));
            let mut cuts = cuts.filter(|(_, rest)| is_end(rest) || rest.starts_with(", "));
            let (person, rest) = cuts.find_map(|(name, rest)| Some((*self.0.get(name)?, rest)))?;
            people.push(person);
            match rest.strip_prefix(", ") {
                Some(rest) => text = rest,
                None => return Some((people, rest)),
            }
        }
    }
}
