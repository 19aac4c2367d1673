//! What a column's heading, or a row's label, says about it.

use super::first_bytes;
use crate::puzzle::Unit;
use crate::read::quantity::Measure;
use crate::read::words::{Cue, Cues, KnownNames, Language, Token, TokenKind};

/// How much of a cell is read as a heading.
const HEADING_BYTES: usize = 160;

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColumnRole {
    Name,
    Time,
    Weight,
    Speed,
    /// Surely neither names nor times.
    Other,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct ColumnHeading {
    pub role: Option<ColumnRole>,
    pub measure: Option<Measure>,
    /// Whether it has only a role and a unit, as `Time (min)` has and `Start time` has not.
    pub is_exact: bool,
    pub has_foreign_unit: bool,
    /// `Cue::GivenName` or `Cue::Surname`, if it heads first names or last ones.
    pub name_part: Option<Cue>,
}

impl ColumnHeading {
    pub fn new(cell: &str) -> Self {
        let words = words(cell);
        let cues: Cues = words.iter().map(|word| word.cues).collect();
        let measure = measure(cell, &words, cues);
        // A letter alone is someone's name, even if it is also a unit.
        let is_letter = cell.len() <= 1;
        Self {
            role: role(cues, if is_letter { None } else { measure }),
            measure,
            is_exact: words.iter().all(is_role_or_unit),
            has_foreign_unit: cues.has(Cue::ForeignUnit) && measure.is_none(),
            name_part: [Cue::GivenName, Cue::Surname]
                .into_iter()
                .find(|&part| cues.has(part)),
        }
    }

    /// Whether it names times and nothing else.
    pub fn is_exactly_time(self) -> bool {
        self.is_exact && self.role == Some(ColumnRole::Time)
    }
}

/// A cell's words and numbers. A `#` alone counts as a word, since it heads a column of numbering.
fn words(cell: &str) -> Vec<Token<'_>> {
    let cell = first_bytes(cell, HEADING_BYTES);
    let mut tokens = Language::any().tokens(cell, &KnownNames::default());
    tokens.retain(|token| {
        let is_punctuation = matches!(token.kind, TokenKind::Mark(_)) && cell != "#";
        !is_punctuation && !token.has(Cue::Possessive)
    });
    tokens
}

/// The last unit that a heading gives its column.
fn measure(cell: &str, words: &[Token], cues: Cues) -> Option<Measure> {
    let has_word = |text: &str| {
        words
            .iter()
            .any(|word| word.text.eq_ignore_ascii_case(text))
    };
    if has_word("hh") && !has_word("ss") {
        return Some(Measure::Time(Unit::Hours));
    }
    for (index, word) in words.iter().enumerate().rev() {
        // A unit after a number is that number's, as in `Time to walk 10 m (s)`.
        let follows_number = index > 0 && words[index - 1].amount().is_some();
        let is_set_off = cell[..word.at]
            .trim_end()
            .ends_with(['(', '[', '（', '/', ',']);
        let may_be_metres = word.text.eq_ignore_ascii_case("m") && !cues.has(Cue::TimeHeading);
        if (follows_number && !is_set_off) || may_be_metres {
            continue;
        }
        if let Some(measure) = Measure::named(word.text) {
            return Some(measure);
        }
    }
    None
}

fn role(cues: Cues, measure: Option<Measure>) -> Option<ColumnRole> {
    let is_about_time = cues.has(Cue::TimeHeading);
    if cues.has(Cue::Speed) && !is_about_time {
        Some(ColumnRole::Speed)
    } else if cues.has(Cue::WeightHeading) || measure.is_some_and(Measure::is_weight) {
        Some(ColumnRole::Weight)
    } else if cues.has(Cue::Clock) {
        Some(ColumnRole::Other)
    } else if is_about_time {
        Some(ColumnRole::Time)
    } else if cues.has(Cue::OtherHeading) {
        Some(ColumnRole::Other)
    } else if measure.is_some() {
        Some(ColumnRole::Time)
    } else if cues.has(Cue::NameHeading) {
        Some(ColumnRole::Name)
    } else {
        None
    }
}

fn is_role_or_unit(word: &Token) -> bool {
    let known = [
        Cue::NameHeading,
        Cue::TimeHeading,
        Cue::WeightHeading,
        Cue::Padding,
    ];
    word.has_any(&known) || Measure::named(word.text).is_some()
}

/// Whether a line without a time is surely a title, and not a person whose time is missing.
pub fn is_title(line: &str) -> bool {
    let heading = ColumnHeading::new(line);
    let has_three_words = line.split_whitespace().nth(2).is_some();
    line.ends_with(':') || has_three_words || heading.role.is_some()
}

/// What a row is, if its name shows that it is not a person.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowLabel {
    /// A row that sums up the others: `Class average`.
    Summary,
    Torch,
    Capacity,
}

impl RowLabel {
    pub fn of(name: &str) -> Option<Self> {
        // Nearly all of a crowd's names need no closer look.
        let may_label = |word| {
            Language::any()
                .cues(word)
                .has_any(&[Cue::Summary, Cue::TorchLabel, Cue::CapacityLabel])
        };
        if name.is_ascii() && !name.split(|c: char| !c.is_alphabetic()).any(may_label) {
            return None;
        }
        let words = words(name);
        let filler = [
            Cue::TimeHeading,
            Cue::OtherHeading,
            Cue::Padding,
            Cue::Deadline,
            Cue::Total,
            Cue::Minutes,
            Cue::Seconds,
            Cue::Grand,
        ];
        let is_about = |cue| {
            let fits = |word: &Token| word.has(cue) || word.has_any(&filler);
            words.iter().any(|word| word.has(cue)) && words.iter().all(fits)
        };
        let labels = [
            (Cue::TorchLabel, Self::Torch),
            (Cue::CapacityLabel, Self::Capacity),
            (Cue::Summary, Self::Summary),
        ];
        labels
            .into_iter()
            .find(|&(cue, _)| is_about(cue))
            .map(|(_, label)| label)
    }
}

/// Whether a line is a header like `Name Time Weight`, over columns that only spaces part.
pub fn lists_weight_after_time(line: &str) -> bool {
    let headings: Vec<_> = line.split_whitespace().map(ColumnHeading::new).collect();
    let mut roles: Vec<ColumnRole> = headings.iter().filter_map(|heading| heading.role).collect();
    roles.dedup();
    roles.ends_with(&[ColumnRole::Time, ColumnRole::Weight])
        && headings.iter().all(|heading| heading.is_exact)
}

/// Whether this is what programs and people put where a number is missing.
pub fn is_placeholder(text: &str) -> bool {
    const WORDS: [&str; 9] = ["nan", "inf", "na", "n/a", "#n/a", "null", "none", "-", "?"];
    // `#DIV/0!`, `#NAME?`.
    let is_formula_error =
        text.starts_with('#') && text.ends_with(['!', '?']) && !text.contains(' ');
    is_formula_error || WORDS.iter().any(|word| word.eq_ignore_ascii_case(text))
}
