//! A list from a spreadsheet: a person to a row, or to a column.

use super::heading::{Heading, Role};
use super::layout::{Column, Layout, find_body, find_header};
use super::roster::Roster;
use super::rows::{ROW_BYTES, Row, Rows};
use super::sheet::{Sheet, SheetChoices};
use super::{ReadError, ReadFault, Reading};
use crate::note::{Note, Skipped};
use crate::printable::excerpt;
use crate::puzzle::limits;
use crate::read::error::Location;
use crate::read::quantity::{Quantity, is_numeric, rounded};

/// In the order in which they are believed, since a comma may also be a decimal mark.
const SEPARATORS: [u8; 4] = *b"\t;|,";
/// How many rows the layout is judged from.
const SAMPLE_ROWS: usize = 50;
/// How many rows a table may have whose people run across. A sample has room for them all.
const MOST_TURNED_ROWS: usize = 5;
const MOST_ROWS: usize = 3 * limits::PEOPLE;

/// The first rows that are not blank, as one separator splits them.
struct Sample<'a> {
    separator: u8,
    rows: Vec<Row<'a>>,
    is_everything: bool,
}

/// Reads the text as a table, or gives `None` if it is not one.
pub fn read(text: &str, choices: &SheetChoices) -> Option<(Sheet, Result<Reading, ReadError>)> {
    let start = super::first_bytes(text, 1 << 16);
    let samples: Vec<Sample> = (SEPARATORS.into_iter())
        .filter(|&separator| separator == b'\t' || start.as_bytes().contains(&separator))
        .map(|separator| Sample::new(text, separator))
        .collect();
    let headers = samples
        .iter()
        .rev()
        .filter_map(|sample| Some((sample, sample.header()?)));
    let headed = headers
        .max_by_key(|found| found.1.1)
        .map(|(sample, (at, _))| (sample, Start::Header(at)));
    if headed.is_none()
        && let Some(rows) = samples.iter().find_map(Sample::turned)
    {
        let is_headed = matches!(
            find_header(&rows[..rows.len().min(SAMPLE_ROWS)]),
            Some((0, _))
        );
        let start = if is_headed {
            Start::Header(0)
        } else {
            Start::Body(0)
        };
        let (sheet, table) = SheetReader::new(&rows, rows.iter().cloned(), start, choices);
        return Some((sheet, table.and_then(|table| table.read_turned(&rows))));
    }
    let (sample, start) = headed.or_else(|| {
        samples
            .iter()
            .find_map(|it| Some((it, Start::Body(find_body(&it.rows, it.separator)?))))
    })?;
    let (sheet, table) = SheetReader::new(
        &sample.rows,
        Rows::new(text, sample.separator).filled(),
        start,
        choices,
    );
    Some((
        sheet,
        table.and_then(|table| table.read(Rows::new(text, sample.separator))),
    ))
}

/// The row from which a table is understood.
#[derive(Clone, Copy)]
enum Start {
    Header(usize),
    Body(usize),
}

/// The refusal for a table whose people run across in rows too long to hold, if this is one.
pub fn too_wide(text: &str) -> Option<ReadError> {
    let lines = text
        .split(['\n', '\r'])
        .filter(|line| !line.is_empty())
        .take(SAMPLE_ROWS);
    let lines: Vec<&str> = lines.collect();
    let long = lines.iter().find(|line| line.len() >= ROW_BYTES)?;
    let starts_across = |separator: u8| {
        let first_cells = |line| {
            let cells = super::first_bytes(line, 4096).split_inclusive(char::from(separator));
            cells.take(8).chain(["\n"])
        };
        let corner: String = lines.iter().copied().flat_map(first_cells).collect();
        Sample::new(&corner, separator).turned().is_some()
    };
    SEPARATORS
        .into_iter()
        .any(starts_across)
        .then(|| Location::of(long, text).refuse(ReadFault::TooWide))
}

