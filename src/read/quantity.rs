//! One number as people write it, with its unit: `2,5`, `1:30`, `1 min 30 s`, `70 kg`.

use std::borrow::Cow;

use super::ReadFault;
use super::reading::first_bytes;
use crate::printable::excerpt;
use crate::puzzle::{Amount, AmountError, Unit, could_be_thousands, limits};
use crate::read::words::{Cue, Cues, narrow, unit_named};

/// No number needs more bytes, and junk is not scanned further.
const LONGEST: usize = 100;
const SIGNS: [char; 4] = ['+', '-', '−', '–'];

/// A unit of time or of weight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Time(Unit),
    Kilograms,
    Pounds,
}

impl Measure {
    pub fn named(word: &str) -> Option<Self> {
        // In a sentence this is more likely metres, so no language's file has it.
        if word.eq_ignore_ascii_case("m") {
            Some(Self::Time(Unit::Minutes))
        } else {
            Self::of(unit_named(word))
        }
    }

    pub fn of(cues: Cues) -> Option<Self> {
        let measures = [
            (Cue::Minutes, Self::Time(Unit::Minutes)),
            (Cue::Seconds, Self::Time(Unit::Seconds)),
            (Cue::Hours, Self::Time(Unit::Hours)),
            (Cue::Kilograms, Self::Kilograms),
            (Cue::Pounds, Self::Pounds),
        ];
        measures
            .into_iter()
            .find(|&(cue, _)| cues.has(cue))
            .map(|(_, measure)| measure)
    }

    pub fn unit(self) -> Option<Unit> {
        match self {
            Self::Time(unit) => Some(unit),
            Self::Kilograms | Self::Pounds => None,
        }
    }

    pub fn is_time(self) -> bool {
        self.unit().is_some()
    }

    pub fn is_weight(self) -> bool {
        !self.is_time()
    }
}

/// A number that has been found but not yet read.
#[derive(Clone, Copy, Debug)]
pub struct WrittenNumber<'a> {
    pub digits: &'a str,
    pub measure: Option<Measure>,
}

impl<'a> WrittenNumber<'a> {
    /// The number at the start of `text`, and what follows it and its unit.
    pub fn at_start(text: &'a str) -> Option<(Self, &'a str)> {
        let rest = after_digits(text)?;
        let digits = &text[..text.len() - rest.len()];
        let (measure, rest) = match leading_measure(rest) {
            Some((measure, after)) => (Some(measure), after),
            None => (None, rest),
        };
        Some((Self { digits, measure }, rest))
    }

    pub fn is_weight(self) -> bool {
        self.measure.is_some_and(Measure::is_weight)
    }

    /// Its value. `implied` is the measure that a heading gives.
    pub fn read(self, implied: Option<Measure>) -> Result<Quantity, ReadFault> {
        let measure = self.measure.or(implied);
        if self.digits.contains(':') {
            return clock(self.digits, measure);
        }
        let (amount, mark) = number(self.digits)?;
        Ok(Quantity {
            amount,
            measure,
            mark,
            is_clock: false,
        })
    }
}

/// What follows the sign, digits, marks and exponent of a number, if the text starts with one.
fn after_digits(text: &str) -> Option<&str> {
    let unsigned = text.strip_prefix(SIGNS).unwrap_or(text);
    let after_mark = unsigned.strip_prefix(['.', ',']).unwrap_or(unsigned);
    if !after_mark.starts_with(is_digit) {
        return None;
    }
    let rest = skip(unsigned, |c| is_digit(c) || matches!(c, '.' | ',' | ':'));
    if let Some(power) = rest.strip_prefix(['e', 'E']) {
        let power = power.strip_prefix(['+', '-']).unwrap_or(power);
        if power.starts_with(is_digit) {
            return Some(skip(power, is_digit));
        }
    }
    Some(rest)
}

/// The unit that a text starts with, after any space, and what follows the unit and its stop.
fn leading_measure(text: &str) -> Option<(Measure, &str)> {
    let text = skip(text, char::is_whitespace);
    let after = skip(text, char::is_alphabetic);
    let word = &text[..text.len() - after.len()];
    // In `G 7 H 8` the H is a person.
    let is_name = matches!(word, "H" | "M" | "S") && !after.is_empty();
    if word.is_empty() || is_name {
        return None;
    }
    let measure = Measure::named(word)?;
    Some((measure, after.strip_prefix('.').unwrap_or(after)))
}

