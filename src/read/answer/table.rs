//! The rows of a table, in which a column's heading says how its cells are parsed.

use super::drafter::SentenceDrafter;
use super::grammar;
use super::sentence::{Interpretation, parse_or_draft};
use super::statement::{Direction, Statement, Style, WrittenStep};
use crate::read::prose::{cues, without_number};
use crate::read::words::{Cue, Gap, Token};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum ColumnRole {
    /// Who moves, and in which direction if the heading says so.
    Movers(Option<Direction>),
    Direction,
    Time,
    Bank,
    /// The column may number the rows, or tell each step in words.
    Other,
}

impl ColumnRole {
    fn of(heading: &[Token]) -> Self {
        let cues = cues(heading);
        if cues.has(Cue::Bank) {
            Self::Bank
        } else if cues.has_any(&[Cue::Timing, Cue::Total, Cue::Minutes, Cue::Seconds]) {
            Self::Time
        } else if cues.has(Cue::WayHeading) {
            Self::Direction
        } else if cues.has(Cue::Back) {
            Self::Movers(Some(Direction::Back))
        } else if cues.has_any(&[Cue::MoverHeading, Cue::Move, Cue::Over]) {
            Self::Movers(None)
        } else {
            Self::Other
        }
    }
}

pub struct StepTable {
    columns: Vec<ColumnRole>,
}

impl StepTable {
    /// The table that a line starts, if it is a row of headings.
    pub fn with_headings(line: &[Token]) -> Option<Self> {
        let headings = cells(line);
        if headings.len() < 2 || headings.iter().any(|cell| holds_data(cell)) {
            return None;
        }
        let mut columns: Vec<ColumnRole> = headings
            .iter()
            .map(|heading| ColumnRole::of(heading))
            .collect();
        let movers = columns
            .iter()
            .filter(|&&role| role == ColumnRole::Movers(None));
        // Beside another column of movers, a first one that is headed “Move” numbers the rows.
        if movers.count() > 1 && cues(headings[0]).has(Cue::Trip) {
            columns[0] = ColumnRole::Other;
        }
        let has_known_heading =
            columns.iter().any(|&role| role != ColumnRole::Other) || cues(line).has(Cue::Trip);
        has_known_heading.then_some(Self { columns })
    }

    /// `None` if the line is no row.
    pub fn read_row<'a>(
        &self,
        line: &[Token<'a>],
        drafter: &mut SentenceDrafter,
    ) -> Option<Interpretation<'a>> {
        let cells = cells(line);
        let is_aligned = cells.len() == self.columns.len();
        if !is_aligned && !line.iter().any(is_bar) {
            return None;
        }
        let mut row = RowReader {
            line,
            drafter,
            steps: Vec::new(),
            notes: Vec::new(),
            direction: None,
            stuck_at: None,
        };
        for (index, cell) in cells.into_iter().enumerate() {
            // With a cell too many or too few, the headings say nothing of any.
            let role = if is_aligned {
                self.columns[index]
            } else {
                ColumnRole::Other
            };
            row.read_cell(cell, role);
        }
        Some(row.finish())
    }
}

/// Gathers what the cells of one row say.
struct RowReader<'r, 'a> {
    line: &'r [Token<'a>],
    drafter: &'r mut SentenceDrafter,
    steps: Vec<WrittenStep>,
    /// Every statement that is no step.
    notes: Vec<Statement>,
    /// From a cell that has nothing but a direction.
    direction: Option<Direction>,
    stuck_at: Option<Token<'a>>,
}

impl<'a> RowReader<'_, 'a> {
    fn read_cell(&mut self, cell: &[Token<'a>], role: ColumnRole) {
        // A blank cell says nothing, except that a bank is empty.
        let is_blank = cell.iter().all(|token| token.is_mark("-–—:="));
        if is_blank && role != ColumnRole::Bank {
            return;
        }
        let may_be_direction = !matches!(role, ColumnRole::Time | ColumnRole::Bank);
        let may_be_time = matches!(role, ColumnRole::Time | ColumnRole::Other);
        if may_be_direction && let Ok(direction) = grammar::direction_cell(cell) {
            self.direction = self.direction.or(direction);
        } else if role == ColumnRole::Bank
            && let Ok(people) = grammar::bank_cell(cell)
        {
            self.notes.push(Statement::Together(people));
        } else if !(may_be_time && grammar::time_cell(cell).is_ok()) {
            self.read_words(without_number(cell), role);
        }
    }

    /// Reads a cell as a sentence. People alone are a step only in a column of movers.
    fn read_words(&mut self, words: &[Token<'a>], role: ColumnRole) {
        let interpretation = parse_or_draft(words, self.drafter);
        self.stuck_at = self.stuck_at.or(interpretation.stuck_at);
        let start = self.line.partition_point(|token| token.at < words[0].at);
        for statement in interpretation.statements {
            let Statement::Step(mut step) = statement else {
                self.notes.push(statement);
                continue;
            };
            if let ColumnRole::Movers(direction_in_heading) = role {
                step.direction = step.direction.or(direction_in_heading);
            } else if step.is_bare() {
                self.stuck_at.get_or_insert(words[0]);
                self.notes.push(Statement::Stray(step.people));
                continue;
            }
            step.style = Style::Sentence;
            step.tokens = start..start + words.len();
            self.steps.push(step);
        }
    }

    /// The steps come first, since the notes tell how things stand after them.
    fn finish(mut self) -> Interpretation<'a> {
        if let [only] = &mut self.steps[..] {
            only.direction = only.direction.or(self.direction);
        }
        let steps = self.steps.into_iter().map(Statement::Step);
        Interpretation {
            statements: steps.chain(self.notes).collect(),
            stuck_at: self.stuck_at,
        }
    }
}

/// Whether a cell has people or numbers, and so is no heading. “Side A” is one, and “Near: A” is not.
fn holds_data(cell: &[Token]) -> bool {
    let names_bank = cues(cell).has(Cue::Bank) && !cell.iter().any(|token| token.is_mark(":"));
    !names_bank
        && cell
            .iter()
            .any(|token| token.is_someone() || token.is_digits())
}

fn is_bar(token: &Token) -> bool {
    token.is_mark("|│")
}

/// Cuts a line at its bars, or else at its wide gaps.
fn cells<'t, 'a>(mut line: &'t [Token<'a>]) -> Vec<&'t [Token<'a>]> {
    if !line.iter().any(is_bar) {
        return line.chunk_by(|_, next| next.gap != Gap::Wide).collect();
    }
    if let [first, rest @ ..] = line
        && is_bar(first)
    {
        line = rest;
    }
    if let [rest @ .., last] = line
        && is_bar(last)
    {
        line = rest;
    }
    line.split(is_bar).collect()
}
