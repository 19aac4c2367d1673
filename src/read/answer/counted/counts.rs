//! How many people of each of two kinds a tuple counts, and which of its cells say so.

use std::ops::Range;

use super::tuples::{Tuple, TupleCell};
use crate::puzzle::{Alike, Group, Puzzle};

/// A puzzle's two kinds of people, in the order in which they are counted.
#[derive(Clone, Copy)]
pub struct KindOrder {
    pub first: Group,
    pub second: Group,
}

impl KindOrder {
    /// The puzzle's own order. `None` unless everyone is of one of two kinds.
    pub fn of(puzzle: &Puzzle, alike: &Alike) -> Option<Self> {
        let &[first, second] = alike.groups() else {
            return None;
        };
        ((first | second).len() == puzzle.people()).then_some(Self { first, second })
    }

    pub fn swapped(self) -> Self {
        Self {
            first: self.second,
            second: self.first,
        }
    }

    pub fn someone_counted_first(self) -> Option<u32> {
        self.first.people().next()
    }

    pub fn count(self, people: Group) -> KindCounts {
        KindCounts {
            first: (self.first & people).len(),
            second: (self.second & people).len(),
        }
    }

    pub fn count_everyone(self) -> KindCounts {
        self.count(self.first | self.second)
    }
}

/// How many there are of the kind that is counted first, and of the other.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct KindCounts {
    pub first: usize,
    pub second: usize,
}

impl KindCounts {
    pub const NOBODY: Self = Self {
        first: 0,
        second: 0,
    };

    /// The numbers in the cell at `start` and the next, without their signs.
    pub fn in_tuple(tuple: &Tuple, start: usize) -> Option<Self> {
        Some(Self {
            first: tuple.cells[start].number()?,
            second: tuple.cells[start + 1].number()?,
        })
    }

    pub fn plus(self, other: Self) -> Self {
        Self {
            first: self.first.saturating_add(other.first),
            second: self.second.saturating_add(other.second),
        }
    }

    /// For each kind, how many more there are here than in `other`, if any.
    pub fn excess_over(self, other: Self) -> Self {
        Self {
            first: self.first.saturating_sub(other.first),
            second: self.second.saturating_sub(other.second),
        }
    }

    pub fn is_within(self, most: Self) -> bool {
        self.first <= most.first && self.second <= most.second
    }
}

/// What the cells of a tuple hold, by their indices. A pair of counts takes that cell and the next.
#[derive(Clone, Copy)]
pub struct CellOrder {
    counts: usize,
    torch: Option<usize>,
    other_bank: Option<usize>,
}

impl CellOrder {
    /// Those that tuples of some length may have, the likeliest first.
    pub fn all(length: usize) -> Vec<Self> {
        let order = |counts, torch, other_bank| Self {
            counts,
            torch,
            other_bank,
        };
        match length {
            // (M, C)
            2 => vec![order(0, None, None)],
            // (M, C, torch) or (torch, M, C)
            3 => vec![order(0, Some(2), None), order(1, Some(0), None)],
            // (M, C, M, C)
            4 => vec![order(0, None, Some(2))],
            // (M, C, torch, M, C) or (M, C, M, C, torch)
            _ => vec![order(0, Some(2), Some(3)), order(0, Some(4), Some(2))],
        }
    }
}

/// A tuple, with its cells taken in one order. It may be a state or a move.
pub struct CountedRow<'t> {
    pub counts: KindCounts,
    /// Whether a count has a minus sign, which only a move's can.
    pub is_negative: bool,
    /// Any word or number may say where the torch is, so only its changes are read.
    pub torch: Option<&'t str>,
    pub other_bank: Option<KindCounts>,
    pub span: Range<usize>,
}

impl<'t> CountedRow<'t> {
    /// `None` if a cell that should be a count is no number.
    pub fn new(tuple: &'t Tuple, order: CellOrder) -> Option<Self> {
        let has_minus = |start: usize| {
            let pair = &tuple.cells[start..start + 2];
            pair.iter().any(TupleCell::is_negative)
        };
        let other_bank = match order.other_bank {
            Some(start) => Some(KindCounts::in_tuple(tuple, start)?),
            None => None,
        };
        Some(Self {
            counts: KindCounts::in_tuple(tuple, order.counts)?,
            is_negative: has_minus(order.counts) || order.other_bank.is_some_and(has_minus),
            torch: order.torch.map(|index| tuple.cells[index].value.as_str()),
            other_bank,
            span: tuple.span.clone(),
        })
    }

    /// Whether the banks could be so, in a puzzle with these people.
    pub fn is_possible_state(&self, everyone: KindCounts) -> bool {
        let adds_up = |other_bank| self.counts.plus(other_bank) == everyone;
        !self.is_negative && self.counts.is_within(everyone) && self.other_bank.is_none_or(adds_up)
    }
}
