//! The puzzles that come with the page. Their words and their casts' names are in the catalogue,
//! from which `text` makes each into a puzzle with its words, and each shelf or chapter into a set.

pub mod course;
mod family;
pub mod famous;

pub use family::{CAPACITIES, Family};

use crate::puzzle::{Look, Puzzle, Time};

#[derive(Debug, PartialEq, Eq)]
pub struct BuiltIn {
    pub shelf: Shelf,
    /// Names its messages in the catalogue, and a famous puzzle in a link.
    pub key: &'static str,
    /// As it is best known. A tick is stored under it, so it must not change.
    pub link: &'static str,
    /// For everyone in its cast, in the catalogue's order.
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

    /// As it is best known, without its cast.
    pub fn puzzle(&self) -> Option<Puzzle> {
        Puzzle::spelled_out(self.link)
    }

    /// The famous puzzle that it is, if any. A lesson then has that one's cast and story.
    pub fn famous(&'static self) -> Option<&'static Self> {
        match self.shelf {
            Shelf::Famous => Some(self),
            Shelf::Course => famous::FAMOUS.iter().find(|it| it.link == self.link),
        }
    }

    /// One of its sizes, with its names and looks. `names` are those of the whole cast.
    pub fn with_cast(&self, puzzle: &Puzzle, names: &[&str]) -> Puzzle {
        let people = puzzle.people();
        let roles = self
            .family
            .and_then(|it| Some(it.roles(it.size_for(people)?)));
        let roles = roles.unwrap_or_else(|| (0..people).collect());
        let names = roles
            .iter()
            .filter_map(|&role| Some(names.get(role)?.to_string()));
        let looks = roles
            .iter()
            .map(|&role| Look::read(self.looks.split(',').nth(role)?));
        puzzle.named(names.collect()).with_looks(looks)
    }

    /// Whether one of its sizes has kept its figures.
    pub fn has_cast_of(&self, puzzle: &Puzzle) -> bool {
        let figures = |puzzle: &Puzzle| puzzle.looks().into_iter().map(|look| look.figure);
        figures(&self.with_cast(&puzzle.nameless(), &[])).eq(figures(puzzle))
    }

    /// Whether a puzzle is this one, in any of its sizes and whatever the people are called.
    pub fn is(&self, puzzle: &Puzzle, torch: Option<Time>) -> bool {
        match self.family {
            Some(family) => family.has(puzzle),
            None => self
                .puzzle()
                .zip(torch)
                .is_some_and(|(own, torch)| own.is_same_task(puzzle, torch)),
        }
    }
}