impl<'a> Sample<'a> {
    fn new(text: &'a str, separator: u8) -> Self {
        let mut sample = Self {
            separator,
            rows: Vec::new(),
            is_everything: false,
        };
        let (mut rows, mut size) = (Rows::new(text, separator), 0);
        while sample.rows.len() < SAMPLE_ROWS && size <= MOST_TURNED_ROWS * ROW_BYTES {
            match rows.advance() {
                Ok(true) if rows.current.is_blank() => {}
                Ok(true) => sample.rows.push(rows.current.clone()),
                end => {
                    return Self {
                        is_everything: end.is_ok(),
                        ..sample
                    };
                }
            }
            size += rows.current.cells.len() + rows.current.cells.as_slice().len();
        }
        sample
    }

    /// A header of one word heads a column only if numbers stand alone under it.
    fn header(&self) -> Option<(usize, (usize, usize))> {
        find_header(&self.rows).filter(|&(at, (_, cells))| {
            let is_lone_number = |row: &Row| {
                row.filled().count() == 1 && Quantity::of_cell(row.first(), None).is_ok()
            };
            cells > 1 || self.rows.get(at + 1).is_some_and(is_lone_number)
        })
    }

    /// The columns as rows, if the people run across: names in one row, and times under them.
    fn turned(&self) -> Option<Vec<Row<'a>>> {
        let numbers = |row: &Row| row.filled().filter(|(_, cell)| is_numeric(cell)).count();
        let rows = &self.rows[self.rows.iter().position(|row| row.filled().count() > 1)?..];
        let is_labelled = |row: &Row| {
            let heading = Heading::new(row.first());
            heading.role == Some(Role::Time)
                && heading.is_exact
                && !is_numeric(row.first())
                && !row.first().contains(|c: char| c.is_ascii_digit())
        };
        let runs_across = match rows {
            [names, times, ..]
                if numbers(names) == 0 && numbers(times) == times.filled().count() =>
            {
                let has_role = |(_, cell)| Heading::new(cell).role.is_some();
                rows.len() <= 3
                    && numbers(times) > 1
                    && !names.filled().any(has_role)
                    && names.cells.len() == times.cells.len()
            }
            _ => {
                rows.len() <= MOST_TURNED_ROWS
                    && rows.iter().any(|row| is_labelled(row) && numbers(row) > 1)
            }
        };
        let width = rows.iter().map(|row| row.cells.len()).max()?;
        let turn = |index| Row {
            cells: rows.iter().map(|row| row.cell(index)).collect(),
            place: rows[0].place.in_column(index),
        };
        (self.is_everything && runs_across)
            .then(|| (0..width).map(turn).filter(|row| !row.is_blank()).collect())
    }
}

struct SheetReader<'a> {
    layout: Layout,
    choices: &'a SheetChoices,
    roster: Roster<'a>,
    is_turned: bool,
    /// How many rows under the header have been taken.
    taken: usize,
}

impl<'a> SheetReader<'a> {
    fn new(
        rows: &[Row],
        all: impl Iterator<Item = Row<'a>>,
        start: Start,
        choices: &'a SheetChoices,
    ) -> (Sheet, Result<Self, ReadError>) {
        let (guessed, body) = match start {
            Start::Header(at) => (Layout::by_header(rows, at), at + 1),
            Start::Body(at) => (Layout::by_content(rows, at), at),
        };
        let body = guessed.as_ref().map_or(body, Layout::body);
        let layout = choices
            .columns
            .map_or(guessed, |columns| Layout::chosen(rows, body, columns));
        let sheet = Sheet::new(rows, all, body, layout.as_ref().ok(), choices);
        let roster = Roster::default();
        (
            sheet,
            layout.map(|layout| Self {
                layout,
                choices,
                roster,
                is_turned: false,
                taken: 0,
            }),
        )
    }

    fn read(mut self, mut rows: Rows<'a>) -> Result<Reading, ReadError> {
        for _ in 0..MOST_ROWS {
            if !rows.advance()? {
                return self.finish();
            }
            self.take(&rows.current)?;
        }
        Err(rows.current.place.refuse(ReadFault::TooManyRows))
    }

