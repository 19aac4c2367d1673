//! The plans that the page can play.

use crate::puzzle::Puzzle;
use crate::schedule::Schedule;
use crate::solve::{Report, best_with, thumb};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Plan {
    #[default]
    Best,
    Obvious,
    Pairing,
    /// One that came from a link or from the list of all schedules.
    Chosen,
}

impl Plan {
    pub const ALL: [Self; 4] = [Self::Best, Self::Obvious, Self::Pairing, Self::Chosen];
    pub const SOLVED: [Self; 3] = [Self::Best, Self::Obvious, Self::Pairing];

    /// The schedules of [`Self::SOLVED`], where the bridge allows them.
    pub fn schedules(puzzle: &Puzzle, report: Report) -> [Option<Schedule>; 3] {
        [best_with(puzzle, report), thumb::obvious(puzzle), thumb::always_pairing(puzzle)]
    }

    pub fn name(self) -> &'static str {
        ["Best", "Obvious", "Pairing", "Chosen"][self as usize]
    }

    pub fn title(self) -> &'static str {
        [
            "The best schedule",
            "The obvious plan: the fastest escorts everyone",
            "Always pairing the slowest",
            "The chosen schedule",
        ][self as usize]
    }
}
