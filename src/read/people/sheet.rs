//! A table as the user is shown it, and what they can choose about it.

use std::collections::BTreeMap;

use super::layout::Layout;
use super::rows::Row;
use crate::printable::excerpt;
use crate::read::quantity::is_numeric;

const MOST_COLUMNS: usize = 30;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub struct Columns {
    pub name: Option<usize>,
    /// It is joined to the name.
    pub surname: Option<usize>,
    pub time: Option<usize>,
    pub weight: Option<usize>,
}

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
    pub const PAGE: usize = 50;

    /// `body` is the first row under the header. `rows` are the first few, and `all` goes on from there.
    pub(super) fn new<'a>(
        rows: &[Row],
        all: impl Iterator<Item = Row<'a>>,
        body: usize,
        layout: Option<&Layout>,
        choices: &SheetChoices,
    ) -> Self {
        let (above, rows) = rows.split_at(layout.map_or(body, Layout::body).min(rows.len()));
        let mut shown = all.skip(above.len() + choices.first_shown);
        let width = rows
            .iter()
            .map(|row| row.cells.len())
            .max()
            .unwrap_or(0)
            .min(MOST_COLUMNS);
        let cells = |row: &Row| (0..width).map(|column| excerpt(row.cell(column))).collect();
        let is_used = |index, row: &Row| {
            choices
                .rows
                .get(&index)
                .copied()
                .unwrap_or(!layout.is_some_and(|it| it.is_summary(row)))
        };
        let is_of_numbers = |column| {
            2 * rows
                .iter()
                .filter(|row| is_numeric(row.cell(column)))
                .count()
                >= rows.len()
        };
        let header = above
            .last()
            .filter(|_| layout.is_none_or(|it| it.has_header));
        Self {
            header: header.map(cells).unwrap_or_default(),
            rows: (choices.first_shown..)
                .zip(shown.by_ref().take(Self::PAGE))
                .map(|(index, row)| SheetRow {
                    cells: cells(&row),
                    is_used: is_used(index, &row),
                })
                .collect(),
            has_more: shown.next().is_some(),
            columns: choices
                .columns
                .or(layout.map(Layout::columns))
                .unwrap_or_default(),
            is_sure: header.is_some() && rows.len() > 1 && (0..width).any(is_of_numbers),
        }
    }
}
