//! Reads a list of people as it was typed, pasted or saved. docs/formats.md has the kinds.
//!
//! - `saved` reads a puzzle file, and `pasted_link` a link.
//! - `structure` refuses other programs' files.
//! - `table` reads a spreadsheet's `rows`. From a `sample` of them, `table_start` finds the header
//!   or the first person, and `layout` the columns. `sheet` is what the user is shown of it.
//! - `typed` reads any other list, with the help of `punctuation`.
//! - Both kinds of list ask `heading` what words mean, and put their people in a `roster`, which
//!   leaves points and commas to `decimal_marks`.
//!
//! It may use `words`, `quantity`, `link` and `export`.

mod decimal_marks;
mod heading;
mod layout;
mod pasted_link;
mod punctuation;
mod roster;
mod rows;
mod sample;
mod saved;
mod sheet;
mod structure;
mod table;
mod table_start;
mod typed;

pub use layout::Columns;
pub use sheet::{Sheet, SheetChoices, SheetRow};

use super::reading::first_bytes;
use super::{ReadError, ReadFault, Reading};

/// Reads a saved puzzle or a link, or gives `None` if the text is neither.
pub(super) fn read_file_or_link(text: &str) -> Option<Result<Reading, ReadError>> {
    if saved::is_puzzle_file(text) {
        Some(saved::read(text))
    } else if pasted_link::is_link(text) {
        Some(pasted_link::read(text))
    } else {
        None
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
    let reading = reading.map_err(|error| sample::too_wide(text).unwrap_or(error));
    (sheet, reading)
}

#[cfg(test)]
mod tests;
