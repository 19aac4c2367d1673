//! How the best total compares with the torch.

use crate::puzzle::{Puzzle, Time};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Fits { total: Time, spare: Time },
    Short { total: Time, by: Time },
    Impossible,
}

impl Verdict {
    pub fn new(puzzle: &Puzzle, best: Option<Time>) -> Self {
        let Some(total) = best else {
            return Self::Impossible;
        };
        match puzzle.torch().unwrap_or(total) {
            torch if torch >= total => Self::Fits {
                total,
                spare: torch - total,
            },
            torch => Self::Short {
                total,
                by: total - torch,
            },
        }
    }

    pub fn fits(self) -> bool {
        matches!(self, Self::Fits { .. })
    }
}
