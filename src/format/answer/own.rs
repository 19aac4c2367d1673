//! Answers in a fixed form, which are read exactly whatever the names: an `ANSWER:` line, a contest's
//! output, and the product's own tables, lists and JSON.

use std::collections::HashMap;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::Source;
use super::schedules::Attempt;
use super::step::Step;
use crate::format::export::defused;
use crate::format::words::{Cue, Language};
use crate::puzzle::{Puzzle, Time, limits};

const ANSWER: &str = "ANSWER:";

pub fn read(source: &Source) -> Option<Vec<Attempt>> {
    let lines = source.lines.iter().map(|range| {
        (
            range.start,
            source.text[range.clone()]
                .trim_start_matches('\u{FEFF}')
                .trim(),
        )
    });
    let mut lines = lines.filter(|line| !line.1.is_empty());
    if let Some(attempt) = lines
        .clone()
        .rev()
        .find_map(|(at, line)| answer_line(at, line))
    {
        return Some(vec![attempt]);
    }
    if source.text.trim_start().starts_with('{') {
        return json(0, source.text, source)
            .map(|it| vec![it])
            .or_else(|| lines.map(|(at, line)| json(at, line, source)).collect());
    }
    if let Some(attempt) = contest(lines.clone(), source) {
        return Some(vec![attempt]);
    }
    let names = Labels::of(source.puzzle);
    if let Some(listed) = lines
        .clone()
        .map(|(at, line)| names.listed(at, line))
        .collect::<Option<Vec<_>>>()
    {
        return Some(listed);
    }
    // A short torch adds a second table, of those who can get across.
    let (_, heading) = lines.find(|line| {
        line.1.starts_with('#') && line.1.matches('(').count() + line.1.matches('（').count() == 2
    })?;
    let separator = heading.chars().nth(1)?;
    let rows = lines.take_while(|line| line.1.starts_with(|it: char| it.is_ascii_digit()));
    let (steps, elapsed): (Vec<Step>, Vec<_>) = rows
        .map(|(at, line)| names.row(at, line, separator))
        .collect::<Option<Vec<_>>>()?
        .into_iter()
        .unzip();
    Some(vec![Attempt::of(steps).claiming(*elapsed.last()?)])
}

/// Whether a text's last `ANSWER:` line says that there is no schedule.
#[cfg(feature = "cli")]
pub fn says_none(text: &str) -> bool {
    text.lines()
        .rev()
        .find_map(|line| answer_line(0, line.trim()))
        .is_some_and(|it| it.steps.is_empty())
}

/// `ANSWER: AB A CD`, perhaps in Markdown's bold.
fn answer_line(at: usize, line: &str) -> Option<Attempt> {
    let is_trim = |it: char| it.is_whitespace() || "*`#.".contains(it);
    let groups = line
        .trim_start_matches(is_trim)
        .strip_prefix(ANSWER)?
        .trim_matches(is_trim);
    if groups.eq_ignore_ascii_case("none") {
        return Some(Attempt::default());
    }
    let person = |letter: u8| {
        letter
            .is_ascii_uppercase()
            .then(|| u32::from(letter - b'A'))
    };
    let group = |group: &str| {
        let at = at + group.as_ptr().addr() - line.as_ptr().addr();
        Some(Step::signed(
            at,
            group.bytes().map(person).collect::<Option<_>>()?,
            None,
        ))
    };
    let steps: Vec<Step> = groups
        .split_whitespace()
        .map(group)
        .collect::<Option<_>>()?;
    (!steps.is_empty()).then(|| Attempt::of(steps))
}

fn json(at: usize, text: &str, source: &Source) -> Option<Attempt> {
    #[derive(Deserialize)]
    struct Json<'a> {
        crossings: Vec<Vec<u32>>,
        #[serde(borrow)]
        total: Option<&'a RawValue>,
    }
    let Json { crossings, total } = serde_json::from_str(text).ok()?;
    crossings
        .iter()
        .flatten()
        .all(|&it| (it as usize) < source.puzzle.people())
        .then_some(())?;
    let steps = crossings
        .into_iter()
        .enumerate()
        .map(|(index, people)| Step::signed(at + index, people, None))
        .collect();
    Some(Attempt::of(steps).claiming(total.and_then(|it| it.get().parse().ok())))
}

