//! Reads the built-in puzzles from their links, and tells whether a puzzle is one of them.
//!
//! It may use `puzzle`, `built_in` and `link`.

use std::sync::LazyLock;

use crate::built_in::BuiltIn;
use crate::built_in::course::LESSONS;
use crate::built_in::famous::FAMOUS;
use crate::puzzle::{Puzzle, Time};

impl BuiltIn {
    /// The puzzle in its best-known size, without its cast.
    pub fn puzzle(&self) -> Option<Puzzle> {
        Puzzle::spelled_out(self.link)
    }

    /// Whether a puzzle is this one, in any of its sizes and whatever the people are called.
    pub fn is(&self, puzzle: &Puzzle, torch: Option<Time>) -> bool {
        match (self.family, torch) {
            (Some(family), _) => family.has(puzzle),
            (None, Some(torch)) => self
                .puzzle()
                .is_some_and(|own| own.is_same_task(puzzle, torch)),
            (None, None) => false,
        }
    }
}

/// The place in the course of a puzzle with this torch, whatever its people are called.
pub fn lesson(puzzle: &Puzzle, torch: Time) -> Option<usize> {
    static PUZZLES: LazyLock<Vec<Option<Puzzle>>> =
        LazyLock::new(|| LESSONS.iter().map(BuiltIn::puzzle).collect());
    PUZZLES.iter().position(|lesson| {
        lesson
            .as_ref()
            .is_some_and(|own| own.is_same_task(puzzle, torch))
    })
}

/// The place of the famous puzzle that a puzzle is, going by its rules and its figures.
pub fn famous(puzzle: &Puzzle) -> Option<usize> {
    let is_match =
        |famous: &BuiltIn| famous.is(puzzle, puzzle.torch()) && famous.has_cast_of(puzzle);
    FAMOUS.iter().position(is_match)
}