/// What a number shows about the decimal mark of its list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DecimalMark {
    None,
    Point,
    Comma,
    /// `1.250`, read with a decimal point, though it could set off thousands.
    DoubtfulPoint,
    /// `1,250`, read with a decimal comma, though it could set off thousands.
    DoubtfulComma,
}

#[derive(Clone, Copy, Debug)]
pub struct Quantity {
    pub amount: Amount,
    pub measure: Option<Measure>,
    pub mark: DecimalMark,
    /// Whether it is written in several units, as `1:30` and `1 min 30 s` are.
    pub is_clock: bool,
}

impl Quantity {
    /// Its unit, if it is a time and has one.
    pub fn unit(self) -> Option<Unit> {
        self.measure?.unit()
    }

    /// Reads a cell, which holds one quantity and nothing else.
    pub fn of_cell(cell: &str, implied: Option<Measure>) -> Result<Self, ReadFault> {
        let normalised = normalised(cell);
        let not_a_number = || ReadFault::from(AmountError::NotANumber(excerpt(cell)));
        let (written, rest) = WrittenNumber::at_start(&normalised).ok_or_else(not_a_number)?;
        let (quantity, rest) = written.read(implied)?.with_smaller_parts(rest)?;
        if rest.is_empty() {
            Ok(quantity)
        } else {
            Err(not_a_number())
        }
    }

    /// Adds the `30 s` of `1 min 30 s`, and gives what is left.
    pub fn with_smaller_parts(mut self, mut rest: &str) -> Result<(Self, &str), ReadFault> {
        while let Some(unit) = self.unit()
            && let Some((part, after)) = WrittenNumber::at_start(rest.trim_start())
            && let Some(smaller) = part.measure.and_then(Measure::unit)
            && smaller < unit
        {
            self.amount = converted(self.amount, unit, smaller) + part.read(None)?.amount;
            self.measure = part.measure;
            self.is_clock = true;
            rest = after;
        }
        Ok((self, rest))
    }
}

/// Whether a cell is meant as a number, be it a good or a bad one.
pub fn is_numeric(cell: &str) -> bool {
    WrittenNumber::at_start(&normalised(cell)).is_some_and(|(_, rest)| rest.is_empty())
        || Quantity::of_cell(cell, None).is_ok()
}

/// A time in a smaller unit. It stops growing once it is past every limit.
pub fn converted(time: Amount, from: Unit, to: Unit) -> Amount {
    time.saturating_mul(from.seconds() / to.seconds())
        .min(limits::TORCH)
}

/// A cell whose number has more than three decimals, with that number rounded, halves up.
pub fn rounded(cell: &str) -> Option<String> {
    let (written, _) = WrittenNumber::at_start(cell)?;
    let (whole, decimals) = written.digits.split_once(['.', ','])?;
    if !decimals.chars().all(is_digit) {
        return None;
    }
    let four_decimals = decimals.get(..4)?;
    let ten_thousandths: u128 = format!("{whole}{four_decimals}").parse().ok()?;
    let thousandths = (ten_thousandths + 5) / 10;
    let rest = &cell[written.digits.len()..];
    // The last zero shows that the point is no thousands mark.
    Some(format!(
        "{}.{:03}0{rest}",
        thousandths / 1000,
        thousandths % 1000
    ))
}

fn is_digit(character: char) -> bool {
    character.is_ascii_digit()
}

/// What follows the characters at the start of a text that are `skipped`.
fn skip(text: &str, skipped: impl Fn(char) -> bool) -> &str {
    let start = first_bytes(text, LONGEST);
    &text[start.find(|c| !skipped(c)).unwrap_or(start.len())..]
}

