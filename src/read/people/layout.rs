//! Which columns of a table hold what, judged from its first rows.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::heading::{Heading, Label, Role, is_placeholder, is_title};
use super::rows::Row;
use super::sheet::Columns;
use super::{ReadError, ReadFault};
use crate::printable::excerpt;
use crate::read::quantity::{Measure, Quantity, is_numeric};
use crate::read::words::Cue;

#[derive(Clone, Copy, Debug)]
pub struct Column {
    pub index: usize,
    pub measure: Option<Measure>,
}

#[derive(Clone, Debug)]
pub struct Layout {
    /// How many rows come before the header, or before the people if there is none.
    pub titles: usize,
    pub has_header: bool,
    /// How many cells a row may fill.
    pub width: usize,
    pub time: Column,
    pub name: Option<usize>,
    pub surname: Option<usize>,
    pub weight: Option<Column>,
}

fn has_number(row: &Row) -> bool {
    row.filled().any(|(_, cell)| is_numeric(cell))
}

/// The row most like a header that names the times, with a score to compare separators by.
pub fn find_header(rows: &[Row]) -> Option<(usize, (usize, usize))> {
    let score = |at: usize| {
        let roles: Vec<(usize, Role)> = (rows[at].filled())
            // `Ann 1 min` and `times = [` are typed lists.
            .filter(|(_, cell)| {
                !cell.contains('=')
                    && !(cell.contains(|c: char| c.is_ascii_digit())
                        && (cell.contains(':') || rows[at].cells.len() == 1))
            })
            .filter_map(|(index, cell)| Some((index, Heading::new(cell).role?)))
            .collect();
        let heads_numbers = |index| rows[at + 1..].iter().any(|row| is_numeric(row.cell(index)));
        let is_time = |&(index, role): &(usize, Role)| {
            role == Role::Time && (roles.len() > 1 || heads_numbers(index))
        };
        roles
            .iter()
            .any(is_time)
            .then(|| (roles.len(), rows[at].filled().count()))
    };
    let candidates = (0..rows.len()).rev().filter(|&at| !has_number(&rows[at]));
    candidates
        .filter_map(|at| Some((at, score(at)?)))
        .max_by_key(|&(_, score)| score)
}

/// Where the people start in a table without a known header, if these rows are a table.
pub fn find_body(rows: &[Row], separator: u8) -> Option<usize> {
    let is_wide = |row: &Row| row.filled().nth(1).is_some();
    let start = rows.iter().position(has_number)?;
    let body = &rows[start..];
    let is_words = |row: &Row| {
        row.filled()
            .any(|(_, cell)| cell.contains(char::is_alphabetic) && !is_numeric(cell))
    };
    let is_code =
        body[0].first().starts_with(['[', '(', '{']) || body[0].first().contains(['=', '[']);
    let is_table = if is_words(&body[0]) {
        // `Ann 2,5` has a decimal comma, but `Walker 1,5` above `Walker 2,8` has none.
        let is_numbered = body.len() > 1 && body.iter().all(|row| stem(row) == stem(&body[0]));
        let is_typed = |row: &Row| {
            !is_numeric(row.first())
                && (row.first().contains([':', '='])
                    || (separator == b',' && !is_numbered && stem(row).is_some()))
        };
        (start > 0 || body.len() > 1) && !body.iter().all(is_typed)
    } else {
        body.len() > 1
            && body
                .iter()
                .all(|row| is_wide(row) && row.cells.len() == body[0].cells.len())
    };
    (is_table && !is_code).then_some(start)
}

/// The words of a row's first cell, if a number ends it.
fn stem<'a>(row: &'a Row) -> Option<&'a str> {
    row.first()
        .rsplit_once(' ')
        .filter(|(_, last)| is_numeric(last))
        .map(|(words, _)| words)
}

impl Layout {
    /// With the columns that the user has chosen, for the rows from `body` on.
    pub fn chosen(rows: &[Row], body: usize, columns: Columns) -> Result<Self, ReadError> {
        let header = rows[..body].last();
        let column = |index| column(header, index);
        Ok(Self {
            titles: body.saturating_sub(1),
            has_header: header.is_some(),
            width: rows.iter().map(|row| row.cells.len()).max().unwrap_or(0),
            time: column(
                columns
                    .time
                    .ok_or(ReadError::new(ReadFault::NoTimeColumn))?,
            )?,
            name: columns.name,
            surname: columns.surname,
            weight: columns.weight.map(column).transpose()?,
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
            weight: self.weight.map(|it| it.index),
        }
    }

    /// A row is judged by its name. Where that is empty, a label may stand in any other cell.
    pub fn label<'a>(&self, row: &'a Row) -> Option<(Label, &'a str)> {
        let labelled = |cell| Label::of(cell).zip(Some(cell));
        match self
            .name
            .map(|index| row.cell(index))
            .filter(|name| !name.is_empty())
        {
            Some(name) => labelled(name),
            None => row
                .filled()
                .take(8)
                .filter(|_| self.name.is_some() || !is_numeric(row.first()) || row.cells.len() == 2)
                .find_map(|(_, cell)| labelled(cell)),
        }
    }

    pub fn is_summary(&self, row: &Row) -> bool {
        self.label(row)
            .is_some_and(|(label, _)| label == Label::Summary)
    }

