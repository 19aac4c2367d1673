//! A table's rows, one at a time, each with its place in the text.

use std::io::{Read, Take};

use csv::{Reader, ReaderBuilder, StringRecord};

use super::{ReadError, ReadFault};
use crate::read::error::Location;

/// A row is held whole, so an endless one must be cut off.
pub const ROW_BYTES: usize = 1 << 20;

#[derive(Clone, Debug)]
pub struct Row<'a> {
    pub cells: StringRecord,
    pub place: Location<'a>,
}

impl Row<'_> {
    pub fn cell(&self, column: usize) -> &str {
        tidy(self.cells.get(column).unwrap_or_default())
    }

    /// The cells that hold something, with their columns.
    pub fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells
            .iter()
            .map(tidy)
            .enumerate()
            .filter(|(_, cell)| !cell.is_empty())
    }

    pub fn first(&self) -> &str {
        self.filled().next().map_or("", |(_, cell)| cell)
    }

    /// Whether it is empty, or only draws a rule or a fence.
    pub fn is_blank(&self) -> bool {
        self.first().starts_with("```")
            || self
                .filled()
                .all(|(_, cell)| cell.chars().all(|c| "-=_:+ ".contains(c)))
    }
}

pub struct Rows<'a> {
    text: &'a str,
    reader: Reader<Take<&'a [u8]>>,
    pub current: Row<'a>,
}

impl<'a> Rows<'a> {
    pub fn new(text: &'a str, separator: u8) -> Self {
        let reader = (ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .delimiter(separator))
        .from_reader(text.as_bytes().take(0));
        let current = Row {
            cells: StringRecord::new(),
            place: Location::of(text, text),
        };
        Self {
            text,
            reader,
            current,
        }
    }

    /// Moves to the next row, if there is one.
    pub fn advance(&mut self) -> Result<bool, ReadError> {
        let start = self.offset();
        self.reader.get_mut().set_limit(ROW_BYTES as u64);
        let found = self.reader.read_record(&mut self.current.cells);
        let raw = self.text[start..self.offset()].trim_start_matches(['\r', '\n']);
        let place = Location::of(raw, self.text);
        self.current.place = place;
        if self.reader.get_ref().limit() == 0 {
            return Err(place.refuse(ReadFault::RowTooLong));
        }
        // The reader takes the end of the text for a closing quote, which would swallow people.
        let has_break = self.current.cells.as_slice().contains(['\n', '\r']);
        // It also lets one row's opening quote close another's.
        let runs_on = |after: &str| after.starts_with(char::is_alphanumeric);
        if has_break
            && (!raw.matches('"').count().is_multiple_of(2)
                || raw.split('"').step_by(2).skip(1).any(runs_on))
        {
            return Err(place.refuse(ReadFault::OpenQuote));
        }
        found.map_err(|_| place.refuse(ReadFault::Binary))
    }

    /// Those that are not blank, as far as they can be read.
    pub fn filled(mut self) -> impl Iterator<Item = Row<'a>> {
        let rows = std::iter::from_fn(move || self.advance().ok()?.then(|| self.current.clone()));
        rows.filter(|row| !row.is_blank())
    }

    fn offset(&self) -> usize {
        self.text
            .floor_char_boundary(self.reader.position().byte() as usize)
    }
}

/// A cell's text, without Markdown's bold, or the quotes that stay when a space follows the separator.
fn tidy(cell: &str) -> &str {
    let cell = cell.trim();
    let inside = |mark| cell.strip_prefix(mark)?.strip_suffix(mark);
    inside("\"").or_else(|| inside("**")).unwrap_or(cell)
}
