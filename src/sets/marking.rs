//! The grid of players by puzzles. Totals and mistakes come from replaying the moves, and only
//! tries and help are taken on the player's word.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::PuzzleSet;
use super::hand_in::{HandIn, PuzzleWork, fingerprint};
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

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub struct Marked {
    pub outcome: MarkedOutcome,
    /// Empty if they break a rule.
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

/// A first mistake: a crossing that breaks a rule, or after which the puzzle can no longer be won.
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
    /// The moves before it, and then itself.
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

        let mut rows = Vec::new();
        for namesakes in hand_ins.chunk_by(|one, next| one.1.name_key() == next.1.name_key()) {
            rows.extend(
                (1..)
                    .zip(namesakes)
                    .map(|(copy, (line, hand_in))| MarkedRow {
                        name: hand_in.name.clone(),
                        copy: (namesakes.len() > 1).then_some(copy),
                        line: *line,
                        cells: Vec::new(),
                    }),
            );
        }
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

impl MarkedColumn {
    /// Mistakes are the same if they lead from one position to another, with people who are
    /// alike, and look it, as one.
    fn new(puzzle: &Puzzle, cells: &[Option<Marked>]) -> Self {
        let alike = Alike::visibly(puzzle);
        let kinds_in = |at: Position| (alike.first_like(at.near()), at.torch_is_near());
        let mut counts = HashMap::new();
        let marked = || cells.iter().flatten();
        for (row, slip) in marked()
            .filter_map(|it| it.first_mistake.as_ref())
            .enumerate()
        {
            let start = puzzle.journeys().start();
            let from = slip.before.iter().copied().fold(start, Position::after);
            let step = (kinds_in(from), kinds_in(from.after(slip.party)));
            let (_, _, count) = counts.entry(step).or_insert((row, slip, 0));
            *count += 1;
        }
        let commonest = counts
            .into_values()
            .min_by_key(|&(row, slip, count)| (Reverse(count), slip.before.len(), row));
        Self {
            solved: marked().filter(|it| it.is_solved()).count(),
            commonest: commonest.map(|(_, slip, count)| (slip.clone(), count)),
        }
    }
}

/// Marks everyone's work on one puzzle.
struct Marker<'a> {
    puzzle: &'a Puzzle,
    fingerprint: [u8; 4],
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
            first_mistake: self.slip(&groups(&work.first_mistake)),
        })
    }

    /// The last of these moves, if it truly is their first mistake.
    fn slip(&self, moves: &[Group]) -> Option<FirstMistake> {
        let (&party, before) = moves.split_last()?;
        let loss = |moves| first_loss(self.puzzle, &self.table, moves);
        let is_first = match replay(self.puzzle, &Schedule::of(moves.iter().copied())) {
            Ok(_) => loss(moves) == Some(before.len()),
            Err(illegal) => {
                illegal.crossing == before.len()
                    && matches!(illegal.cause, Cause::Breach(Breach::Twist { .. }))
                    && loss(before).is_none()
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
