//! Why a puzzle, or one of its twists, is refused. `text` has the messages.

use super::TwistKind;

/// Why a [`Setup`](super::Setup) is not a puzzle. People are given by position, from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum PuzzleError {
    /// There are no times.
    Nobody,
    /// There are more than 1,000,000 times.
    TooManyPeople,
    /// This person's time is past 1,000,000,000.
    TimeTooLong(usize),
    /// This person's weight is past 1,000,000,000.
    WeightTooGreat(usize),
    /// The load is past 1,000,000,000.
    LoadTooGreat,
    /// The torch is past 2 × 10^15.
    TorchTooLong,
    /// The capacity is not from 1 to 1,000,000.
    Capacity,
    /// This person's name has more than 40 characters.
    NameTooLong(usize),
    /// This person's name has a control character in it.
    NameUnprintable(usize),
    /// The number of names, and the number of times that it differs from.
    NameCount(usize, usize),
    /// The number of weights, and the number of times that it differs from.
    WeightCount(usize, usize),
    /// There is a load, but no weights.
    LoadWithoutWeights,
    /// There are weights, but no load.
    WeightsWithoutLoad,
    /// There is a weight limit for this many people, which is more than 16.
    TooManyToWeigh(usize),
    /// A twist is badly written, or does not suit these people.
    Twist(TwistError),
    /// This text does not start with a kind of twist.
    NotATwist(String),
    /// There are more than 200 twists.
    TooManyTwists,
    /// The title, the story or the remark, by its key, has this many characters, which is too many.
    WordsTooLong(String, usize),
    /// The title, the story or the remark, by its key, has a control character in it.
    WordsUnprintable(String),
}

/// Why a twist is refused. The message names the rule.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub struct TwistError {
    pub(crate) kind: TwistKind,
    pub(crate) item: String,
    pub(crate) fault: TwistFault,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum TwistFault {
    /// It names nobody.
    Nobody,
    /// It is not letters, in as many sets as its kind takes.
    Shape,
    /// It names this person twice.
    Twice(u32),
    /// It names this person, whom the puzzle does not have.
    Stranger(u32),
    /// The puzzle has this many people, which is too many for twists.
    TooManyPeople(usize),
}

impl From<TwistError> for PuzzleError {
    fn from(error: TwistError) -> Self {
        Self::Twist(error)
    }
}
