//! Sets of puzzles, and homework that comes back: what a player hands in, and how it is marked.
//! docs/formats.md has the spellings.

mod hand_in;
mod intake;
mod marking;
mod packing;

use std::fmt::{self, Write};

pub use hand_in::HandIn;
pub use intake::{Damage, Intake};
pub use marking::{FirstMistake, Grid, Marked, MarkedColumn, MarkedRow};

use crate::link::{HAND_IN, LinkFault, SET};
use crate::puzzle::{Puzzle, WordsPart, names};

pub const MOST_PUZZLES: usize = 24;

/// It stays the same through every change to a set, so that hand-ins still find it.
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
        self.puzzles.iter().position(|it| it.bare() == bare)
    }

    /// Adds a puzzle at the end, or in place of the one that has its times and rules.
    pub fn add(&mut self, puzzle: Puzzle) -> Result<(), CannotAdd> {
        match self.place_of(&puzzle) {
            _ if !puzzle.can_be_played() => return Err(CannotAdd::NotAGame),
            Some(place) => self.puzzles[place] = puzzle,
            None if self.puzzles.len() >= MOST_PUZZLES => return Err(CannotAdd::SetIsFull),
            None => self.puzzles.push(puzzle),
        }
        Ok(())
    }

    /// Its puzzles as a player gets them.
    pub fn posed(&self) -> impl Iterator<Item = Puzzle> {
        let pose = |it: &Puzzle| it.with_torch(it.torch().filter(|_| !self.hides_targets));
        self.puzzles.iter().map(pose)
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
            if set.puzzles.len() != place + 1 {
                return None;
            }
        }
        Some(set)
    }

    /// From its `#`. A set's file holds the whole link, and nothing else.
    pub fn to_link(&self) -> String {
        packing::link(SET, self.to_text().as_bytes())
    }
}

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
        // What looks like a damaged one may be only another site's key, such as `offset`.
        hand_ins.chain(sets).min_by_key(Result::is_err)
    }
}

/// A player's name, trimmed. `None` if it is empty, too long, or has a control character.
pub fn player_name(typed: &str) -> Option<&str> {
    let name = typed.trim();
    (!name.is_empty() && names::checked(name, 0).is_ok()).then_some(name)
}

#[cfg(test)]
mod tests;
