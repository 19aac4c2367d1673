//! A list from a spreadsheet: a person to a row, or to a column.

use super::heading::{ColumnHeading, ColumnRole};
use super::layout::{NumberColumn, TableLayout};
use super::roster::Roster;
use super::rows::{CsvRow, CsvRows};
use super::sample::{SAMPLE_ROWS, Sample};
use super::sheet::{Sheet, SheetChoices};
use super::table_start::{TableStart, find_body, find_header};
use super::{ReadError, ReadFault, Reading};
use crate::note::{Note, Skipped};
use crate::printable::excerpt;
use crate::puzzle::limits;
use crate::read::error::Location;
use crate::read::quantity::{Quantity, rounded};

/// Even blank rows take time, so there is a limit on them.
const MOST_ROWS: usize = 3 * limits::PEOPLE;
/// How many unused columns a note names.
const MOST_UNUSED_NAMED: usize = 8;

/// Reads the text as a table, or gives `None` if it is not one.
pub fn read(text: &str, choices: &SheetChoices) -> Option<(Sheet, Result<Reading, ReadError>)> {
    let samples = Sample::all(text);
    // The order is reversed so that the likeliest separator wins a tie.
    let best_header = samples
        .iter()
        .rev()
        .filter_map(|sample| Some((sample, sample.header()?)))
        .max_by_key(|(_, header)| header.score);
    if let Some((sample, header)) = best_header {
        return Some(read_down(
            text,
            sample,
            TableStart::Header(header.row),
            choices,
        ));
    }
    if let Some(columns) = samples.iter().find_map(Sample::transposed) {
        return Some(read_across(&columns, choices));
    }
    samples.iter().find_map(|sample| {
        let body = find_body(&sample.rows, sample.separator)?;
        Some(read_down(text, sample, TableStart::Body(body), choices))
    })
}

/// Reads a table with a person to a row.
fn read_down(
    text: &str,
    sample: &Sample,
    start: TableStart,
    choices: &SheetChoices,
) -> (Sheet, Result<Reading, ReadError>) {
    let rows = || CsvRows::new(text, sample.separator);
    let (sheet, layout) = lay_out(&sample.rows, rows().filled(), start, choices);
    let reading = layout.and_then(|layout| TableReader::new(layout, choices).read(rows()));
    (sheet, reading)
}

/// Reads a table with a person to a column. Each column has been made into a row.
fn read_across(columns: &[CsvRow], choices: &SheetChoices) -> (Sheet, Result<Reading, ReadError>) {
    let start = match find_header(&columns[..columns.len().min(SAMPLE_ROWS)]) {
        Some(header) if header.row == 0 => TableStart::Header(0),
        _ => TableStart::Body(0),
    };
    let (sheet, layout) = lay_out(columns, columns.iter().cloned(), start, choices);
    let reading =
        layout.and_then(|layout| TableReader::new(layout, choices).read_transposed(columns));
    (sheet, reading)
}

/// The layout that the user has chosen, or else the one that is guessed, and the sheet that shows it.
fn lay_out<'a>(
    sample: &[CsvRow],
    all_rows: impl Iterator<Item = CsvRow<'a>>,
    start: TableStart,
    choices: &SheetChoices,
) -> (Sheet, Result<TableLayout, ReadError>) {
    let (guessed, body) = match start {
        TableStart::Header(at) => (TableLayout::by_header(sample, at), at + 1),
        TableStart::Body(at) => (TableLayout::by_content(sample, at), at),
    };
    let body = guessed.as_ref().map_or(body, TableLayout::body);
    let layout = match choices.columns {
        Some(columns) => TableLayout::chosen(sample, body, columns),
        None => guessed,
    };
    let sheet = Sheet::new(sample, all_rows, body, layout.as_ref().ok(), choices);
    (sheet, layout)
}

/// Takes a table's rows in turn, and puts its people in a roster.
struct TableReader<'a> {
    layout: TableLayout,
    choices: &'a SheetChoices,
    roster: Roster<'a>,
    /// Whether each row was a column of the text, so that its place already names that column.
    is_transposed: bool,
    /// How many rows that are not blank have been taken.
    taken: usize,
}

impl<'a> TableReader<'a> {
    fn new(layout: TableLayout, choices: &'a SheetChoices) -> Self {
        Self {
            layout,
            choices,
            roster: Roster::default(),
            is_transposed: false,
            taken: 0,
        }
    }

    fn read(mut self, mut rows: CsvRows<'a>) -> Result<Reading, ReadError> {
        for _ in 0..MOST_ROWS {
            if !rows.advance()? {
                return self.finish();
            }
            self.take(&rows.current)?;
        }
        Err(rows.current.place.refuse(ReadFault::TooManyRows))
    }

