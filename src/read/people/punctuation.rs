//! What the commas, brackets and bullets of a typed list mean.

use super::first_bytes;
use crate::puzzle::could_be_thousands;

/// The bytes in which a name, or a title, must end.
pub const REACH: usize = 400;
pub const OPENERS: [char; 3] = ['[', '(', '{'];
/// How much of a list is looked at to tell what its commas mean.
const SAMPLE_BYTES: usize = 4096;
/// The bytes in which a bullet, and the space after it, must end.
const BULLET_BYTES: usize = 12;

/// A declaration such as `times = [1, 2]` from its bracket on, or else the whole text.
pub fn without_declaration(text: &str) -> &str {
    let Some((variable, value)) = first_bytes(text, REACH).split_once('=') else {
        return text;
    };
    let first_digit = value
        .find(|c: char| c.is_ascii_digit())
        .unwrap_or(value.len());
    match value[..first_digit].find(OPENERS) {
        Some(bracket) if !variable.contains('\n') => &text[variable.len() + 1 + bracket..],
        _ => text,
    }
}

/// Whether a comma between digits parts two numbers, as in `1,2,5`, or is inside one, as in `2,5`.
pub fn commas_split_numbers(text: &str) -> bool {
    let sample = first_bytes(text, SAMPLE_BYTES);
    let runs: Vec<&str> = sample
        .split(|c: char| !c.is_ascii_digit() && !".,:".contains(c))
        .map(|run| run.trim_matches([',', '.', ':']))
        .filter(|run| !run.is_empty())
        .collect();
    // One number alone would make no puzzle, so a lone run is never a number with thousands.
    let may_be_one_number = |run: &str| runs.len() > 1 && has_thousands(run);
    let has_list = runs
        .iter()
        .any(|run| has_too_many_marks(run) && !may_be_one_number(run));
    let is_code = text.starts_with(OPENERS) && !sample.trim_end_matches(';').contains(';');
    has_list || (is_code && !runs.iter().any(|run| may_be_one_number(run)))
}

/// Whether a run of digits and marks is like `1,200.5` or `1.200,5`, with or without the decimals.
fn has_thousands(run: &str) -> bool {
    let before = |mark: char| run.split(mark).next().unwrap_or(run);
    could_be_thousands(before('.'), ',') || could_be_thousands(before(','), '.')
}

/// Whether a run has a comma that cannot be its one decimal mark: `1,2,5`, `1.5,2`, `1:30,2:15`.
fn has_too_many_marks(run: &str) -> bool {
    match run.matches(',').count() {
        0 => false,
        1 => run.contains('.') || run.matches(':').count() > 1,
        _ => true,
    }
}

/// The text up to a separator.
pub struct SeparatedItem<'a> {
    pub text: &'a str,
    /// `None` for the last item.
    pub separator: Option<u8>,
    /// The text after the separator.
    pub rest: &'a str,
}

pub fn first_item(text: &str, commas_split_numbers: bool) -> SeparatedItem<'_> {
    let bytes = text.as_bytes();
    let is_digit = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_digit);
    let is_between_digits = |at: usize| at > 0 && is_digit(at - 1) && is_digit(at + 1);
    let end = bytes.iter().enumerate().position(|(at, byte)| match byte {
        b'\n' | b'\r' | b'\t' | b';' | b'|' => true,
        b',' => commas_split_numbers || !is_between_digits(at),
        _ => false,
    });
    match end {
        Some(at) => SeparatedItem {
            text: &text[..at],
            separator: Some(bytes[at]),
            rest: &text[at + 1..],
        },
        None => SeparatedItem {
            text,
            separator: None,
            rest: "",
        },
    }
}

/// Whether a character may stand around a name or a number, and says nothing.
pub fn is_padding(character: char) -> bool {
    character.is_whitespace() || "[](){}\"'“”‘’`•*\u{FEFF}\u{1A}".contains(character)
}

/// An item without the `- ` or `1. ` of a list. A dash right before a number could be a minus.
pub fn without_bullet(item: &str) -> &str {
    let Some((bullet, rest)) = first_bytes(item, BULLET_BYTES).split_once(' ') else {
        return item;
    };
    let is_counter = bullet
        .strip_suffix(['.', ')'])
        .is_some_and(|number| number.parse::<u32>().is_ok());
    let is_bullet = (is_counter || bullet == "-") && rest.starts_with(char::is_alphabetic);
    if is_bullet {
        &item[bullet.len() + 1..]
    } else {
        item
    }
}

/// Whether these digits are like the end of `1 000`, or of `1 200` with a no-break space.
pub fn is_thousands_group(digits: &str, before: &str) -> bool {
    let follows = |gaps: &[char]| {
        before
            .strip_suffix(gaps)
            .is_some_and(|rest| rest.ends_with(|c: char| c.is_ascii_digit()))
    };
    let whole_digits = digits.find(['.', ',', ':']).unwrap_or(digits.len());
    whole_digits == 3
        && (follows(&['\u{A0}', '\u{202F}', '\u{2009}', '\'', '’'])
            || (digits.starts_with('0') && follows(&[' ', ','])))
}

/// Whether brackets gather the items into groups, as in `[[1, 50], [2, 60]]`.
pub fn is_nested(text: &str) -> bool {
    let tight: String = first_bytes(text, REACH).split_whitespace().collect();
    ["],[", "),(", "},{"]
        .iter()
        .any(|joint| tight.contains(joint))
}
