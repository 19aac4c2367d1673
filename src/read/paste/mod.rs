//! Whatever someone pastes or opens: a riddle, a list, cells, a link or a saved puzzle.
//!
//! - This file tries each reader in turn, and `examined` has the result.
//! - `choices` has what the user has settled, and `marks` applies it to points and commas.
//! - `fence` finds a file that Markdown quotes.
//! - `sentences` tells a text with sentences from a list.
//!
//! It may use `people`, `riddle` and `words`.

mod choices;
mod examined;
mod fence;
mod marks;
mod sentences;

pub use choices::{Choices, Conventions, PointMeaning};
pub use examined::{Examined, Preview};

use super::reading::first_bytes;
use super::{ReadError, ReadFault, Reading, people, riddle};
use crate::built_in::famous;
use crate::puzzle::limits;

/// Reads a text when the user cannot be asked anything. The reading may be a draft.
pub fn read(bytes: &[u8]) -> Result<Reading, ReadError> {
    examine(bytes, Conventions::default(), &Choices::default()).reading
}

/// Reads a text as the user has chosen, with a preview in which they can choose again.
pub fn examine(bytes: &[u8], conventions: Conventions, choices: &Choices) -> Examined {
    let (text, encoding_note) = match super::decode(bytes, conventions.locale) {
        Ok(decoded) => decoded,
        Err(error) => return Examined::without_preview(Err(error)),
    };
    let mut examined = examine_text(text.trim_end(), conventions, choices);
    if let Ok(reading) = &mut examined.reading
        && let Some(note) = encoding_note
    {
        reading.notes.push(note);
    }
    examined
}

fn examine_text(text: &str, conventions: Conventions, choices: &Choices) -> Examined {
    if let Some(content) = fence::sole_content(text) {
        return examine_text(content.trim_end(), conventions, choices);
    }
    if let Some(reading) = people::read_file_or_link(text) {
        return Examined::without_preview(reading);
    }
    if let Some(parsed) = riddle::parse(text) {
        return Examined {
            preview: Preview::Riddle,
            reading: Ok(parsed),
        };
    }
    if let Some(drafted) = fence::draft(text) {
        return drafted;
    }
    examine_list(text, conventions, choices)
}

/// Reads a text as a list, and drafts a riddle instead if the text turns out to be sentences.
fn examine_list(text: &str, conventions: Conventions, choices: &Choices) -> Examined {
    let (sheet, list) = people::read_list(&marks::as_chosen(text, choices), &choices.sheet);
    if list.as_ref().is_err_and(is_foreign_file) {
        return Examined::without_preview(list);
    }
    let may_be_drafted = text.len() <= limits::RIDDLE_BYTES;
    if sentences::outweigh_list(text, sheet.as_ref(), &list) {
        if !may_be_drafted {
            return Examined::without_preview(Err(ReadError::new(ReadFault::RiddleTooLong)));
        }
        let (highlights, draft) = riddle::draft(text);
        return Examined::draft(text, highlights, draft);
    }
    let reading = match list {
        Ok(list) if may_be_drafted && sentences::were_passed_over(text, &list) => {
            return draft_around(text, list);
        }
        Ok(list) => marks::refuse_doubtful_point(text, list, conventions, choices),
        Err(_) if is_short_and_has_no_number(text) => Err(ReadError::new(ReadFault::NoPuzzle)),
        Err(error) => Err(error),
    };
    Examined {
        preview: sheet.map_or(Preview::Nothing, Preview::Sheet),
        reading,
    }
}

/// Whether a text was refused for being in the format of another program.
fn is_foreign_file(error: &ReadError) -> bool {
    matches!(error.fault, ReadFault::Structured | ReadFault::SeveralCases)
}

fn is_short_and_has_no_number(text: &str) -> bool {
    (1..sentences::SAMPLE).contains(&text.len()) && !text.contains(char::is_numeric)
}

/// A draft of a list with sentences around it. Its people are the list's, which is read strictly.
fn draft_around(text: &str, list: Reading) -> Examined {
    let (highlights, draft) = riddle::draft(text);
    if let Ok(mut draft) = draft
        && draft.setup.times == list.setup.times
        && list.setup.weights.is_none()
    {
        draft.setup.names = list.setup.names;
        draft.setup.torch = list.setup.torch.or(draft.setup.torch);
        draft.setup.capacity = list.capacity.unwrap_or(draft.setup.capacity);
        return Examined::draft(text, highlights, Ok(draft));
    }
    Examined::draft(text, Vec::new(), Ok(list.into_draft()))
}

/// The place on the shelf of a famous puzzle that a text speaks of.
pub fn famous_named(text: &str) -> Option<usize> {
    let text = first_bytes(text, limits::RIDDLE_BYTES).to_lowercase();
    let is_in_text = |name: &str| name.split(' ').all(|word| text.contains(word));
    let (key, _) = include_str!("../words/famous.txt")
        .lines()
        .filter_map(|line| line.split_once(": "))
        .find(|(_, names)| names.split(", ").any(is_in_text))?;
    famous::place_of(key)
}

#[cfg(test)]
mod tests;
