//! Exact decimal numbers.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Mul, Sub};
use std::str::FromStr;

use crate::printable::excerpt;

const DECIMALS: usize = 3;

/// A time or a weight: never negative, with up to three decimals, kept exactly.
///
/// Arithmetic never wraps: `+`, `-` and `*` panic if the result is negative or does not fit.
///
/// ```
/// let time: bridge_torch::Amount = "2.50".parse()?;
/// assert_eq!((time.thousandths(), time.to_string()), (2500, "2.5".into()));
/// # Ok::<(), bridge_torch::AmountError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub struct Amount(u64);

pub(crate) type Time = Amount;
pub(crate) type Weight = Amount;

/// Why some text is not an [`Amount`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum AmountError {
    /// There is no text.
    Empty,
    /// The text is something else.
    NotANumber(String),
    /// The number is below zero.
    Negative(String),
    /// The number has more than three decimals.
    TooPrecise(String),
    /// The number is past the longest torch.
    TooLarge(String),
    /// The mark could set off decimals or thousands.
    Ambiguous(String),
}

impl Amount {
    pub(crate) const ZERO: Self = Self(0);
    /// The smallest step between two amounts.
    pub(crate) const TICK: Self = Self(1);
    /// The greatest amount that is read from text. Sums may be greater.
    pub(super) const MOST_READ: Self = Self(2_000_000_000_000_000_000);

    /// A whole number.
    pub const fn whole(units: u32) -> Self {
        Self(units as u64 * 1000)
    }

    /// The amount that is `thousandths` / 1000.
    pub const fn from_thousandths(thousandths: u64) -> Self {
        Self(thousandths)
    }

    /// The amount times 1000, which is a whole number.
    pub const fn thousandths(self) -> u64 {
        self.0
    }

    /// The difference, or `None` if it would be negative.
    ///
    /// ```
    /// # use bridge_torch::Amount;
    /// let torch = Amount::whole(17);
    /// let total = Amount::whole(19);
    /// assert_eq!(total.checked_sub(torch), Some(Amount::whole(2)));
    /// assert_eq!(torch.checked_sub(total), None);
    /// ```
    pub fn checked_sub(self, other: Self) -> Option<Self> {
        self.0.checked_sub(other.0).map(Self)
    }

    /// Reads one number as a person types it, with a decimal point or a decimal comma.
    pub(crate) fn from_typed(text: &str) -> Result<Self, AmountError> {
        let text = text.trim();
        if could_be_thousands(text, ',') {
            return Err(AmountError::Ambiguous(excerpt(text)));
        }
        Self::with_mark(text, if text.contains(',') { ',' } else { '.' })
    }

    /// Reads digits with at most one decimal `mark`.
    pub(crate) fn with_mark(text: &str, mark: char) -> Result<Self, AmountError> {
        if text.is_empty() {
            return Err(AmountError::Empty);
        }
        let after_minus = text.strip_prefix(['-', '−', '–']);
        let unsigned = after_minus.or(text.strip_prefix('+')).unwrap_or(text);
        let (whole, decimals) = unsigned.split_once(mark).unwrap_or((unsigned, ""));
        let is_blank = whole.is_empty() && decimals.is_empty();
        if is_blank || !all_digits(whole) || !all_digits(decimals) {
            return Err(AmountError::NotANumber(excerpt(text)));
        }
        if after_minus.is_some() {
            return Err(AmountError::Negative(excerpt(text)));
        }
        if decimals.bytes().skip(DECIMALS).any(|digit| digit != b'0') {
            return Err(AmountError::TooPrecise(excerpt(text)));
        }
        Self::from_digits(whole, decimals).ok_or_else(|| AmountError::TooLarge(excerpt(text)))
    }

    /// From the digits on each side of the decimal mark. `None` if the amount is too large.
    fn from_digits(whole: &str, decimals: &str) -> Option<Self> {
        let padded_decimals = decimals.bytes().chain([b'0'; DECIMALS]).take(DECIMALS);
        let mut thousandths = 0_u64;
        for digit in whole.bytes().chain(padded_decimals) {
            let digit = u64::from(digit - b'0');
            thousandths = thousandths.checked_mul(10)?.checked_add(digit)?;
        }
        let amount = Self(thousandths);
        (amount <= Self::MOST_READ).then_some(amount)
    }

    /// The amount as a whole number. `None` if it has a fraction, or is too great for the type.
    pub(crate) fn to_whole<T: TryFrom<u64>>(self) -> Option<T> {
        let whole = self.0.is_multiple_of(1000).then_some(self.0 / 1000)?;
        whole.try_into().ok()
    }

