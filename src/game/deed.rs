//! The things that a player does, of which a game's record is a list.

use std::fmt;

use super::{Finish, Score};
use crate::puzzle::{Group, limits};
use crate::schedule::{read_moves, write_moves};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Deed {
    Cross(Group),
    /// Tried a crossing that left a bank unsafe. A record may leave out who was in it.
    Mishap(Option<Group>),
    Undo,
    Redo,
    Restart,
    Hint(Hint),
    /// Had the answer shown.
    Look,
    /// Gave up, and was shown a finish that goes on from the first `kept` moves.
    GiveUp {
        kept: usize,
        finish: Vec<Group>,
    },
    /// Went on from moves that were made elsewhere: their own, but for the first `head_start`.
    Resume {
        head_start: usize,
        moves: Vec<Group>,
    },
    /// Had at least this many tries and this much help, in a game whose steps are not on record.
    Tally(Score),
    /// Got everyone across, in a game whose steps are not on record.
    Finish(Finish),
}

/// How much a hint gives away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// Whether it can still be done, and if not, how far to undo.
    Outlook,
    /// What the next crossing is for.
    Idea,
    /// Who is in the next crossing.
    Crossing,
}

/// docs/formats.md describes the spelling.
impl fmt::Display for Deed {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Cross(group) => out.write_str(&write_groups(&[*group])),
            Self::Mishap(None) => out.write_str("mishap"),
            Self::Mishap(Some(party)) => write!(out, "mishap:{}", write_groups(&[*party])),
            Self::Undo => out.write_str("undo"),
            Self::Redo => out.write_str("redo"),
            Self::Restart => out.write_str("restart"),
            Self::Hint(hint) => write!(out, "hint:{}", hint_level(*hint)),
            Self::Look => out.write_str("look"),
            Self::GiveUp { kept, finish } => write!(out, "give-up:{kept}:{}", write_groups(finish)),
            Self::Resume { head_start, moves } => {
                write!(out, "resume:{head_start}:{}", write_groups(moves))
            }
            Self::Tally(score) => write!(out, "tally:{}", write_score(*score)),
            Self::Finish(Finish { total, score }) => {
                write!(out, "finish:{total}:{}", write_score(*score))
            }
        }
    }
}

impl Deed {
    pub fn read(text: &str) -> Option<Self> {
        let parts: Vec<&str> = text.split(':').collect();
        Some(match parts[..] {
            ["mishap"] => Self::Mishap(None),
            ["mishap", letters] => Self::Mishap(Some(read_group(letters)?)),
            ["undo"] => Self::Undo,
            ["redo"] => Self::Redo,
            ["restart"] => Self::Restart,
            ["hint", level] => Self::Hint(read_hint(level)?),
            ["look"] => Self::Look,
            ["give-up", kept, finish] => Self::GiveUp {
                kept: read_count(kept)?,
                finish: read_groups(finish)?,
            },
            ["resume", head_start, moves] => Self::Resume {
                head_start: read_count(head_start)?,
                moves: read_groups(moves)?,
            },
            ["tally", ref score @ ..] => Self::Tally(read_score(score)?),
            ["finish", total, ref score @ ..] => Self::Finish(Finish {
                total: total.parse().ok()?,
                score: read_score(score)?,
            }),
            [letters] => Self::Cross(read_group(letters)?),
            _ => return None,
        })
    }
}

fn write_groups(groups: &[Group]) -> String {
    write_moves(&groups.iter().map(|&group| group.people()).collect())
}

fn read_group(letters: &str) -> Option<Group> {
    match read_groups(letters)?[..] {
        [group] => Some(group),
        _ => None,
    }
}

pub fn read_groups(text: &str) -> Option<Vec<Group>> {
    let group = |people: &[u32]| {
        let can_play = people
            .iter()
            .all(|&person| (person as usize) < limits::TABLED_PEOPLE);
        can_play.then(|| Group::of(people))
    };
    read_moves(text)?.crossings().map(group).collect()
}

fn hint_level(hint: Hint) -> u8 {
    match hint {
        Hint::Outlook => 0,
        Hint::Idea => 1,
        Hint::Crossing => 2,
    }
}

pub fn read_hint(level: &str) -> Option<Hint> {
    match read_count(level)? {
        0 => Some(Hint::Outlook),
        1 => Some(Hint::Idea),
        2 => Some(Hint::Crossing),
        _ => None,
    }
}

/// A count must be small enough that adding to it cannot overflow, even in 32 bits.
pub fn read_count(text: &str) -> Option<usize> {
    let count: u32 = text.parse().ok()?;
    (count < u32::MAX / 2).then_some(count as usize)
}

fn write_score(score: Score) -> String {
    let Score {
        retries,
        hints,
        has_looked,
        had_head_start,
    } = score;
    format!(
        "{retries}:{hints}:{}:{}",
        u8::from(has_looked),
        u8::from(had_head_start)
    )
}

pub fn read_score(numbers: &[&str]) -> Option<Score> {
    let [retries, hints, has_looked, had_head_start] = numbers else {
        return None;
    };
    Some(Score {
        retries: read_count(retries)?,
        hints: read_count(hints)?,
        has_looked: read_count(has_looked)? > 0,
        had_head_start: read_count(had_head_start)? > 0,
    })
}
