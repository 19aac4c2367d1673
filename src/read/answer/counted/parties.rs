//! Marks people who are counted by kind: “two cannibals”, `1M 1C`, `m0c2`, `CC`.
//!
//! Each becomes one token a person, with no gaps between them, just as the letters of `AB` do. What
//! could be counted in two ways is left as it is, and so does not parse.

use std::ops::Range;

use super::nouns::Nouns;
use crate::puzzle::{Group, Puzzle, letter, limits};
use crate::read::words::{Cue, Cues, Gap, Token, TokenKind, Topic};

/// In tokens. Each character of a Chinese noun is one.
const LONGEST_WORD: usize = 6;

/// Some people, by their kinds and how many there are of each.
#[derive(Clone)]
struct Party {
    counts: Vec<(Group, usize)>,
    tokens: Range<usize>,
    form: Form,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    /// `2C`, or “two cannibals”.
    NumberFirst,
    /// `m1c1`. Alone, `C2` could as well be the second cannibal.
    LetterFirst,
    /// `CC`.
    Letters,
}

pub fn marked<'a>(
    puzzle: &Puzzle,
    nouns: &Nouns,
    whole: &'a str,
    tokens: &[Token<'a>],
) -> Vec<Token<'a>> {
    let text = Text {
        puzzle,
        nouns,
        whole,
        tokens,
    };
    let mut parties = text.parties();
    let cannot_be_one_person = |it: &Party| it.counts.len() > 1 || it.counts[0].1 == 0;
    let counts_after_letters = parties
        .iter()
        .any(|it| it.form == Form::LetterFirst && cannot_be_one_person(it));
    parties.retain(|it| it.form != Form::LetterFirst || counts_after_letters);
    let letters = text.meaning_of_letters(&parties);
    parties.retain(|it| it.form != Form::Letters || letters != Letters::People);

    let mut marked = Vec::new();
    let mut used = 0;
    for party in text.joined(&parties) {
        marked.extend(&tokens[used..party.tokens.start]);
        marked.extend(text.people(&party, letters == Letters::Either));
        used = party.tokens.end;
    }
    marked.extend(&tokens[used..]);
    marked
}

/// What letters such as `C` stand for in a text.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Letters {
    People,
    Kinds,
    Either,
}

struct Text<'t, 'a> {
    puzzle: &'t Puzzle,
    nouns: &'t Nouns,
    whole: &'a str,
    tokens: &'t [Token<'a>],
}

