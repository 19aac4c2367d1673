//! A text's list of tuples, and what stands around it.

use std::ops::Range;

use super::nouns::Nouns;
use super::tuples::{self, Tuple};
use crate::puzzle::{Amount, Group, Puzzle, Time};
use crate::read::words::{Cue, Token, TokenKind};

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

pub struct List<'a> {
    pub notation: Notation,
    /// Those that are as long as the first.
    pub tuples: Vec<Tuple>,
    /// If a label or a heading says so.
    pub counted_first: Option<Group>,
    /// Whether the words before the list speak of the second kind first.
    pub hints_at_other_order: bool,
    /// What stands among or after the tuples, and is more than a mark, a number or a label.
    pub other_words: Vec<Token<'a>>,
    /// Whether those words name or count anyone.
    pub speaks_of_people: bool,
    pub has_negation: bool,
    pub claimed: Option<Time>,
}

/// Some of a text, in a puzzle of two kinds of people.
pub struct Finder<'t, 'a> {
    pub puzzle: &'t Puzzle,
    pub kinds: [Group; 2],
    pub nouns: Nouns,
    pub whole: &'a str,
    pub tokens: &'t [Token<'a>],
}

impl<'a> Finder<'_, 'a> {
    pub fn find(&self) -> Option<List<'a>> {
        let span = self.tokens.first()?.at..self.tokens.last()?.end();
        let mut bracketed = tuples::in_brackets(&self.nouns, self.whole, span.clone());
        bracketed.retain(|it| self.has_token_in(&it.span));
        let (numbered, headings): (Vec<_>, Vec<_>) =
            bracketed.into_iter().partition(Tuple::has_numbers);
        if !numbered.is_empty() {
            return self.list(Notation::Brackets, numbered, &headings);
        }
        let lines = tuples::in_lines(&self.nouns, self.tokens);
        if !lines.is_empty() {
            return self.list(Notation::Lines, lines, &[]);
        }
        let mut bare = tuples::bare(&self.nouns, self.whole, span);
        bare.retain(|it| it.has_numbers() && self.has_token_in(&it.span));
        self.list(Notation::Bare, bare, &headings)
    }

    /// A line may have been left out of the tokens, and is then no part of the text.
    fn has_token_in(&self, span: &Range<usize>) -> bool {
        let next = self.tokens.partition_point(|it| it.end() <= span.start);
        self.tokens.get(next).is_some_and(|it| it.at < span.end)
    }

    fn list(&self, notation: Notation, all: Vec<Tuple>, headings: &[Tuple]) -> Option<List<'a>> {
        let length = all.first()?.cells.len();
        let start = all[0].span.start;
        let (tuples, mut others): (Vec<_>, Vec<_>) =
            all.into_iter().partition(|it| it.cells.len() == length);
        if self.are_times(&tuples) {
            return None;
        }
        others.extend(headings.iter().cloned());
        others.sort_by_key(|it| it.span.start);

        let heading = headings
            .iter()
            .rfind(|it| it.span.start < start && it.cells.len() == length);
        let mut cells = tuples[0]
            .cells
            .iter()
            .chain(heading.iter().flat_map(|it| &it.cells));
        let counted_first = cells.find_map(|cell| cell.kind);
        let (before, onward) = self
            .tokens
            .split_at(self.tokens.partition_point(|it| it.at < start));
        let mut named = before
            .iter()
            .rev()
            .filter_map(|it| self.nouns.kind_of(it.text));
        let names_second_first =
            named.next() == Some(self.kinds[0]) && named.any(|it| it == self.kinds[1]);

        let is_other =
            |it: &&Token| is_in(&others, it) || !(is_in(&tuples, it) || self.is_label(it));
        let other_words: Vec<Token> = onward.iter().filter(is_other).copied().collect();
        let end = tuples[tuples.len() - 1].span.end;
        Some(List {
            notation,
            counted_first,
            hints_at_other_order: counted_first.is_none() && names_second_first,
            speaks_of_people: other_words
                .iter()
                .any(|it| it.is_someone() || self.nouns.kind_of(it.text).is_some()),
            has_negation: onward.iter().any(|it| it.has(Cue::Not)),
            other_words,
            claimed: claim(&onward[onward.partition_point(|it| it.at < end)..]),
            tuples: self.without_other_bank(tuples),
        })
    }

    /// An ellipsis is none, since it stands for tuples that are missing.
    fn is_label(&self, token: &Token) -> bool {
        let is_ellipsis = ["..", "…"]
            .iter()
            .any(|it| self.whole[token.at..].starts_with(it));
        let is_no_word = matches!(
            token.kind,
            TokenKind::Mark(_) | TokenKind::Newline | TokenKind::Digits(_)
        );
        (is_no_word && !is_ellipsis) || token.has_any(&LABELS)
    }

    /// Where times differ, a number that is someone's time stands for them.
    fn are_times(&self, tuples: &[Tuple]) -> bool {
        let mut cells = tuples.iter().flat_map(|it| &it.cells);
        let is_time = |value: &str| {
            value
                .parse()
                .is_ok_and(|it: Amount| self.puzzle.times().contains(&it))
        };
        self.puzzle.common_time().is_none() && cells.all(|it| is_time(&it.value))
    }

    /// Where each state has a tuple for either bank, as in `[3,1,0] [0,2,1]`, the first says it all.
    fn without_other_bank(&self, tuples: Vec<Tuple>) -> Vec<Tuple> {
        let [first, second] = self.kinds.map(|kind| Some(kind.len()));
        let has_everyone = |pair: &[Tuple]| {
            let [one, other] = pair else {
                return false;
            };
            let sum = |at: usize| {
                one.cells[at]
                    .number()?
                    .checked_add(other.cells[at].number()?)
            };
            [[first, second], [second, first]].contains(&[sum(0), sum(1)])
        };
        let step = if tuples.chunks(2).all(has_everyone) {
            2
        } else {
            1
        };
        tuples.into_iter().step_by(step).collect()
    }
}

fn is_in(tuples: &[Tuple], token: &Token) -> bool {
    let next = tuples.partition_point(|it| it.span.end <= token.at);
    tuples.get(next).is_some_and(|it| it.span.start <= token.at)
}

/// `Total: 11`.
fn claim(tokens: &[Token]) -> Option<Time> {
    let total = tokens.iter().position(|it| it.has(Cue::Total))?;
    let is_link = |it: &&Token| it.is_mark(":=") || it.has_any(&[Cue::Timing, Cue::Heading]);
    tokens[total + 1..].iter().find(|it| !is_link(it))?.amount()
}
