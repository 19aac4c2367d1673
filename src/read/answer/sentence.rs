//! Gives one sentence to the grammar, and to the drafter if it does not parse.

use super::drafter::SentenceDrafter;
use super::grammar;
use super::statement::Statement;
use crate::read::words::Token;

/// What a sentence or a table's row is taken to say.
pub struct Interpretation<'a> {
    pub statements: Vec<Statement>,
    /// The word at which the grammar failed, if the statements are only guessed.
    pub stuck_at: Option<Token<'a>>,
}

pub fn parse_or_draft<'a>(
    sentence: &[Token<'a>],
    drafter: &mut SentenceDrafter,
) -> Interpretation<'a> {
    match grammar::sentence(sentence) {
        Ok(statements) => {
            drafter.remember(&statements);
            Interpretation {
                statements,
                stuck_at: None,
            }
        }
        Err(error) => Interpretation {
            statements: drafter.draft(sentence),
            stuck_at: sentence.get(error.location).or(sentence.last()).copied(),
        },
    }
}
