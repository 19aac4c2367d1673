//! The plans that the page can play.

use crate::puzzle::Puzzle;
use crate::solve::{self, thumb};
use crate::timeline::Timeline;
use crate::web::shared::Shared;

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

/// A timeline for each plan that the bridge allows.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer(pub(super) [Option<Shared<Timeline>>; 3]);

impl Answer {
    pub fn solve(puzzle: &Puzzle) -> Self {
        let plans = [solve::best(puzzle), thumb::obvious(puzzle), thumb::always_pairing(puzzle)];
        Self::new(plans.map(|schedule| Some(Timeline::new(puzzle, schedule?))))
    }

    /// From the timelines of [`Plan::SOLVED`].
    pub fn new(timelines: [Option<Timeline>; 3]) -> Self {
        Self(timelines.map(|timeline| timeline.map(Shared::new)))
    }
}