/// The times of a crossing on each line, with the total alone on the first line or the last.
fn contest<'a>(lines: impl Iterator<Item = (usize, &'a str)>, source: &Source) -> Option<Attempt> {
    let numbers = |(at, line): (usize, &str)| {
        let times = line.split_whitespace().map(|it| it.parse().ok());
        Some((at, times.collect::<Option<_>>()?))
    };
    let mut lines: Vec<(usize, Vec<Time>)> = lines.map(numbers).collect::<Option<_>>()?;
    let times = source.puzzle.times();
    let is_total = |line: &(usize, Vec<Time>)| {
        line.1.len() == 1 && times.iter().all(|&time| line.1[0] >= time)
    };
    // A schedule has an odd number of crossings.
    let place = [0, lines.len().checked_sub(1)?]
        .into_iter()
        .find(|&place| is_total(&lines[place]) && lines.len().is_multiple_of(2))?;
    let claimed = lines.remove(place).1.pop();
    let mut banks: HashMap<Time, [Vec<u32>; 2]> = HashMap::new();
    for (person, &time) in times.iter().enumerate().rev() {
        banks.entry(time).or_default()[0].push(person as u32);
    }
    let mut cross = |index: usize, time: Time| {
        let banks = banks.get_mut(&time)?;
        let person = banks[index % 2].pop()?;
        banks[1 - index % 2].push(person);
        Some(person)
    };
    let steps = lines.into_iter().enumerate().map(|(index, (at, times))| {
        Some(Step::signed(
            at,
            times
                .into_iter()
                .map(|it| cross(index, it))
                .collect::<Option<_>>()?,
            None,
        ))
    });
    Some(Attempt::of(steps.collect::<Option<_>>()?).claiming(claimed))
}

/// Everyone by the name that is written for them.
struct Labels(HashMap<String, u32>);

impl Labels {
    fn of(puzzle: &Puzzle) -> Self {
        let mut labels = HashMap::new();
        for person in 0..puzzle.people() as u32 {
            let label = puzzle.label(person as usize);
            labels.extend([(defused(&label), person), (label, person)]);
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

    /// A line of `list`: `17 min: → A, B ← A`.
    fn listed(&self, at: usize, line: &str) -> Option<Attempt> {
        let ((total, mut rest), mut steps) = (line.split_once(':')?, Vec::new());
        while !rest.is_empty() {
            let (goes_over, names) = rest
                .strip_prefix(" → ")
                .map(|it| (true, it))
                .or(rest.strip_prefix(" ← ").map(|it| (false, it)))?;
            let (people, after) = self.people(names, |rest| {
                rest.is_empty() || rest.starts_with(" → ") || rest.starts_with(" ← ")
            })?;
            steps.push(Step::signed(
                at + line.len() - rest.len(),
                people,
                Some(goes_over),
            ));
            rest = after;
        }
        Some(Attempt::of(steps).claiming(Some(total.split(' ').next()?.parse().ok()?)))
    }

    /// A row of an exported table, and the time that has then elapsed.
    fn row(&self, at: usize, line: &str, separator: char) -> Option<(Step, Option<Time>)> {
        let (way, people, elapsed) = if separator == ' ' {
            let (way, rest) = line.split_once(' ')?.1.trim_start().split_once("  ")?;
            let (people, rest) = self.people(rest.trim_start(), |rest| rest.starts_with("  "))?;
            (
                way.to_string(),
                people,
                rest.split_whitespace().nth(1)?.to_string(),
            )
        } else {
            let mut reader = csv::ReaderBuilder::new()
                .has_headers(false)
                .buffer_capacity(256)
                .delimiter(separator.try_into().ok()?)
                .from_reader(line.as_bytes());
            let cells = reader.records().next()?.ok()?;
            (
                cells.get(1)?.into(),
                self.people(cells.get(2)?, str::is_empty)?.0,
                cells.get(4)?.into(),
            )
        };
        let way = Language::any().cues(&way);
        way.has_any(&[Cue::Back, Cue::Over, Cue::Move])
            .then_some(())?;
        Some((
            Step::signed(at, people, Some(!way.has(Cue::Back))),
            elapsed.replace(',', ".").parse().ok(),
        ))
    }
}
