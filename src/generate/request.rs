//! What can be asked of a new puzzle.

use super::{GenerateError, Level};
use crate::puzzle::limits;

pub const MOST_TOTAL: u32 = 100_000;

/// What a new puzzle must be. `None` leaves it open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub struct Request {
    pub has_twists: bool,
    /// Whether some start on the far bank, or must end where they start.
    pub has_both_banks: bool,
    pub level: Option<Level>,
    pub people: Option<usize>,
    pub capacity: Option<usize>,
    pub total: Option<u32>,
    pub has_one_solution: bool,
}

impl Request {
    /// With the usual level, unless something else that limits the puzzle is asked for.
    pub fn or_medium(self) -> Self {
        let is_particular = self.capacity.is_some()
            || self.total.is_some()
            || (!self.is_plain() && self.people.is_some());
        Self {
            level: self.level.or((!is_particular).then_some(Level::Medium)),
            ..self
        }
    }

    /// Whether the capacity is to be the only rule.
    pub(super) fn is_plain(self) -> bool {
        !self.has_twists && !self.has_both_banks
    }

    /// Whether it asks for a puzzle that the obvious plan solves, with any total.
    pub(super) fn is_plain_and_easy(self) -> bool {
        self.is_plain() && self.level == Some(Level::Easy) && self.total.is_none()
    }

    /// Refuses what is past a limit, or what no puzzle could meet.
    pub(super) fn check(self) -> Result<(), GenerateError> {
        if let Some(people) = self
            .people
            .filter(|it| !(1..=limits::TABLED_PEOPLE).contains(it))
        {
            return Err(GenerateError::People(people));
        }
        if self
            .capacity
            .is_some_and(|it| !(1..=limits::CAPACITY).contains(&it))
        {
            return Err(GenerateError::Capacity);
        }
        if self
            .total
            .is_some_and(|total| !(1..=MOST_TOTAL).contains(&total))
        {
            return Err(GenerateError::Total);
        }
        match self {
            Self {
                has_both_banks: true,
                ..
            } => Ok(()),
            Self {
                capacity: Some(1),
                people: None | Some(2..),
                ..
            } => Err(GenerateError::BridgeForOne),
            Self {
                has_twists: false,
                level: Some(Level::Medium),
                people: Some(..4),
                ..
            } => Err(GenerateError::TooFewForMedium),
            Self {
                has_twists: false,
                level: Some(Level::Hard),
                people: Some(..6),
                capacity: None | Some(2),
                ..
            } => Err(GenerateError::TooFewForHard),
            _ => Ok(()),
        }
    }
}
