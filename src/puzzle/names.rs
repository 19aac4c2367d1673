//! People's names: defaults, checks, and suffixes for repeats.

use std::collections::HashMap;
use std::sync::Arc;

use super::{PuzzleError, limits};
use crate::printable::{is_control, is_invisible, is_joiner};

/// Everyone's names, all different, of which at least one is not its default.
#[derive(Debug, PartialEq, Eq)]
pub struct Names {
    /// As they are kept in links and files.
    pub given: Vec<String>,
    /// As they are shown, if invisible marks make that differ.
    labels: Option<Vec<String>>,
}

impl Names {
    /// From names that are checked and all differ. `None` when each is its default.
    pub fn new(given: Vec<String>) -> Option<Arc<Self>> {
        if given
            .iter()
            .enumerate()
            .all(|(person, name)| *name == default_name(person))
        {
            return None;
        }
        let has_marks = given
            .iter()
            .any(|name| !name.is_ascii() && name.contains(is_invisible));
        let labels = has_marks.then(|| {
            let mut labels: Vec<String> = given.iter().enumerate().map(visible).collect();
            make_unique(&mut labels);
            labels
        });
        Some(Arc::new(Self { given, labels }))
    }

    pub fn labels(&self) -> &[String] {
        self.labels.as_ref().unwrap_or(&self.given)
    }
}

/// A name without the marks that could turn the text around it, or its default if nothing shows.
fn visible((person, name): (usize, &String)) -> String {
    if name
        .chars()
        .all(|character| is_invisible(character) || character.is_whitespace())
    {
        return default_name(person);
    }
    name.replace(
        |character| is_invisible(character) && !is_joiner(character),
        "",
    )
    .trim()
    .into()
}

/// A to Z, then P27, P28 and so on.
pub fn default_name(person: usize) -> String {
    if person < 26 {
        char::from(b'A' + person as u8).into()
    } else {
        format!("P{}", person + 1)
    }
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
    name.chars()
        .take(limits::NAME_CHARS - suffix.len())
        .chain(suffix.chars())
        .collect()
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
        let number = last_number
            .entry(numbered(&names[person], limits::PEOPLE))
            .or_insert(1);
        names[person] = loop {
            *number += 1;
            let name = numbered(&names[person], *number);
            if first_bearer.insert(name.clone(), person).is_none() {
                break name;
            }
        };
    }
}
