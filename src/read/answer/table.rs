//! The rows of a table, in which a column's heading says how its cells are parsed.

use super::drafter::Drafter;
use super::grammar;
use super::passages::parse_or_draft;
use super::statement::{Statement, Step, Style, Way};
use crate::read::prose::{cues, without_number};
use crate::read::words::{Cue, Gap, Token};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Column {
    /// Who moves, and which way if the heading says so.
    Movers(Option<Way>),
    Way,
    Time,
    Bank,
    /// It may number the rows, or tell each step in words.
    Other,
}

pub struct Table {
    columns: Vec<Column>,
}

impl Table {
    /// The table that a line starts, if it is a row of headings.
    pub fn under(line: &[Token]) -> Option<Self> {
        let headings = cells(line);
        let has_data = |cell: &&[Token]| {
            let is_datum = |it: &Token| it.is_someone() || it.is_digits();
            cell.iter().any(is_datum)
                && (!cues(cell).has(Cue::Bank) || cell.iter().any(|it| it.is_mark(":")))
        };
        if headings.len() < 2 || headings.iter().any(has_data) {
            return None;
        }
        let mut columns: Vec<Column> = headings.iter().map(|it| column(it)).collect();
        let movers = columns.iter().filter(|&&it| it == Column::Movers(None));
        // Beside another column of movers, a first one that is headed “Move” numbers the rows.
        if movers.count() > 1 && cues(headings[0]).has(Cue::Trip) {
            columns[0] = Column::Other;
        }
        let has_known_heading =
            columns.iter().any(|&it| it != Column::Other) || cues(line).has(Cue::Trip);
        has_known_heading.then_some(Self { columns })
    }

    /// What a row says, and the first word that the grammar failed at. `None` if the line is no row.
    pub fn row<'a>(
        &self,
        line: &[Token<'a>],
        drafter: &mut Drafter,
    ) -> Option<(Vec<Statement>, Option<Token<'a>>)> {
        let cells = cells(line);
        let is_aligned = cells.len() == self.columns.len();
        if !is_aligned && !line.iter().any(is_bar) {
            return None;
        }
        // With a cell too many or too few, the headings say nothing of any.
        let column_of = |index: usize| {
            if is_aligned {
                self.columns[index]
            } else {
                Column::Other
            }
        };
        let mut row = Row::default();
        for (index, &cell) in cells.iter().enumerate() {
            let column = column_of(index);
            if cell.iter().all(|it| it.is_mark("-–—:=")) && column != Column::Bank {
                continue;
            }
            let is_for_way = column != Column::Time && column != Column::Bank;
            match column {
                _ if is_for_way && let Ok(way) = grammar::way_cell(cell) => {
                    row.way = row.way.or(way);
                }
                Column::Time | Column::Other if grammar::time_cell(cell).is_ok() => {}
                Column::Bank if let Ok(people) = grammar::bank_cell(cell) => {
                    row.notes.push(Statement::Together(people));
                }
                _ => row.take_words(line, without_number(cell), column, drafter),
            }
        }
        if let [only] = &mut row.steps[..] {
            only.way = only.way.or(row.way);
        }
        let statements = row.steps.into_iter().map(Statement::Step).chain(row.notes);
        Some((statements.collect(), row.stuck_at))
    }
}

/// What the cells of a row have said so far.
#[derive(Default)]
struct Row<'a> {
    steps: Vec<Step>,
    notes: Vec<Statement>,
    way: Option<Way>,
    stuck_at: Option<Token<'a>>,
}

impl<'a> Row<'a> {
    /// People alone are a step only in a column of movers.
    fn take_words(
        &mut self,
        line: &[Token],
        words: &[Token<'a>],
        column: Column,
        drafter: &mut Drafter,
    ) {
        let (statements, failed_at) = parse_or_draft(words, drafter);
        let start = line.partition_point(|it| it.at < words[0].at);
        self.stuck_at = self.stuck_at.or(failed_at);
        for statement in statements {
            let Statement::Step(mut step) = statement else {
                self.notes.push(statement);
                continue;
            };
            if let Column::Movers(headed) = column {
                step.way = step.way.or(headed);
            } else if step.style == Style::Bare {
                self.stuck_at = self.stuck_at.or(Some(words[0]));
                self.notes.push(Statement::Stray(step.people));
                continue;
            }
            step.style = Style::Sentence;
            step.tokens = start..start + words.len();
            self.steps.push(step);
        }
    }
}

fn column(heading: &[Token]) -> Column {
    let cues = cues(heading);
    let is_about_time = cues.has_any(&[Cue::Timing, Cue::Total, Cue::Minutes, Cue::Seconds]);
    if cues.has(Cue::Bank) {
        Column::Bank
    } else if is_about_time {
        Column::Time
    } else if cues.has(Cue::WayHeading) {
        Column::Way
    } else if cues.has(Cue::Back) {
        Column::Movers(Some(Way::Back))
    } else if cues.has_any(&[Cue::MoverHeading, Cue::Move, Cue::Over]) {
        Column::Movers(None)
    } else {
        Column::Other
    }
}

fn is_bar(token: &Token) -> bool {
    token.is_mark("|│")
}

fn cells<'t, 'a>(line: &'t [Token<'a>]) -> Vec<&'t [Token<'a>]> {
    if !line.iter().any(is_bar) {
        return line.chunk_by(|_, next| next.gap != Gap::Wide).collect();
    }
    let start = usize::from(is_bar(&line[0]));
    let end = line.len() - usize::from(line.len() > 1 && is_bar(&line[line.len() - 1]));
    line[start..end].split(is_bar).collect()
}
