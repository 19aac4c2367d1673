//! The grid of players by puzzles. Totals and mistakes come from replaying the moves, and only
//! tries and help are taken on the player's word.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::PuzzleSet;
use super::hand_in::{Fingerprint, HandIn, PuzzleWork, fingerprint};
use crate::game::{Score, first_loss, goal};
use crate::puzzle::{Alike, Breach, Group, Position, Puzzle, Time};
use crate::schedule::{Cause, Schedule, replay};
use crate::solve::positions::Table;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub struct Grid {
    /// In order of name, and then of arrival.
    pub rows: Vec<MarkedRow>,
    pub columns: Vec<MarkedColumn>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub struct MarkedRow {
    pub name: String,
    /// If its name has several hand-ins, which of them this is, from 1.
    pub copy: Option<usize>,
    /// Its place among the lines that are kept.
    pub line: usize,
    /// `None` for a puzzle that was not begun.
    pub cells: Vec<Option<Marked>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub struct MarkedColumn {
    pub solved: usize,
    /// The first mistake that most made, and how many made it. Of several, it is the earliest.
    pub commonest: Option<(FirstMistake, usize)>,
}

/// One player's work on one puzzle, once it is marked.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub struct Marked {
    pub outcome: MarkedOutcome,
    /// Empty if the moves that were handed in break a rule.
    pub moves: Vec<Group>,
    pub score: Score,
    pub first_mistake: Option<FirstMistake>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub enum MarkedOutcome {
    Solved(Time),
    /// Everyone got across, but not in time.
    TooSlow(Time),
    /// No torch was set, and it can be done more quickly.
    Slower(Time),
    Unfinished,
    /// The page makes no such moves, so the hand-in has been tampered with.
    Illegal,
}

/// The first crossing that breaks a rule, or after which the puzzle can no longer be won.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub struct FirstMistake {
    pub before: Vec<Group>,
    pub party: Group,
}

impl MarkedOutcome {
    pub fn key(self) -> &'static str {
        match self {
            Self::Solved(_) => "solved",
            Self::TooSlow(_) => "slow",
            Self::Slower(_) => "slower",
            Self::Unfinished => "unfinished",
            Self::Illegal => "illegal",
        }
    }

    pub fn total(self) -> Option<Time> {
        match self {
            Self::Solved(total) | Self::TooSlow(total) | Self::Slower(total) => Some(total),
            Self::Unfinished | Self::Illegal => None,
        }
    }
}

impl Marked {
    pub fn is_solved(&self) -> bool {
        matches!(self.outcome, MarkedOutcome::Solved(_))
    }
}

impl FirstMistake {
    /// The moves up to and with the mistake.
    pub fn schedule(&self) -> Schedule {
        Schedule::of(self.before.iter().copied().chain([self.party]))
    }
}

impl Grid {
    /// `kept` has a hand-in on each line.
    pub fn new(set: &PuzzleSet, kept: &str) -> Self {
        let numbered = |(line, text)| Some((line, HandIn::from_line(text)?));
        Self::of(set, kept.lines().enumerate().filter_map(numbered).collect())
    }

    /// From hand-ins, each with its line.
    pub fn of(set: &PuzzleSet, mut hand_ins: Vec<(usize, HandIn)>) -> Self {
        hand_ins.sort_by_cached_key(|(_, hand_in)| hand_in.name_key());
        let mut rows = empty_rows(&hand_ins);
        let mut columns = Vec::new();
        for puzzle in set.posed() {
            let marker = Marker::new(&puzzle);
            let cells: Vec<_> = hand_ins
                .iter()
                .map(|(_, hand_in)| marker.as_ref()?.mark(hand_in))
                .collect();
            columns.push(MarkedColumn::new(&puzzle, &cells));
            for (row, cell) in rows.iter_mut().zip(cells) {
                row.cells.push(cell);
            }
        }
        Self { rows, columns }
    }
}

/// A row without cells for each hand-in, which come with their lines and in order of name.
fn empty_rows(hand_ins: &[(usize, HandIn)]) -> Vec<MarkedRow> {
    let mut rows = Vec::new();
    for namesakes in hand_ins.chunk_by(|(_, one), (_, next)| one.name_key() == next.name_key()) {
        for (copy, (line, hand_in)) in (1..).zip(namesakes) {
            rows.push(MarkedRow {
                name: hand_in.name.clone(),
                copy: (namesakes.len() > 1).then_some(copy),
                line: *line,
                cells: Vec::new(),
            });
        }
    }
    rows
}

