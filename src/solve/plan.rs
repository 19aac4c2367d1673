//! The schedules that are worth showing for a puzzle.

use super::{Report, best_with, heuristics};
use crate::puzzle::Puzzle;
use crate::schedule::Schedule;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub enum Plan {
    #[default]
    Best,
    Obvious,
    Pairing,
    /// The most who can get across, where not everyone can.
    Most,
    /// One that came from a link or from the list of all schedules.
    Chosen,
}

impl Plan {
    pub const ALL: [Self; 5] = [
        Self::Best,
        Self::Obvious,
        Self::Pairing,
        Self::Most,
        Self::Chosen,
    ];
    pub const SOLVED: [Self; 3] = [Self::Best, Self::Obvious, Self::Pairing];

    /// The schedules of [`Self::SOLVED`], where the bridge allows them.
    pub fn schedules(puzzle: &Puzzle, report: Report) -> [Option<Schedule>; 3] {
        [
            best_with(puzzle, report),
            heuristics::obvious(puzzle),
            heuristics::always_pairing(puzzle),
        ]
    }

    /// What it is called in JSON.
    pub fn key(self) -> &'static str {
        match self {
            Self::Best => "best",
            Self::Obvious => "obvious",
            Self::Pairing => "pairing",
            Self::Most => "most",
            Self::Chosen => "chosen",
        }
    }
}
