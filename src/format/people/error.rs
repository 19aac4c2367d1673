//! Why a list is refused, and where.

use std::fmt::Display;

/// Why a list is not read. The message names the cause and, if it has one, its place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ReadError(String);

impl ReadError {
    pub(super) fn new(cause: impl Display) -> Self {
        Self(cause.to_string())
    }
}

/// A place in the text. Lines are counted only when a message needs them.
#[derive(Clone, Copy, Debug)]
pub struct Place<'a> {
    before: &'a str,
    /// A table's column, from 0. Elsewhere a column is a count of characters.
    column: Option<usize>,
}

impl<'a> Place<'a> {
    /// Where `part`, a slice of `text`, starts.
    pub fn of(part: &str, text: &'a str) -> Self {
        Self { before: &text[..part.as_ptr().addr() - text.as_ptr().addr()], column: None }
    }

    pub fn in_column(self, column: usize) -> Self {
        Self { column: Some(column), ..self }
    }

    pub fn line(self) -> usize {
        let count = |end: u8| self.before.bytes().filter(|&byte| byte == end).count();
        let pairs = self.before.as_bytes().windows(2).filter(|pair| pair == b"\r\n");
        match (count(b'\n'), count(b'\r')) {
            (ends, 0) | (0, ends) => ends + 1,
            (feeds, returns) => feeds + returns - pairs.count() + 1,
        }
    }

    pub fn refuse(self, cause: impl Display) -> ReadError {
        let column = self.column.unwrap_or_else(|| {
            self.before.chars().rev().take_while(|c| !matches!(c, '\n' | '\r')).count()
        });
        ReadError(format!("line {}, column {}: {cause}", self.line(), column + 1))
    }
}
