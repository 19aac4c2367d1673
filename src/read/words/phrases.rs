//! A dictionary of words and phrases, which are found whatever their case and spacing.

use std::collections::HashMap;

use super::scan::{atoms, narrow};
use super::token::Token;

/// The names of a puzzle's people. Several may share an entry, if they differ only in case.
pub type KnownNames = Phrases<Vec<NameBearer>>;

pub struct NameBearer {
    /// As it is written in the puzzle.
    pub name: String,
    pub person: u32,
}

impl KnownNames {
    pub fn add(&mut self, name: &str, person: u32) {
        self.entry(name).push(NameBearer {
            name: name.into(),
            person,
        });
    }
}

#[derive(Default)]
pub struct Phrases<T> {
    /// A key is a phrase's atoms in small letters, each with a space after it. The start of a longer
    /// phrase has an entry without a value, so that a search knows to go on.
    entries: HashMap<String, Option<T>>,
}

/// A phrase that was found at the start of some atoms.
pub(super) struct PhraseMatch<'a, T> {
    pub value: &'a T,
    /// In atoms.
    pub length: usize,
}

impl<T: Default> Phrases<T> {
    pub(super) fn entry(&mut self, phrase: &str) -> &mut T {
        let mut key = String::new();
        for atom in atoms(phrase) {
            extend_key(&mut key, &atom);
            self.entries.entry(key.clone()).or_default();
        }
        self.entries.entry(key).or_default().get_or_insert_default()
    }

    /// Looks one word up, without the cost of scanning it.
    pub(super) fn ascii_word(&self, word: &str) -> Option<&T> {
        let key = word.to_ascii_lowercase() + " ";
        self.entries.get(&key)?.as_ref()
    }

    /// The longest phrase that some atoms start with.
    pub(super) fn longest(&self, atoms: &[Token]) -> Option<PhraseMatch<'_, T>> {
        let mut key = String::new();
        let mut longest = None;
        for (length, atom) in (1..).zip(atoms) {
            extend_key(&mut key, atom);
            match self.entries.get(&key) {
                Some(Some(value)) => longest = Some(PhraseMatch { value, length }),
                Some(None) => {}
                None => break,
            }
        }
        longest
    }
}

fn extend_key(key: &mut String, atom: &Token) {
    key.extend(atom.text.chars().map(narrow).flat_map(char::to_lowercase));
    key.push(' ');
}
