//! What a column's heading, or a row's label, says about it.

use crate::read::quantity::Measure;
use crate::read::words::{Cue, Cues, KnownNames, Language, Token, TokenKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Name,
    Time,
    Weight,
    Speed,
    /// Surely neither names nor times.
    Other,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Heading {
    pub role: Option<Role>,
    pub measure: Option<Measure>,
    /// Whether it says nothing else: `Time (min)` does not, and `Start time` does.
    pub is_exact: bool,
    pub has_foreign_unit: bool,
    /// Whether it heads first names or last ones.
    pub name_part: Option<Cue>,
}

fn words(cell: &str) -> Vec<Token<'_>> {
    let cell = &cell[..cell.floor_char_boundary(160)];
    let mut tokens = Language::any().tokens(cell, &KnownNames::default());
    tokens.retain(|it| {
        !it.has(Cue::Possessive) && (!matches!(it.kind, TokenKind::Mark(_)) || cell == "#")
    });
    tokens
}

impl Heading {
    pub fn new(cell: &str) -> Self {
        let words = words(cell);
        let cues: Cues = words.iter().map(|word| word.cues).collect();
        let has = |text: &str| {
            words
                .iter()
                .any(|word| word.text.eq_ignore_ascii_case(text))
        };
        let is_about_time = cues.has(Cue::TimeHeading);
        // A unit after a number is that number's, as in `Time to walk 10 m (s)`.
        let is_bracketed = |at: usize| {
            cell[..words[at].at]
                .trim_end()
                .ends_with(['(', '[', '（', '/', ','])
        };
        let units = (0..words.len())
            .rev()
            .filter(|&at| at == 0 || words[at - 1].amount().is_none() || is_bracketed(at));
        let is_unit = |word: &&Token| !word.text.eq_ignore_ascii_case("m") || is_about_time;
        let stated = units
            .map(|at| &words[at])
            .filter(is_unit)
            .find_map(|it| Measure::named(it.text));
        let measure = if has("hh") && !has("ss") {
            Measure::named("h")
        } else {
            stated
        };
        // A letter alone is someone's name.
        let unit = measure.filter(|_| cell.len() > 1).map(Measure::unit);
        let role = match () {
            () if cues.has(Cue::Speed) && !is_about_time => Some(Role::Speed),
            () if cues.has(Cue::WeightHeading) || unit == Some(None) => Some(Role::Weight),
            () if cues.has(Cue::Clock) => Some(Role::Other),
            () if is_about_time => Some(Role::Time),
            () if cues.has(Cue::OtherHeading) => Some(Role::Other),
            () if unit.is_some() => Some(Role::Time),
            () => cues.has(Cue::NameHeading).then_some(Role::Name),
        };
        let known = [
            Cue::NameHeading,
            Cue::TimeHeading,
            Cue::WeightHeading,
            Cue::Padding,
        ];
        let is_exact = words
            .iter()
            .all(|word| word.cues.has_any(&known) || Measure::named(word.text).is_some());
        Self {
            role,
            measure,
            is_exact,
            name_part: [Cue::GivenName, Cue::Surname]
                .into_iter()
                .find(|&part| cues.has(part)),
            has_foreign_unit: cues.has(Cue::ForeignUnit) && measure.is_none(),
        }
    }
}

/// Whether a line without a time is surely a title, and not a person whose time is missing.
pub fn is_title(line: &str) -> bool {
    let heading = Heading::new(line);
    line.ends_with(':') || line.split_whitespace().nth(2).is_some() || heading.role.is_some()
}

/// What a row is, if its name shows that it is not a person.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    /// It sums up the others: `Class average`.
    Summary,
    Torch,
    Capacity,
}

impl Label {
    pub fn of(name: &str) -> Option<Self> {
        // Nearly all of a crowd's names need no closer look.
        let may_label = |word| {
            Language::any()
                .cues(word)
                .has_any(&[Cue::Summary, Cue::TorchLabel, Cue::CapacityLabel])
        };
        if name.is_ascii() && !name.split(|it: char| !it.is_alphabetic()).any(may_label) {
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
        ];
        let is_about = |cue| {
            let fits =
                |word: &Token| word.has(cue) || word.cues.has_any(&filler) || word.has(Cue::Grand);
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
    let headings = line.split_whitespace().map(Heading::new);
    let mut roles: Vec<Role> = headings
        .clone()
        .filter_map(|heading| heading.role)
        .collect();
    roles.dedup();
    roles.ends_with(&[Role::Time, Role::Weight]) && headings.clone().all(|heading| heading.is_exact)
}

/// Whether this is what programs and people put where a number is missing.
pub fn is_placeholder(text: &str) -> bool {
    ["nan", "inf", "na", "n/a", "#n/a", "null", "none", "-", "?"]
        .iter()
        .any(|word| word.eq_ignore_ascii_case(text))
        || (text.starts_with('#') && text.ends_with(['!', '?']) && !text.contains(' '))
}