impl MarkedColumn {
    fn new(puzzle: &Puzzle, cells: &[Option<Marked>]) -> Self {
        let marked = || cells.iter().flatten();
        let mistakes = marked().filter_map(|cell| cell.first_mistake.as_ref());
        Self {
            solved: marked().filter(|cell| cell.is_solved()).count(),
            commonest: commonest(puzzle, mistakes),
        }
    }
}

/// The mistakes that count as the same.
struct SameMistakes<'a> {
    first: &'a FirstMistake,
    /// Where the first of them comes among all the mistakes.
    order: usize,
    count: usize,
}

/// The mistake that most made, and how many made it. Mistakes are the same if they lead from one
/// position to another, with people who are alike, and look it, as one.
fn commonest<'a>(
    puzzle: &Puzzle,
    mistakes: impl Iterator<Item = &'a FirstMistake>,
) -> Option<(FirstMistake, usize)> {
    let alike = Alike::visibly(puzzle);
    let as_seen = |at: Position| (alike.first_like(at.near()), at.torch_is_near());
    let start = puzzle.journeys().start();
    let mut by_step = HashMap::new();
    for (order, mistake) in mistakes.enumerate() {
        let from = mistake.before.iter().copied().fold(start, Position::after);
        let step = (as_seen(from), as_seen(from.after(mistake.party)));
        let same = by_step.entry(step).or_insert(SameMistakes {
            first: mistake,
            order,
            count: 0,
        });
        same.count += 1;
    }
    let most = by_step
        .into_values()
        .min_by_key(|same| (Reverse(same.count), same.first.before.len(), same.order))?;
    Some((most.first.clone(), most.count))
}

/// Marks everyone's work on one puzzle.
struct Marker<'a> {
    puzzle: &'a Puzzle,
    fingerprint: Fingerprint,
    table: Table,
}

impl<'a> Marker<'a> {
    fn new(puzzle: &'a Puzzle) -> Option<Self> {
        Some(Self {
            puzzle,
            fingerprint: fingerprint(puzzle),
            table: Table::new(puzzle, &mut |_| ()).ok()?,
        })
    }

    fn mark(&self, hand_in: &HandIn) -> Option<Marked> {
        let is_for_puzzle = |work: &&PuzzleWork| work.puzzle == self.fingerprint;
        let work = hand_in.works.iter().find(is_for_puzzle)?;
        let mut moves = groups(&work.moves);
        let outcome = match replay(self.puzzle, &Schedule::of(moves.iter().copied())) {
            Err(_) => {
                moves.clear();
                MarkedOutcome::Illegal
            }
            Ok(end) if !end.finished => MarkedOutcome::Unfinished,
            Ok(end) if end.fits(goal(self.puzzle, &self.table)) => MarkedOutcome::Solved(end.total),
            Ok(end) if self.puzzle.torch().is_none() => MarkedOutcome::Slower(end.total),
            Ok(end) => MarkedOutcome::TooSlow(end.total),
        };
        Some(Marked {
            outcome,
            moves,
            score: work.score(),
            first_mistake: self.first_mistake(&groups(&work.first_mistake)),
        })
    }

    /// The last of these moves, if it truly is their first mistake.
    fn first_mistake(&self, moves: &[Group]) -> Option<FirstMistake> {
        let (&party, before) = moves.split_last()?;
        let loss = |moves| first_loss(self.puzzle, &self.table, moves);
        let is_first = match replay(self.puzzle, &Schedule::of(moves.iter().copied())) {
            Ok(_) => loss(moves) == Some(before.len()),
            Err(illegal) => {
                let is_last = illegal.crossing == before.len();
                let breaks_twist = matches!(illegal.cause, Cause::Breach(Breach::Twist { .. }));
                is_last && breaks_twist && loss(before).is_none()
            }
        };
        is_first.then(|| FirstMistake {
            before: before.into(),
            party,
        })
    }
}

fn groups(bits: &[u16]) -> Vec<Group> {
    bits.iter().map(|&bits| Group(bits.into())).collect()
}