    fn read_transposed(mut self, rows: &[CsvRow<'a>]) -> Result<Reading, ReadError> {
        self.is_transposed = true;
        for row in rows {
            self.take(row)?;
        }
        self.finish()
    }

    fn finish(mut self) -> Result<Reading, ReadError> {
        if self.choices.rounds {
            self.roster.notes.push(Note::Rounded);
        }
        self.roster.finish()
    }

    fn take(&mut self, row: &CsvRow<'a>) -> Result<(), ReadError> {
        if row.is_blank() {
            return Ok(());
        }
        let index = self.taken;
        self.taken += 1;
        let body = self.layout.body();
        if index < self.layout.titles {
            self.roster.skip(row.first(), Skipped::Title, row.place);
        } else if index < body {
            self.note_columns(row);
        } else {
            match self.choices.rows.get(&(index - body)) {
                None => self.take_unchosen(row)?,
                Some(true) => self.add_person(row)?,
                Some(false) => {}
            }
        }
        Ok(())
    }

    /// Takes a row under the header of which the user has not said whether it is a person.
    fn take_unchosen(&mut self, row: &CsvRow<'a>) -> Result<(), ReadError> {
        let time = row.cell(self.layout.time.index);
        if let Some((label, name)) = self.layout.label(row) {
            let value = Quantity::of_cell(time, self.layout.time.measure);
            self.roster.take_labelled(label, name, value, row.place)?;
        } else if self.roster.is_empty() && continues_header(time) {
            self.roster.skip(row.first(), Skipped::Header, row.place);
            self.layout.time.measure = ColumnHeading::new(time)
                .measure
                .or(self.layout.time.measure);
        } else if row.first().starts_with("# ") && !row.has_several_cells() {
            self.roster.skip(row.first(), Skipped::Comment, row.place);
        } else {
            self.add_person(row)?;
        }
        Ok(())
    }

    /// Notes a heading that does not say that its column holds times, and the unused columns.
    fn note_columns(&mut self, header: &CsvRow) {
        let heading = header.cell(self.layout.time.index);
        if ColumnHeading::new(heading).role != Some(ColumnRole::Time) {
            self.roster.notes.push(Note::TimesHeading(excerpt(heading)));
        }
        let columns = self.layout.columns();
        let used = [columns.time, columns.name, columns.surname, columns.weight];
        let unused: Vec<String> = header
            .filled()
            .filter(|&(index, _)| !used.contains(&Some(index)))
            .take(MOST_UNUSED_NAMED)
            .map(|(_, cell)| excerpt(cell))
            .collect();
        if !unused.is_empty() {
            self.roster.notes.push(Note::UnusedColumns(unused));
        }
    }

    fn add_person(&mut self, row: &CsvRow<'a>) -> Result<(), ReadError> {
        self.check_cells(row)?;
        let time = self.layout.time;
        self.roster
            .add(self.quantity(row, time)?, self.place(row, time.index))?;
        if let Some(index) = self.layout.name {
            let name = row.cell(index);
            let place = self.place(row, index);
            match self.layout.surname {
                Some(surname) => {
                    let full_name = format!("{name} {}", row.cell(surname));
                    self.roster.name(full_name.trim(), place)?;
                }
                None => self.roster.name(name, place)?,
            }
        }
        if let Some(weight) = self.layout.weight
            && !row.cell(weight.index).is_empty()
        {
            self.roster
                .weigh(self.quantity(row, weight)?, self.place(row, weight.index))?;
        }
        Ok(())
    }

    /// Refuses a person's row that is wider than the table, or has no time.
    fn check_cells(&self, row: &CsvRow<'a>) -> Result<(), ReadError> {
        let mut extra_columns = self.layout.width..row.cells.len();
        if let Some(index) = extra_columns.find(|&index| !row.cell(index).is_empty()) {
            return Err(self.place(row, index).refuse(ReadFault::TooManyCells));
        }
        let time = self.layout.time.index;
        if row.cell(time).is_empty() {
            let name = self.layout.name.map_or("", |index| row.cell(index));
            let who = (!name.is_empty()).then(|| excerpt(name));
            return Err(self.place(row, time).refuse(ReadFault::NoTime(who)));
        }
        Ok(())
    }

    fn quantity(&self, row: &CsvRow<'a>, column: NumberColumn) -> Result<Quantity, ReadError> {
        let cell = row.cell(column.index);
        let rounded = if self.choices.rounds {
            rounded(cell)
        } else {
            None
        };
        Quantity::of_cell(rounded.as_deref().unwrap_or(cell), column.measure)
            .map_err(|fault| self.place(row, column.index).refuse(fault))
    }

    fn place(&self, row: &CsvRow<'a>, column: usize) -> Location<'a> {
        if self.is_transposed {
            row.place
        } else {
            row.place.in_column(column)
        }
    }
}

/// Whether a cell continues the header, as `(min)` does in a row of units.
fn continues_header(cell: &str) -> bool {
    let heading = ColumnHeading::new(cell);
    heading.is_exact
        && (heading.measure.is_some() || heading.role == Some(ColumnRole::Time))
        && !cell.contains(char::is_numeric)
}
