//! A table as the user is shown it, and what they can choose about it.

use std::collections::BTreeMap;

use super::layout::{Columns, TableLayout};
use super::rows::CsvRow;
use crate::printable::excerpt;
use crate::read::quantity::is_numeric;

const MOST_COLUMNS: usize = 30;

/// What the user has settled about a table.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub struct SheetChoices {
    pub columns: Option<Columns>,
    /// Whether a row is used, by its place among those under the header.
    pub rows: BTreeMap<usize, bool>,
    /// Whether numbers are rounded to three decimals.
    pub rounds: bool,
    /// Whether a comma between digits is a decimal mark.
    pub has_decimal_commas: bool,
    /// The first row on show, by its place under the header.
    pub first_shown: usize,
}

/// The rows of a table that are on show.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub struct Sheet {
    pub header: Vec<String>,
    pub rows: Vec<SheetRow>,
    /// Whether more rows follow those on show.
    pub has_more: bool,
    pub columns: Columns,
    /// Whether it is surely a table, and not sentences with commas in them.
    pub is_sure: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub struct SheetRow {
    pub cells: Vec<String>,
    pub is_used: bool,
}

impl Sheet {
    /// How many rows are on show at once.
    pub const PAGE: usize = 50;

    /// `all_rows` are the table's rows that are not blank, and `sample` is the first few of them.
    /// `body` is where the people seem to start, for a table that has no layout.
    pub(super) fn new<'a>(
        sample: &[CsvRow],
        all_rows: impl Iterator<Item = CsvRow<'a>>,
        body: usize,
        layout: Option<&TableLayout>,
        choices: &SheetChoices,
    ) -> Self {
        let body = layout.map_or(body, TableLayout::body).min(sample.len());
        let (above, people) = sample.split_at(body);
        let has_header = layout.is_none_or(|layout| layout.has_header);
        let header = if has_header { above.last() } else { None };
        let widest = people.iter().map(|row| row.cells.len()).max();
        let width = widest.unwrap_or(0).min(MOST_COLUMNS);
        let cells = |row: &CsvRow| (0..width).map(|column| excerpt(row.cell(column))).collect();

        let mut from_first_shown = all_rows.skip(body + choices.first_shown);
        let mut rows = Vec::new();
        for (index, row) in (choices.first_shown..).zip(from_first_shown.by_ref().take(Self::PAGE))
        {
            let is_used = match choices.rows.get(&index) {
                Some(&is_used) => is_used,
                None => !layout.is_some_and(|layout| layout.is_summary(&row)),
            };
            rows.push(SheetRow {
                cells: cells(&row),
                is_used,
            });
        }
        let columns = choices.columns.or(layout.map(TableLayout::columns));
        Self {
            header: header.map(cells).unwrap_or_default(),
            rows,
            has_more: from_first_shown.next().is_some(),
            columns: columns.unwrap_or_default(),
            is_sure: header.is_some()
                && people.len() > 1
                && (0..width).any(|column| is_mostly_numbers(people, column)),
        }
    }
}

fn is_mostly_numbers(rows: &[CsvRow], column: usize) -> bool {
    let numbers = rows.iter().filter(|row| is_numeric(row.cell(column)));
    2 * numbers.count() >= rows.len()
}
