//! The points and commas in a list's numbers, which mean different things in different countries.

use std::borrow::Cow;

use super::choices::{Choices, Conventions, PointMeaning};
use crate::note::Note;
use crate::read::error::Location;
use crate::read::{ReadError, ReadFault, Reading};

/// The text with only decimal points in its numbers, as far as the user has said what its marks are.
pub fn as_chosen<'a>(text: &'a str, choices: &Choices) -> Cow<'a, str> {
    let drops_points = choices.point == Some(PointMeaning::Thousands);
    let replaces_commas = choices.sheet.has_decimal_commas;
    if !drops_points && !replaces_commas {
        return text.into();
    }
    let mut chosen = String::with_capacity(text.len());
    for (at, character) in text.char_indices() {
        match character {
            '.' if drops_points && digits_after_mark(text, at) == 3 => {}
            ',' if replaces_commas && digits_after_mark(text, at) > 0 => chosen.push('.'),
            _ => chosen.push(character),
        }
    }
    chosen.into()
}

/// How many digits, up to four, follow the mark at `at`. It is 0 unless a digit comes before it.
fn digits_after_mark(text: &str, at: usize) -> usize {
    if !text[..at].ends_with(|c: char| c.is_ascii_digit()) {
        return 0;
    }
    let after = text[at + 1..].bytes().take(4);
    after.take_while(u8::is_ascii_digit).count()
}

/// To a user whose decimal mark is a comma, `1.200` may well be over a thousand, so they are asked.
pub fn refuse_doubtful_point(
    text: &str,
    list: Reading,
    conventions: Conventions,
    choices: &Choices,
) -> Result<Reading, ReadError> {
    let is_settled = choices.point.is_some() || choices.sheet.has_decimal_commas;
    if conventions.decimal_mark != ',' || is_settled {
        return Ok(list);
    }
    let doubtful = list.notes.iter().find_map(|note| match note {
        Note::DecimalPoint(number) => Some(number),
        _ => None,
    });
    let Some(number) = doubtful else {
        return Ok(list);
    };
    let fault = ReadFault::DoubtfulPoint(number.clone());
    Err(match text.find(number) {
        Some(at) => Location::of(&text[at..], text).refuse(fault),
        None => ReadError::new(fault),
    })
}
