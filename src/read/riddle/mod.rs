//! A puzzle told in words. A text is parsed if its every sentence matches one of its language's
//! patterns in whole. Of any other, the drafter makes a puzzle for the user to look over.

mod drafter;
mod names;
mod numbers;
mod parser;
mod pattern;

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
