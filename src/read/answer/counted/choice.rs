//! Chooses among the readings of a list of tuples, and says whether that is more than a draft.
//!
//! Unless the text says otherwise, the kinds are presumed to come in the puzzle's order. That reading
//! gets a verdict only if it keeps the rules for longer than any other does.

use std::cmp::Reverse;

use super::list::{Finder, List};
use super::nouns::Nouns;
use super::readings::{Reader, Reading};
use crate::printable::excerpt;
use crate::puzzle::{Alike, Puzzle};
use crate::read::answer::{Answer, Attempt, Doubt, Text};
use crate::read::words::Token;
use crate::schedule::{Cause, replay};

/// The better of what a text's tuples say, and what its sentences were read as.
pub fn with_tuples(puzzle: &Puzzle, text: &Text, tokens: &[Token], in_words: Answer) -> Answer {
    let rank = |it: &Answer| (it.doubt.is_none(), it.attempt().map(|it| merit(puzzle, it)));
    let in_tuples = read(puzzle, text, tokens, in_words.attempt());
    let is_better = |it: &Answer| in_words.attempt().is_none() || rank(it) >= rank(&in_words);
    in_tuples.filter(is_better).unwrap_or(in_words)
}

/// `None` unless the puzzle has just two kinds of people, and the text has tuples.
fn read(
    puzzle: &Puzzle,
    text: &Text,
    tokens: &[Token],
    in_words: Option<&Attempt>,
) -> Option<Answer> {
    let alike = Alike::of(puzzle);
    let &[first, second] = alike.groups() else {
        return None;
    };
    if (first | second).len() < puzzle.people() {
        return None;
    }
    let finder = Finder {
        puzzle,
        kinds: [first, second],
        nouns: Nouns::of(puzzle),
        whole: text.whole,
        tokens,
    };
    let list = finder.find()?;
    let orders = match list.counted_first {
        Some(kind) if kind == second => vec![[second, first]],
        Some(_) => vec![[first, second]],
        None => vec![[first, second], [second, first]],
    };
    let mut readings: Vec<Reading> = Vec::new();
    for reading in orders.iter().flat_map(|&kinds| {
        Reader {
            puzzle,
            text,
            kinds,
        }
        .readings(&list)
    }) {
        if readings
            .iter()
            .all(|it| it.attempt.schedule != reading.attempt.schedule)
        {
            readings.push(reading);
        }
    }
    let rank = |it: &Reading| (merit(puzzle, &it.attempt), it.is_plain);
    readings.sort_by_cached_key(|it| Reverse(rank(it)));
    let (best, others) = readings.split_first()?;

    let (is_finished, _) = merit(puzzle, &best.attempt);
    let has_rival = others.first().is_some_and(|next| rank(next) == rank(best));
    let is_presumed = best.attempt.counted_first == orders[0][0].people().next();
    let is_order_sure = is_presumed && !has_rival && (is_finished || !list.hints_at_other_order);
    let mut offered = vec![best];
    let doubt = if is_order_sure {
        let agrees = in_words.is_some_and(|it| it.schedule.is_like(&best.attempt.schedule, &alike));
        let is_confirmed = is_finished && !list.has_negation && (agrees || !list.speaks_of_people);
        doubt(puzzle, text, &list, best, is_confirmed)
    } else {
        offered.extend(
            others
                .iter()
                .find(|it| it.attempt.counted_first != best.attempt.counted_first),
        );
        Some(Doubt::WhoIsCounted)
    };
    let attempt = |it: &Reading| Attempt {
        claimed: list.claimed,
        ..it.attempt.clone()
    };
    Some(Answer {
        attempts: offered.into_iter().map(attempt).collect(),
        doubt,
        ..Answer::default()
    })
}

/// Whether it gets everyone home, and how many of its crossings keep the rules.
fn merit(puzzle: &Puzzle, attempt: &Attempt) -> (bool, usize) {
    match (replay(puzzle, &attempt.schedule), attempt.turned) {
        (Ok(outcome), None) => (outcome.finished, attempt.schedule.len()),
        (Ok(_), Some(turned)) => (false, turned),
        (Err(illegal), turned) => (false, illegal.crossing.min(turned.unwrap_or(usize::MAX))),
    }
}

/// What else makes a reading a draft. One that `is_confirmed` may have any words around it.
fn doubt(
    puzzle: &Puzzle,
    text: &Text,
    list: &List,
    reading: &Reading,
    is_confirmed: bool,
) -> Option<Doubt> {
    let fault = replay(puzzle, &reading.attempt.schedule)
        .err()
        .map(|it| it.cause);
    if let Some(span) = reading.misfit.clone() {
        Some(text.unclear(span))
    } else if matches!(fault, Some(Cause::AlreadyAcross | Cause::AlreadyHome)) {
        Some(Doubt::SeveralAttempts)
    } else if is_confirmed {
        None
    } else if let Some(word) = list.other_words.first() {
        Some(Doubt::NotParsed {
            line: text.line_at(word.at),
            word: excerpt(word.text),
        })
    } else {
        (!reading.is_plain).then(|| text.unclear(list.tuples[0].span.clone()))
    }
}
