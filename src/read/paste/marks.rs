//! The points and commas in a list's numbers, which mean different things in different countries.

use std::borrow::Cow;

use super::{Choices, Conventions};
use crate::note::Note;
use crate::read::error::Location;
use crate::read::{ReadError, ReadFault, Reading};

/// What the point of a number like `1.200` is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub enum PointMeaning {
    Decimal,
    Thousands,
}

/// The text with only decimal points in its numbers, as far as the user has said what its marks are.
pub fn as_chosen<'a>(text: &'a str, choices: &Choices) -> Cow<'a, str> {
    let drops_points = choices.point == Some(PointMeaning::Thousands);
    if !drops_points && !choices.sheet.has_decimal_commas {
        return text.into();
    }
    let digits_at = |at: usize| {
        text[at..]
            .bytes()
            .take(4)
            .take_while(u8::is_ascii_digit)
            .count()
    };
    let follows_digit = |at: usize| text[..at].ends_with(|it: char| it.is_ascii_digit());
    let plain = |(at, character): (usize, char)| match character {
        '.' if drops_points && follows_digit(at) && digits_at(at + 1) == 3 => None,
        ',' if choices.sheet.has_decimal_commas && follows_digit(at) && digits_at(at + 1) > 0 => {
            Some('.')
        }
        _ => Some(character),
    };
    text.char_indices()
        .filter_map(plain)
        .collect::<String>()
        .into()
}

/// To a reader whose decimal mark is a comma, `1.200` may well be over a thousand, so they are asked.
pub fn refuse_doubtful_point(
    text: &str,
    list: Reading,
    conventions: Conventions,
    choices: &Choices,
) -> Result<Reading, ReadError> {
    let doubtful = list.notes.iter().find_map(|note| match note {
        Note::DecimalPoint(number) => Some(number),
        _ => None,
    });
    let is_settled = choices.point.is_some() || choices.sheet.has_decimal_commas;
    let Some(number) = doubtful.filter(|_| conventions.decimal_mark == ',' && !is_settled) else {
        return Ok(list);
    };
    let fault = ReadFault::DoubtfulPoint(number.clone());
    Err(match text.find(number) {
        Some(at) => Location::of(&text[at..], text).refuse(fault),
        None => ReadError::new(fault),
    })
}
