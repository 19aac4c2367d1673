//! The parts of a puzzle that are typed, one to a field.

use super::quantity::{Measure, Quantity};
use super::words::narrow;
use super::{DecimalMark, ReadFault};
use crate::printable::excerpt;
use crate::puzzle::{Amount, AmountError, Edit, Time, Unit, limits, names, parse_capacity};

/// A field of the editor. A number is the position of the person whose field it is.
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
    pub fn read(self, text: &str, unit: Unit, decimal_mark: char) -> Result<Edit, ReadFault> {
        let number: String = text.trim().chars().map(narrow).collect();
        let time = || time(&number, unit, decimal_mark);
        let weight = || weight(&number, decimal_mark).and_then(within_limit);
        Ok(match self {
            Self::Time(person) => Edit::Time(person, within_limit(time()?)?),
            Self::Weight(person) => Edit::Weight(person, weight()?),
            Self::Name(person) => Edit::Name(person, names::checked(text, person)?),
            Self::Torch => Edit::Torch(Some(time()?)),
            Self::Capacity => Edit::Capacity(parse_capacity(&number)?),
            Self::Load => Edit::Load(weight()?),
        })
    }
}

fn within_limit(amount: Amount) -> Result<Amount, ReadFault> {
    if amount > limits::AMOUNT {
        return Err(ReadFault::PastLimit(amount));
    }
    Ok(amount)
}

/// Whether refused text may only be on its way to something like `1:30` or `2 min`.
pub fn is_unfinished(text: &str, fault: &ReadFault) -> bool {
    let starts_a_number = |first: char| matches!(narrow(first), '0'..='9' | '.' | ',');
    text.trim_start().starts_with(starts_a_number)
        && matches!(
            fault,
            ReadFault::NotAClock(_)
                | ReadFault::Amount(AmountError::NotANumber(_) | AmountError::Empty)
        )
}

/// An ambiguous number such as `1,500 s`, written clearly: first with decimals, then as thousands.
pub fn readings(text: &str, decimal_mark: char) -> [String; 2] {
    let mark = decimal_mark.to_string();
    [
        text.replace(['.', ','], &mark),
        text.replace(['.', ','], ""),
    ]
}

/// A point and a comma can both be decimal marks. Before three digits, only the user's own is one.
fn quantity(
    text: &str,
    implied: Option<Measure>,
    decimal_mark: char,
) -> Result<Quantity, ReadFault> {
    if text.is_empty() {
        return Err(AmountError::Empty.into());
    }
    let quantity = Quantity::of_cell(text, implied)?;
    match (quantity.mark, decimal_mark) {
        (DecimalMark::DoubtfulComma, '.') | (DecimalMark::DoubtfulPoint, ',') => {
            Err(AmountError::Ambiguous(excerpt(text)).into())
        }
        // A letter that is no unit, as in 1e3, is more likely a slip of the finger.
        _ if quantity.measure.is_none() && text.contains(char::is_alphabetic) => {
            Err(not_a_number(text))
        }
        _ => Ok(quantity),
    }
}

fn not_a_number(text: &str) -> ReadFault {
    AmountError::NotANumber(excerpt(text)).into()
}

fn weight(text: &str, decimal_mark: char) -> Result<Amount, ReadFault> {
    let quantity = quantity(text, None, decimal_mark)?;
    match quantity.measure {
        None | Some(Measure::Kilograms) => Ok(quantity.amount),
        Some(_) => Err(not_a_number(text)),
    }
}

/// A plain number, or a time as a list may write it, such as `1:30` or `90 s`, in the puzzle's unit.
fn time(text: &str, unit: Unit, decimal_mark: char) -> Result<Time, ReadFault> {
    // The puzzle's unit says whether `1:30` starts with hours or with minutes.
    let implied = text.contains(':').then_some(Measure::Time(unit));
    let quantity = quantity(text, implied, decimal_mark)?;
    let Some(measure) = quantity.measure else {
        return Ok(quantity.amount);
    };
    let written_in = measure.unit().ok_or_else(|| not_a_number(text))?;
    let milliseconds = u128::from(quantity.amount.thousandths()) * u128::from(written_in.seconds());
    if !milliseconds.is_multiple_of(unit.seconds().into()) {
        return Err(ReadFault::Inexact(excerpt(text)));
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
            ("2h", Unit::Minutes, "120"),
            ("1,5", Unit::Hours, "1.5"),
        ] {
            assert_eq!(
                time(text, unit, '.').unwrap().to_string(),
                expected,
                "{text}"
            );
        }
    }

    #[test]
    fn a_field_follows_the_language_and_asks_where_that_does_not_settle_it() {
        let read = |text: &str, mark| match Setting::Weight(0).read(text, Unit::Minutes, mark) {
            Ok(Edit::Weight(_, weight)) => weight.to_string(),
            Err(ReadFault::Amount(AmountError::Ambiguous(_))) => "asks".into(),
            other => format!("{other:?}"),
        };
        for (text, mark, expected) in [
            ("2,125", ',', "2.125"),
            ("0,125", ',', "0.125"),
            ("1.5", ',', "1.5"),
            ("1.500,5", ',', "1500.5"),
            ("1.500", ',', "asks"),
            ("1.500", '.', "1.5"),
            ("7,1", '.', "7.1"),
            ("1,500", '.', "asks"),
            (" 70 kg ", '.', "70"),
            ("７０．５", '.', "70.5"),
        ] {
            assert_eq!(read(text, mark), expected, "{text}");
        }
        assert_eq!(
            readings("1.500", ',').map(|text| read(&text, ',')),
            ["1.5", "1500"]
        );
    }

    #[test]
    fn nothing_on_the_way_to_a_time_is_a_fault_yet() {
        for whole in ["1:30", "1:02:30", "2 min 15 s", ".5", "90 seconds"] {
            for start in (1..whole.len()).map(|length| &whole[..length]) {
                let read = Setting::Torch.read(start, Unit::Seconds, '.');
                assert!(
                    read.err().is_none_or(|fault| is_unfinished(start, &fault)),
                    "{start}"
                );
            }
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
            let message = time(text, Unit::Minutes, '.')
                .unwrap_err()
                .describe()
                .plain();
            assert!(message.contains(cause), "{text}: {message}");
        }
    }
}
