//! Whatever someone pastes or opens: a riddle, a list, cells, a link or a saved puzzle.

mod fence;
mod marks;
mod sentences;

use super::people::{self, Sheet, SheetChoices};
use super::riddle::{self, Highlight};
use super::{ReadError, ReadFault, Reading, reading};
use crate::built_in::famous;
use crate::locale::Locale;
use crate::puzzle::limits;
pub use marks::PointMeaning;

/// What is known of whoever has the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub struct Conventions {
    /// It hints at an older encoding.
    pub locale: Locale,
    pub decimal_mark: char,
}

impl Default for Conventions {
    fn default() -> Self {
        Self {
            locale: Locale::English,
            decimal_mark: '.',
        }
    }
}

/// What the user has settled about a list.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub struct Choices {
    pub sheet: SheetChoices,
    pub first_is_count: bool,
    /// What the point of a number like `1.200` is.
    pub point: Option<PointMeaning>,
}

impl Choices {
    /// Keeps those that still apply after an edit, such as the columns under the same first line.
    pub fn follow(&mut self, before: &str, after: &str) {
        let starts_alike = before.chars().next() == after.chars().next();
        self.first_is_count &= starts_alike;
        if before.lines().next() != after.lines().next() {
            self.sheet = SheetChoices::default();
            self.point = None;
        } else if !after.starts_with(before) && before.lines().count() != after.lines().count() {
            self.sheet.rows.clear();
        }
    }
}

/// How a text was read, for the user to see.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub enum Preview {
    #[default]
    Nothing,
    /// A riddle that was parsed.
    Riddle,
    /// The text of a draft, and the parts of it that were used.
    Draft(String, Vec<Highlight>),
    Sheet(Sheet),
}

/// What a text says, and how it was read.
pub struct Examined {
    pub preview: Preview,
    pub reading: Result<Reading, ReadError>,
}

impl Examined {
    pub fn without_preview(reading: Result<Reading, ReadError>) -> Self {
        Self {
            preview: Preview::Nothing,
            reading,
        }
    }

    fn draft(text: &str, highlights: Vec<Highlight>, reading: Result<Reading, ReadError>) -> Self {
        Self {
            preview: Preview::Draft(text.into(), highlights),
            reading,
        }
    }
}

/// For when nothing can be asked. The reading may be a draft.
pub fn read(bytes: &[u8]) -> Result<Reading, ReadError> {
    examine(bytes, Conventions::default(), &Choices::default()).reading
}

pub fn examine(bytes: &[u8], conventions: Conventions, choices: &Choices) -> Examined {
    let (text, encoding_note) = match super::decode(bytes, conventions.locale) {
        Ok(decoded) => decoded,
        Err(error) => return Examined::without_preview(Err(error)),
    };
    let mut examined = examine_text(text.trim_end(), conventions, choices);
    if let Ok(reading) = &mut examined.reading {
        reading.notes.extend(encoding_note);
    }
    examined
}

fn examine_text(text: &str, conventions: Conventions, choices: &Choices) -> Examined {
    if let Some(unfenced) = fence::opened(text) {
        return examine_text(unfenced.trim_end(), conventions, choices);
    }
    if let Some(whole) = people::read_whole(text) {
        return Examined::without_preview(whole);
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
    let (sheet, list) = people::read_list(&marks::as_chosen(text, choices), &choices.sheet);
    let is_foreign_file =
        |error: &ReadError| matches!(error.fault, ReadFault::Structured | ReadFault::SeveralCases);
    if list.as_ref().is_err_and(is_foreign_file) {
        return Examined::without_preview(list);
    }
    let is_short = text.len() <= limits::RIDDLE_BYTES;
    if sentences::outweigh_list(text, sheet.as_ref(), &list) {
        if !is_short {
            return Examined::without_preview(Err(ReadError::new(ReadFault::RiddleTooLong)));
        }
        let (marks, draft) = riddle::draft(text);
        return Examined::draft(text, marks, draft);
    }
    let list = match list {
        Ok(list) if is_short && sentences::were_passed_over(text, &list) => {
            return draft_around(text, list);
        }
        Ok(list) => marks::refuse_doubtful_point(text, list, conventions, choices),
        Err(_)
            if (1..sentences::SAMPLE).contains(&text.len()) && !text.contains(char::is_numeric) =>
        {
            Err(ReadError::new(ReadFault::NoPuzzle))
        }
        Err(error) => Err(error),
    };
    Examined {
        preview: sheet.map_or(Preview::Nothing, Preview::Sheet),
        reading: list,
    }
}

/// A draft of a list with sentences around it. Its people are the list's, which is read strictly.
fn draft_around(text: &str, list: Reading) -> Examined {
    let (marks, draft) = riddle::draft(text);
    let agrees =
        |draft: &Reading| draft.setup.times == list.setup.times && list.setup.weights.is_none();
    let Some(mut draft) = draft.ok().filter(agrees) else {
        return Examined::draft(text, Vec::new(), Ok(list.into_draft()));
    };
    draft.setup.names = list.setup.names;
    draft.setup.torch = list.setup.torch.or(draft.setup.torch);
    draft.setup.capacity = list.capacity.unwrap_or(draft.setup.capacity);
    Examined::draft(text, marks, Ok(draft))
}

/// The place on the shelf of a famous puzzle that a text speaks of.
pub fn famous_named(text: &str) -> Option<usize> {
    let text = reading::start(text, limits::RIDDLE_BYTES).to_lowercase();
    let names_it = |words: &str| words.split(' ').all(|word| text.contains(word));
    let mut lines = include_str!("../words/famous.txt")
        .lines()
        .filter_map(|line| line.split_once(": "));
    famous::place_of(lines.find(|(_, names)| names.split(", ").any(names_it))?.0)
}

#[cfg(test)]
mod tests;
