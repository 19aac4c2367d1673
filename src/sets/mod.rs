//! Sets of puzzles, and homework that comes back: what a player hands in, and how it is marked.
//! docs/formats.md has the spellings.
//!
//! - `set.rs` and `hand_in.rs` have what the setter sends and what a player sends back.
//! - `packing.rs` spells either as a link, and finds such links in a text.
//! - `intake.rs` sorts the hand-ins that are found, and `marking.rs` makes the grid of marks.
//!
//! It may use `printable`, `puzzle`, `schedule`, `solve`, `game` and `link`.

mod hand_in;
mod intake;
mod marking;
mod packing;
mod set;

pub use hand_in::HandIn;
pub use intake::{Damage, Intake};
pub use marking::{FirstMistake, Grid, Marked, MarkedColumn, MarkedRow};
pub use set::{CannotAdd, MOST_PUZZLES, PuzzleSet, SetId};

use crate::link::{HAND_IN, LinkFault, SET};

/// What a link can bring in place of a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SetOrHandIn {
    Set(PuzzleSet),
    HandIn(HandIn),
}

impl SetOrHandIn {
    /// The set or the hand-in in a text, if it has one.
    pub fn find(text: &str) -> Option<Result<Self, LinkFault>> {
        let as_set = |bytes: Vec<u8>| PuzzleSet::from_text(str::from_utf8(&bytes).ok()?);
        let sets = packing::find(text, SET).into_iter().map(|found| {
            let set = found.bytes.and_then(as_set);
            set.map(Self::Set).ok_or(LinkFault::DamagedSet)
        });
        let hand_ins = packing::find(text, HAND_IN).into_iter().map(|found| {
            let hand_in = found.bytes.and_then(|bytes| HandIn::from_bytes(&bytes));
            hand_in.map(Self::HandIn).ok_or(LinkFault::DamagedHandIn)
        });
        // A whole link wins, since what looks damaged may be only another site's key, such as `offset`.
        hand_ins.chain(sets).min_by_key(Result::is_err)
    }
}

#[cfg(test)]
mod tests;
