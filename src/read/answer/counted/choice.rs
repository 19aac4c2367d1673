//! Chooses among the readings of a list of tuples, and says whether that is more than a draft.
//!
//! Unless the text says otherwise, the kinds are presumed to come in the puzzle's order. That reading
//! gets a verdict only if it keeps the rules for longer than any other does.

use std::cmp::Reverse;

use super::counts::KindOrder;
use super::list::{ListFinder, TupleList};
use super::nouns::Nouns;
use super::readings::{TupleReader, TupleReading};
use crate::puzzle::{Alike, Puzzle};
use crate::read::answer::answer_text::AnswerText;
use crate::read::answer::{Answer, Attempt, Doubt};
use crate::read::words::Token;
use crate::schedule::{Cause, replay};

/// The better of what a text's tuples say, and what its sentences were read as.
pub fn tuples_or_words(
    puzzle: &Puzzle,
    text: &AnswerText,
    tokens: &[Token],
    in_words: Answer,
) -> Answer {
    let rank = |answer: &Answer| {
        let merit = answer.attempt().map(|attempt| Merit::of(puzzle, attempt));
        (answer.doubt.is_none(), merit)
    };
    match read_tuples(puzzle, text, tokens, in_words.attempt()) {
        Some(in_tuples) if in_words.attempt().is_none() || rank(&in_tuples) >= rank(&in_words) => {
            in_tuples
        }
        _ => in_words,
    }
}

/// `None` unless the puzzle has just two kinds of people, and the text has tuples. `in_words` is what
/// the text's sentences say, which may confirm them.
pub fn read_tuples(
    puzzle: &Puzzle,
    text: &AnswerText,
    tokens: &[Token],
    in_words: Option<&Attempt>,
) -> Option<Answer> {
    let alike = Alike::of(puzzle);
    let kinds = KindOrder::of(puzzle, &alike)?;
    let finder = ListFinder {
        puzzle,
        kinds,
        nouns: Nouns::of(puzzle),
        whole: text.whole,
        tokens,
    };
    let list = finder.find()?;
    let presumed = if list.counted_first == Some(kinds.second) {
        kinds.swapped()
    } else {
        kinds
    };
    let readings = ranked_readings(puzzle, text, &list, presumed);
    let (best, others) = readings.split_first()?;

    let is_finished = Merit::of(puzzle, &best.attempt).is_finished;
    let is_tied = |next: &TupleReading| rank(puzzle, next) == rank(puzzle, best);
    let is_presumed = best.attempt.counted_first == presumed.someone_counted_first();
    let is_order_sure = is_presumed
        && !others.first().is_some_and(is_tied)
        && (is_finished || !list.hints_at_other_order);
    let attempt_of = |reading: &TupleReading| Attempt {
        claimed: list.claimed,
        ..reading.attempt.clone()
    };
    let mut answer = Answer::sure(attempt_of(best));
    if is_order_sure {
        let words_agree =
            in_words.is_some_and(|other| other.schedule.is_like(&best.attempt.schedule, &alike));
        let words_object = list.has_negation || (list.speaks_of_people && !words_agree);
        answer.doubt = other_doubt(puzzle, text, &list, best, is_finished && !words_object);
    } else {
        answer.doubt = Some(Doubt::WhoIsCounted);
        let has_other_order =
            |other: &&TupleReading| other.attempt.counted_first != best.attempt.counted_first;
        if let Some(rival) = others.iter().find(has_other_order) {
            answer.attempts.push(attempt_of(rival));
        }
    }
    Some(answer)
}

/// Each schedule that a list could mean, from the best to the worst.
fn ranked_readings(
    puzzle: &Puzzle,
    text: &AnswerText,
    list: &TupleList,
    presumed: KindOrder,
) -> Vec<TupleReading> {
    let mut orders = vec![presumed];
    if list.counted_first.is_none() {
        orders.push(presumed.swapped());
    }
    let mut readings: Vec<TupleReading> = Vec::new();
    for kinds in orders {
        let reader = TupleReader {
            puzzle,
            text,
            kinds,
        };
        for reading in reader.readings(list) {
            let schedule = &reading.attempt.schedule;
            if readings
                .iter()
                .all(|known| known.attempt.schedule != *schedule)
            {
                readings.push(reading);
            }
        }
    }
    readings.sort_by_cached_key(|reading| Reverse(rank(puzzle, reading)));
    readings
}

fn rank(puzzle: &Puzzle, reading: &TupleReading) -> impl Ord + use<> {
    (Merit::of(puzzle, &reading.attempt), reading.is_unambiguous)
}

/// How well an attempt does. The first field counts for most.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    /// Whether it keeps the rules, and gets everyone home.
    is_finished: bool,
    /// How many of its crossings come before its first fault.
    good_crossings: usize,
}

impl Merit {
    fn of(puzzle: &Puzzle, attempt: &Attempt) -> Self {
        let before_wrong_way = attempt.wrong_way.unwrap_or(attempt.schedule.len());
        match replay(puzzle, &attempt.schedule) {
            Ok(outcome) => Self {
                is_finished: outcome.finished && attempt.wrong_way.is_none(),
                good_crossings: before_wrong_way,
            },
            Err(illegal) => Self {
                is_finished: false,
                good_crossings: before_wrong_way.min(illegal.crossing),
            },
        }
    }
}

/// What makes a reading a draft, although its order of kinds is sure. One that `is_confirmed` may have
/// any words around it.
fn other_doubt(
    puzzle: &Puzzle,
    text: &AnswerText,
    list: &TupleList,
    reading: &TupleReading,
    is_confirmed: bool,
) -> Option<Doubt> {
    let goes_on_after_goal = replay(puzzle, &reading.attempt.schedule)
        .is_err_and(|illegal| matches!(illegal.cause, Cause::AlreadyAcross | Cause::AlreadyHome));
    if let Some(span) = &reading.misfit {
        Some(text.unclear(span.clone()))
    } else if goes_on_after_goal {
        Some(Doubt::SeveralAttempts)
    } else if is_confirmed {
        None
    } else if let Some(word) = list.other_words.first() {
        Some(text.not_parsed(word))
    } else if reading.is_unambiguous {
        None
    } else {
        Some(text.unclear(list.tuples[0].span.clone()))
    }
}
