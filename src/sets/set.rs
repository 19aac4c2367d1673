//! A set of puzzles, and how it is written.

use std::fmt::{self, Write};

use super::packing;
use crate::link::SET;
use crate::puzzle::{Puzzle, WordsPart};

pub const MOST_PUZZLES: usize = 24;

/// A set's id stays the same through every change to it, so that hand-ins still find it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct SetId(pub u32);

impl SetId {
    pub fn read(text: &str) -> Option<Self> {
        text.parse().ok().map(Self)
    }
}

impl fmt::Display for SetId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub struct PuzzleSet {
    pub id: SetId,
    /// Counts its changes, so that an old link never replaces a newer copy.
    pub revision: u32,
    pub name: String,
    /// Each with its words. No two have the same times and rules, since they would be one game.
    pub puzzles: Vec<Puzzle>,
    /// Whether each puzzle asks how quickly it can be done, and sets no torch.
    pub hides_targets: bool,
    /// Whether Watch and Why stay away until a puzzle is won.
    pub guards_answers: bool,
}

/// Why a puzzle cannot join a set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CannotAdd {
    SetIsFull,
    NotAGame,
}

impl PuzzleSet {
    /// The place of the puzzle with these times and rules.
    pub fn place_of(&self, puzzle: &Puzzle) -> Option<usize> {
        let bare = puzzle.bare();
        self.puzzles.iter().position(|own| own.bare() == bare)
    }

    /// Adds a puzzle at the end, or in place of the one that has its times and rules.
    pub fn add(&mut self, puzzle: Puzzle) -> Result<(), CannotAdd> {
        if !puzzle.can_be_played() {
            return Err(CannotAdd::NotAGame);
        }
        match self.place_of(&puzzle) {
            Some(place) => self.puzzles[place] = puzzle,
            None if self.puzzles.len() >= MOST_PUZZLES => return Err(CannotAdd::SetIsFull),
            None => self.puzzles.push(puzzle),
        }
        Ok(())
    }

    /// Its puzzles as a player gets them.
    pub fn posed(&self) -> impl Iterator<Item = Puzzle> {
        self.puzzles.iter().map(|puzzle| {
            let torch = if self.hides_targets {
                None
            } else {
                puzzle.torch()
            };
            puzzle.with_torch(torch)
        })
    }

    /// A line about the set, and then a link for each puzzle.
    pub fn to_text(&self) -> String {
        let mut text = format!(
            "{} {} {} {} {}",
            self.id,
            self.revision,
            u8::from(self.hides_targets),
            u8::from(self.guards_answers),
            self.name
        );
        for puzzle in &self.puzzles {
            _ = write!(text, "\n{}", puzzle.to_link());
        }
        text
    }

    /// `None` if any of it is damaged, or past a limit.
    pub fn from_text(text: &str) -> Option<Self> {
        let mut lines = text.lines();
        let mut heading = lines.next()?.splitn(5, ' ');
        let mut set = Self {
            id: SetId::read(heading.next()?)?,
            revision: heading.next()?.parse().ok()?,
            hides_targets: heading.next()? == "1",
            guards_answers: heading.next()? == "1",
            name: WordsPart::Title.checked(heading.next()?).ok()?,
            puzzles: Vec::new(),
        };
        for (place, link) in lines.enumerate() {
            set.add(Puzzle::spelled_out(link)?).ok()?;
            let is_repeat = set.puzzles.len() != place + 1;
            if is_repeat {
                return None;
            }
        }
        Some(set)
    }

    /// The set's link, from its `#`. A set's file holds the whole link, and nothing else.
    pub fn to_link(&self) -> String {
        packing::link(SET, self.to_text().as_bytes())
    }
}
