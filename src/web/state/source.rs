//! Whether the puzzle is a lesson, a day's or a famous one.

use super::State;
use crate::built_in::famous::{self, FAMOUS};
use crate::generate::Day;
use crate::link::Mode;
use crate::recognise;

/// What gives a puzzle words, where it has none of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleSource {
    /// By its place in the course.
    Lesson(usize),
    Day(Day),
    /// By its place on the shelf.
    Famous(usize),
}

impl State {
    pub fn source(&self) -> Option<PuzzleSource> {
        let puzzle = self.puzzle();
        let torch = self.solving.torch();
        if let Some(place) = self.route.famous
            && FAMOUS[place].is(puzzle, torch)
        {
            return Some(PuzzleSource::Famous(place));
        }
        if let Some(opened) = &self.route.day
            && torch.is_some_and(|torch| opened.puzzle.is_same_task(puzzle, torch))
        {
            return Some(PuzzleSource::Day(opened.day));
        }
        // A puzzle with words is someone's own, even if it happens to have a lesson's times.
        if !puzzle.words().is_empty() {
            return None;
        }
        self.lesson().map(PuzzleSource::Lesson)
    }

    /// The puzzle's place on the shelf, if it is a famous one.
    pub fn famous_place(&self) -> Option<usize> {
        match self.source()? {
            PuzzleSource::Famous(place) => Some(place),
            _ => None,
        }
    }

    /// The day whose puzzle this is.
    pub fn day(&self) -> Option<Day> {
        match self.source()? {
            PuzzleSource::Day(day) => Some(day),
            _ => None,
        }
    }

    /// The place in the course of the present puzzle, if it is a lesson under any title.
    pub fn lesson(&self) -> Option<usize> {
        recognise::lesson(self.puzzle(), self.solving.torch()?)
    }

    /// Whether the puzzle has a pursuer, which stays through any edit.
    pub fn is_pursued(&self) -> bool {
        self.route.famous.is_some_and(famous::is_pursued)
    }

    /// The famous puzzle whose page was come to, for Watch to show its words. It stays through
    /// edits, so that nothing moves under a slider, and goes when another puzzle is opened.
    pub fn famous_of_page(&self) -> Option<usize> {
        let shows_words = self.mode() == Mode::Watch && !self.route.is_embedded;
        if shows_words && self.route.famous == self.route.page.famous {
            self.route.famous
        } else {
            None
        }
    }
}
