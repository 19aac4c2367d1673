//! Files that another program would read, which as a list would give the wrong crowd.

use std::collections::HashSet;

use crate::read::error::Location;
use crate::read::reading::first_bytes;
use crate::read::{ReadError, ReadFault};

const SAMPLE_BYTES: usize = 1 << 16;

/// The error for such a file, if the text is one.
pub fn refusal(text: &str) -> Option<ReadError> {
    let sample = first_bytes(text, SAMPLE_BYTES);
    if let Some(key) = key_of_records(sample) {
        return Some(Location::of(key, text).refuse(ReadFault::Structured));
    }
    let is_cut_short = sample.len() < text.len();
    has_contest_cases(sample, is_cut_short).then(|| ReadError::new(ReadFault::SeveralCases))
}

/// The key that shows a text to be records, as in YAML: that of a second list of values or, once
/// some value is not a number, one that comes again or has an underscore.
fn key_of_records(text: &str) -> Option<&str> {
    let mut seen = HashSet::new();
    let mut lists = 0;
    let mut has_other_values = false;
    for (key, value) in text.lines().filter_map(key_and_value) {
        if value.starts_with('[') {
            lists += 1;
        }
        has_other_values |= !value.starts_with(|c: char| c.is_ascii_digit());
        let is_field = has_other_values && (!seen.insert(key) || key.contains('_'));
        if lists > 1 || is_field {
            return Some(key);
        }
    }
    None
}

/// The two sides of a line like `- key: value` or `key = value`, whose key is in lower case.
fn key_and_value(line: &str) -> Option<(&str, &str)> {
    let line = line.trim_start_matches([' ', '-', '{']);
    let (key, value) = line.split_once([':', '='])?;
    let key = key.trim_matches([' ', '"']);
    let is_key = !key.is_empty()
        && key
            .bytes()
            .all(|byte| byte.is_ascii_lowercase() || byte == b'_');
    is_key.then(|| (key, value.trim()))
}

/// Whether a text is cases that each start with their count, perhaps after a count of the cases.
fn has_contest_cases(text: &str, is_cut_short: bool) -> bool {
    let Some(lines) = text.lines().map(whole_numbers).collect::<Option<Vec<_>>>() else {
        return false;
    };
    let starts_with_lone_number = lines.first().is_some_and(|line| line.len() == 1);
    // In a plain column, any number could happen to equal the count of those after it.
    let is_plain_column = lines.iter().all(|line| line.len() == 1);
    if !starts_with_lone_number || is_plain_column {
        return false;
    }
    let numbers = lines.concat();
    let first_counts_cases = count_cases(&numbers[1..], is_cut_short) == Some(numbers[0]);
    first_counts_cases || count_cases(&numbers, is_cut_short).is_some_and(|cases| cases > 1)
}

/// `None` if a line has anything but whole numbers.
fn whole_numbers(line: &str) -> Option<Vec<usize>> {
    line.split_whitespace()
        .map(|word| word.parse().ok())
        .collect()
}

/// How many cases the numbers make, each a count and that many times. `None` if the last case lacks
/// some of its times, unless the text was cut short.
fn count_cases(mut numbers: &[usize], is_cut_short: bool) -> Option<usize> {
    let mut cases = 0;
    while let [count, times @ ..] = numbers {
        numbers = match times.get(*count..) {
            Some(rest) => rest,
            None if is_cut_short => &[],
            None => return None,
        };
        cases += 1;
    }
    Some(cases)
}
