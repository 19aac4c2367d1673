//! What all the readers of puzzles share.

use super::error::{ReadError, ReadFault};
use crate::note::Note;
use crate::puzzle::{Setup, limits};

/// What was understood. [`Puzzle::new`](crate::Puzzle::new) has still to check it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(
    clippy::struct_excessive_bools,
    reason = "each holds or not, whatever the others are"
)]
pub struct Reading {
    /// A list with weights has no load: the caller supplies one, or drops the weights.
    pub setup: Setup,
    /// Whether it is a saved puzzle, a link or a riddle, which also states torch, capacity and load.
    pub is_whole: bool,
    /// Whether the text says what unit its times are in.
    pub states_unit: bool,
    pub notes: Vec<Note>,
    /// Whether the first number equals the count of the rest, as in a contest's input.
    pub first_may_be_count: bool,
    /// The capacity, if a list states it in a row of its own.
    pub capacity: Option<usize>,
    /// Whether it is only a guess at a riddle, which the user must look over.
    pub is_draft: bool,
}

impl Reading {
    /// Only times, with nothing said of their unit, the bridge or the torch.
    pub fn of_times(setup: Setup) -> Self {
        Self {
            is_whole: false,
            states_unit: false,
            ..Self::whole(setup, Vec::new())
        }
    }

    pub(super) fn whole(setup: Setup, notes: Vec<Note>) -> Self {
        Self {
            setup,
            is_whole: true,
            states_unit: true,
            notes,
            first_may_be_count: false,
            capacity: None,
            is_draft: false,
        }
    }

    pub(super) fn into_draft(self) -> Self {
        Self {
            is_draft: true,
            ..self
        }
    }
}

/// Refuses a file by its size, before any of it is read.
pub fn check_size(bytes: u64) -> Result<(), ReadError> {
    if bytes > limits::FILE_BYTES as u64 {
        return Err(ReadError::new(ReadFault::TooLarge));
    }
    Ok(())
}

/// The start of a text, cut between characters to at most `bytes`.
pub(super) fn first_bytes(text: &str, bytes: usize) -> &str {
    &text[..text.floor_char_boundary(bytes)]
}
