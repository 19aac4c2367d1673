//! Which columns of a table hold what, judged from its first rows.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::heading::{ColumnHeading, ColumnRole, RowLabel, is_placeholder, is_title};
use super::rows::CsvRow;
use super::{ReadError, ReadFault};
use crate::printable::excerpt;
use crate::read::quantity::{Measure, Quantity, is_numeric};
use crate::read::words::Cue;

/// How many of a row's cells are searched for a label.
const CELLS_WITH_LABEL: usize = 8;
/// How many rows, and how many columns, are compared to find the names.
const MOST_COMPARED: usize = 100;

/// The columns that are used, as the user sees and chooses them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub struct Columns {
    pub name: Option<usize>,
    /// A column that is joined to the name.
    pub surname: Option<usize>,
    pub time: Option<usize>,
    pub weight: Option<usize>,
}

/// A column of times or weights, with the unit that its heading gives.
#[derive(Clone, Copy, Debug)]
pub struct NumberColumn {
    pub index: usize,
    pub measure: Option<Measure>,
}

impl NumberColumn {
    /// Refuses a column whose heading has a unit that no puzzle has.
    fn new(header: Option<&CsvRow>, index: usize) -> Result<Self, ReadError> {
        let Some(header) = header else {
            return Ok(Self {
                index,
                measure: None,
            });
        };
        let cell = header.cell(index);
        let heading = ColumnHeading::new(cell);
        if heading.has_foreign_unit {
            return Err(header.refuse_cell(index, ReadFault::ForeignHeading(excerpt(cell))));
        }
        Ok(Self {
            index,
            measure: heading.measure,
        })
    }

    fn optional(header: Option<&CsvRow>, index: Option<usize>) -> Result<Option<Self>, ReadError> {
        index.map(|index| Self::new(header, index)).transpose()
    }
}

#[derive(Clone, Debug)]
pub struct TableLayout {
    /// How many rows come before the header, or before the people if there is none.
    pub titles: usize,
    pub has_header: bool,
    /// How many cells a row may fill.
    pub width: usize,
    pub time: NumberColumn,
    pub name: Option<usize>,
    pub surname: Option<usize>,
    pub weight: Option<NumberColumn>,
}

impl TableLayout {
    /// The layout that the user has chosen, for people in the rows from `body` on.
    pub fn chosen(rows: &[CsvRow], body: usize, columns: Columns) -> Result<Self, ReadError> {
        let header = rows[..body].last();
        let Some(time) = columns.time else {
            return Err(ReadError::new(ReadFault::NoTimeColumn));
        };
        Ok(Self {
            titles: body.saturating_sub(1),
            has_header: header.is_some(),
            width: rows.iter().map(|row| row.cells.len()).max().unwrap_or(0),
            time: NumberColumn::new(header, time)?,
            name: columns.name,
            surname: columns.surname,
            weight: NumberColumn::optional(header, columns.weight)?,
        })
    }

    /// The layout that the header in row `at` gives.
    pub fn by_header(rows: &[CsvRow], at: usize) -> Result<Self, ReadError> {
        let header = HeaderRow::new(&rows[at]);
        let Some(time) = header.only_column(ColumnRole::Time, ReadFault::TwoTimeColumns)? else {
            return Err(no_times(header.row));
        };
        let weight = header.only_column(ColumnRole::Weight, ReadFault::TwoWeightColumns)?;
        let (name, surname) = match header.given_name_and_surname() {
            Some((given, surname)) => (Some(given), Some(surname)),
            None => (header.name_column(&rows[at + 1..], time.index), None),
        };
        Ok(Self {
            titles: at,
            has_header: true,
            width: header.headings.len(),
            time,
            name,
            surname,
            weight,
        })
    }

    /// The layout of a table without a known header, whose first number is in row `start`. The
    /// times must be the only numbers that could be times.
    pub fn by_content(rows: &[CsvRow], start: usize) -> Result<Self, ReadError> {
        let body = &rows[start..];
        let first = &body[0];
        let above = rows[..start].last();
        let header = above.filter(|row| row.has_several_cells());
        let name = name_column_by_content(header, body);
        let (weights, mut times): (Vec<usize>, Vec<usize>) = first
            .number_columns()
            .filter(|&index| {
                !matches!(
                    role(header, index),
                    Some(ColumnRole::Other | ColumnRole::Speed)
                )
            })
            .partition(|&index| {
                is_weight(first.cell(index)) || role(header, index) == Some(ColumnRole::Weight)
            });
        if times.len() > 1
            && name.is_some_and(|name| times[0] < name)
            && numbers_rows(body, times[0])
        {
            times.remove(0);
        }
        let time = match times[..] {
            [] => return Err(no_times(header.unwrap_or(first))),
            [index] => index,
            [_, second, ..] => return Err(first.refuse_cell(second, ReadFault::TimesUnclear)),
        };
        let is_person_above =
            above.is_some_and(|row| is_person_without_time(row, time, first.cells.len()));
        let has_header = header.is_some() && !is_person_above;
        Ok(Self {
            titles: if has_header || is_person_above {
                start - 1
            } else {
                start
            },
            has_header,
            width: first.cells.len(),
            time: NumberColumn::new(header, time)?,
            name,
            surname: None,
            weight: NumberColumn::optional(header, weights.first().copied())?,
        })
    }

    /// The first row of people, among those that are not blank.
    pub fn body(&self) -> usize {
        self.titles + usize::from(self.has_header)
    }

    pub fn columns(&self) -> Columns {
        Columns {
            name: self.name,
            surname: self.surname,
            time: Some(self.time.index),
            weight: self.weight.map(|column| column.index),
        }
    }

