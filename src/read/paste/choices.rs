//! What is known of the user, and what they have settled about a list that could be read two ways.

use crate::locale::Locale;
use crate::read::people::SheetChoices;

/// How the user's language writes things.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub struct Conventions {
    /// A hint at the encoding of a file that is not Unicode.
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
    /// Whether the first number is the count of the rest, and not a time.
    pub first_is_count: bool,
    pub point: Option<PointMeaning>,
}

impl Choices {
    /// Drops the choices that an edit of the text has made stale. Columns stay while the first line
    /// does, and rows while no line is added or removed before the end.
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

/// What the point of a number like `1.200` is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub enum PointMeaning {
    Decimal,
    Thousands,
}
