//! A schedule as people and chatbots write it. What is parsed gets a verdict, and what is guessed is
//! a draft.
//!
//! `exports` reads what programs write. Any other text goes through these in turn, as `written` shows:
//!
//! 1. `answer_line` takes the line that is given as the answer, if there is one.
//! 2. `names` marks the words that stand for people, and `counted` those that count alike ones.
//! 3. `passages` gives each sentence to the `grammar`, or to the `drafter` if it does not parse.
//! 4. `runs` follows the steps from bank to bank, and `candidates` picks those that are schedules.
//! 5. `certainty` says whether that is more than a draft.
//!
//! `counted` also reads a list of tuples such as `(3,3,1)`, which has no sentences.

mod ambiguity;
mod answer_line;
mod banks;
mod candidates;
mod certainty;
mod counted;
mod drafter;
mod exports;
mod grammar;
mod names;
mod passages;
mod runs;
mod statement;
mod states;
mod table;
mod written;

use std::ops::Range;

use crate::printable::quotable;
use crate::puzzle::{Puzzle, Time, limits};
use crate::schedule::Schedule;

/// What a text was read as.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub struct Answer {
    /// The different schedules in the text. There are several only in a draft.
    pub attempts: Vec<Attempt>,
    /// The one that is most likely meant.
    pub chosen: usize,
    /// Why it gets no verdict. With an attempt, that makes it a draft.
    pub doubt: Option<Doubt>,
    /// Whether its answer line says that there is no schedule.
    pub says_none: bool,
}

/// One schedule in a text, or the start of one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub struct Attempt {
    pub schedule: Schedule,
    /// Where each crossing is told.
    pub sources: Vec<Source>,
    /// The total that the text asserts.
    pub claimed: Option<Time>,
    /// The first crossing that is said to go the other way than its turn does.
    pub turned: Option<usize>,
    /// For tuples of numbers, someone of the kind that the first number is taken to count.
    pub counted_first: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub struct Source {
    /// From 1.
    pub line: usize,
    /// In bytes.
    pub span: Range<usize>,
}

/// Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub enum Doubt {
    NoSteps,
    TooLong,
    SeveralAttempts,
    /// Tuples of numbers could count either kind of people first.
    WhoIsCounted,
    /// The grammar stops at this word.
    NotParsed {
        line: usize,
        word: String,
    },
    /// These words could mean two things, or do not fit the rest.
    Unclear {
        line: usize,
        text: String,
    },
}

impl Doubt {
    pub fn line(&self) -> Option<usize> {
        match self {
            Self::NoSteps | Self::TooLong | Self::SeveralAttempts | Self::WhoIsCounted => None,
            Self::NotParsed { line, .. } | Self::Unclear { line, .. } => Some(*line),
        }
    }
}

impl Answer {
    fn sure(attempt: Attempt) -> Self {
        Self {
            attempts: vec![attempt],
            ..Self::default()
        }
    }

    fn refused(doubt: Doubt) -> Self {
        Self {
            doubt: Some(doubt),
            ..Self::default()
        }
    }

    pub fn attempt(&self) -> Option<&Attempt> {
        self.attempts.get(self.chosen)
    }

    /// Whether a text that was taken for something else is likely an answer: it has a crossing
    /// together, and either states its total or goes on for a while.
    pub fn looks_like_one(&self) -> bool {
        self.attempt().is_some_and(|attempt| {
            let has_party = attempt.schedule.crossings().any(|people| people.len() > 1);
            let is_whole = self.doubt.is_none() && attempt.claimed.is_some();
            has_party && (is_whole || attempt.schedule.len() > 2)
        })
    }

    pub fn draft(&self) -> Option<&Attempt> {
        self.attempt().filter(|_| self.doubt.is_some())
    }
}

pub fn read(puzzle: &Puzzle, text: &str) -> Answer {
    if text.len() > limits::ANSWER_BYTES {
        return Answer::refused(Doubt::TooLong);
    }
    let text = Text::new(text);
    match exports::read(puzzle, &text) {
        Some(attempts) => Answer {
            chosen: attempts.len() - 1,
            doubt: (attempts.len() > 1).then_some(Doubt::SeveralAttempts),
            attempts,
            says_none: false,
        },
        None => written::read(puzzle, &text),
    }
}

/// A text, with where its lines are.
struct Text<'a> {
    whole: &'a str,
    lines: Vec<Range<usize>>,
}

impl<'a> Text<'a> {
    fn new(whole: &'a str) -> Self {
        let mut lines = Vec::new();
        let mut start = 0;
        for (at, _) in whole.match_indices(['\n', '\r']) {
            if at >= start {
                lines.push(start..at);
                start = at
                    + if whole[at..].starts_with("\r\n") {
                        2
                    } else {
                        1
                    };
            }
        }
        lines.push(start..whole.len());
        Self { whole, lines }
    }

    fn line_at(&self, offset: usize) -> usize {
        self.lines.partition_point(|line| line.start <= offset)
    }

    fn line_around(&self, offset: usize) -> Range<usize> {
        self.lines[self.line_at(offset) - 1].clone()
    }

    fn unclear(&self, span: Range<usize>) -> Doubt {
        Doubt::Unclear {
            line: self.line_at(span.start),
            text: quotable(&self.whole[span]),
        }
    }

    fn source(&self, span: Range<usize>) -> Source {
        Source {
            line: self.line_at(span.start),
            span,
        }
    }
}

#[cfg(test)]
mod remark_tests;
#[cfg(test)]
mod tests;
