//! A puzzle told in words. A text is parsed if its every sentence matches one of its language's
//! patterns in whole. Of any other, the drafter makes a puzzle for the user to look over.
//!
//! - `parser` gathers the facts of the clauses that `pattern` matches.
//! - `drafter` makes the guess. `numbers` says what the words around a number suggest, `times`
//!   picks the people's times and the torch's, and `names` finds whose each time is.
//!
//! It may use `words`, `prose` and `quantity`.

mod drafter;
mod names;
mod numbers;
mod parser;
mod pattern;
mod times;

use std::ops::Range;

pub use drafter::draft;
pub use parser::parse;

/// Words that a draft has used, by where they are in the text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub struct Highlight {
    pub span: Range<usize>,
    pub part: PuzzlePart,
}

/// The part of the puzzle that some words gave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub enum PuzzlePart {
    Person,
    Torch,
    Bridge,
    Twist,
}

#[cfg(test)]
mod tests;
