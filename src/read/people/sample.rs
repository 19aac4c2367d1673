//! A table's first rows, from which its separator and its direction are judged.

use super::heading::ColumnHeading;
use super::rows::{CsvRow, CsvRows, ROW_BYTES};
use super::table_start::{FoundHeader, find_header};
use super::{ReadError, ReadFault, first_bytes};
use crate::read::error::Location;
use crate::read::quantity::{Quantity, is_numeric};

/// In the order in which they are believed, since a comma may also be a decimal mark.
const SEPARATORS: [u8; 4] = *b"\t;|,";
/// How much of a text is searched for separators.
const SEARCHED_BYTES: usize = 1 << 16;
/// How many rows the layout is judged from.
pub const SAMPLE_ROWS: usize = 50;
/// How many rows a table may have whose people run across. A sample has room for them all.
const MOST_ROWS_ACROSS: usize = 5;
/// Without labels, such a table has only names, times and weights.
const MOST_UNLABELLED_ROWS_ACROSS: usize = 3;

/// The first rows that are not blank, as one separator splits them.
pub struct Sample<'a> {
    pub separator: u8,
    pub rows: Vec<CsvRow<'a>>,
    /// Whether the text has no more rows.
    is_everything: bool,
}

impl<'a> Sample<'a> {
    /// A sample for each separator that a text has, the likeliest first. The tab is always tried,
    /// since a single column has no separator.
    pub fn all(text: &'a str) -> Vec<Self> {
        let start = first_bytes(text, SEARCHED_BYTES).as_bytes();
        SEPARATORS
            .into_iter()
            .filter(|&separator| separator == b'\t' || start.contains(&separator))
            .map(|separator| Self::new(text, separator))
            .collect()
    }

    fn new(text: &'a str, separator: u8) -> Self {
        let mut sample = Self {
            separator,
            rows: Vec::new(),
            is_everything: false,
        };
        let mut rows = CsvRows::new(text, separator);
        let mut bytes_read = 0;
        while sample.rows.len() < SAMPLE_ROWS && bytes_read <= MOST_ROWS_ACROSS * ROW_BYTES {
            let Ok(has_row) = rows.advance() else {
                break;
            };
            if !has_row {
                sample.is_everything = true;
                break;
            }
            let row = &rows.current;
            if !row.is_blank() {
                sample.rows.push(row.clone());
            }
            let separators = row.cells.len();
            bytes_read += separators + row.cells.as_slice().len();
        }
        sample
    }

    /// The row that names the times. A header of one cell counts only if a number stands alone under it.
    pub fn header(&self) -> Option<FoundHeader> {
        let header = find_header(&self.rows)?;
        let is_lone_number = |row: &CsvRow| {
            row.filled().count() == 1 && Quantity::of_cell(row.first(), None).is_ok()
        };
        let is_header = header.score.filled_cells > 1
            || self.rows.get(header.row + 1).is_some_and(is_lone_number);
        is_header.then_some(header)
    }

    /// The columns as rows, if the people run across: names in one row, and times under them.
    pub fn transposed(&self) -> Option<Vec<CsvRow<'a>>> {
        let titles = self.rows.iter().position(CsvRow::has_several_cells)?;
        let rows = &self.rows[titles..];
        if !self.is_everything || !people_run_across(rows) {
            return None;
        }
        let width = rows.iter().map(|row| row.cells.len()).max()?;
        let columns = (0..width).map(|index| CsvRow {
            cells: rows.iter().map(|row| row.cell(index)).collect(),
            place: rows[0].place.in_column(index),
        });
        Some(columns.filter(|column| !column.is_blank()).collect())
    }
}

fn people_run_across(rows: &[CsvRow]) -> bool {
    if let [names, times, ..] = rows
        && !names.has_number()
        && times.text_columns().next().is_none()
    {
        let has_heading = names
            .filled()
            .any(|(_, cell)| ColumnHeading::new(cell).role.is_some());
        return rows.len() <= MOST_UNLABELLED_ROWS_ACROSS
            && times.has_several_cells()
            && !has_heading
            && names.cells.len() == times.cells.len();
    }
    rows.len() <= MOST_ROWS_ACROSS && rows.iter().any(is_labelled_row_of_times)
}

/// Whether a row is like `Time, 3, 4`.
fn is_labelled_row_of_times(row: &CsvRow) -> bool {
    let label = row.first();
    let has_number = is_numeric(label) || label.contains(|c: char| c.is_ascii_digit());
    ColumnHeading::new(label).is_exactly_time() && !has_number && row.number_columns().count() > 1
}

/// The refusal for a table whose people run across in rows too long to hold, if this is one.
pub fn too_wide(text: &str) -> Option<ReadError> {
    let lines: Vec<&str> = text
        .split(['\n', '\r'])
        .filter(|line| !line.is_empty())
        .take(SAMPLE_ROWS)
        .collect();
    let long_line = lines.iter().find(|line| line.len() >= ROW_BYTES)?;
    let runs_across = SEPARATORS.into_iter().any(|separator| {
        let corner = first_columns(&lines, separator);
        Sample::new(&corner, separator).transposed().is_some()
    });
    runs_across.then(|| Location::of(long_line, text).refuse(ReadFault::TooWide))
}

/// The first few cells of each line, as a table that is small enough to sample.
fn first_columns(lines: &[&str], separator: u8) -> String {
    const COLUMNS: usize = 8;
    const LINE_BYTES: usize = 4096;
    let mut table = String::new();
    for line in lines {
        let cells = first_bytes(line, LINE_BYTES).split_inclusive(char::from(separator));
        table.extend(cells.take(COLUMNS));
        table.push('\n');
    }
    table
}
