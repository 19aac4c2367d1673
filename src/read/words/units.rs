//! The units of every language. A field needs no other words, so these are found without the scanner.

use std::sync::LazyLock;

use super::cue::{Cue, Cues};
use super::scan::narrow;
use crate::letter_case::lowercase;

pub const UNITS: &str = include_str!("units.txt");

static WORDS: LazyLock<Vec<(&str, Cue)>> = LazyLock::new(|| {
    let mut all = Vec::new();
    for (key, words) in UNITS.lines().filter_map(|line| line.split_once(": ")) {
        if let Some(cue) = Cue::named(key) {
            all.extend(words.split(", ").map(|word| (word, cue)));
        }
    }
    all
});

/// The cue of the unit that a word names, if it names one.
pub fn unit_named(word: &str) -> Cues {
    let word = lowercase(&word.chars().map(narrow).collect::<String>());
    let is_match = |known: &str| match known.strip_suffix('*') {
        Some(stem) => word.starts_with(stem),
        None => word == known,
    };
    match WORDS.iter().find(|(known, _)| is_match(known)) {
        Some(&(_, cue)) => Cues::of(&[cue]),
        None => Cues::default(),
    }
}
