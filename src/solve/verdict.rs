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
        let torch = puzzle.torch().unwrap_or(total);
        if total <= torch {
            let spare = torch - total;
            Self::Fits { total, spare }
        } else {
            let by = total - torch;
            Self::Short { total, by }
        }
    }

    pub fn fits(self) -> bool {
        matches!(self, Self::Fits { .. })
    }
}
