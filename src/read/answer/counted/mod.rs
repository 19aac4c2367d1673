//! Answers that count alike people, and do not name them: `CC`, “two cannibals”, `(3,3,1)`.
//!
//! `parties` and `numbered` mark such people among a text's tokens, and the grammar then reads them
//! like any others. Tuples of numbers are no sentences, and so have a way of their own: `tuples` and
//! `list` find them, `readings` says what they may mean, and `choice` weighs that.

mod choice;
mod list;
mod nouns;
mod numbered;
mod parties;
mod readings;
mod tuples;

pub use choice::with_tuples;

use crate::puzzle::Puzzle;
use crate::read::words::Token;
use nouns::Nouns;

/// The tokens, with people in the place of the words that count or number those of a kind.
pub fn marked<'a>(puzzle: &Puzzle, whole: &'a str, tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let nouns = Nouns::of(puzzle);
    if nouns.is_empty() {
        return tokens.into();
    }
    parties::marked(
        puzzle,
        &nouns,
        whole,
        &numbered::marked(&nouns, whole, tokens),
    )
}

#[cfg(test)]
mod tests;
