//! The schedules that are worth showing for a puzzle.

use serde::{Deserialize, Serialize};

use super::{Report, best_with, thumb};
use crate::puzzle::Puzzle;
use crate::schedule::Schedule;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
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
    pub const ALL: [Self; 5] = [Self::Best, Self::Obvious, Self::Pairing, Self::Most, Self::Chosen];
    pub const SOLVED: [Self; 3] = [Self::Best, Self::Obvious, Self::Pairing];

    /// The schedules of [`Self::SOLVED`], where the bridge allows them.
    pub fn schedules(puzzle: &Puzzle, report: Report) -> [Option<Schedule>; 3] {
        [best_with(puzzle, report), thumb::obvious(puzzle), thumb::always_pairing(puzzle)]
    }

    /// What it is called in JSON.
    pub fn key(self) -> &'static str {
        ["best", "obvious", "pairing", "most", "chosen"][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["Best", "Obvious", "Pairing", "Most", "Chosen"][self as usize]
    }

    pub fn title(self) -> &'static str {
        [
            "The best schedule",
            "The obvious plan: the fastest escorts everyone",
            "Always pairing the slowest",
            "The most who can get across",
            "The chosen schedule",
        ][self as usize]
    }
}