/// A cell without full-width digits, and without the gaps of `1 200` or `1'200`.
fn normalised(cell: &str) -> Cow<'_, str> {
    if cell
        .bytes()
        .all(|byte| byte.is_ascii_digit() || byte == b'.')
    {
        return cell.into();
    }
    let is_gap = |c: char| c.is_whitespace() || matches!(c, '\'' | '’');
    let cell: String = cell
        .chars()
        .map(|c| if is_gap(c) { ' ' } else { narrow(c) })
        .collect();
    let whole = cell
        .split(|c| !is_digit(c) && c != ' ')
        .next()
        .unwrap_or_default()
        .trim_end();
    if could_be_thousands(whole, ' ') {
        (whole.replace(' ', "") + &cell[whole.len()..]).into()
    } else {
        cell.into()
    }
}

/// The value of digits with marks or an exponent, and what they show about the decimal mark.
fn number(text: &str) -> Result<(Amount, DecimalMark), AmountError> {
    let not_a_number = || AmountError::NotANumber(excerpt(text));
    if let Some((digits, power)) = text.split_once(['e', 'E']) {
        let digits = shifted(digits, power.parse().map_err(|_| not_a_number())?);
        return Ok((digits.parse()?, DecimalMark::None));
    }
    let Some(at) = text.rfind(['.', ',']) else {
        return Ok((text.parse()?, DecimalMark::None));
    };
    let is_point = text[at..].starts_with('.');
    let mark = if is_point { '.' } else { ',' };
    let other_mark = if is_point { ',' } else { '.' };
    let (sure, doubtful) = if is_point {
        (DecimalMark::Point, DecimalMark::DoubtfulPoint)
    } else {
        (DecimalMark::Comma, DecimalMark::DoubtfulComma)
    };
    let whole = &text[..at];
    if could_be_thousands(whole, other_mark) {
        // 1,250.5
        Ok((
            Amount::with_mark(&text.replace(other_mark, ""), mark)?,
            sure,
        ))
    } else if !could_be_thousands(text, mark) {
        // 1.25
        Ok((Amount::with_mark(text, mark)?, sure))
    } else if whole.contains(mark) {
        // 1.250.000
        Ok((text.replace(mark, "").parse()?, DecimalMark::None))
    } else {
        // 1.250
        Ok((Amount::with_mark(text, mark)?, doubtful))
    }
}

/// `2.5` and 2 as `250`, by moving the point, so that it stays exact.
fn shifted(number: &str, power: i8) -> String {
    let unsigned = number.trim_start_matches(SIGNS);
    let (whole, decimals) = unsigned.split_once(['.', ',']).unwrap_or((unsigned, ""));
    let zeros = "0".repeat(power.unsigned_abs().into());
    let digits = format!("{zeros}{whole}{decimals}{zeros}");
    let point = (zeros.len() + whole.len()).saturating_add_signed(power.into());
    let sign = &number[..number.len() - unsigned.len()];
    format!(
        "{sign}0{}.{}",
        digits[..point].trim_start_matches('0'),
        &digits[point..]
    )
}

/// `1:30` is minutes and seconds unless it is said to be hours, and `1:02:30` starts with hours.
fn clock(text: &str, measure: Option<Measure>) -> Result<Quantity, ReadFault> {
    let malformed = || ReadFault::NotAClock(excerpt(text));
    let parts: Vec<&str> = text.split(':').collect();
    let unit = match (parts.len(), measure) {
        (2, Some(Measure::Time(Unit::Hours))) => Unit::Minutes,
        (2 | 3, None | Some(Measure::Time(_))) => Unit::Seconds,
        _ => return Err(malformed()),
    };
    let mut amount = Amount::ZERO;
    for (index, part) in parts.iter().enumerate() {
        let value: Amount = part.replace(',', ".").parse()?;
        let whole_digits = part.find(['.', ',']).unwrap_or(part.len());
        let is_sixtieths = whole_digits == 2 && value < Amount::whole(60);
        let has_decimals = whole_digits < part.len();
        let is_last = index + 1 == parts.len();
        if (index > 0 && !is_sixtieths) || (has_decimals && !is_last) {
            return Err(malformed());
        }
        // Each part is worth sixty of the next, as a minute is in seconds.
        amount = converted(amount, Unit::Minutes, Unit::Seconds) + value;
    }
    Ok(Quantity {
        amount,
        measure: Some(Measure::Time(unit)),
        mark: DecimalMark::None,
        is_clock: true,
    })
}
