//! Answers that count alike people, and do not name them: `CC`, “two cannibals”, `(3,3,1)`. People who
//! are alike are of one *kind*, and `nouns` knows what a text may call each kind.
//!
//! In sentences, such people are only marked among the tokens, and the grammar then reads them like
//! any others. `numbered` marks “Cannibal 2”. `parties` finds “two cannibals”, and `marking` marks them.
//!
//! Tuples of numbers are no sentences, and so take a path of their own. `tuples` finds them, and `list`
//! picks those that make the text's list. `counts` takes the numbers from their cells, `readings`
//! makes each schedule that those could mean, and `choice` weighs the schedules.
//!
//! It may use `puzzle`, `schedule` and `read::words`, and in `answer`, `answer_text`.

mod choice;
mod counts;
mod list;
mod marking;
mod nouns;
mod numbered;
mod parties;
mod readings;
mod tuples;

pub use choice::{read_tuples, tuples_or_words};

use crate::puzzle::Puzzle;
use crate::read::words::Token;
use nouns::Nouns;

/// The tokens, with people in the place of the words that count or number those of a kind.
pub fn marked<'a>(puzzle: &Puzzle, whole: &'a str, tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let nouns = Nouns::of(puzzle);
    if nouns.is_empty() {
        return tokens.into();
    }
    let tokens = numbered::marked(&nouns, whole, tokens);
    marking::marked(puzzle, &nouns, whole, &tokens)
}

#[cfg(test)]
mod tests;
