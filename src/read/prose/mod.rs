//! What the readers of riddles and of answers both start from: a text as tokens, in lines and
//! sentences.
//!
//! [`Prose::new`] takes the tokens that `words` makes. Then `wrapping` drops the line breaks that
//! mean nothing, and `quantities` joins each number with its unit. A reader cuts the result into
//! lines and sentences with `blocks`.
//!
//! It may use `printable` and `puzzle`, and in `read`, `error`, `quantity` and `words`.

mod blocks;
mod quantities;
mod wrapping;

pub use blocks::{Block, BlockStart, blocks, sentences, without_number};
pub use quantities::{amount, unit};

use super::words::{Cue, Cues, Gap, KnownNames, Language, Token, Topic, is_ideograph, span_of};

pub struct Prose<'a> {
    pub text: &'a str,
    pub language: &'static Language,
    /// Without the line breaks that only wrap a sentence or lay out a list in brackets.
    pub tokens: Vec<Token<'a>>,
}

impl<'a> Prose<'a> {
    pub fn new(text: &'a str, names: &KnownNames, topic: Topic) -> Self {
        let language = Language::of(text, topic);
        let mut tokens = language.tokens(text, names);
        wrapping::join_wrapped_lines(&mut tokens, topic);
        let mut tokens = quantities::joined(text, tokens, language, topic);
        add_cues_of_form(&mut tokens);
        Self {
            text,
            language,
            tokens,
        }
    }

    pub fn text_of(&self, tokens: &[Token]) -> &'a str {
        &self.text[span_of(tokens)]
    }
}

/// Every cue that any of some tokens has.
pub fn cues(tokens: &[Token]) -> Cues {
    tokens.iter().map(|token| token.cues).collect()
}

/// Gives each word the cues that follow from how it is written.
fn add_cues_of_form(tokens: &mut [Token]) {
    let mut follows_digits = false;
    for token in tokens {
        if token.is_word() {
            let is_unknown = token.cues.is_empty();
            if is_unknown {
                token.cues.add(Cue::Unknown);
            }
            if token.is_capitalised() && (is_unknown || token.text.len() == 1) {
                token.cues.add(Cue::Proper);
            }
            if follows_digits && token.gap == Gap::None && !token.text.starts_with(is_ideograph) {
                token.cues.add(Cue::Suffix);
            }
        }
        follows_digits = token.has(Cue::Digits);
    }
}
