//! The parts of a puzzle that are typed, one to a field.

use super::people::Quantity;
use super::people::{Fault, Measure};
use crate::printable::excerpt;
use crate::puzzle::{Amount, AmountError, Edit, Time, Unit, limits, names, parse_capacity};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    Time(usize),
    Weight(usize),
    Name(usize),
    Torch,
    Capacity,
    Load,
}

impl Setting {
    /// The edit that some typed text asks for, or why it asks for none.
    pub fn read(self, text: &str, unit: Unit) -> Result<Edit, Fault> {
        let limited = |amount| match amount {
            amount if amount > limits::AMOUNT => Err(Fault::PastLimit(amount)),
            amount => Ok(amount),
        };
        Ok(match self {
            Self::Time(person) => Edit::Time(person, limited(time(text, unit)?)?),
            Self::Weight(person) => Edit::Weight(person, limited(Amount::from_typed(text)?)?),
            Self::Load => Edit::Load(limited(Amount::from_typed(text)?)?),
            Self::Torch => Edit::Torch(Some(time(text, unit)?)),
            Self::Capacity => Edit::Capacity(parse_capacity(text)?),
            Self::Name(person) => Edit::Name(person, names::checked(text, person)?),
        })
    }
}

/// A plain number, or a time as a list may write it, such as `1:30` or `90 s`, in the puzzle's unit.
fn time(text: &str, unit: Unit) -> Result<Time, Fault> {
    let text = text.trim();
    let error = match Amount::from_typed(text) {
        Err(error @ AmountError::NotANumber(_)) => error,
        plain => return Ok(plain?),
    };
    let implied = text.contains(':').then_some(Measure::Time(unit));
    let quantity = Quantity::of_cell(text, implied)?;
    let written_in = quantity.measure.and_then(Measure::unit).ok_or(error)?;
    if quantity.could_have_thousands() {
        return Err(AmountError::Ambiguous(excerpt(text)).into());
    }
    let milliseconds = u128::from(quantity.amount.thousandths()) * u128::from(written_in.seconds());
    if !milliseconds.is_multiple_of(unit.seconds().into()) {
        return Err(Fault::Inexact(excerpt(text)));
    }
    u64::try_from(milliseconds / u128::from(unit.seconds()))
        .map(Time::from_thousandths)
        .ok()
        .filter(|&time| time < limits::TORCH)
        .ok_or_else(|| AmountError::TooLarge(excerpt(text)).into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Describe;

    #[test]
    fn a_time_is_read_as_a_list_reads_it() {
        for (text, unit, expected) in [
            ("1:30", Unit::Minutes, "1.5"),
            ("1:30", Unit::Seconds, "90"),
            ("1:30", Unit::Hours, "1.5"),
            ("1:02:30", Unit::Minutes, "62.5"),
            ("1 min 30 s", Unit::Minutes, "1.5"),
            (" 2h ", Unit::Minutes, "120"),
            ("1,5", Unit::Hours, "1.5"),
        ] {
            assert_eq!(time(text, unit).unwrap().to_string(), expected, "{text}");
        }
    }

    #[test]
    fn a_time_is_never_rounded_or_guessed() {
        for (text, cause) in [
            ("2o", "not a number"),
            ("1:3", "not a time like 1:30"),
            ("1:20", "more than 3 decimals"),
            ("70 kg", "not a number"),
            ("1e3", "not a number"),
            ("1,200 s", "thousands"),
            ("2000000000000000 h", "too large"),
        ] {
            let message = time(text, Unit::Minutes).unwrap_err().describe().plain();
            assert!(message.contains(cause), "{text}: {message}");
        }
    }
}
