//! A text's list of tuples, and what stands around it.

use std::ops::Range;

use super::counts::{KindCounts, KindOrder};
use super::nouns::Nouns;
use super::tuples::{self, Tuple, TupleCell};
use crate::puzzle::{Group, Puzzle, Time};
use crate::read::words::{Cue, Token, TokenKind, span_of};

/// The words that may stand between tuples: `Step 2`, `move(1,1)`, `->`.
const LABELS: [Cue; 8] = [
    Cue::Trip,
    Cue::Heading,
    Cue::Then,
    Cue::Ordinal,
    Cue::Bank,
    Cue::Arrow,
    Cue::Total,
    Cue::Timing,
];

/// How the tuples are written, from the surest way to the least sure.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Notation {
    Brackets,
    /// Bare numbers could be anything, so they count only as states from the start on.
    Bare,
    /// Lines that count each kind, whose other words are not read.
    Lines,
}

pub struct TupleList<'a> {
    pub notation: Notation,
    /// The text's first tuple, and the later ones that have as many cells.
    pub tuples: Vec<Tuple>,
    /// The kind that is counted first, if a label or a heading says so.
    pub counted_first: Option<Group>,
    /// Whether the words before the list speak of the second kind first.
    pub hints_at_other_order: bool,
    /// What stands among or after the tuples, and is more than a mark, a number or a label.
    pub other_words: Vec<Token<'a>>,
    /// Whether `other_words` name or count anyone.
    pub speaks_of_people: bool,
    /// Whether a word such as “not” stands among or after the tuples.
    pub has_negation: bool,
    pub claimed: Option<Time>,
}

/// Looks for the list among some of a text's tokens.
pub struct ListFinder<'t, 'a> {
    pub puzzle: &'t Puzzle,
    /// In the puzzle's own order.
    pub kinds: KindOrder,
    pub nouns: Nouns,
    pub whole: &'a str,
    pub tokens: &'t [Token<'a>],
}

