//! Reads a schedule as people and chatbots write it. What is parsed gets a verdict, and what is
//! guessed is only a draft.
//!
//! [`read`] first offers the text to `exports`, which reads what programs write. Any other text is
//! cut into tokens. If a line of it is given as the answer, `answer_line` picks that out. `written`
//! then takes the tokens through these stages:
//!
//! 1. **Who is named.** `counted` marks the words that count alike people, and `names` those that
//!    stand for one person, with the help of `legend` and `letters`.
//! 2. **What is said.** `passages` cuts the tokens into sentences and the rows of a `table`. Each
//!    `sentence` is parsed by the `grammar`, or else guessed at by the `drafter`, and becomes a list
//!    of `statement`s. If they only say who stands where, `states` works out the steps between.
//! 3. **What happens.** `walk` follows the steps, while `banks` keeps track of who is where. The
//!    result is `runs`: each run is one attempt at the puzzle.
//! 4. **Which is meant.** `candidates` keeps the runs that look like schedules, and picks one.
//! 5. **How sure that is.** `certainty` weighs the `evidence` for that run, asks `ambiguity` for a
//!    second reading, and so decides between a verdict and a draft.
//!
//! A list of tuples such as `(3,3,1)` has no sentences. `counted` reads it apart from these stages,
//! and the better of the two results is kept. `answer_text` turns offsets into lines for all of them.
//!
//! It may use `printable`, `puzzle`, `schedule` and `export`, and in `read`, `words` and `prose`.

mod ambiguity;
mod answer_line;
mod answer_text;
mod banks;
mod candidates;
mod certainty;
mod counted;
mod drafter;
mod evidence;
mod exports;
mod grammar;
mod legend;
mod letters;
mod names;
mod passages;
mod runs;
mod sentence;
mod statement;
mod states;
mod table;
mod walk;
mod written;

use std::ops::Range;

use super::prose::Prose;
use super::words::Topic;
use crate::puzzle::{Puzzle, Time, limits};
use crate::schedule::Schedule;
use answer_text::AnswerText;
use written::WrittenReader;

pub fn read(puzzle: &Puzzle, text: &str) -> Answer {
    if text.len() > limits::ANSWER_BYTES {
        return Answer::refused(Doubt::TooLong);
    }
    let text = AnswerText::new(text);
    if let Some(attempts) = exports::read(puzzle, &text) {
        return Answer {
            chosen: attempts.len() - 1,
            doubt: (attempts.len() > 1).then_some(Doubt::SeveralAttempts),
            attempts,
        };
    }
    let tokens = Prose::new(text.whole, &names::known(puzzle), Topic::Answers).tokens;
    let reader = WrittenReader {
        puzzle,
        text: &text,
    };
    answer_line::read(&reader, &tokens).unwrap_or_else(|| reader.read(&tokens))
}

/// What a text was read as.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub struct Answer {
    /// The different schedules in the text. There are several only in a draft.
    pub attempts: Vec<Attempt>,
    /// The index of the attempt that is most likely meant.
    pub chosen: usize,
    /// Why it gets no verdict. With an attempt, that makes it a draft.
    pub doubt: Option<Doubt>,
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
    /// Whether the text asserts that there is no schedule. There are then no crossings.
    pub says_none: bool,
    /// The first crossing that is said to go back when its turn is to go over, or the reverse.
    pub wrong_way: Option<usize>,
    /// For tuples of numbers, someone of the kind that the first number is taken to count.
    pub counted_first: Option<u32>,
}

/// Where in the text a crossing is told.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub struct Source {
    /// From 1.
    pub line: usize,
    /// In bytes.
    pub span: Range<usize>,
}

/// Why a text gets no verdict. Lines count from 1.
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

    /// The chosen attempt, if it is only a guess.
    pub fn draft(&self) -> Option<&Attempt> {
        self.attempt().filter(|_| self.doubt.is_some())
    }
}

#[cfg(test)]
mod remark_tests;
#[cfg(test)]
mod tests;
