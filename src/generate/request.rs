//! What can be asked of a new puzzle, and why it may be refused.

use super::Level;
use crate::puzzle::limits;

pub const MOST_TOTAL: u32 = 100_000;
/// With fewer people and no twists, the obvious plan is always best.
const FEWEST_FOR_MEDIUM: usize = 4;
/// With fewer people and no twists, a rule of thumb is always best on a bridge for two.
const FEWEST_FOR_HARD: usize = 6;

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
    /// The best total.
    pub total: Option<u32>,
    /// Whether there must be exactly one way to the best total.
    pub has_one_solution: bool,
}

/// Why a puzzle cannot be made as it was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub enum GenerateError {
    People(usize),
    CrowdSize,
    TooFewForMedium,
    TooFewForHard,
    BridgeForOne,
    Capacity,
    Total,
    /// The search ended without a puzzle, after it had found this many.
    NotFound(usize),
}

impl Request {
    /// Makes an open level medium, unless something else that limits the puzzle is asked for.
    pub fn or_medium(self) -> Self {
        let is_particular = self.capacity.is_some()
            || self.total.is_some()
            || (!self.is_plain() && self.people.is_some());
        if self.level.is_some() || is_particular {
            return self;
        }
        Self {
            level: Some(Level::Medium),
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
        self.check_limits()?;
        self.check_possible()
    }

    fn check_limits(self) -> Result<(), GenerateError> {
        if let Some(people) = self.people
            && !(1..=limits::TABLED_PEOPLE).contains(&people)
        {
            return Err(GenerateError::People(people));
        }
        if let Some(capacity) = self.capacity
            && !(1..=limits::CAPACITY).contains(&capacity)
        {
            return Err(GenerateError::Capacity);
        }
        if let Some(total) = self.total
            && !(1..=MOST_TOTAL).contains(&total)
        {
            return Err(GenerateError::Total);
        }
        Ok(())
    }

    /// Only where everyone goes one way is it known what cannot be had.
    fn check_possible(self) -> Result<(), GenerateError> {
        if self.has_both_banks {
            return Ok(());
        }
        if self.capacity == Some(1) && self.people.is_none_or(|people| people > 1) {
            return Err(GenerateError::BridgeForOne);
        }
        if self.has_twists {
            return Ok(());
        }
        let is_for_two = self.capacity.is_none_or(|capacity| capacity == 2);
        match (self.level, self.people) {
            (Some(Level::Medium), Some(..FEWEST_FOR_MEDIUM)) => Err(GenerateError::TooFewForMedium),
            (Some(Level::Hard), Some(..FEWEST_FOR_HARD)) if is_for_two => {
                Err(GenerateError::TooFewForHard)
            }
            _ => Ok(()),
        }
    }
}