    pub fn by_header(rows: &[Row], at: usize) -> Result<Self, ReadError> {
        let header = &rows[at];
        let headings: Vec<Heading> = header.cells.iter().map(Heading::new).collect();
        let with_role = |role| {
            let all = (0..headings.len()).filter(|&index| headings[index].role == Some(role));
            let exact: Vec<usize> = all
                .clone()
                .filter(|&index| headings[index].is_exact)
                .collect();
            if exact.is_empty() {
                all.collect()
            } else {
                exact
            }
        };
        let only = |role, fault: fn(String, String) -> ReadFault| match with_role(role)[..] {
            [] => Ok(None),
            [index] => column(Some(header), index).map(Some),
            [one, other, ..] => Err(header.place.in_column(other).refuse(fault(
                excerpt(header.cell(one)),
                excerpt(header.cell(other)),
            ))),
        };
        let time = only(Role::Time, ReadFault::TwoTimeColumns)?.ok_or_else(|| no_times(header))?;
        let weight = only(Role::Weight, ReadFault::TwoWeightColumns)?;
        let first = rows[at + 1..]
            .iter()
            .find(|row| is_numeric(row.cell(time.index)));
        let is_free = |&index: &usize| headings.get(index).is_some_and(|h| h.role.is_none());
        let name = (with_role(Role::Name).first().copied())
            .or_else(|| most_varied(&rows[at + 1..], text_columns(first?).filter(is_free)));
        let (name, surname) =
            name_parts(&headings).map_or((name, None), |parts| (Some(parts.0), Some(parts.1)));
        Ok(Self {
            titles: at,
            has_header: true,
            width: headings.len(),
            time,
            name,
            surname,
            weight,
        })
    }

    /// Without a known header, the times must be the only numbers that could be times.
    pub fn by_content(rows: &[Row], start: usize) -> Result<Self, ReadError> {
        let (body, first) = (&rows[start..], &rows[start]);
        let header = rows[..start]
            .last()
            .filter(|row| row.filled().nth(1).is_some());
        let role = |index| header.and_then(|row| Heading::new(row.cell(index)).role);
        let named = text_columns(first).find(|&index| role(index) == Some(Role::Name));
        let name = named.or_else(|| {
            most_varied(
                body,
                text_columns(first).filter(|&index| role(index) != Some(Role::Other)),
            )
        });
        let counts_rows = |index| {
            name.is_some_and(|name| index < name)
                && (body.iter().zip(1..)).all(|(row, n)| row.cell(index).parse() == Ok(n))
        };
        let is_weight = |index| {
            let measure = Quantity::of_cell(first.cell(index), None)
                .ok()
                .and_then(|q| q.measure);
            measure.is_some_and(|measure| measure.unit().is_none())
        };
        let numbers = first
            .filled()
            .filter(|(_, cell)| is_numeric(cell))
            .map(|(index, _)| index);
        let (weights, mut times): (Vec<usize>, Vec<usize>) = numbers
            .filter(|&index| !matches!(role(index), Some(Role::Other | Role::Speed)))
            .partition(|&index| is_weight(index) || role(index) == Some(Role::Weight));
        if times.len() > 1 && counts_rows(times[0]) {
            times.remove(0);
        }
        let time = match times[..] {
            [] => return Err(no_times(header.unwrap_or(first))),
            [index] => index,
            [_, index, ..] => {
                return Err(first.place.in_column(index).refuse(ReadFault::TimesUnclear));
            }
        };
        // The row above is a person, with a missing or a bad time, unless it reads as words.
        let is_person = |row: &Row| match row.cell(time) {
            "" => row.cells.len() == first.cells.len() && !is_title(row.first()),
            cell if is_placeholder(cell) => true,
            cell => row.filled().nth(1).is_some() && cell.starts_with(|c: char| c.is_ascii_digit()),
        };
        let is_cut_short = rows[..start].last().is_some_and(is_person);
        let has_header = header.is_some() && !is_cut_short;
        Ok(Self {
            titles: start - usize::from(has_header || is_cut_short),
            has_header,
            width: first.cells.len(),
            time: column(header, time)?,
            name,
            surname: None,
            weight: weights
                .first()
                .map(|&index| column(header, index))
                .transpose()?,
        })
    }
}

/// The columns of first and last names, if there are both. Beside either, a plain "Name" is the other.
fn name_parts(headings: &[Heading]) -> Option<(usize, usize)> {
    let find = |part| {
        headings
            .iter()
            .position(|it| it.role == Some(Role::Name) && it.name_part == part)
    };
    let (given, family) = (find(Some(Cue::GivenName)), find(Some(Cue::Surname)));
    given
        .or(find(None))
        .zip(family.or(find(None)))
        .filter(|(given, family)| given != family)
}

fn column(header: Option<&Row>, index: usize) -> Result<Column, ReadError> {
    let Some(header) = header else {
        return Ok(Column {
            index,
            measure: None,
        });
    };
    let heading = Heading::new(header.cell(index));
    if heading.has_foreign_unit {
        let cause = ReadFault::ForeignHeading(excerpt(header.cell(index)));
        return Err(header.place.in_column(index).refuse(cause));
    }
    Ok(Column {
        index,
        measure: heading.measure,
    })
}

fn text_columns<'a>(row: &'a Row) -> impl Iterator<Item = usize> + 'a {
    row.filled()
        .filter(|(_, cell)| !is_numeric(cell))
        .map(|(index, _)| index)
}

/// Names differ from row to row, as a class or a team does not. The first column wins a tie.
fn most_varied(rows: &[Row], columns: impl Iterator<Item = usize>) -> Option<usize> {
    let variety = |column| {
        rows.iter()
            .take(100)
            .map(|row| row.cell(column))
            .collect::<HashSet<_>>()
            .len()
    };
    columns
        .take(100)
        .min_by_key(|&column| Reverse(variety(column)))
}

fn no_times(row: &Row) -> ReadError {
    match row
        .filled()
        .find(|(_, cell)| Heading::new(cell).role == Some(Role::Speed))
    {
        Some((index, cell)) => row
            .place
            .in_column(index)
            .refuse(ReadFault::Speeds(excerpt(cell))),
        None => row.place.refuse(ReadFault::NoTimeColumn),
    }
}
