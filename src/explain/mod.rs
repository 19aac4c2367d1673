//! The facts behind Why, as data.
//!
//! - `rounds.rs` and `bound.rs` tell a bridge for two round by round, and show that nothing is quicker.
//! - `comparison.rs` says what each plan spends its time on.
//! - `idea.rs` finds the crossing that a lazy player would miss.
//! - `twists.rs` says what each twist costs, and which make a puzzle impossible.
//! - `what_if.rs` varies one person's time, or the capacity.
//! - `search/` steps through four textbook searches, and `map/` lays out every position.
//!
//! Facts that come from the worker keep their pairs as tuples, since each struct that serde reads
//! and writes adds to the download.
//!
//! It may use `puzzle`, `schedule` and `solve`.

pub mod bound;
pub mod comparison;
pub mod idea;
pub mod map;
pub mod rounds;
pub mod search;
pub mod twists;
pub mod what_if;

use crate::puzzle::{Obstacle, Puzzle};

/// How a puzzle's answer is established, which decides what may be said about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Impossible(Obstacle),
    /// Everyone must stay, so nobody has to cross.
    AlreadyHome,
    /// One crossing takes everyone.
    AllAtOnce,
    /// A bridge for two, under the plain rules.
    Pairs,
    /// A bridge for three or more, under the plain rules.
    Recurrence,
    /// There are twists or a weight limit, for which there is no formula.
    EveryPosition,
}

impl Method {
    pub fn of(puzzle: &Puzzle) -> Self {
        // One too many is enough to show that not everyone fits.
        let everyone: Vec<u32> = (0..puzzle.people().min(puzzle.capacity() + 1) as u32).collect();
        let all_fit = puzzle.is_one_way() && puzzle.rules().allow_crossing(&everyone);
        match puzzle.obstacle() {
            Some(obstacle) => Self::Impossible(obstacle),
            None if puzzle.journeys().is_done_at_start() => Self::AlreadyHome,
            None if all_fit => Self::AllAtOnce,
            None if !puzzle.rules().are_plain() => Self::EveryPosition,
            None if puzzle.capacity() == 2 => Self::Pairs,
            None => Self::Recurrence,
        }
    }
}

#[cfg(test)]
mod tests;
