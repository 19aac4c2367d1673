//! People's names: defaults, checks, and suffixes for repeats.

use std::collections::HashMap;

use super::{PuzzleError, limits};
use crate::words::is_control;

/// A to Z, then P27, P28 and so on.
pub fn default_name(person: usize) -> String {
    if person < 26 { char::from(b'A' + person as u8).into() } else { format!("P{}", person + 1) }
}

/// The name trimmed, or the person's default if nothing is left.
pub fn checked(name: &str, person: usize) -> Result<String, PuzzleError> {
    let name = name.trim();
    if name.chars().nth(limits::NAME_CHARS).is_some() {
        Err(PuzzleError::NameTooLong(person))
    } else if name.chars().any(is_control) {
        Err(PuzzleError::NameUnprintable(person))
    } else if name.is_empty() {
        Ok(default_name(person))
    } else {
        Ok(name.into())
    }
}

/// `Ann (2)`, with the name cut short if the suffix needs its room.
pub fn numbered(name: &str, number: usize) -> String {
    let suffix = format!(" ({number})");
    name.chars().take(limits::NAME_CHARS - suffix.len()).chain(suffix.chars()).collect()
}

/// Numbers every repeat of a name. The first to bear a name keeps it.
pub fn make_unique(names: &mut [String]) {
    let mut first_bearer = HashMap::with_capacity(names.len());
    let repeats: Vec<usize> = (0..names.len())
        .filter(|&person| *first_bearer.entry(names[person].clone()).or_insert(person) != person)
        .collect();
    // Long names that differ only at the end compete for numbers, so they share a counter.
    let mut last_number = HashMap::new();
    for person in repeats {
        let number = last_number.entry(numbered(&names[person], limits::PEOPLE)).or_insert(1);
        names[person] = loop {
            *number += 1;
            let name = numbered(&names[person], *number);
            if first_bearer.insert(name.clone(), person).is_none() {
                break name;
            }
        };
    }
}
