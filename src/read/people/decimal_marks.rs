//! Settles whether a number like `1,250` has decimals, from the other numbers in its list.

use super::ReadError;
use crate::note::Note;
use crate::puzzle::{Amount, AmountError};
use crate::read::DecimalMark;
use crate::read::error::Location;

/// What a list's numbers have shown about its decimal mark.
#[derive(Default)]
pub struct DecimalMarks<'a> {
    has_point: bool,
    has_comma: bool,
    first_doubtful_point: Option<DoubtfulNumber<'a>>,
    first_doubtful_comma: Option<DoubtfulNumber<'a>>,
}

/// A number whose mark could set off thousands.
#[derive(Clone, Copy)]
struct DoubtfulNumber<'a> {
    amount: Amount,
    place: Location<'a>,
}

impl<'a> DecimalMarks<'a> {
    pub fn add(&mut self, mark: DecimalMark, amount: Amount, place: Location<'a>) {
        let number = DoubtfulNumber { amount, place };
        match mark {
            DecimalMark::None => {}
            DecimalMark::Point => self.has_point = true,
            DecimalMark::Comma => self.has_comma = true,
            DecimalMark::DoubtfulPoint => {
                self.first_doubtful_point.get_or_insert(number);
            }
            DecimalMark::DoubtfulComma => {
                self.first_doubtful_comma.get_or_insert(number);
            }
        }
    }

    /// `1,250` has decimals only where another number shows that commas are decimal marks, and
    /// `1.250` has them unless one does. Any other doubtful number is refused.
    pub fn settle(&self, notes: &mut Vec<Note>) -> Result<(), ReadError> {
        let only_commas_are_decimal = self.has_comma && !self.has_point;
        if let Some(number) = self.first_doubtful_comma
            && !only_commas_are_decimal
        {
            return Err(number.refuse(','));
        }
        if let Some(number) = self.first_doubtful_point {
            if self.has_comma {
                return Err(number.refuse('.'));
            }
            if !self.has_point {
                notes.push(Note::DecimalPoint(number.as_written('.')));
            }
        }
        if self.has_comma {
            notes.push(Note::DecimalCommas);
        }
        Ok(())
    }
}

impl DoubtfulNumber<'_> {
    fn refuse(self, mark: char) -> ReadError {
        self.place
            .refuse(AmountError::Ambiguous(self.as_written(mark)))
    }

    /// The number with all three of its decimals.
    fn as_written(self, mark: char) -> String {
        let thousandths = self.amount.thousandths();
        format!("{}{mark}{:03}", thousandths / 1000, thousandths % 1000)
    }
}
