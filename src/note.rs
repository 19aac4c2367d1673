//! What was skipped, converted or filled in when a link or a list was read, and is worth a look.
//!
//! It may use `puzzle`.

use crate::puzzle::{TwistKind, Unit};

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub enum Note {
    UnknownLinkKeys(Vec<String>),
    /// A link has names or weights for people whose times it leaves out.
    LinkLacksTimes,
    UnknownLanguage(String),
    UnknownLook(String),
    UnknownFileKey(String),
    /// A file has the key of a twist that its version does not have.
    TwistLaterThanFile(TwistKind),
    /// The name of the encoding that was guessed.
    Encoding(String),
    Skipped {
        line: usize,
        text: String,
        kind: Skipped,
    },
    /// More lines were skipped than are listed.
    MoreSkipped,
    DecimalPoint(String),
    DecimalCommas,
    UnitAssumed(Unit),
    Converted(Unit),
    TimesHeading(String),
    UnusedColumns(Vec<String>),
    /// The first number was taken for a count of the rest.
    FirstIsCount,
    /// A list without weights has replaced a puzzle that had them.
    WeightLimitLifted,
    /// A list has replaced a puzzle that had twists.
    TwistsLifted,
    TooManyToWeigh,
    /// A list gave weights, so the bridge was given a load that bears them all.
    LoadBearsEveryone,
    CapacityAssumed,
    Rounded,
}

/// What a line that holds no person was taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub enum Skipped {
    Title,
    Summary,
    Header,
    Comment,
    Torch,
    Capacity,
}
