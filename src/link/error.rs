//! Why a link does not open.

use crate::puzzle::{AmountError, PuzzleError};
use crate::schedule::Illegal;

/// Why a link does not open. The message names the part at fault.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub struct LinkError {
    pub(crate) key: Option<String>,
    pub(crate) fault: LinkFault,
}

/// What is wrong with a link. A `String` is the text at fault, cut short and safe to show.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub enum LinkFault {
    Puzzle(PuzzleError),
    Amount(AmountError),
    /// The item of a list at this index is no amount.
    Item(usize, AmountError),
    Illegal(Illegal),
    /// The address only stands in for a crowd that another browser has stored.
    Unlinked,
    IsSet,
    IsHandIn,
    DamagedSet,
    DamagedHandIn,
    /// The part of the page that would read it could not be fetched.
    NotLoaded,
    NoTimes,
    OnlyUnknownKeys(Vec<String>),
    Twice(String),
    BrokenEscape(String),
    NotHexadecimal(String),
    NotACapacity(String),
    NotAUnit(String),
    NotAMode(String),
    NotAChapter(String),
    NotASearch(String),
    NotAPack(String),
    NotMoves(String),
    NotACount(String),
    NotAFlag(String),
    NobodysLetter(char),
    MovesTooLong,
    TooManyForAGame,
    ShownButUnfinished,
    MoreShownThanMade,
}

impl LinkFault {
    /// Blames one key, unless the fault's own message names it.
    pub(super) fn in_key(self, key: &str) -> LinkError {
        let names_its_key = matches!(
            self,
            Self::Puzzle(
                PuzzleError::Twist(_)
                    | PuzzleError::WordsTooLong(..)
                    | PuzzleError::WordsUnprintable(_)
            )
        );
        LinkError {
            key: (!names_its_key).then(|| key.into()),
            fault: self,
        }
    }

    /// Blames the link as a whole.
    pub fn in_link(self) -> LinkError {
        LinkError {
            key: None,
            fault: self,
        }
    }
}

impl LinkError {
    /// Whether the link holds a set or a hand-in, in place of a puzzle.
    pub(crate) fn is_set_or_hand_in(&self) -> bool {
        matches!(self.fault, LinkFault::IsSet | LinkFault::IsHandIn)
    }
}

impl From<PuzzleError> for LinkError {
    fn from(error: PuzzleError) -> Self {
        let key = match error {
            PuzzleError::TimeTooLong(_) | PuzzleError::TooManyPeople => Some("times"),
            PuzzleError::NameTooLong(_) | PuzzleError::NameUnprintable(_) => Some("names"),
            PuzzleError::WeightTooGreat(_) => Some("weights"),
            _ => None,
        };
        Self {
            key: key.map(String::from),
            fault: LinkFault::Puzzle(error),
        }
    }
}