    fn read_turned(mut self, rows: &[Row<'a>]) -> Result<Reading, ReadError> {
        self.is_turned = true;
        rows.iter().try_for_each(|row| self.take(row))?;
        self.finish()
    }

    fn finish(mut self) -> Result<Reading, ReadError> {
        self.roster
            .notes
            .extend(self.choices.rounds.then_some(Note::Rounded));
        self.roster.finish()
    }

    fn take(&mut self, row: &Row<'a>) -> Result<(), ReadError> {
        if row.is_blank() {
            // Nothing to read.
        } else if self.layout.titles > 0 {
            self.layout.titles -= 1;
            self.roster.skip(row.first(), Skipped::Title, row.place);
        } else if std::mem::take(&mut self.layout.has_header) {
            self.note_columns(row);
        } else {
            self.taken += 1;
            match self.choices.rows.get(&(self.taken - 1)) {
                None => self.take_unchosen(row)?,
                Some(true) => self.add(row)?,
                Some(false) => {}
            }
        }
        Ok(())
    }

    fn take_unchosen(&mut self, row: &Row<'a>) -> Result<(), ReadError> {
        let time = row.cell(self.layout.time.index);
        if let Some((label, name)) = self.layout.label(row) {
            let value = Quantity::of_cell(time, self.layout.time.measure);
            self.roster.take_labelled(label, name, value, row.place)?;
        } else if self.roster.len() == 0 && is_unit(time) {
            self.roster.skip(row.first(), Skipped::Header, row.place);
            self.layout.time.measure = Heading::new(time).measure.or(self.layout.time.measure);
        } else if row.first().starts_with("# ") && row.filled().count() == 1 {
            self.roster.skip(row.first(), Skipped::Comment, row.place);
        } else {
            self.add(row)?;
        }
        Ok(())
    }

    fn note_columns(&mut self, header: &Row) {
        let Layout {
            time,
            name,
            surname,
            weight,
            ..
        } = self.layout;
        let used = [
            Some(time.index),
            name,
            surname,
            weight.map(|column| column.index),
        ];
        let unused = header
            .filled()
            .filter(|(index, _)| !used.contains(&Some(*index)));
        let unused: Vec<String> = unused.take(8).map(|(_, cell)| excerpt(cell)).collect();
        let heading = header.cell(time.index);
        if Heading::new(heading).role != Some(Role::Time) {
            self.roster.notes.push(Note::TimesHeading(excerpt(heading)));
        }
        if !unused.is_empty() {
            self.roster.notes.push(Note::UnusedColumns(unused));
        }
    }

    fn add(&mut self, row: &Row<'a>) -> Result<(), ReadError> {
        let Layout {
            time,
            name,
            surname,
            weight,
            width,
            ..
        } = self.layout;
        let is_turned = self.is_turned;
        let place = |index| {
            if is_turned {
                row.place
            } else {
                row.place.in_column(index)
            }
        };
        let read = |Column { index, measure }| {
            let rounded = self
                .choices
                .rounds
                .then(|| rounded(row.cell(index)))
                .flatten();
            Quantity::of_cell(rounded.as_deref().unwrap_or(row.cell(index)), measure)
                .map_err(|cause| place(index).refuse(cause))
        };
        if let Some(index) = (width..row.cells.len()).find(|&index| !row.cell(index).is_empty()) {
            return Err(place(index).refuse(ReadFault::TooManyCells));
        }
        let name = name.map(|index| (row.cell(index), place(index)));
        if row.cell(time.index).is_empty() {
            let who = name.map(|(name, _)| name).filter(|name| !name.is_empty());
            return Err(place(time.index).refuse(ReadFault::NoTime(who.map(excerpt))));
        }
        self.roster.add(read(time)?, place(time.index))?;
        if let Some((name, place)) = name {
            let joined = surname.map(|index| format!("{name} {}", row.cell(index)));
            self.roster
                .name(joined.as_deref().map_or(name, str::trim), place)?;
        }
        match weight.filter(|weight| !row.cell(weight.index).is_empty()) {
            Some(weight) => self.roster.weigh(read(weight)?, place(weight.index)),
            None => Ok(()),
        }
    }
}

/// Whether a cell continues the header, as `(min)` does in a row of units.
fn is_unit(cell: &str) -> bool {
    let heading = Heading::new(cell);
    heading.is_exact
        && (heading.measure.is_some() || heading.role == Some(Role::Time))
        && !cell.contains(char::is_numeric)
}
