//! The puzzles that come with the page. Their words and their casts' names are in the catalogue,
//! from which `text` makes each into a puzzle with its words, and each shelf or chapter into a set.
//!
//! `course.rs` lists the lessons and `famous.rs` the famous puzzles. `family.rs` makes the other
//! sizes of those that come in many. Each is written as a link, which `recognise` reads.
//!
//! It may use `puzzle`.

pub mod course;
mod family;
pub mod famous;

pub use family::{CAPACITIES, Family};

use crate::puzzle::{Look, Puzzle};

#[derive(Debug, PartialEq, Eq)]
pub struct BuiltIn {
    pub shelf: Shelf,
    /// Names its messages in the catalogue, and a famous puzzle in a link.
    pub key: &'static str,
    /// The puzzle in its best-known size. A tick is stored under this link, so it must not change.
    pub link: &'static str,
    /// A look for everyone in its cast, between commas, in the order of the catalogue's names.
    looks: &'static str,
    /// If it comes in other sizes too.
    pub family: Option<Family>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    Famous,
    Course,
}

impl BuiltIn {
    const fn new(shelf: Shelf, key: &'static str, link: &'static str) -> Self {
        Self {
            shelf,
            key,
            link,
            looks: "",
            family: None,
        }
    }

    const fn with_looks(self, looks: &'static str) -> Self {
        Self { looks, ..self }
    }

    const fn of_family(self, family: Family) -> Self {
        Self {
            family: Some(family),
            ..self
        }
    }

    /// The famous puzzle that it is, if any. A lesson then has that one's cast and story.
    pub fn famous(&'static self) -> Option<&'static Self> {
        match self.shelf {
            Shelf::Famous => Some(self),
            Shelf::Course => famous::FAMOUS
                .iter()
                .find(|famous| famous.link == self.link),
        }
    }

    /// Gives any size of this puzzle its people's names and looks. `names` are those of the whole cast.
    pub fn with_cast(&self, puzzle: &Puzzle, names: &[&str]) -> Puzzle {
        let roles = self.roles(puzzle.people());
        let names = roles
            .iter()
            .filter_map(|&role| Some(names.get(role)?.to_string()));
        let looks = roles
            .iter()
            .map(|&role| Look::read(self.looks.split(',').nth(role)?));
        puzzle.named(names.collect()).with_looks(looks)
    }

    /// Each person's place in the whole cast, in the size that has so many people.
    fn roles(&self, people: usize) -> Vec<usize> {
        if let Some(family) = self.family
            && let Some(size) = family.size_for(people)
        {
            family.roles(size)
        } else {
            (0..people).collect()
        }
    }

    /// Whether a puzzle, which is this one in some size, still has the cast's figures.
    pub fn has_cast_of(&self, puzzle: &Puzzle) -> bool {
        let figures = |puzzle: &Puzzle| puzzle.looks().into_iter().map(|look| look.figure);
        figures(&self.with_cast(&puzzle.nameless(), &[])).eq(figures(puzzle))
    }
}
