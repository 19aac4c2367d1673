//! A table's rows, one at a time, each with its place in the text.

use std::io::{Read, Take};

use csv::{Reader, ReaderBuilder, StringRecord};

use super::{ReadError, ReadFault};
use crate::read::error::Location;
use crate::read::quantity::is_numeric;

/// A row is held whole, so an endless one must be cut off.
pub const ROW_BYTES: usize = 1 << 20;

#[derive(Clone, Debug)]
pub struct CsvRow<'a> {
    pub cells: StringRecord,
    pub place: Location<'a>,
}

impl CsvRow<'_> {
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

    pub fn has_several_cells(&self) -> bool {
        self.filled().nth(1).is_some()
    }

    /// The first cell that holds something.
    pub fn first(&self) -> &str {
        self.filled().next().map_or("", |(_, cell)| cell)
    }

    /// The filled columns that hold a number.
    pub fn number_columns(&self) -> impl Iterator<Item = usize> {
        let numbers = self.filled().filter(|(_, cell)| is_numeric(cell));
        numbers.map(|(column, _)| column)
    }

    /// The filled columns that hold no number.
    pub fn text_columns(&self) -> impl Iterator<Item = usize> {
        let texts = self.filled().filter(|(_, cell)| !is_numeric(cell));
        texts.map(|(column, _)| column)
    }

    pub fn has_number(&self) -> bool {
        self.number_columns().next().is_some()
    }

    /// The error for a fault in one of its cells.
    pub fn refuse_cell(&self, column: usize, fault: ReadFault) -> ReadError {
        self.place.in_column(column).refuse(fault)
    }

    /// Whether it is empty, or only draws a rule or a fence.
    pub fn is_blank(&self) -> bool {
        self.first().starts_with("```")
            || self
                .filled()
                .all(|(_, cell)| cell.chars().all(|c| "-=_:+ ".contains(c)))
    }
}

/// Reads each row into `current`, so that a crowd's rows share one buffer.
pub struct CsvRows<'a> {
    text: &'a str,
    /// Its input is limited to `ROW_BYTES` afresh for each row.
    reader: Reader<Take<&'a [u8]>>,
    pub current: CsvRow<'a>,
}

impl<'a> CsvRows<'a> {
    pub fn new(text: &'a str, separator: u8) -> Self {
        let reader = ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .delimiter(separator)
            .from_reader(text.as_bytes().take(0));
        let current = CsvRow {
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
        let spans_lines = self.current.cells.as_slice().contains(['\n', '\r']);
        if spans_lines && leaves_quote_open(raw) {
            return Err(place.refuse(ReadFault::OpenQuote));
        }
        found.map_err(|_| place.refuse(ReadFault::Binary))
    }

    /// The rows that are not blank, up to the first that cannot be read.
    pub fn filled(mut self) -> impl Iterator<Item = CsvRow<'a>> {
        let rows = std::iter::from_fn(move || match self.advance() {
            Ok(true) => Some(self.current.clone()),
            Ok(false) | Err(_) => None,
        });
        rows.filter(|row| !row.is_blank())
    }

    fn offset(&self) -> usize {
        self.text
            .floor_char_boundary(self.reader.position().byte() as usize)
    }
}

/// Whether a row's text leaves a quote open, which would swallow the people in the rows after it.
/// The CSV reader closes such a quote at the end of the text, or at another row's opening quote.
fn leaves_quote_open(raw: &str) -> bool {
    let is_unpaired = !raw.matches('"').count().is_multiple_of(2);
    let mut after_closing_quotes = raw.split('"').step_by(2).skip(1);
    is_unpaired || after_closing_quotes.any(|after| after.starts_with(char::is_alphanumeric))
}

/// A cell's text, without Markdown's bold, or the quotes that stay when a space follows the separator.
fn tidy(cell: &str) -> &str {
    let cell = cell.trim();
    let inside = |mark| cell.strip_prefix(mark)?.strip_suffix(mark);
    inside("\"").or_else(|| inside("**")).unwrap_or(cell)
}
