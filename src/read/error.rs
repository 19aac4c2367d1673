//! Why a text is refused, and where.

use crate::link::LinkError;
use crate::puzzle::{Amount, AmountError, PuzzleError};

/// Why a text is not read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub struct ReadError {
    /// The line and the column, from 1, if the fault has a place.
    pub place: Option<(usize, usize)>,
    pub fault: ReadFault,
}

/// A `String` is the text at fault, cut short and safe to show.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub enum ReadFault {
    Amount(AmountError),
    Puzzle(PuzzleError),
    Link(Box<LinkError>),

    // The input as a whole.
    Unreadable,
    TooLarge,
    Workbook,
    Binary,
    CutShort,
    TooManyKeys,
    TooManyRows,
    TooManyItems,

    // One number, name or person.
    NotAClock(String),
    PastLimit(Amount),
    PastLimitConverted,
    Inexact(String),
    CouldBeThousands(String),
    /// A number such as `1.200`, for a user whose decimal mark is a comma.
    DoubtfulPoint(String),
    OneNumberOrTwo(String),
    OneTimeOrTwo,
    AnyUnit,
    WeightForTime,
    TimeForWeight,
    WeightWithoutTime,
    MixedWeights,
    NoWeight,
    NoTime(Option<String>),
    NameTooLong(String),
    NameUnprintable(String),

    // A typed list.
    MissingBetweenCommas,
    ForeignUnit,
    SomeUnnamed,
    NameWithoutTime(String),
    Nested,
    /// The text has the structure of another program's file.
    Structured,
    SeveralCases,

    // A table.
    TwoTimeColumns(String, String),
    TwoWeightColumns(String, String),
    TimesUnclear,
    NoTimeColumn,
    Speeds(String),
    ForeignHeading(String),
    TooManyCells,
    RowTooLong,
    TooWide,
    OpenQuote,

    // A riddle.
    NoPuzzle,
    RiddleTooLong,

    // The puzzle file.
    NotAPuzzleFile,
    LaterVersion(u64),
    NoVersion,
    /// The file is not JSON from the error's place on.
    Damaged,
    KeyTwice(String),
    TooManyUnknownKeys,
    NotAUnit,
    NotAName(String),
    NotText(String),
    NotAList,
}

impl From<AmountError> for ReadFault {
    fn from(error: AmountError) -> Self {
        Self::Amount(error)
    }
}

impl From<PuzzleError> for ReadFault {
    fn from(error: PuzzleError) -> Self {
        Self::Puzzle(error)
    }
}

impl ReadError {
    pub fn new(fault: impl Into<ReadFault>) -> Self {
        Self {
            place: None,
            fault: fault.into(),
        }
    }
}

/// A place in the text. Lines are counted only when a message needs them.
#[derive(Clone, Copy, Debug)]
pub struct Location<'a> {
    before: &'a str,
    /// A table's column, from 0. Elsewhere a column is a count of characters.
    column: Option<usize>,
}

impl<'a> Location<'a> {
    /// Where `part`, a slice of `text`, starts.
    pub fn of(part: &str, text: &'a str) -> Self {
        Self {
            before: &text[..part.as_ptr().addr() - text.as_ptr().addr()],
            column: None,
        }
    }

    pub fn in_column(self, column: usize) -> Self {
        Self {
            column: Some(column),
            ..self
        }
    }

    /// How many bytes of the text come before it.
    pub fn offset(self) -> usize {
        self.before.len()
    }

    /// Its line, from 1. A line ends with LF, CR or CR LF.
    pub fn line(self) -> usize {
        let bytes = self.before.as_bytes();
        let count = |end: u8| self.before.bytes().filter(|&byte| byte == end).count();
        let feeds = count(b'\n');
        let returns = count(b'\r');
        let pairs = if feeds > 0 && returns > 0 {
            bytes.windows(2).filter(|pair| pair == b"\r\n").count()
        } else {
            0
        };
        feeds + returns - pairs + 1
    }

    /// The error for a fault at this place.
    pub fn refuse(self, fault: impl Into<ReadFault>) -> ReadError {
        let column = self.column.unwrap_or_else(|| {
            self.before
                .chars()
                .rev()
                .take_while(|c| !matches!(c, '\n' | '\r'))
                .count()
        });
        ReadError {
            place: Some((self.line(), column + 1)),
            fault: fault.into(),
        }
    }
}
