//! A text's own words for people, which it defines by their names or times: “A = 10 min, Kit (5 min)”.

use std::collections::HashMap;

use crate::puzzle::{Puzzle, Time};
use crate::read::words::{Cue, Gap, Token};
use crate::schedule::LETTERED_PEOPLE;

#[derive(Default)]
pub struct Legend<'a> {
    /// Whom each word stands for.
    pub people: HashMap<&'a str, u32>,
}

impl<'a> Legend<'a> {
    /// The legend is empty unless the text has a word for everyone.
    pub fn new(puzzle: &Puzzle, tokens: &[Token<'a>]) -> Self {
        let mut people: HashMap<&str, u32> = tokens
            .windows(3)
            .filter_map(letter_for_name)
            .take(LETTERED_PEOPLE)
            .collect();
        let mut unnamed: Vec<u32> = (0..puzzle.people().min(LETTERED_PEOPLE) as u32)
            .filter(|person| !people.values().any(|named| named == person))
            .collect();
        for TimedWord { word, time } in timed_words(tokens) {
            if people.contains_key(word.text) {
                continue;
            }
            let has_time = |person: u32| puzzle.pace(&[person]) == time;
            let has_name = |person: u32| puzzle.label(person as usize) == word.text;
            let best_fit = unnamed
                .iter()
                .position(|&person| has_time(person) && has_name(person))
                .or_else(|| unnamed.iter().position(|&person| has_time(person)));
            if let Some(index) = best_fit {
                people.insert(word.text, unnamed.remove(index));
            }
        }
        if people.len() == puzzle.people() && unnamed.is_empty() {
            Self { people }
        } else {
            Self::default()
        }
    }
}

/// A letter, and whom it stands for, if three tokens go like “A = Dave” or “Dave (A”.
fn letter_for_name<'a>(three: &[Token<'a>]) -> Option<(&'a str, u32)> {
    let (letter, name) = match three {
        [letter, link, name] if link.is_mark("=") => (letter, name),
        [name, open, letter] if open.is_mark("(") => (letter, name),
        _ => return None,
    };
    let is_letter = letter.text.len() == 1 && letter.is_capitalised();
    is_letter.then_some((letter.text, name.person()?))
}

/// A word that the text gives a time: “A = 10”, “Kit takes 5”.
pub struct TimedWord<'a> {
    pub word: Token<'a>,
    pub time: Time,
}

pub fn timed_words<'a>(tokens: &[Token<'a>]) -> impl Iterator<Item = TimedWord<'a>> {
    (0..tokens.len()).filter_map(|index| {
        let (before, [word, link, number, ..]) = tokens.split_at(index) else {
            return None;
        };
        let is_takes = link.has(Cue::Timing) && link.has(Cue::Lead);
        let is_link = link.is_mark("=:(-–") || is_takes;
        // In “A and B: 2” the time is the pair's, and not B's.
        if !could_be_name(word) || !is_link || ends_party(before, word) {
            return None;
        }
        Some(TimedWord {
            word: *word,
            time: number.amount()?,
        })
    })
}

fn could_be_name(word: &Token) -> bool {
    word.has(Cue::Proper) || word.is_someone()
}

/// Whether a word is joined to a name before it, as B is in “A and B”, “A, B” and “AB”.
fn ends_party(before: &[Token], word: &Token) -> bool {
    let is_joint = |token: &Token| token.has(Cue::And) || token.is_mark(",");
    match before {
        [.., other, joint] if could_be_name(other) && is_joint(joint) => true,
        [.., other] => could_be_name(other) && word.gap == Gap::None,
        [] => false,
    }
}
