//! The three levels of difficulty.

use crate::puzzle::Puzzle;
use crate::schedule::Schedule;
use crate::solve::heuristics;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Level {
    /// The obvious plan works; with twists, a sensible player wins at least 1 try in 30.
    Easy,
    /// Only pairing the slowest works; with twists, from 1 try in 50 to 1 in 300.
    Medium,
    /// Both rules of thumb fail; with twists, at most 1 try in 600.
    Hard,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn key(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    pub fn usual_people(self) -> usize {
        match self {
            Self::Easy => 4,
            Self::Medium => 5,
            Self::Hard => 6,
        }
    }

    /// The hardest level that usually has no more people than this, or else the easiest.
    pub fn usual_for(people: usize) -> Self {
        let mut levels = Self::ALL.into_iter();
        levels
            .rfind(|level| level.usual_people() <= people)
            .unwrap_or(Self::Easy)
    }

    /// The level by which rule of thumb solves a puzzle, whose torch must be just enough.
    pub(super) fn by_rules_of_thumb(puzzle: &Puzzle) -> Self {
        let works =
            |plan: Option<Schedule>| plan.map(|plan| plan.duration(puzzle)) == puzzle.torch();
        if works(heuristics::obvious(puzzle)) {
            Self::Easy
        } else if works(heuristics::always_pairing(puzzle)) {
            Self::Medium
        } else {
            Self::Hard
        }
    }
}