    /// The label of a row that is not a person, with the cell that has it. A row is judged by its
    /// name. Where that is empty, a label may stand in any other cell.
    pub fn label<'a>(&self, row: &'a CsvRow) -> Option<(RowLabel, &'a str)> {
        let labelled = |cell| Some((RowLabel::of(cell)?, cell));
        let name = self.name.map_or("", |index| row.cell(index));
        if !name.is_empty() {
            return labelled(name);
        }
        let is_plain_numbers =
            self.name.is_none() && is_numeric(row.first()) && row.cells.len() != 2;
        if is_plain_numbers {
            return None;
        }
        row.filled()
            .take(CELLS_WITH_LABEL)
            .find_map(|(_, cell)| labelled(cell))
    }

    pub fn is_summary(&self, row: &CsvRow) -> bool {
        matches!(self.label(row), Some((RowLabel::Summary, _)))
    }
}

/// A header, with what each of its cells says.
struct HeaderRow<'a> {
    row: &'a CsvRow<'a>,
    headings: Vec<ColumnHeading>,
}

impl<'a> HeaderRow<'a> {
    fn new(row: &'a CsvRow<'a>) -> Self {
        let headings = row.cells.iter().map(ColumnHeading::new).collect();
        Self { row, headings }
    }

    /// The columns with a role. If any has an exact heading, the others are left out.
    fn columns_with(&self, role: ColumnRole) -> Vec<usize> {
        let mut columns: Vec<usize> = (0..self.headings.len())
            .filter(|&index| self.headings[index].role == Some(role))
            .collect();
        let is_exact = |&index: &usize| self.headings[index].is_exact;
        if columns.iter().any(is_exact) {
            columns.retain(is_exact);
        }
        columns
    }

    /// The column with a role, if there is one. `two_columns` is the fault if there are more.
    fn only_column(
        &self,
        role: ColumnRole,
        two_columns: fn(String, String) -> ReadFault,
    ) -> Result<Option<NumberColumn>, ReadError> {
        let columns = self.columns_with(role);
        if let [first, second, ..] = columns[..] {
            let heading = |index| excerpt(self.row.cell(index));
            let fault = two_columns(heading(first), heading(second));
            return Err(self.row.refuse_cell(second, fault));
        }
        NumberColumn::optional(Some(self.row), columns.first().copied())
    }

    /// The column that is headed as names, or else the likeliest of those with unknown headings.
    fn name_column(&self, body: &[CsvRow], time: usize) -> Option<usize> {
        if let Some(&index) = self.columns_with(ColumnRole::Name).first() {
            return Some(index);
        }
        let first_person = body.iter().find(|row| is_numeric(row.cell(time)))?;
        let is_unknown = |&index: &usize| {
            self.headings
                .get(index)
                .is_some_and(|heading| heading.role.is_none())
        };
        most_varied(body, first_person.text_columns().filter(is_unknown))
    }

    /// The columns of first and last names, if there are both. Beside either, a plain “Name” is the other.
    fn given_name_and_surname(&self) -> Option<(usize, usize)> {
        let find = |part| {
            self.headings.iter().position(|heading| {
                heading.role == Some(ColumnRole::Name) && heading.name_part == part
            })
        };
        let plain = find(None);
        let given = find(Some(Cue::GivenName)).or(plain)?;
        let surname = find(Some(Cue::Surname)).or(plain)?;
        (given != surname).then_some((given, surname))
    }
}

fn role(header: Option<&CsvRow>, column: usize) -> Option<ColumnRole> {
    ColumnHeading::new(header?.cell(column)).role
}

fn name_column_by_content(header: Option<&CsvRow>, body: &[CsvRow]) -> Option<usize> {
    let columns = || body[0].text_columns();
    if let Some(index) = columns().find(|&index| role(header, index) == Some(ColumnRole::Name)) {
        return Some(index);
    }
    most_varied(
        body,
        columns().filter(|&index| role(header, index) != Some(ColumnRole::Other)),
    )
}

/// Names differ from row to row, as a class or a team does not. The first column wins a tie.
fn most_varied(rows: &[CsvRow], columns: impl Iterator<Item = usize>) -> Option<usize> {
    let variety = |column| {
        let cells = rows.iter().take(MOST_COMPARED).map(|row| row.cell(column));
        cells.collect::<HashSet<_>>().len()
    };
    columns
        .take(MOST_COMPARED)
        .min_by_key(|&column| Reverse(variety(column)))
}

fn is_weight(cell: &str) -> bool {
    Quantity::of_cell(cell, None)
        .is_ok_and(|quantity| quantity.measure.is_some_and(Measure::is_weight))
}

/// Whether a column is 1, 2, 3 and so on.
fn numbers_rows(body: &[CsvRow], column: usize) -> bool {
    body.iter()
        .zip(1..)
        .all(|(row, number)| row.cell(column).parse() == Ok(number))
}

/// Whether the row above the first number is a person with a missing or a bad time, and not words.
fn is_person_without_time(row: &CsvRow, time: usize, width: usize) -> bool {
    match row.cell(time) {
        "" => row.cells.len() == width && !is_title(row.first()),
        cell if is_placeholder(cell) => true,
        cell => row.has_several_cells() && cell.starts_with(|c: char| c.is_ascii_digit()),
    }
}

/// The error for a table without times. It points at a column of speeds, if the row heads one.
fn no_times(row: &CsvRow) -> ReadError {
    let speeds = row
        .filled()
        .find(|(_, cell)| ColumnHeading::new(cell).role == Some(ColumnRole::Speed));
    match speeds {
        Some((index, cell)) => row.refuse_cell(index, ReadFault::Speeds(excerpt(cell))),
        None => row.place.refuse(ReadFault::NoTimeColumn),
    }
}
