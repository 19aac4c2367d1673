//! Reads a list of people as it was typed, pasted or saved. docs/formats.md has the kinds.

mod heading;
mod layout;
mod punctuation;
mod roster;
mod rows;
mod saved;
mod sheet;
mod structure;
mod table;
mod typed;

pub use sheet::{Columns, Sheet, SheetChoices, SheetRow};

use super::reading::first_bytes;
use super::{ReadError, ReadFault, Reading};
use crate::link::{Link, Page, unescaped};
use crate::puzzle::{PuzzleError, limits};

/// Reads a saved puzzle or a link, or gives `None` if the text is neither.
pub(super) fn read_file_or_link(text: &str) -> Option<Result<Reading, ReadError>> {
    if saved::is_puzzle_file(text) {
        Some(saved::read(text))
    } else {
        is_link(text).then(|| link(text))
    }
}

/// Reads a list, and gives its first rows too if it is a table.
pub(super) fn read_list(
    text: &str,
    choices: &SheetChoices,
) -> (Option<Sheet>, Result<Reading, ReadError>) {
    if let Some(refusal) = structure::refusal(text) {
        return (None, Err(refusal));
    }
    let (sheet, reading) = match table::read(text, choices) {
        Some((sheet, reading)) => (Some(sheet), reading),
        None => (None, typed::read(text)),
    };
    (
        sheet,
        reading.map_err(|error| table::too_wide(text).unwrap_or(error)),
    )
}

fn is_link(text: &str) -> bool {
    let text = text.trim_start();
    let start = unescaped(first_bytes(text, 4096));
    let Some((before, after)) = start.split_once('=') else {
        let is_one_address = start.contains("://") && !text.contains(char::is_whitespace);
        return is_one_address && Page::of_famous_at(&start).is_some();
    };
    let is_address = before.contains("://") || before.contains(['#', '?']);
    let is_bare = ["times", "names"].contains(&before) || after.contains("&times=");
    (is_address || is_bare)
        && !before.contains(char::is_whitespace)
        && !after.starts_with(['[', '(', '{'])
        && !text.contains('\n')
}

fn link(text: &str) -> Result<Reading, ReadError> {
    const MOST_KEYS: usize = 1000;
    if text.matches('&').nth(MOST_KEYS).is_some() {
        return Err(ReadError::new(ReadFault::TooManyKeys));
    }
    let link = Link::parse(text).map_err(|error| ReadError::new(ReadFault::Link(error.into())))?;
    if link.setup.times.len() > limits::PEOPLE {
        return Err(ReadError::new(PuzzleError::TooManyPeople));
    }
    Ok(Reading::whole(link.setup, link.notes))
}

#[cfg(test)]
mod tests;