impl<'a> ListFinder<'_, 'a> {
    pub fn find(&self) -> Option<TupleList<'a>> {
        let span = span_of(self.tokens);
        let (bracketed, headings): (Vec<_>, Vec<_>) =
            tuples::in_brackets(&self.nouns, self.whole, span.clone())
                .into_iter()
                .filter(|tuple| self.has_token_in(&tuple.span))
                .partition(Tuple::has_numbers);
        if !bracketed.is_empty() {
            return self.list(Notation::Brackets, bracketed, &headings);
        }
        let lines = tuples::in_lines(&self.nouns, self.tokens);
        if !lines.is_empty() {
            return self.list(Notation::Lines, lines, &[]);
        }
        let mut bare = tuples::bare(&self.nouns, self.whole, span);
        bare.retain(|tuple| tuple.has_numbers() && self.has_token_in(&tuple.span));
        self.list(Notation::Bare, bare, &headings)
    }

    /// A line may have been left out of the tokens, and is then no part of the text.
    fn has_token_in(&self, span: &Range<usize>) -> bool {
        let next = self
            .tokens
            .partition_point(|token| token.end() <= span.start);
        self.tokens
            .get(next)
            .is_some_and(|token| token.at < span.end)
    }

    fn list(
        &self,
        notation: Notation,
        all: Vec<Tuple>,
        headings: &[Tuple],
    ) -> Option<TupleList<'a>> {
        let length = all.first()?.cells.len();
        let (tuples, mut unlisted): (Vec<_>, Vec<_>) = all
            .into_iter()
            .partition(|tuple| tuple.cells.len() == length);
        if self.are_times(&tuples) {
            return None;
        }
        unlisted.extend_from_slice(headings);
        unlisted.sort_by_key(|tuple| tuple.span.start);

        let (before, onward) = self.tokens_around(tuples[0].span.start);
        let (_, after) = self.tokens_around(tuples.last()?.span.end);
        let is_other_word = |token: &&Token| {
            is_in(&unlisted, token) || !(is_in(&tuples, token) || self.may_stand_between(token))
        };
        let other_words: Vec<Token> = onward.iter().filter(is_other_word).copied().collect();
        let is_of_people = |it: &Token| it.is_someone() || self.nouns.kind_of(it.text).is_some();
        let counted_first = stated_first_kind(&tuples[0], headings);
        Some(TupleList {
            notation,
            counted_first,
            hints_at_other_order: counted_first.is_none() && self.names_second_kind_first(before),
            speaks_of_people: other_words.iter().any(is_of_people),
            has_negation: onward.iter().any(|token| token.has(Cue::Not)),
            other_words,
            claimed: claimed_total(after),
            tuples: self.without_other_bank(tuples),
        })
    }

    /// The tokens before an offset, and those from it on.
    fn tokens_around(&self, offset: usize) -> (&[Token<'a>], &[Token<'a>]) {
        let index = self.tokens.partition_point(|token| token.at < offset);
        self.tokens.split_at(index)
    }

    /// Whether the last kind that some words name is the first, and they name the second before it.
    fn names_second_kind_first(&self, words: &[Token]) -> bool {
        let mut named = words
            .iter()
            .filter_map(|word| self.nouns.kind_of(word.text));
        named.next_back() == Some(self.kinds.first) && named.any(|kind| kind == self.kinds.second)
    }

    /// Whether a token is a label, a number or a mark. An ellipsis stands for tuples that are missing,
    /// and so may not stand between two.
    fn may_stand_between(&self, token: &Token) -> bool {
        let onward = &self.whole[token.at..];
        let is_ellipsis = onward.starts_with("..") || onward.starts_with('…');
        let is_no_word = matches!(
            token.kind,
            TokenKind::Mark(_) | TokenKind::Newline | TokenKind::Digits(_)
        );
        (is_no_word && !is_ellipsis) || token.has_any(&LABELS)
    }

    /// Where times differ, a number that is someone's time stands for them, and is no count.
    fn are_times(&self, tuples: &[Tuple]) -> bool {
        let is_time = |cell: &TupleCell| {
            let number = cell.value.parse::<Time>();
            number.is_ok_and(|time| self.puzzle.times().contains(&time))
        };
        let mut cells = tuples.iter().flat_map(|tuple| &tuple.cells);
        self.puzzle.common_time().is_none() && cells.all(is_time)
    }

    /// Where each state has a tuple for either bank, as in `[3,1,0] [0,2,1]`, the first says it all.
    fn without_other_bank(&self, tuples: Vec<Tuple>) -> Vec<Tuple> {
        let has_everyone = |pair: &[Tuple]| {
            if let [one, other] = pair
                && let Some(one) = KindCounts::in_tuple(one, 0)
                && let Some(other) = KindCounts::in_tuple(other, 0)
            {
                let sum = one.plus(other);
                sum == self.kinds.count_everyone() || sum == self.kinds.swapped().count_everyone()
            } else {
                false
            }
        };
        if tuples.chunks(2).all(has_everyone) {
            tuples.into_iter().step_by(2).collect()
        } else {
            tuples
        }
    }
}

/// The first kind that is named in a list's first tuple, or else in the heading above it.
fn stated_first_kind(first: &Tuple, headings: &[Tuple]) -> Option<Group> {
    let first_kind = |tuple: &Tuple| tuple.cells.iter().find_map(|cell| cell.kind);
    let is_above = |heading: &&Tuple| {
        heading.span.start < first.span.start && heading.cells.len() == first.cells.len()
    };
    first_kind(first).or_else(|| first_kind(headings.iter().rfind(is_above)?))
}

/// Whether a token is in one of some tuples, which are in the order of the text.
fn is_in(tuples: &[Tuple], token: &Token) -> bool {
    let next = tuples.partition_point(|tuple| tuple.span.end <= token.at);
    tuples
        .get(next)
        .is_some_and(|tuple| tuple.span.start <= token.at)
}

/// The number of `Total: 11`.
fn claimed_total(tokens: &[Token]) -> Option<Time> {
    let total = tokens.iter().position(|token| token.has(Cue::Total))?;
    let is_link = |it: &Token| it.is_mark(":=") || it.has_any(&[Cue::Timing, Cue::Heading]);
    tokens[total + 1..]
        .iter()
        .find(|token| !is_link(token))?
        .amount()
}
