//! What a column's heading says about it.

use super::quantity::{Measure, narrow};

const NAMES: [&str; 12] = [
    "name", "names", "person", "people", "who", "walker", "hiker", "student", "nom", "nombre",
    "nome", "naam",
];
const TIMES: [&str; 12] = [
    "time",
    "times",
    "duration",
    "crossingtime",
    "zeit",
    "dauer",
    "temps",
    "durée",
    "tiempo",
    "tempo",
    "tijd",
    "tid",
];
const WEIGHTS: [&str; 6] = ["weight", "weights", "mass", "gewicht", "poids", "peso"];
const OTHER_NUMBERS: [&str; 8] = ["no", "nr", "number", "id", "index", "row", "age", "rank"];
const FILLERS: [&str; 6] = ["crossing", "cross", "to", "in", "mm", "ss"];
/// Units that would be misread if they were passed over.
const FOREIGN_UNITS: [&str; 4] = ["ms", "milliseconds", "days", "weeks"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Name,
    Time,
    Weight,
    /// Numbers that are surely not times.
    Other,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Heading {
    pub role: Option<Role>,
    pub measure: Option<Measure>,
    /// Whether it says nothing else: `Time (min)` does not, and `Start time` does.
    pub is_exact: bool,
    pub has_foreign_unit: bool,
}

impl Heading {
    pub fn new(cell: &str) -> Self {
        let cell: String = cell.chars().take(80).map(narrow).flat_map(char::to_lowercase).collect();
        let cell = cell.replace("'s", "").replace("’s", "");
        let words = || cell.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let has = |known: &[&str]| words().any(|word| known.contains(&word));
        let hours = has(&["hh"]) && !has(&["ss"]);
        let measure = if hours { Measure::named("h") } else { words().find_map(Measure::named) };
        // A letter alone is someone's name.
        let unit = measure.filter(|_| cell.len() > 1).map(Measure::unit);
        let role = if has(&WEIGHTS) || unit == Some(None) {
            Some(Role::Weight)
        } else if has(&TIMES) || unit.is_some() {
            Some(Role::Time)
        } else if has(&OTHER_NUMBERS) || cell == "#" {
            Some(Role::Other)
        } else {
            has(&NAMES).then_some(Role::Name)
        };
        let is_known = |word: &str| {
            [&NAMES[..], &TIMES, &WEIGHTS, &FILLERS].iter().any(|known| known.contains(&word))
                || Measure::named(word).is_some()
        };
        let is_exact = words().all(is_known);
        Self { role, measure, is_exact, has_foreign_unit: has(&FOREIGN_UNITS) }
    }
}

/// Whether a line without a time is surely a title, and not a person whose time is missing.
pub fn is_title(line: &str) -> bool {
    let heading = Heading::new(line);
    line.ends_with(':') || line.split_whitespace().nth(2).is_some() || heading.role.is_some()
}

/// Whether this labels a row that sums up the others.
pub fn is_summary(label: &str) -> bool {
    let label = label.trim_end_matches(':');
    ["total", "totals", "grand total", "sum", "summe", "average"]
        .iter()
        .any(|word| word.eq_ignore_ascii_case(label))
}

/// Whether a line is a header like `Name Time Weight`, over columns that only spaces part.
pub fn lists_weight_after_time(line: &str) -> bool {
    let headings = line.split_whitespace().map(Heading::new);
    let mut roles: Vec<Role> = headings.clone().filter_map(|heading| heading.role).collect();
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