impl<'a> Text<'_, 'a> {
    fn words(&self, tokens: Range<usize>) -> &'a str {
        &self.whole[self.tokens[tokens.start].at..self.tokens[tokens.end - 1].end()]
    }

    fn parties(&self) -> Vec<Party> {
        let mut parties = Vec::new();
        let mut start = 0;
        while start < self.tokens.len() {
            let party = self
                .in_equations(start)
                .or_else(|| self.in_words(start))
                .or_else(|| self.in_letters(start));
            let party = party.filter(|it| {
                it.counts
                    .iter()
                    .all(|count| count.1 <= limits::DRAWN_PEOPLE)
            });
            start = party.as_ref().map_or(start + 1, |it| it.tokens.end);
            parties.extend(party);
        }
        parties
    }

    /// `M=0, C=2`. It takes both kinds, since `C=2` alone may give someone's time.
    fn in_equations(&self, start: usize) -> Option<Party> {
        let equation = |place: usize| match self.tokens.get(place..place + 3)? {
            [label, link, number] if link.is_mark("=:") && number.has(Cue::Digits) => Some((
                self.nouns.kind_of(label.text)?,
                number.amount()?.to_whole()?,
            )),
            _ => None,
        };
        let second = start + 3 + usize::from(self.tokens.get(start + 3)?.is_mark(","));
        let counts = vec![equation(start)?, equation(second)?];
        (counts[0].0 != counts[1].0).then(|| Party {
            counts,
            tokens: start..second + 3,
            form: Form::NumberFirst,
        })
    }

    /// “Two cannibals”, “a missionary”, “both boys”, or a singular noun alone.
    fn in_words(&self, start: usize) -> Option<Party> {
        let count = self.count(start);
        let first = start + usize::from(count.is_some());
        let ends = (first + 1..=self.tokens.len()).take(LONGEST_WORD);
        let found = ends.filter_map(|end| {
            let noun = self.nouns.spelt(self.words(first..end)).next()?;
            Some((noun, end)).filter(|_| !self.tokens[first].is_someone())
        });
        let (noun, end) = found.last()?;
        // Programs print “2 cannibal(s)”.
        let has_ending = matches!(self.tokens[end..], [open, _, close, ..] if open.is_mark("(") && open.gap == Gap::None && close.is_mark(")"));
        Some(Party {
            counts: vec![(noun.kind, count.or((!noun.is_plural).then_some(1))?)],
            tokens: start..if has_ending { end + 3 } else { end },
            form: Form::NumberFirst,
        })
    }

    fn count(&self, place: usize) -> Option<usize> {
        let token = &self.tokens[place];
        let before = self.tokens[..place].last();
        let numbers_step = before.is_some_and(|it| it.has(Cue::Trip) && !it.has(Cue::Move));
        let word = token.text.to_lowercase();
        let mut words_for_two = Topic::Answers
            .languages()
            .iter()
            .flat_map(|it| it.patterns("both"));
        if token.has(Cue::Count) && !numbers_step {
            token.amount()?.to_whole()
        } else if token.has(Cue::Article) {
            Some(1)
        } else {
            words_for_two.any(|it| it == word).then_some(2)
        }
    }

    /// A word that has nothing but digits and the letters of kinds.
    fn in_letters(&self, start: usize) -> Option<Party> {
        let is_of_word =
            |it: &Token| !it.is_someone() && it.text.chars().all(|it| it.is_ascii_alphanumeric());
        let goes_on = |place: usize| {
            place > 0
                && self.tokens[place].gap == Gap::None
                && self.tokens[place - 1..=place].iter().all(is_of_word)
        };
        if !is_of_word(&self.tokens[start]) || goes_on(start) {
            return None;
        }
        let end = (start + 1..self.tokens.len()).find(|&place| !goes_on(place));
        let tokens = start..end.unwrap_or(self.tokens.len());
        let word = self.words(tokens.clone());
        let letters = word.chars().filter(char::is_ascii_alphabetic);
        let kinds: Vec<Group> = letters
            .map(|it| self.nouns.kind_of_letter(it))
            .collect::<Option<_>>()?;
        let mut numbers: Vec<&str> = word.split(|it: char| it.is_ascii_alphabetic()).collect();
        let form = if numbers.concat().is_empty() {
            numbers = vec!["1"; kinds.len()];
            Form::Letters
        } else if numbers.pop_if(|last| last.is_empty()).is_some() {
            Form::NumberFirst
        } else if numbers.remove(0).is_empty() {
            Form::LetterFirst
        } else {
            return None;
        };
        let count = |(kind, number): (Group, &str)| Some((kind, number.parse().ok()?));
        let counts: Vec<_> = kinds
            .into_iter()
            .zip(numbers)
            .map(count)
            .collect::<Option<_>>()?;
        let party = Party {
            counts,
            tokens,
            form,
        };
        let is_sound = form == Form::Letters || !repeats_a_kind(std::slice::from_ref(&party));
        Some(party).filter(|_| is_sound && word.len() <= 2 * limits::DRAWN_PEOPLE)
    }

    /// They are people's as ever, unless the text has none but those of kinds, and shows that it counts.
    fn meaning_of_letters(&self, parties: &[Party]) -> Letters {
        let initial = |person: usize| self.puzzle.label(person).chars().next();
        let everyone =
            (0..self.puzzle.people()).flat_map(|it| [Some(letter(it as u32)), initial(it)]);
        let people: Vec<char> = everyone.flatten().collect();
        let spells_people = |word: &str| {
            let is_new = |(at, letter): (usize, char)| {
                people.contains(&letter) && !word[..at].contains(letter)
            };
            word.char_indices().all(is_new)
        };
        let is_counted = |place: usize| {
            let next = parties.partition_point(|it| it.tokens.end <= place);
            parties
                .get(next)
                .is_some_and(|it| it.tokens.contains(&place))
        };
        let mut others = self
            .tokens
            .iter()
            .enumerate()
            .filter(|it| !is_counted(it.0));
        let cannot_be_people = |it: &Party| {
            it.form != Form::Letters
                || !spells_people(&self.words(it.tokens.clone()).to_uppercase())
        };
        let kinds = parties.iter().flat_map(|it| &it.counts).map(|it| it.0);
        if others.any(|(_, it)| {
            it.kind == TokenKind::Word && spells_people(it.text) && !it.has(Cue::Article)
        }) {
            Letters::People
        } else if parties.iter().any(cannot_be_people) {
            Letters::Kinds
        } else if kinds.clone().min() != kinds.max() {
            Letters::Either
        } else {
            Letters::People
        }
    }

    /// Makes one party of `1M 1C`, and of “0 missionaries and 2 cannibals”.
    fn joined(&self, parties: &[Party]) -> Vec<Party> {
        let between = |one: &Party, next: &Party| &self.tokens[one.tokens.end..next.tokens.start];
        let is_number = |it: &Party| it.form != Form::Letters && it.counts.len() == 1;
        let are_joined = |one: &Party, next: &Party, marks: &str| {
            let is_joint = |it: &Token| it.has(Cue::And) || it.is_mark(marks);
            is_number(one) && is_number(next) && between(one, next).iter().all(is_joint)
        };
        let mut joined = Vec::new();
        for list in parties.chunk_by(|one, next| are_joined(one, next, ",")) {
            // A kind comes once in a party, so a list that repeats one has a step between each two commas.
            let commas = if repeats_a_kind(list) { "" } else { "," };
            for spaced in list.chunk_by(|one, next| are_joined(one, next, commas)) {
                if !repeats_a_kind(spaced) {
                    joined.push(merged(spaced));
                } else if !spaced
                    .windows(2)
                    .any(|pair| self.could_cross_together(pair))
                {
                    joined.extend_from_slice(spaced);
                }
            }
        }
        joined
    }

    fn could_cross_together(&self, parties: &[Party]) -> bool {
        let people: usize = parties
            .iter()
            .flat_map(|it| &it.counts)
            .map(|it| it.1)
            .sum();
        !repeats_a_kind(parties) && people <= self.puzzle.capacity()
    }

    /// A token for each person. The cue of a letter says that they could be particular people instead.
    fn people(&self, party: &Party, could_be_people: bool) -> Vec<Token<'a>> {
        let token = |kind: TokenKind, cue: Option<Cue>| {
            let mut cues = Cues::default();
            if let Some(cue) = cue {
                cues.add(cue);
            }
            Token {
                text: self.words(party.tokens.clone()),
                kind,
                cues,
                gap: Gap::None,
                ..self.tokens[party.tokens.start]
            }
        };
        let kinds = party
            .counts
            .iter()
            .flat_map(|&(kind, count)| std::iter::repeat_n(kind, count));
        let cue = could_be_people.then_some(Cue::Letter);
        let mut people: Vec<Token> = kinds
            .map(|kind| token(TokenKind::OneOf(kind), cue))
            .collect();
        if people.is_empty() {
            people.push(token(TokenKind::Word, Some(Cue::Nobody)));
        }
        people[0].gap = self.tokens[party.tokens.start].gap;
        people
    }
}

/// Whether numbers are given twice for one kind. Mere letters may repeat.
fn repeats_a_kind(parties: &[Party]) -> bool {
    let numbered = parties.iter().filter(|it| it.form != Form::Letters);
    let mut seen = Group::default();
    numbered.flat_map(|it| &it.counts).any(|&(kind, _)| {
        let is_repeat = !(seen & kind).is_empty();
        seen = seen | kind;
        is_repeat
    })
}

fn merged(parties: &[Party]) -> Party {
    Party {
        counts: parties.iter().flat_map(|it| it.counts.clone()).collect(),
        tokens: parties[0].tokens.start..parties[parties.len() - 1].tokens.end,
        form: parties[0].form,
    }
}
