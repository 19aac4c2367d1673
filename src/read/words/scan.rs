//! Cuts a text into words, numbers and marks, and drops its Markdown, LaTeX and tags.

use super::cue::Cues;
use super::token::{Gap, Token, TokenKind};
use crate::printable::is_invisible;

/// How far the full-width forms are from ASCII in Unicode.
const FULL_WIDTH_OFFSET: u32 = 0xFEE0;
/// The most bytes that `~~` can strike out.
const LONGEST_STRUCK_OUT: usize = 200;
/// The most bytes of a tag, with its brackets.
const LONGEST_TAG: usize = 24;
/// So few letters in angle brackets may be people, as in `<AB>`.
const LONGEST_PARTY: usize = 4;
/// The endings of the LaTeX commands that say something, and so are kept as words.
const KEPT_COMMANDS: [&str; 4] = ["arrow", "\\to", "\\gets", "boxed"];

/// A full-width letter, digit or sign, or a curly apostrophe, as its ASCII twin.
pub fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from((u32::from(character) - FULL_WIDTH_OFFSET) as u8),
        '。' => '.',
        '’' | '‘' => '\'',
        _ => character,
    }
}

/// Chinese and Japanese are written without spaces, so each such character is an atom.
pub fn is_ideograph(character: char) -> bool {
    matches!(character, '\u{3040}'..='\u{30FF}' | '\u{3400}'..='\u{9FFF}')
}

/// What some text starts with.
struct Scanned {
    /// `None` for space and markup, which make no token.
    kind: Option<TokenKind>,
    /// In bytes.
    length: usize,
}

impl Scanned {
    fn atom(kind: TokenKind, length: usize) -> Self {
        Self {
            kind: Some(kind),
            length,
        }
    }

    fn skipped(length: usize) -> Self {
        Self { kind: None, length }
    }

    fn brace(brace: char, is_of_command: bool) -> Self {
        if is_of_command {
            Self::skipped(1)
        } else {
            Self::atom(TokenKind::Mark(brace), 1)
        }
    }
}

/// The smallest tokens of a text. None has cues yet.
pub fn atoms(text: &str) -> Vec<Token<'_>> {
    let mut atoms = Vec::new();
    let mut at = 0;
    let mut gap = Gap::None;
    // For each open brace, whether it belongs to a LaTeX command.
    let mut open_braces = Vec::new();
    while let Some(first) = text[at..].chars().next() {
        let rest = &text[at..];
        let Scanned { kind, length } = match first {
            '{' => {
                let is_of_command = ends_in_command(&text[..at]);
                open_braces.push(is_of_command);
                Scanned::brace(first, is_of_command)
            }
            '}' => Scanned::brace(first, open_braces.pop().unwrap_or(false)),
            '\\' => scan_backslash(rest),
            _ => scan(rest, first),
        };
        if let Some(kind) = kind {
            atoms.push(Token {
                text: &rest[..length],
                at,
                kind,
                cues: Cues::default(),
                gap,
            });
            gap = Gap::None;
        } else if first == '\t' || rest.starts_with("  ") {
            gap = Gap::Wide;
        } else if first.is_whitespace() || "_\\~<".contains(first) {
            gap = gap.max(Gap::Space);
        }
        at += length;
    }
    atoms
}

/// Whether some text ends in a LaTeX command, such as `\text`.
fn ends_in_command(text: &str) -> bool {
    let before_letters = text.trim_end_matches(|it: char| it.is_ascii_alphabetic());
    before_letters.len() < text.len() && before_letters.ends_with('\\')
}

