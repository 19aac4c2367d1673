//! Text as words, numbers and marks, without its Markdown, LaTeX and tags.

use super::{Cue, Cues};
use crate::printable::is_invisible;
use crate::puzzle::{Amount, Group};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    Word,
    /// `None` if no amount holds it.
    Digits(Option<Amount>),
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
    /// As between the columns of a table.
    Wide,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub text: &'a str,
    /// Its offset in the whole text.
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
        if let TokenKind::Name(person) = self.kind {
            Some(person)
        } else {
            None
        }
    }

    pub fn is_someone(&self) -> bool {
        matches!(self.kind, TokenKind::Name(_) | TokenKind::OneOf(_))
    }

    pub fn is_mark(&self, marks: &str) -> bool {
        matches!(self.kind, TokenKind::Mark(mark) if marks.contains(mark))
    }

    pub fn is_digits(&self) -> bool {
        matches!(self.kind, TokenKind::Digits(_))
    }

    pub fn is_capitalised(&self) -> bool {
        self.text.starts_with(char::is_uppercase)
    }

    pub fn amount(&self) -> Option<Amount> {
        match self.kind {
            TokenKind::Digits(amount) => amount,
            TokenKind::Spelled(amount) => Some(amount),
            _ => None,
        }
    }
}

/// A full-width letter, digit or sign, or a curly apostrophe, as its ASCII twin.
pub fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from((u32::from(character) - 0xFEE0) as u8),
        '。' => '.',
        '’' | '‘' => '\'',
        _ => character,
    }
}

/// Such writing has no spaces, so each character is an atom.
pub fn is_ideograph(character: char) -> bool {
    matches!(character, '\u{3040}'..='\u{30FF}' | '\u{3400}'..='\u{9FFF}')
}

/// The smallest tokens: none has cues yet.
pub fn atoms(text: &str) -> Vec<Token<'_>> {
    let (mut atoms, mut at, mut gap) = (Vec::new(), 0, Gap::None);
    // For each open brace, whether it belongs to a LaTeX command.
    let mut braces = Vec::new();
    while let Some(first) = text[at..].chars().next() {
        let rest = &text[at..];
        let (kind, length) = match first {
            '{' => {
                braces.push(ends_in_command(&text[..at]));
                (
                    (braces.last() == Some(&false)).then_some(TokenKind::Mark('{')),
                    1,
                )
            }
            '}' => (
                (braces.pop() != Some(true)).then_some(TokenKind::Mark('}')),
                1,
            ),
            '\\' if rest[1..].starts_with(['{', '}']) => {
                (Some(TokenKind::Mark(rest.as_bytes()[1].into())), 2)
            }
            _ => atom(rest, first),
        };
        match kind {
            Some(kind) => {
                let text = &rest[..length];
                atoms.push(Token {
                    text,
                    at,
                    kind,
                    cues: Cues::default(),
                    gap,
                });
                gap = Gap::None;
            }
            None if first == '\t' || rest.starts_with("  ") => gap = Gap::Wide,
            None if first.is_whitespace() || "_\\~<".contains(first) => gap = gap.max(Gap::Space),
            None => {}
        }
        at += length;
    }
    atoms
}

fn ends_in_command(before: &str) -> bool {
    let start = before.trim_end_matches(|it: char| it.is_ascii_alphabetic());
    start.len() < before.len() && start.ends_with('\\')
}

/// What some text starts with, or `None` for space and markup, and its length.
fn atom(text: &str, first: char) -> (Option<TokenKind>, usize) {
    let run = |from: usize, belongs: fn(char) -> bool| {
        text[from..]
            .find(|it| !belongs(narrow(it)))
            .map_or(text.len(), |length| from + length)
    };
    let is_digit = |it: char| it.is_ascii_digit();
    match narrow(first) {
        '\r' if text.starts_with("\r\n") => (Some(TokenKind::Newline), 2),
        '\n' | '\r' => (Some(TokenKind::Newline), 1),
        '0'..='9' => {
            let whole = run(0, is_digit);
            let has_decimals = text[whole..]
                .strip_prefix('.')
                .is_some_and(|it| it.starts_with(is_digit));
            let end = if has_decimals {
                run(whole + 1, is_digit)
            } else {
                whole
            };
            let digits: String = text[..end].chars().map(narrow).collect();
            (Some(TokenKind::Digits(digits.parse().ok())), end)
        }
        '\\' if first == '\\' => match run(1, |it| it.is_ascii_alphabetic()) {
            1 => (
                None,
                1 + usize::from(text[1..].starts_with(['(', ')', '[', ']', ',', ';', '\\'])),
            ),
            _ if text.starts_with("\\n") && !text[2..].starts_with(char::is_lowercase) => {
                (Some(TokenKind::Newline), 2)
            }
            end if ["arrow", "\\to", "\\gets", "boxed"]
                .iter()
                .any(|it| text[..end].ends_with(it)) =>
            {
                (Some(TokenKind::Word), end)
            }
            end => (None, end),
        },
        // What is struck out, or only thought, is not part of what is said.
        '~' if let Some(length) = enclosed(text, "~~", "~~", 200) => (None, length),
        '<' if let Some(length) = enclosed(text, "<think>", "</think>", usize::MAX) => {
            (None, length)
        }
        '<' if let Some(length) = tag(text) => (None, length),
        '*' | '_' | '`' | '$' | '~' | '"' | '“' | '”' => (None, first.len_utf8()),
        _ if first.is_whitespace() || is_invisible(first) => (None, first.len_utf8()),
        _ if is_ideograph(first) => (Some(TokenKind::Word), first.len_utf8()),
        letter if letter.is_alphabetic() => {
            let is_accent = |it| matches!(it, '\u{300}'..='\u{36F}');
            let end =
                text.find(|it: char| !(it.is_alphanumeric() || is_accent(it)) || is_ideograph(it));
            (Some(TokenKind::Word), end.unwrap_or(text.len()))
        }
        mark => (Some(TokenKind::Mark(mark)), first.len_utf8()),
    }
}

/// The length of a passage between two marks, if they are at most `reach` bytes apart.
fn enclosed(text: &str, open: &str, close: &str, reach: usize) -> Option<usize> {
    let inside = text.strip_prefix(open)?;
    // The search ends at the next opening too, so that no stretch is searched twice.
    let within = &inside[..inside.floor_char_boundary(reach)];
    let end = within
        .match_indices(&open[..1])
        .map(|(at, _)| at)
        .find(|&at| within[at..].starts_with(close) || within[at..].starts_with(open))?;
    within[end..]
        .starts_with(close)
        .then_some(open.len() + end + close.len())
}

/// The length of a tag such as `<answer>` or `</b>`.
fn tag(text: &str) -> Option<usize> {
    let (inside, _) = text[..text.floor_char_boundary(24)]
        .strip_prefix('<')?
        .split_once('>')?;
    let name = inside.trim_matches(['/', ' ']);
    let is_name = name.chars().all(|it| it.is_ascii_alphabetic() || it == '_');
    let is_tag = name.len() > 4 || name.starts_with(char::is_lowercase) && !inside.starts_with(' ');
    (is_name && is_tag).then_some(inside.len() + 2)
}
