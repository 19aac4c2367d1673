//! Finds the words that may count people by kind: “two cannibals”, `2C`, `m0c2`, `M=0, C=2`, `CC`.

use std::ops::Range;

use super::nouns::Nouns;
use crate::puzzle::{Group, limits};
use crate::read::words::{Cue, Gap, Token, Topic, span_of};

/// In tokens. Each character of a Chinese noun is one.
const LONGEST_NOUN: usize = 6;
/// The tokens of `C=2`.
const EQUATION_LENGTH: usize = 3;

/// So many people of one kind.
#[derive(Clone, Copy)]
pub struct Headcount {
    pub kind: Group,
    pub people: usize,
}

#[derive(Clone)]
pub struct CountedParty {
    pub counts: Vec<Headcount>,
    /// The indices of its tokens.
    pub tokens: Range<usize>,
    pub form: PartyForm,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PartyForm {
    /// `2C`, “two cannibals”, or `M=0, C=2`.
    Counted,
    /// `m1c1`. Alone, `C2` could as well be the second cannibal.
    NumberAfterLetter,
    /// `CC`.
    OnlyLetters,
}

/// Whether numbers are given twice for one kind. Mere letters may repeat.
pub fn repeats_a_kind(parties: &[CountedParty]) -> bool {
    let mut seen = Group::default();
    for party in parties
        .iter()
        .filter(|party| party.form != PartyForm::OnlyLetters)
    {
        for count in &party.counts {
            if !(seen & count.kind).is_empty() {
                return true;
            }
            seen = seen | count.kind;
        }
    }
    false
}

/// Each method with a `start` looks for a party that starts at the token with that index.
pub struct PartyFinder<'t, 'a> {
    pub nouns: &'t Nouns,
    pub whole: &'a str,
    pub tokens: &'t [Token<'a>],
}

