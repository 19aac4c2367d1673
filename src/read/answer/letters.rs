//! Decides whom the letters of a text stand for: people by their positions, or by their initials.

use std::collections::{HashMap, HashSet};

use super::legend::Legend;
use crate::puzzle::Puzzle;
use crate::read::words::{Cue, Token};
use crate::schedule::LETTERED_PEOPLE;

pub struct Lettering {
    /// Whom each capital stands for.
    people: HashMap<char, u32>,
    allows_lowercase: bool,
}

impl Lettering {
    /// Letters are initials if those all differ, unless positions spell more of the text. The legend
    /// overrules both.
    pub fn new(puzzle: &Puzzle, tokens: &[Token], legend: &Legend) -> Self {
        let everyone = 0..puzzle.people().min(LETTERED_PEOPLE) as u32;
        let mut positions: HashMap<char, u32> = ('A'..='Z').zip(everyone.clone()).collect();
        let mut initials = HashMap::new();
        for person in everyone {
            let label = puzzle.label(person as usize);
            // Someone whose whole name is a letter keeps it.
            if let Ok(letter) = label.parse::<char>() {
                positions.insert(letter.to_ascii_uppercase(), person);
            }
            let initial = label.chars().next().unwrap_or_default();
            initials.insert(initial.to_ascii_uppercase(), person);
        }
        let mut lettering = Self::for_text(positions, tokens);
        if initials.len() == puzzle.people() {
            let by_initials = Self::for_text(initials, tokens);
            if by_initials.words_in(tokens).count() >= lettering.words_in(tokens).count() {
                lettering = by_initials;
            }
        }
        for (word, &person) in &legend.people {
            if let Ok(letter) = word.parse() {
                lettering.people.insert(letter, person);
            }
        }
        lettering
    }

    /// Small letters spell too many words, so they count only in a text that relies on them.
    fn for_text(people: HashMap<char, u32>, tokens: &[Token]) -> Self {
        let mut lettering = Self {
            people,
            allows_lowercase: true,
        };
        lettering.allows_lowercase = lettering.is_lowercase_relied_on(tokens);
        lettering
    }

    fn is_lowercase_relied_on(&self, tokens: &[Token]) -> bool {
        let (small, capital): (Vec<&Token>, Vec<&Token>) = self
            .words_in(tokens)
            .partition(|word| word.starts_in_lowercase());
        let all_words = tokens
            .iter()
            .filter(|token| token.is_word() && token.text.starts_with(char::is_alphabetic));
        let has_only_letters = all_words.count() == small.len() + capital.len();
        let small_non_words: HashSet<&str> = small
            .iter()
            .filter(|word| word.has(Cue::Unknown))
            .map(|word| word.text)
            .collect();
        let other_mentions =
            capital.len() + tokens.iter().filter(|token| token.is_someone()).count();
        has_only_letters || (small_non_words.len() > 1 && small.len() > other_mentions)
    }

    /// The words that are made of people's letters.
    fn words_in<'t, 'a>(&self, tokens: &'t [Token<'a>]) -> impl Iterator<Item = &'t Token<'a>> {
        tokens
            .iter()
            .filter(|token| self.people_in(token).is_some())
    }

    /// The people that a word spells, if its every letter is someone's.
    pub fn people_in(&self, word: &Token) -> Option<Vec<u32>> {
        let could_be_letters =
            word.is_word() && !word.has(Cue::Suffix) && word.text.len() <= LETTERED_PEOPLE;
        let is_capitals = !word.text.contains(char::is_lowercase);
        let is_small = self.allows_lowercase && !word.text.contains(char::is_uppercase);
        if !could_be_letters || !(is_capitals || is_small) {
            return None;
        }
        let person = |letter: char| self.people.get(&letter.to_ascii_uppercase()).copied();
        word.text.chars().map(person).collect()
    }
}
