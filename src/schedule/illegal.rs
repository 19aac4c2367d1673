//! Why a crossing is not allowed.

use crate::puzzle::{Breach, Puzzle};

/// The first crossing that breaks a rule.
///
/// ```
/// # use bridge_torch::{Breach, Cause, Puzzle, Schedule, replay};
/// let crowded: Schedule = [[0, 1, 2]].into_iter().collect();
/// let illegal = replay(&Puzzle::from_link("#times=1,2,5")?, &crowded).unwrap_err();
/// assert_eq!(illegal.cause, Cause::Breach(Breach::Capacity { capacity: 2 }));
/// assert_eq!(illegal.to_string(), "crossing 1 is not allowed: the bridge holds only 2 people");
/// # Ok::<(), bridge_torch::LinkError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Illegal {
    /// Its index, from 0.
    pub crossing: usize,
    /// What is wrong with it.
    pub cause: Cause,
    /// The names of those whom the cause may mention, so that it can be displayed without the puzzle.
    pub(crate) names: Vec<(u32, String)>,
}

impl Illegal {
    pub(crate) fn new(puzzle: &Puzzle, crossing: usize, cause: Cause) -> Self {
        let people = match cause {
            Cause::Twice(person) | Cause::OnNearBank(person) | Cause::OnFarBank(person) => {
                person..person + 1
            }
            // Rules that name people hold only for a few.
            Cause::Breach(_) if !puzzle.rules().are_plain() => 0..puzzle.people() as u32,
            _ => 0..0,
        };
        let names = people
            .map(|person| (person, puzzle.label(person as usize)))
            .collect();
        Self {
            crossing,
            cause,
            names,
        }
    }
}

/// Why a crossing is not allowed. People are given by position, from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Cause {
    /// Nobody is in it to carry the torch.
    Nobody,
    /// The puzzle has no such person.
    Stranger(u32),
    /// This person is in it twice.
    Twice(u32),
    /// This person is on the near bank, and the torch is not.
    OnNearBank(u32),
    /// This person is on the far bank, and the torch is not.
    OnFarBank(u32),
    /// It is written as going over, and the torch is on the far bank.
    WronglyOver,
    /// It is written as going back, and the torch is on the near bank.
    WronglyBack,
    /// It comes after everyone is across.
    AlreadyAcross,
    /// It comes after everyone is home, in a puzzle where not all go from the near bank to the far one.
    AlreadyHome,
    /// It makes the total too large for an [`Amount`](crate::Amount).
    TotalTooLarge,
    /// It breaks one of the puzzle's own rules.
    Breach(Breach),
}

impl Cause {
    /// The cause where someone in a crossing does not stand with the torch.
    pub(crate) fn away_from_torch(person: u32, is_on_far_bank: bool) -> Self {
        if is_on_far_bank {
            Self::OnFarBank(person)
        } else {
            Self::OnNearBank(person)
        }
    }
}

impl From<Breach> for Cause {
    fn from(breach: Breach) -> Self {
        Self::Breach(breach)
    }
}