impl<'a> PartyFinder<'_, 'a> {
    pub fn text_of(&self, tokens: Range<usize>) -> &'a str {
        &self.whole[span_of(&self.tokens[tokens])]
    }

    /// The parties, in the order of the text.
    pub fn find_all(&self) -> Vec<CountedParty> {
        let is_few = |count: &Headcount| count.people <= limits::DRAWN_PEOPLE;
        let mut parties = Vec::new();
        let mut start = 0;
        while start < self.tokens.len() {
            let found = self
                .in_equations(start)
                .or_else(|| self.in_words(start))
                .or_else(|| self.in_letters(start));
            if let Some(party) = found
                && party.counts.iter().all(is_few)
            {
                start = party.tokens.end;
                parties.push(party);
            } else {
                start += 1;
            }
        }
        parties
    }

    /// `M=0, C=2`. It takes both kinds, since `C=2` alone may give someone's time.
    fn in_equations(&self, start: usize) -> Option<CountedParty> {
        let first = self.equation(start)?;
        let mut second_start = start + EQUATION_LENGTH;
        if self.tokens.get(second_start)?.is_mark(",") {
            second_start += 1;
        }
        let second = self.equation(second_start)?;
        (first.kind != second.kind).then(|| CountedParty {
            counts: vec![first, second],
            tokens: start..second_start + EQUATION_LENGTH,
            form: PartyForm::Counted,
        })
    }

    fn equation(&self, start: usize) -> Option<Headcount> {
        match &self.tokens[start..] {
            [label, link, number, ..] if link.is_mark("=:") && number.has(Cue::Digits) => {
                Some(Headcount {
                    kind: self.nouns.kind_of(label.text)?,
                    people: number.amount()?.to_whole()?,
                })
            }
            _ => None,
        }
    }

    /// “Two cannibals”, “a missionary”, “both boys”, or a singular noun alone.
    fn in_words(&self, start: usize) -> Option<CountedParty> {
        let number = self.number_at(start);
        let noun_start = if number.is_some() { start + 1 } else { start };
        if self.tokens.get(noun_start)?.is_someone() {
            return None;
        }
        let last_end = self.tokens.len().min(noun_start + LONGEST_NOUN);
        let (noun, mut end) = (noun_start + 1..=last_end).rev().find_map(|end| {
            let noun = self.nouns.matching(self.text_of(noun_start..end)).next()?;
            Some((noun, end))
        })?;
        // Programs print “2 cannibal(s)”.
        if let [open, _, close, ..] = &self.tokens[end..]
            && open.is_mark("(")
            && open.gap == Gap::None
            && close.is_mark(")")
        {
            end += 3;
        }
        let people = match number {
            Some(number) => number,
            None if noun.is_plural => return None,
            None => 1,
        };
        Some(CountedParty {
            counts: vec![Headcount {
                kind: noun.kind,
                people,
            }],
            tokens: start..end,
            form: PartyForm::Counted,
        })
    }

    /// How many the token at `index` says: “2”, “two”, “a”, “both”.
    fn number_at(&self, index: usize) -> Option<usize> {
        let token = &self.tokens[index];
        let before = self.tokens[..index].last();
        let numbers_step =
            before.is_some_and(|token| token.has(Cue::Trip) && !token.has(Cue::Move));
        if token.has(Cue::Count) && !numbers_step {
            token.amount()?.to_whole()
        } else if token.has(Cue::Article) {
            Some(1)
        } else {
            means_both(token.text).then_some(2)
        }
    }

    /// A word that has nothing but digits and the letters of kinds.
    fn in_letters(&self, start: usize) -> Option<CountedParty> {
        let tokens = self.word_at(start)?;
        let word = self.text_of(tokens.clone());
        if word.len() > 2 * limits::DRAWN_PEOPLE {
            return None;
        }
        let (form, numbers) = numbers_for_letters(word)?;
        let letters = word.chars().filter(char::is_ascii_alphabetic);
        let mut counts = Vec::new();
        for (letter, number) in letters.zip(numbers) {
            counts.push(Headcount {
                kind: self.nouns.kind_of_letter(letter)?,
                people: number.parse().ok()?,
            });
        }
        let party = CountedParty {
            counts,
            tokens,
            form,
        };
        (!repeats_a_kind(std::slice::from_ref(&party))).then_some(party)
    }

    /// The tokens of the run of ASCII letters and digits that begins at `start`, if one does. `2C` is
    /// two tokens.
    fn word_at(&self, start: usize) -> Option<Range<usize>> {
        let is_part = |index: usize| {
            let token = &self.tokens[index];
            !token.is_someone()
                && token
                    .text
                    .chars()
                    .all(|letter| letter.is_ascii_alphanumeric())
        };
        let continues_word = |index: usize| {
            index > 0 && self.tokens[index].gap == Gap::None && is_part(index - 1) && is_part(index)
        };
        if !is_part(start) || continues_word(start) {
            return None;
        }
        let later_parts = (start + 1..self.tokens.len()).take_while(|&index| continues_word(index));
        Some(start..start + 1 + later_parts.count())
    }
}

fn means_both(word: &str) -> bool {
    let word = word.to_lowercase();
    let mut languages = Topic::Answers.languages().iter();
    languages.any(|language| language.patterns("both").any(|both| both == word))
}

/// The form of a word such as `1M2C`, `M1C2` or `MCC`, and the digits that go with each of its letters.
fn numbers_for_letters(word: &str) -> Option<(PartyForm, Vec<&str>)> {
    if word.chars().all(|letter| letter.is_ascii_alphabetic()) {
        return Some((PartyForm::OnlyLetters, vec!["1"; word.len()]));
    }
    let around_letters: Vec<&str> = word.split(|it: char| it.is_ascii_alphabetic()).collect();
    match &around_letters[..] {
        [numbers @ .., ""] => Some((PartyForm::Counted, numbers.to_vec())),
        ["", numbers @ ..] => Some((PartyForm::NumberAfterLetter, numbers.to_vec())),
        _ => None,
    }
}
