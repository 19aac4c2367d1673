//! What a player hands in.

use data_encoding::BASE64_NOPAD;
use serde::{Deserialize, Serialize};

use super::{MOST_PUZZLES, PuzzleSet, SetId, packing};
use crate::game::{Game, Score};
use crate::link::HAND_IN;
use crate::puzzle::{Group, Puzzle, limits, names};
use crate::solve::positions::Table;

/// Postcard writes these fields in order and without their names, so they must not change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HandIn {
    pub set: SetId,
    pub name: String,
    /// One for each puzzle that the player has begun.
    pub(super) works: Vec<PuzzleWork>,
}

/// A player's work on one puzzle. Each move has a bit for each person who crosses. As in [`HandIn`],
/// the order and the types of the fields must not change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct PuzzleWork {
    /// The work finds its puzzle by this, since the set's order may have changed.
    pub puzzle: Fingerprint,
    pub moves: Vec<u16>,
    /// The moves up to and with the first mistake. Empty if there was none.
    pub first_mistake: Vec<u16>,
    retries: u32,
    hints: u32,
    has_looked: bool,
    had_head_start: bool,
}

/// A checksum of a puzzle's times and rules.
pub(super) type Fingerprint = [u8; 4];

pub(super) fn fingerprint(puzzle: &Puzzle) -> Fingerprint {
    crc32fast::hash(puzzle.bare().to_link().as_bytes()).to_be_bytes()
}

/// A player's name, trimmed. `None` if it is empty, too long, or has a control character.
fn player_name(typed: &str) -> Option<&str> {
    let name = typed.trim();
    (!name.is_empty() && names::checked(name, 0).is_ok()).then_some(name)
}

impl PuzzleWork {
    fn new(puzzle: &Puzzle, game: &Game) -> Option<Self> {
        let table = Table::new(puzzle, &mut |_| ()).ok()?;
        let account = game.account(puzzle, &table);
        let bits = |groups: &[Group]| groups.iter().map(|group| group.0 as u16).collect();
        Some(Self {
            puzzle: fingerprint(puzzle),
            moves: bits(&account.moves),
            first_mistake: bits(&account.first_mistake),
            retries: account.score.retries as u32,
            hints: account.score.hints as u32,
            has_looked: account.score.has_looked,
            had_head_start: account.score.had_head_start,
        })
    }

    pub fn score(&self) -> Score {
        Score {
            retries: self.retries as usize,
            hints: self.hints as usize,
            has_looked: self.has_looked,
            had_head_start: self.had_head_start,
        }
    }

    fn is_within_limits(&self) -> bool {
        let longest = self.moves.len().max(self.first_mistake.len());
        // The number of tries is one more than the retries, and must not overflow.
        longest <= 2 * limits::MOVES && self.retries < u32::MAX
    }
}

impl HandIn {
    /// From the record of the player's game of each puzzle, in the set's order.
    pub fn new(set: &PuzzleSet, records: &[String]) -> Self {
        let work = |(puzzle, record): (Puzzle, &String)| {
            let game = Game::from_record(record, &puzzle).filter(Game::is_begun)?;
            PuzzleWork::new(&puzzle, &game)
        };
        Self {
            set: set.id,
            name: String::new(),
            works: set.posed().zip(records).filter_map(work).collect(),
        }
    }

    /// The hand-in's link, from its `#`, with the player's name on it. `None` if that is no name.
    pub fn to_link(&self, name: &str) -> Option<String> {
        let signed = Self {
            name: player_name(name)?.into(),
            ..self.clone()
        };
        Some(packing::link(HAND_IN, &signed.to_bytes()))
    }

    fn to_bytes(&self) -> Vec<u8> {
        postcard::to_allocvec(self).unwrap_or_default()
    }

    pub(super) fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let hand_in: Self = postcard::from_bytes(bytes).ok()?;
        let is_sound = player_name(&hand_in.name).is_some()
            && hand_in.works.len() <= MOST_PUZZLES
            && hand_in.works.iter().all(PuzzleWork::is_within_limits);
        is_sound.then_some(hand_in)
    }

    /// The line in which the setter's browser keeps the hand-in.
    pub fn to_line(&self) -> String {
        BASE64_NOPAD.encode(&self.to_bytes())
    }

    pub(super) fn from_line(line: &str) -> Option<Self> {
        Self::from_bytes(&BASE64_NOPAD.decode(line.as_bytes()).ok()?)
    }

    /// What two spellings of one name have in common.
    pub(super) fn name_key(&self) -> String {
        let words: Vec<&str> = self.name.split_whitespace().collect();
        words.join(" ").to_lowercase()
    }
}
