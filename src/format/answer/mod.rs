//! A schedule as people and chatbots write it. A reading is chosen by its form, and never by whether
//! it is legal. Whatever it cannot account for is a doubt, and a doubt is never a verdict.
//!
//! `own` reads the product's own words. For all else, `roll` finds the people in each block, `signs`,
//! `sentences` and `table` find the steps among them, and `schedules` gathers those. `banks` reads a
//! text that gives only who stands where. `verdict` holds the result to the rules.

mod banks;
mod claim;
mod own;
mod roll;
mod schedules;
mod sentences;
mod signs;
mod step;
mod table;
mod verdict;

use std::collections::BTreeMap;
use std::ops::Range;

#[cfg(feature = "cli")]
pub use own::says_none;
use roll::{Alias, Calling, Roll};

use super::prose::{Digits, Prose};
use crate::puzzle::{Puzzle, Time, letter, limits};
use crate::schedule::{Illegal, Schedule};

/// What the user has settled.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub struct Corrections {
    /// Which of the text's schedules is meant.
    pub schedule: Option<usize>,
    /// Who is meant by a name that the puzzle lacks.
    pub names: BTreeMap<String, u32>,
    /// Whether a line, from 1, is a step.
    pub lines: BTreeMap<usize, bool>,
    /// Who moves in a step, by its offset in the text.
    pub steps: BTreeMap<usize, Vec<u32>>,
}

/// What a text was read as.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub struct Answer {
    pub schedule: Schedule,
    /// The line of each crossing, from 1, and its offset in the text.
    pub lines: Vec<usize>,
    pub offsets: Vec<usize>,
    /// The total that the text asserts.
    pub claimed: Option<Time>,
    /// The first line of each schedule in the text, and which of them this is.
    pub starts: Vec<usize>,
    pub chosen: usize,
    pub fault: Option<Fault>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub enum Fault {
    Illegal(Illegal),
    Unreadable(Unreadable),
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub enum Unreadable {
    Empty,
    TooLong,
    Stranger {
        line: usize,
        word: String,
    },
    /// The line may hold a step that was missed or misread.
    Unclear {
        line: usize,
        text: String,
    },
    /// A time stands for either of two people, and the rules tell them apart.
    SharedTime {
        line: usize,
    },
}

impl Answer {
    pub fn refused(cause: Unreadable) -> Self {
        Self {
            fault: Some(Fault::Unreadable(cause)),
            ..Self::default()
        }
    }

    pub fn has_others(&self) -> bool {
        self.starts.len() > 1
    }

    /// The index of the crossing that breaks a rule.
    pub fn fault_crossing(&self) -> Option<usize> {
        if let Some(Fault::Illegal(illegal)) = &self.fault {
            Some(illegal.crossing)
        } else {
            None
        }
    }

    /// The line at fault, from 1.
    pub fn fault_line(&self) -> Option<usize> {
        match self.fault.as_ref()? {
            Fault::Illegal(illegal) => self.lines.get(illegal.crossing).copied(),
            Fault::Unreadable(Unreadable::Empty | Unreadable::TooLong) => None,
            Fault::Unreadable(
                Unreadable::Stranger { line, .. }
                | Unreadable::Unclear { line, .. }
                | Unreadable::SharedTime { line },
            ) => Some(*line),
        }
    }
}

/// Reads a schedule, or the start of one, and holds it to every rule but the torch's length.
pub fn read(puzzle: &Puzzle, text: &str, corrections: &Corrections) -> Answer {
    if text.len() > limits::ANSWER_BYTES {
        return Answer::refused(Unreadable::TooLong);
    }
    let source = Source {
        puzzle,
        text,
        lines: lines(text),
        corrections,
    };
    if let Some(attempts) = own::read(&source) {
        let unused = (puzzle.people() as u32..26).map(|it| Alias::Stranger(letter(it).into()));
        return verdict::judge(&source, attempts, &unused.collect::<Vec<_>>(), None);
    }
    let prose = Prose::new(text, &roll::names(puzzle), Digits::People);
    let by = |calling| {
        let mut roll = Roll::new(puzzle, &prose, &corrections.names, calling);
        let (attempts, is_whole) = schedules::read(&source, &prose, &mut roll);
        (
            verdict::judge(&source, attempts, &roll.aliases, Some(&prose)),
            is_whole,
        )
    };
    let (by_names, is_whole) = by(Calling::Names);
    if is_whole || by_names.schedule.len() > 2 {
        return by_names;
    }
    let (by_numbers, _) = by(Calling::Numbers);
    if by_numbers.schedule.len() > by_names.schedule.len() {
        by_numbers
    } else {
        by_names
    }
}

/// A text's lines, whatever ends them.
pub fn lines(text: &str) -> Vec<Range<usize>> {
    let (mut lines, mut start) = (Vec::new(), 0);
    for (at, _) in text.match_indices(['\n', '\r']) {
        if at >= start {
            lines.push(start..at);
            start = at + if text[at..].starts_with("\r\n") { 2 } else { 1 };
        }
    }
    lines.push(start..text.len());
    lines
}

struct Source<'a> {
    puzzle: &'a Puzzle,
    text: &'a str,
    lines: Vec<Range<usize>>,
    corrections: &'a Corrections,
}

impl Source<'_> {
    fn line_at(&self, offset: usize) -> usize {
        self.lines.partition_point(|line| line.start <= offset)
    }
}

#[cfg(test)]
mod tests;
#[cfg(test)]
mod trust;
