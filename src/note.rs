//! What a reader skipped, converted or filled in, and is worth a look.

use crate::puzzle::Unit;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub enum Note {
    UnknownLinkKeys(Vec<String>),
    /// A link has names or weights for people whose times it leaves out.
    LinkLacksTimes,
    UnknownLanguage(String),
    UnknownLook(String),
    UnknownFileKey(String),
    /// The name of the encoding that was guessed.
    Encoding(String),
    Skipped {
        line: usize,
        text: String,
        kind: Skipped,
    },
    MoreSkipped,
    DecimalPoint(String),
    DecimalCommas,
    UnitAssumed(Unit),
    Converted(Unit),
    TimesHeading(String),
    UnusedColumns(Vec<String>),
    FirstIsCount,
    WeightLimitLifted,
    TwistsLifted,
    TooManyToWeigh,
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
