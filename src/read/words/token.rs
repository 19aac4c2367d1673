//! A token: a word, a phrase, a number, a name or a mark, with its place in the text and its cues.

use std::ops::Range;

use super::cue::{Cue, Cues};
use crate::puzzle::{Amount, Group};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    Word,
    /// A number in digits. It is `None` if it is badly written, or no amount can hold it.
    Digits(Option<Amount>),
    /// A number in words.
    Spelled(Amount),
    /// Someone, by their position.
    Name(u32),
    /// Any one of these alike people.
    OneOf(Group),
    Mark(char),
    Newline,
}

/// The space before a token.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    None,
    Space,
    /// A tab or several spaces, as between the columns of a table.
    Wide,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub text: &'a str,
    /// Its offset in the whole text, in bytes.
    pub at: usize,
    pub kind: TokenKind,
    pub cues: Cues,
    pub gap: Gap,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.at + self.text.len()
    }

    pub fn has(&self, cue: Cue) -> bool {
        self.cues.has(cue)
    }

    pub fn has_any(&self, cues: &[Cue]) -> bool {
        self.cues.has_any(cues)
    }

    pub fn person(&self) -> Option<u32> {
        match self.kind {
            TokenKind::Name(person) => Some(person),
            _ => None,
        }
    }

    pub fn is_someone(&self) -> bool {
        matches!(self.kind, TokenKind::Name(_) | TokenKind::OneOf(_))
    }

    /// Whether it is any one of the characters of `marks`.
    pub fn is_mark(&self, marks: &str) -> bool {
        matches!(self.kind, TokenKind::Mark(mark) if marks.contains(mark))
    }

    pub fn is_word(&self) -> bool {
        self.kind == TokenKind::Word
    }

    pub fn is_newline(&self) -> bool {
        self.kind == TokenKind::Newline
    }

    pub fn is_digits(&self) -> bool {
        matches!(self.kind, TokenKind::Digits(_))
    }

    pub fn is_capitalised(&self) -> bool {
        self.text.starts_with(char::is_uppercase)
    }

    pub fn starts_in_lowercase(&self) -> bool {
        self.text.starts_with(char::is_lowercase)
    }

    pub fn amount(&self) -> Option<Amount> {
        match self.kind {
            TokenKind::Digits(amount) => amount,
            TokenKind::Spelled(amount) => Some(amount),
            _ => None,
        }
    }
}

/// The bytes of the text from the first of some tokens to the last.
pub fn span_of(tokens: &[Token]) -> Range<usize> {
    match (tokens.first(), tokens.last()) {
        (Some(first), Some(last)) => first.at..last.end(),
        _ => 0..0,
    }
}

/// One token that takes the place of one or more.
pub struct Merge<'a> {
    pub token: Token<'a>,
    /// How many it replaces.
    pub length: usize,
}

impl<'a> Merge<'a> {
    /// A token that covers all of `parts` in `text`.
    pub fn of(text: &'a str, parts: &[Token<'a>], kind: TokenKind, cues: Cues) -> Self {
        Self {
            token: Token {
                text: &text[span_of(parts)],
                kind,
                cues,
                ..parts[0]
            },
            length: parts.len(),
        }
    }
}

/// Replaces tokens from left to right, in place. `next` is given the last token that was made, and
/// those that are still to be replaced.
pub fn merged<'a>(
    mut tokens: Vec<Token<'a>>,
    next: impl Fn(Option<&Token<'a>>, &[Token<'a>]) -> Merge<'a>,
) -> Vec<Token<'a>> {
    let mut made = 0;
    let mut used = 0;
    while used < tokens.len() {
        let merge = next(tokens[..made].last(), &tokens[used..]);
        tokens[made] = merge.token;
        made += 1;
        used += merge.length;
    }
    tokens.truncate(made);
    tokens
}
