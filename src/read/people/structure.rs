//! Files that another program would read, which as a list would give the wrong crowd.

use std::collections::HashSet;

use crate::read::error::Location;
use crate::read::reading::first_bytes;
use crate::read::{ReadError, ReadFault};

const SAMPLE_BYTES: usize = 1 << 16;

pub fn refusal(text: &str) -> Option<ReadError> {
    let sample = first_bytes(text, SAMPLE_BYTES);
    match repeated_key(sample) {
        Some(key) => Some(Location::of(key, text).refuse(ReadFault::Structured)),
        None => has_cases(sample, sample == text).then(|| ReadError::new(ReadFault::SeveralCases)),
    }
}

/// A key in lower case that comes again, as it does in YAML's records, or a second list of values.
fn repeated_key(text: &str) -> Option<&str> {
    let is_key =
        |key: &str| !key.is_empty() && key.bytes().all(|it| it.is_ascii_lowercase() || it == b'_');
    let pairs = text.lines().filter_map(|line| {
        line.trim_start_matches([' ', '-', '{'])
            .split_once([':', '='])
    });
    let (mut seen, mut lists, mut is_nested) = (HashSet::new(), 0, false);
    let mut pairs = pairs
        .map(|(key, value)| (key.trim_matches([' ', '"']), value.trim()))
        .filter(|it| is_key(it.0));
    let found = pairs.find(|&(key, value)| {
        lists += usize::from(value.starts_with('['));
        is_nested |= !value.starts_with(|it: char| it.is_ascii_digit());
        lists > 1 || (is_nested && (!seen.insert(key) || key.contains('_')))
    });
    found.map(|(key, _)| key)
}

/// Whether it is cases that each start with their count, perhaps after a count of the cases.
fn has_cases(text: &str, is_whole: bool) -> bool {
    let numbers = |line: &str| {
        line.split_whitespace()
            .map(|it| it.parse().ok())
            .collect::<Option<Vec<usize>>>()
    };
    let Some(lines) = text.lines().map(numbers).collect::<Option<Vec<_>>>() else {
        return false;
    };
    // In a plain column, any number could happen to equal the count of those after it.
    if lines.iter().all(|line| line.len() == 1) || lines.first().is_none_or(|line| line.len() != 1)
    {
        return false;
    }
    let all = lines.concat();
    let cases = |mut rest: &[usize]| {
        let mut cases = 0;
        while let [count, times @ ..] = rest {
            rest = times.get(*count..).or((!is_whole).then_some(&[][..]))?;
            cases += 1;
        }
        Some(cases)
    };
    cases(&all[1..]).is_some_and(|cases| cases == all[0])
        || cases(&all).is_some_and(|cases| cases > 1)
}