/// Scans text that starts with `first`, which is neither a brace nor a backslash.
fn scan(text: &str, first: char) -> Scanned {
    let one_character = first.len_utf8();
    match narrow(first) {
        '\r' if text.starts_with("\r\n") => Scanned::atom(TokenKind::Newline, 2),
        '\n' | '\r' => Scanned::atom(TokenKind::Newline, 1),
        '0'..='9' => scan_number(text),
        // What is struck out, or only thought, is not part of what is said.
        '~' if let Some(length) = enclosed_length(text, "~~", "~~", LONGEST_STRUCK_OUT) => {
            Scanned::skipped(length)
        }
        '<' if let Some(length) = enclosed_length(text, "<think>", "</think>", usize::MAX) => {
            Scanned::skipped(length)
        }
        '<' if let Some(length) = tag_length(text) => Scanned::skipped(length),
        '*' | '_' | '`' | '$' | '~' | '"' | '“' | '”' => Scanned::skipped(one_character),
        _ if first.is_whitespace() || is_invisible(first) => Scanned::skipped(one_character),
        _ if is_ideograph(first) => Scanned::atom(TokenKind::Word, one_character),
        letter if letter.is_alphabetic() => Scanned::atom(TokenKind::Word, word_length(text)),
        mark => Scanned::atom(TokenKind::Mark(mark), one_character),
    }
}

/// The offset of the first character, from `start` on, that does not belong.
fn end_of_run(text: &str, start: usize, belongs: fn(char) -> bool) -> usize {
    text[start..]
        .find(|character| !belongs(narrow(character)))
        .map_or(text.len(), |length| start + length)
}

/// Scans digits, with their decimals after a point.
fn scan_number(text: &str) -> Scanned {
    let is_digit = |character: char| character.is_ascii_digit();
    let mut end = end_of_run(text, 0, is_digit);
    if let Some(decimals) = text[end..].strip_prefix('.')
        && decimals.starts_with(is_digit)
    {
        end = end_of_run(text, end + 1, is_digit);
    }
    let digits: String = text[..end].chars().map(narrow).collect();
    Scanned::atom(TokenKind::Digits(digits.parse().ok()), end)
}

/// Scans a LaTeX command, an escaped sign, or the `\n` of a quoted string.
fn scan_backslash(text: &str) -> Scanned {
    let end = end_of_run(text, 1, |letter| letter.is_ascii_alphabetic());
    let command = &text[..end];
    if command == "\\" {
        match text[1..].chars().next() {
            Some(brace @ ('{' | '}')) => Scanned::atom(TokenKind::Mark(brace), 2),
            Some('(' | ')' | '[' | ']' | ',' | ';' | '\\') => Scanned::skipped(2),
            _ => Scanned::skipped(1),
        }
    } else if text.starts_with("\\n") && !text[2..].starts_with(char::is_lowercase) {
        Scanned::atom(TokenKind::Newline, 2)
    } else if KEPT_COMMANDS.iter().any(|kept| command.ends_with(kept)) {
        Scanned::atom(TokenKind::Word, end)
    } else {
        Scanned::skipped(end)
    }
}

fn word_length(text: &str) -> usize {
    let is_accent = |character| matches!(character, '\u{300}'..='\u{36F}');
    let belongs = |it: char| (it.is_alphanumeric() || is_accent(it)) && !is_ideograph(it);
    text.find(|letter| !belongs(letter)).unwrap_or(text.len())
}

/// The length of a passage with the marks around it, if they are at most `reach` bytes apart.
fn enclosed_length(text: &str, open: &str, close: &str, reach: usize) -> Option<usize> {
    let inside = text.strip_prefix(open)?;
    let within = &inside[..inside.floor_char_boundary(reach)];
    // The search ends at the next opening too, so that no stretch is searched twice.
    let end = within
        .match_indices(&open[..1])
        .map(|(at, _)| at)
        .find(|&at| within[at..].starts_with(close) || within[at..].starts_with(open))?;
    within[end..]
        .starts_with(close)
        .then_some(open.len() + end + close.len())
}

/// The length of a tag such as `<answer>` or `</b>`.
fn tag_length(text: &str) -> Option<usize> {
    let (inside, _) = text[..text.floor_char_boundary(LONGEST_TAG)]
        .strip_prefix('<')?
        .split_once('>')?;
    let name = inside.trim_matches(['/', ' ']);
    let is_name = name
        .chars()
        .all(|letter| letter.is_ascii_alphabetic() || letter == '_');
    let is_written_as_html = name.starts_with(char::is_lowercase) && !inside.starts_with(' ');
    let is_tag = is_name && (name.len() > LONGEST_PARTY || is_written_as_html);
    is_tag.then_some(inside.len() + "<>".len())
}
