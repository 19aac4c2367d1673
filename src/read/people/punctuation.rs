//! What the commas, brackets and bullets of a typed list mean.

use super::first_bytes;
use crate::puzzle::could_be_thousands;

/// The bytes in which a name, or a title, must end.
pub const REACH: usize = 400;
pub const OPENERS: [char; 3] = ['[', '(', '{'];

/// What is inside the brackets of `times = [1, 2]`, from the bracket on.
pub fn without_declaration(text: &str) -> &str {
    let Some((before, after)) = first_bytes(text, REACH).split_once('=') else {
        return text;
    };
    let value = text[before.len() + 1..].trim_start();
    let opens = after
        .split(|c: char| c.is_ascii_digit())
        .next()
        .and_then(|s| s.find(OPENERS));
    match opens {
        Some(_) if !before.contains('\n') => &value[value.find(OPENERS).unwrap_or(0)..],
        _ => text,
    }
}

/// Whether a comma between digits parts two numbers, as in `1,2,5`, or is inside one, as in `2,5`.
pub fn commas_split_numbers(text: &str) -> bool {
    let sample = first_bytes(text, 4096);
    let runs = || {
        let runs = sample.split(|c: char| !c.is_ascii_digit() && !".,:".contains(c));
        runs.map(|run| run.trim_matches([',', '.', ':']))
            .filter(|run| !run.is_empty())
    };
    let is_grouped = |run: &str| {
        could_be_thousands(run.split('.').next().unwrap_or(run), ',')
            || could_be_thousands(run.split(',').next().unwrap_or(run), '.')
    };
    // One number alone would make no puzzle.
    let is_alone = runs().count() == 1;
    let is_list = |run: &str| {
        let has_many = run.matches(',').count() > 1
            || (run.contains(',') && (run.contains('.') || run.matches(':').count() > 1));
        has_many && (is_alone || !is_grouped(run))
    };
    let is_code = text.starts_with(OPENERS) && !sample.trim_end_matches(';').contains(';');
    runs().any(is_list) || (is_code && (is_alone || !runs().any(is_grouped)))
}

/// The text up to the first separator, that separator, and the text after it.
pub fn first_item(text: &str, splits_numbers: bool) -> (&str, Option<u8>, &str) {
    let bytes = text.as_bytes();
    let is_digit = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_digit);
    let end = bytes.iter().enumerate().position(|(at, byte)| match byte {
        b'\n' | b'\r' | b'\t' | b';' | b'|' => true,
        b',' => splits_numbers || !(at > 0 && is_digit(at - 1) && is_digit(at + 1)),
        _ => false,
    });
    end.map_or((text, None, ""), |at| {
        (&text[..at], Some(bytes[at]), &text[at + 1..])
    })
}

pub fn is_padding(character: char) -> bool {
    character.is_whitespace() || "[](){}\"'“”‘’`•*\u{FEFF}\u{1A}".contains(character)
}

/// An item without the `- ` or `1. ` of a list. A dash right before a number could be a minus.
pub fn without_bullet(item: &str) -> &str {
    let Some((bullet, rest)) = first_bytes(item, 12).split_once(' ') else {
        return item;
    };
    let is_counter = bullet
        .strip_suffix(['.', ')'])
        .is_some_and(|n| n.parse::<u32>().is_ok());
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
    digits.find(['.', ',', ':']).unwrap_or(digits.len()) == 3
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
