//! Finds the row at which a table starts, under any titles.

use super::heading::{ColumnHeading, ColumnRole};
use super::punctuation::OPENERS;
use super::rows::CsvRow;
use crate::read::quantity::is_numeric;

/// The row from which a table is understood, among those that are not blank.
#[derive(Clone, Copy)]
pub enum TableStart {
    /// A header that names the times.
    Header(usize),
    /// The first row with a number, in a table without such a header.
    Body(usize),
}

/// A row that names the times.
#[derive(Clone, Copy)]
pub struct FoundHeader {
    pub row: usize,
    pub score: HeaderScore,
}

/// How much a row is like a header. Known headings count first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct HeaderScore {
    known_headings: usize,
    pub filled_cells: usize,
}

/// The row most like a header that names the times. The first wins a tie.
pub fn find_header(rows: &[CsvRow]) -> Option<FoundHeader> {
    let scored = |row: usize| {
        let score = header_score(&rows[row], &rows[row + 1..])?;
        Some(FoundHeader { row, score })
    };
    (0..rows.len())
        .rev()
        .filter_map(scored)
        .max_by_key(|header| header.score)
}

/// `None` if the row has a number, or does not name the times.
fn header_score(row: &CsvRow, below: &[CsvRow]) -> Option<HeaderScore> {
    if row.has_number() {
        return None;
    }
    // `Ann 1 min` and `times = [` are typed lists.
    let is_typed = |cell: &str| {
        let has_digit = cell.contains(|c: char| c.is_ascii_digit());
        cell.contains('=') || (has_digit && (cell.contains(':') || row.cells.len() == 1))
    };
    let roles: Vec<(usize, ColumnRole)> = row
        .filled()
        .filter(|(_, cell)| !is_typed(cell))
        .filter_map(|(column, cell)| Some((column, ColumnHeading::new(cell).role?)))
        .collect();
    let heads_numbers = |column| below.iter().any(|row| is_numeric(row.cell(column)));
    let names_times = roles.iter().any(|&(column, role)| {
        role == ColumnRole::Time && (roles.len() > 1 || heads_numbers(column))
    });
    names_times.then(|| HeaderScore {
        known_headings: roles.len(),
        filled_cells: row.filled().count(),
    })
}

/// Where the people start in a table without a known header, if these rows are a table.
pub fn find_body(rows: &[CsvRow], separator: u8) -> Option<usize> {
    let start = rows.iter().position(CsvRow::has_number)?;
    let body = &rows[start..];
    let first = &body[0];
    let is_code = first.first().starts_with(OPENERS) || first.first().contains(['=', '[']);
    if is_code {
        return None;
    }
    let is_table = if has_words(first) {
        rows.len() > 1 && !is_typed_list(body, separator)
    } else {
        let is_like_first =
            |row: &CsvRow| row.has_several_cells() && row.cells.len() == first.cells.len();
        body.len() > 1 && body.iter().all(is_like_first)
    };
    is_table.then_some(start)
}

fn has_words(row: &CsvRow) -> bool {
    row.filled()
        .any(|(_, cell)| cell.contains(char::is_alphabetic) && !is_numeric(cell))
}

/// Whether every row's first cell already holds a name and a time.
fn is_typed_list(body: &[CsvRow], separator: u8) -> bool {
    // `Ann 2,5` has a decimal comma, but `Walker 1,5` above `Walker 2,8` has none.
    let first_words = words_before_number(&body[0]);
    let has_numbered_names = body.len() > 1
        && body
            .iter()
            .all(|row| words_before_number(row) == first_words);
    let may_have_decimal_commas = separator == b',' && !has_numbered_names;
    body.iter().all(|row| {
        let has_sign = row.first().contains([':', '=']);
        let is_cut_at_decimal_comma = may_have_decimal_commas && words_before_number(row).is_some();
        !is_numeric(row.first()) && (has_sign || is_cut_at_decimal_comma)
    })
}

/// The words of a row's first cell, if a number ends it.
fn words_before_number<'a>(row: &'a CsvRow) -> Option<&'a str> {
    let (words, last) = row.first().rsplit_once(' ')?;
    is_numeric(last).then_some(words)
}
