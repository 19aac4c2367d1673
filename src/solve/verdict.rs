//! The answer in words, the same on the page and in a terminal.

use super::Obstacle;
use crate::puzzle::{Puzzle, Time};
use crate::words::grouped;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Fits { total: Time, spare: Time },
    Short { total: Time, by: Time },
    Impossible,
}

impl Verdict {
    pub fn new(puzzle: &Puzzle, best: Option<Time>) -> Self {
        let Some(total) = best else { return Self::Impossible };
        match puzzle.torch().unwrap_or(total) {
            torch if torch >= total => Self::Fits { total, spare: torch - total },
            torch => Self::Short { total, by: total - torch },
        }
    }

    pub fn fits(self) -> bool {
        matches!(self, Self::Fits { .. })
    }

    /// A headline and what follows it. `most` is how many can get across and in what time, which
    /// may not be known yet.
    pub fn words(self, puzzle: &Puzzle, most: Option<(usize, Time)>) -> (String, String) {
        let some_across = most.filter(|&(most, _)| most > 0).map(|(most, time)| {
            let (most, all, time) = (grouped(most), grouped(puzzle.people()), puzzle.lasting(time));
            format!("Only {most} of the {all} can get across, taking {time}.")
        });
        match self {
            Self::Fits { total, spare } => (
                format!("Everyone is across in {},", puzzle.lasting(total)),
                match spare {
                    Time::ZERO => "with nothing to spare.".into(),
                    spare => format!("with {} to spare.", puzzle.lasting(spare)),
                },
            ),
            Self::Short { total, by } => {
                let (total, by) = (puzzle.lasting(total), puzzle.lasting(by));
                let rest = some_across.unwrap_or_else(|| match most {
                    None => "Counting how many can get across…".into(),
                    Some(_) => "Nobody can get across in time.".into(),
                });
                (format!("The best takes {total}: short by {by}."), rest)
            }
            Self::Impossible => (
                "It is impossible, with any torch.".into(),
                (Obstacle::find(puzzle).map(|why| why.explain(puzzle)).into_iter())
                    .chain(some_across)
                    .collect::<Vec<_>>()
                    .join(" "),
            ),
        }
    }
}
