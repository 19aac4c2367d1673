//! What a player hands in, and taking such hand-ins out of a text.

use std::collections::HashSet;

use data_encoding::BASE64_NOPAD;
use serde::{Deserialize, Serialize};

use super::{MOST_PUZZLES, PuzzleSet, SetId, packing, player_name};
use crate::format::link::HAND_IN;
use crate::game::{Game, Score};
use crate::printable::excerpt;
use crate::puzzle::{Group, Puzzle, limits};
use crate::solve::positions::Table;

/// Postcard writes these fields in order and without their names, so they must not change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HandIn {
    pub set: SetId,
    pub name: String,
    /// One for each puzzle that the player has begun.
    pub(super) works: Vec<Work>,
}

/// A crossing is a bit for each person.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Work {
    /// It finds its puzzle by this, since the set may have been reordered since.
    pub puzzle: [u8; 4],
    pub moves: Vec<u16>,
    /// The moves up to and with the first mistake. Empty if there was none.
    pub first_mistake: Vec<u16>,
    retries: u32,
    hints: u32,
    has_looked: bool,
    had_head_start: bool,
}

pub(super) fn fingerprint(puzzle: &Puzzle) -> [u8; 4] {
    crc32fast::hash(puzzle.bare().to_link().as_bytes()).to_be_bytes()
}

impl Work {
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
        self.moves.len().max(self.first_mistake.len()) <= 2 * limits::MOVES
            && self.retries < u32::MAX
    }
}

impl HandIn {
    /// From the record of the player's game of each puzzle, in the set's order.
    pub fn new(set: &PuzzleSet, records: &[String]) -> Self {
        let work = |(puzzle, record): (Puzzle, &String)| {
            let game = Game::from_record(record, &puzzle).filter(Game::is_begun)?;
            Work::new(&puzzle, &game)
        };
        Self {
            set: set.id,
            name: String::new(),
            works: set.posed().zip(records).filter_map(work).collect(),
        }
    }

    /// From its `#`, with the player's name on it. `None` if that is no name.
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
            && hand_in.works.iter().all(Work::is_within_limits);
        is_sound.then_some(hand_in)
    }

    /// As the setter's browser keeps it, on a line of its own.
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

/// What came of looking through a text for a set's hand-ins.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Intake {
    /// The new ones, as lines to keep.
    pub added: Vec<String>,
    /// Those among the new ones whose name had handed in before.
    pub second_from: Vec<String>,
    /// How many were kept already. One that the text only repeats, as a reply does, is not counted.
    pub already_kept: usize,
    /// The names on those that are for another set.
    pub for_other_set: Vec<String>,
    pub damaged: Vec<Damage>,
}

/// Where a hand-in is that does not open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Damage {
    pub line: usize,
    /// The start of the nearest line, from this one back, that starts with no link. It may say whose it is.
    pub near: String,
}

impl Damage {
    /// Far enough to reach the start of a short mail, without going through a long one again.
    const MOST_LINES_BACK: usize = 5;

    fn on(line: usize, lines: &[&str]) -> Self {
        let earlier = lines[..line].iter().rev().take(Self::MOST_LINES_BACK);
        let mut starts = earlier.map(|it| it.trim_start_matches(['>', ' ', '\t']));
        let near = starts.find(|it| !it.is_empty() && !it.starts_with("http"));
        Self {
            line,
            near: excerpt(near.unwrap_or_default()),
        }
    }
}

impl Intake {
    /// Whether the text had nothing like a hand-in.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// `kept` has the lines of those that were taken before.
    pub fn new(text: &str, set: SetId, kept: &str) -> Self {
        let earlier = kept.lines().filter_map(HandIn::from_line);
        let mut names: HashSet<String> = earlier.map(|it| it.name_key()).collect();
        let kept: HashSet<&str> = kept.lines().collect();
        let mut seen = HashSet::new();
        let mut intake = Self::default();
        let lines: Vec<&str> = text.lines().collect();
        let all = packing::find(text, HAND_IN);
        for (place, found) in all.iter().enumerate() {
            let Some(hand_in) = found.bytes.as_deref().and_then(HandIn::from_bytes) else {
                // In HTML a whole link is often followed by a shortened copy, as its text.
                let is_copy = place
                    .checked_sub(1)
                    .is_some_and(|it| found.abridges(&all[it]));
                if !is_copy {
                    intake.damaged.push(Damage::on(found.line, &lines));
                }
                continue;
            };
            let line = hand_in.to_line();
            if !seen.insert(line.clone()) {
                continue;
            }
            if hand_in.set != set {
                intake.for_other_set.push(hand_in.name);
            } else if kept.contains(&*line) {
                intake.already_kept += 1;
            } else {
                if !names.insert(hand_in.name_key()) {
                    intake.second_from.push(hand_in.name);
                }
                intake.added.push(line);
            }
        }
        intake.damaged.dedup();
        intake
    }
}
