//! The facts behind Why, as data.

pub mod bound;
pub mod map;
pub mod roles;
pub mod rounds;
pub mod what_if;

use crate::puzzle::{Puzzle, Weight, WeightLimit};
use crate::solve::Obstacle;

/// How a puzzle's answer is established, which decides what may be said about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Impossible(Obstacle),
    /// One crossing takes everyone.
    AllAtOnce,
    /// A bridge for two, with no weight limit.
    Pairs,
    /// A wider one, with no weight limit.
    Recurrence,
    EveryPosition,
}

impl Method {
    pub fn of(puzzle: &Puzzle) -> Self {
        let is_light =
            |limit: &WeightLimit| limit.weights.iter().copied().sum::<Weight>() <= limit.load;
        match Obstacle::find(puzzle) {
            Some(obstacle) => Self::Impossible(obstacle),
            None if puzzle.capacity() >= puzzle.people()
                && puzzle.weight_limit().is_none_or(is_light) =>
            {
                Self::AllAtOnce
            }
            None if puzzle.weight_limit().is_some() => Self::EveryPosition,
            None if puzzle.capacity() == 2 => Self::Pairs,
            None => Self::Recurrence,
        }
    }

    /// Why no schedule is quicker than the one that was found.
    pub fn words(self, puzzle: &Puzzle) -> String {
        match self {
            Self::Impossible(obstacle) => obstacle.explain(puzzle),
            Self::AllAtOnce if puzzle.people() == 1 => "One person has only to walk across, and nothing can shorten the walk.".into(),
            Self::AllAtOnce => "Everyone fits on the bridge at once. The slowest has to cross at some point, so nothing is quicker.".into(),
            Self::Pairs => "The two slowest go together or escorted, whichever is quicker, and the same puzzle remains without them (Rote, 2002).".into(),
            Self::Recurrence => "Backhouse and Truong (2015) proved that some best schedule has this form: each trip over takes a few of the fastest, who will all return, and fills up with the slowest who remain. The solver finds the quickest schedule of that form exactly, with a lower bound for every one that it skips.".into(),
            Self::EveryPosition => format!(
                "No formula holds under a weight limit. The solver works out the least time to go from every position, that is, from each way of placing {} people and the torch on the two banks. The answer is the time to go from the start.",
                puzzle.people()
            ),
        }
    }
}

#[cfg(test)]
mod tests;
