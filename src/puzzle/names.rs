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
        let is_default = |(person, name): (usize, &String)| *name == default_name(person);
        if given.iter().enumerate().all(is_default) {
            return None;
        }
        let has_marks = |name: &String| !name.is_ascii() && name.contains(is_invisible);
        let labels = given.iter().any(has_marks).then(|| labels_for(&given));
        Some(Arc::new(Self { given, labels }))
    }

    pub fn labels(&self) -> &[String] {
        self.labels.as_ref().unwrap_or(&self.given)
    }
}

fn labels_for(names: &[String]) -> Vec<String> {
    let label = |(person, name): (usize, &String)| visible(name, person);
    let mut labels: Vec<String> = names.iter().enumerate().map(label).collect();
    make_unique(&mut labels);
    labels
}

/// A name without the marks that could turn the text around it, or its default if nothing shows.
fn visible(name: &str, person: usize) -> String {
    let is_blank = |character: char| is_invisible(character) || character.is_whitespace();
    if name.chars().all(is_blank) {
        return default_name(person);
    }
    let is_dropped = |character| is_invisible(character) && !is_joiner(character);
    name.replace(is_dropped, "").trim().into()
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
    let mut repeats = Vec::new();
    for (person, name) in names.iter().enumerate() {
        if *first_bearer.entry(name.clone()).or_insert(person) != person {
            repeats.push(person);
        }
    }
    let mut last_number = HashMap::new();
    for person in repeats {
        // Long names that differ only at the end compete for numbers. So the counter's key is the
        // name as the longest suffix would cut it.
        let key = numbered(&names[person], limits::PEOPLE);
        let number = last_number.entry(key).or_insert(1);
        names[person] = loop {
            *number += 1;
            let name = numbered(&names[person], *number);
            if first_bearer.insert(name.clone(), person).is_none() {
                break name;
            }
        };
    }
}