    pub(crate) fn saturating_sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }

    pub(crate) fn saturating_mul(self, times: u64) -> Self {
        Self(self.0.saturating_mul(times))
    }

    pub(crate) fn rounded_up_to(self, step: Self) -> Self {
        Self(self.0.next_multiple_of(step.0))
    }

    /// This amount as a share of `whole`, for drawing. Any share of nothing is 0.
    pub(crate) fn share_of(self, whole: Self) -> f64 {
        if whole.0 == 0 {
            0.0
        } else {
            self.0 as f64 / whole.0 as f64
        }
    }

    /// Roughly `share` of this amount, for drawing.
    pub(crate) fn scaled(self, share: f64) -> Self {
        if share >= 1.0 {
            self
        } else {
            Self((self.0 as f64 * share) as u64)
        }
    }
}

fn all_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether `text` is like `1,000` or `12,345,678`, with `mark` for the comma.
pub(crate) fn could_be_thousands(text: &str, mark: char) -> bool {
    let Some((first, rest)) = text.split_once(mark) else {
        return false;
    };
    let can_lead = (1..=3).contains(&first.len()) && !first.starts_with('0') && all_digits(first);
    let can_follow = |group: &str| group.len() == 3 && all_digits(group);
    can_lead && rest.split(mark).all(can_follow)
}

/// Digits with a `mark` between their thousands.
pub(crate) fn grouped(digits: &str, mark: &str) -> String {
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push_str(mark);
        }
        text.push(digit);
    }
    text
}

impl FromStr for Amount {
    type Err = AmountError;

    fn from_str(text: &str) -> Result<Self, AmountError> {
        Self::with_mark(text.trim(), '.')
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let whole = self.0 / 1000;
        match self.0 % 1000 {
            0 => write!(out, "{whole}"),
            part if part % 100 == 0 => write!(out, "{whole}.{}", part / 100),
            part if part % 10 == 0 => write!(out, "{whole}.{:02}", part / 10),
            part => write!(out, "{whole}.{part:03}"),
        }
    }
}

impl Add for Amount {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.strict_add(other.0))
    }
}

impl AddAssign for Amount {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Amount {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.strict_sub(other.0))
    }
}

impl Mul<usize> for Amount {
    type Output = Self;

    fn mul(self, times: usize) -> Self {
        Self(self.0.strict_mul(times as u64))
    }
}

impl Sum for Amount {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::ZERO, Add::add)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_what_people_type() {
        for (text, thousandths) in [
            ("1.", 1000),
            (" 1,5 ", 1500),
            (".25", 250),
            ("0,125", 125),
            ("1.000", 1000),
            ("2.500000", 2500),
            ("+007", 7000),
            ("2000000000000000", 2_000_000_000_000_000_000),
        ] {
            assert_eq!(Amount::from_typed(text), Ok(Amount(thousandths)), "{text}");
        }
    }

    #[test]
    fn never_rounds_clamps_or_guesses() {
        for (text, cause) in [
            ("", "missing"),
            (".", "not a number"),
            ("1e3", "not a number"),
            ("1.2.3", "not a number"),
            ("-5", "negative"),
            ("0.0001", "3 decimals"),
            ("1,000", "thousands"),
            ("2000000000000000.001", "too large"),
            ("99999999999999999999999", "too large"),
        ] {
            let message = Amount::from_typed(text).unwrap_err().to_string();
            assert!(message.contains(cause), "{text}: {message}");
        }
    }

    #[test]
    #[should_panic(expected = "overflow")]
    fn a_negative_difference_never_wraps() {
        _ = Amount::ZERO - Amount::TICK;
    }

    #[test]
    fn prints_without_trailing_zeros() {
        let printed = [0, 5, 50, 500, 1050, 17_000].map(|n| Amount(n).to_string());
        assert_eq!(printed, ["0", "0.005", "0.05", "0.5", "1.05", "17"]);
    }

    #[test]
    fn digits_are_grouped_in_threes_from_the_right() {
        let groups = ["1", "100", "1000", "100000"].map(|digits| grouped(digits, ","));
        assert_eq!(groups, ["1", "100", "1,000", "100,000"]);
    }

    #[test]
    fn what_is_left_is_never_less_than_nothing() {
        assert_eq!(Amount(5).saturating_sub(Amount(2)), Amount(3));
        assert_eq!(Amount(2).saturating_sub(Amount(5)), Amount(0));
    }
}
