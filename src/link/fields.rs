//! Finds the keys and values in an address, whatever mail and chat apps have done to it.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;
use strsim::osa_distance;

use super::{LinkError, LinkFault, UNLINKED};
use crate::generate::Day;
use crate::printable::excerpt;
use crate::puzzle::{Amount, TwistKind, WordsPart};

/// Every key but those of the twists and the words.
const KEYS: [&str; 22] = [
    "names", "times", "weights", "load", "capacity", "unit", "mode", "moves", "played", "hints",
    "shown", "day", "chapter", "search", "pack", "lang", "embed", "torch", "looks", "famous",
    "target", UNLINKED,
];
/// Keys that other sites append even to a fragment, besides those that start with `utm_`.
const TRACKING_KEYS: [&str; 16] = [
    "fbclid", "gclid", "dclid", "gbraid", "wbraid", "msclkid", "yclid", "twclid", "ttclid",
    "igshid", "igsh", "mc_cid", "mc_eid", "_ga", "_", "ref",
];
/// A note names no more than these.
const MOST_UNKNOWN_KEYS: usize = 5;
/// What a link may catch from the sentence around it.
pub const PUNCTUATION: [char; 7] = ['.', ')', ']', '}', '>', '"', '!'];

fn keys() -> impl Iterator<Item = &'static str> {
    KEYS.into_iter()
        .chain(TwistKind::ALL.map(TwistKind::key))
        .chain(WordsPart::ALL.map(WordsPart::key))
}

/// Many sites put a `title` in a query, so words there are the puzzle's only beside its times.
fn is_foreign_words(key: &str, query: &str) -> bool {
    WordsPart::from_key(key).is_some() && !query.contains("times=")
}

#[derive(Debug, Default)]
pub struct Fields<'a> {
    /// Each known key, and its value as it is written.
    pub known: Vec<(&'static str, &'a str)>,
    /// The first few keys that are not known.
    pub unknown: Vec<String>,
}

impl<'a> Fields<'a> {
    /// The fields of an address's [`parts`]. If two parts have the same key, the earlier wins.
    pub fn read(parts: &'a [AddressPart]) -> Result<Self, LinkError> {
        let mut fields = Self::default();
        for part in parts {
            fields.read_part(part)?;
        }
        Ok(fields)
    }

    fn read_part(&mut self, part: &'a AddressPart) -> Result<(), LinkError> {
        let from_earlier_parts = self.known.len();
        for field in without_punctuation(part.text.trim_start_matches('?')).split('&') {
            let (name, value) = name_and_value(field);
            if field.is_empty() || (part.is_query && is_foreign_words(name, &part.text)) {
                continue;
            }
            let Some(key) = keys().find(|&key| key == name) else {
                if part.is_meant_for_us(name, value) && self.unknown.len() < MOST_UNKNOWN_KEYS {
                    self.unknown.push(excerpt(name));
                }
                continue;
            };
            let Some(index) = self.known.iter().position(|&(known, _)| known == key) else {
                self.known.push((key, value));
                continue;
            };
            let (_, first_value) = self.known[index];
            if index >= from_earlier_parts && first_value != value {
                return Err(LinkFault::Twice(key.into()).in_link());
            }
        }
        Ok(())
    }

    pub fn has(&self, key: &str) -> bool {
        self.known.iter().any(|&(known, _)| known == key)
    }

    /// The day that a link names in place of spelling out its puzzle.
    pub fn day_without_times(&self) -> Option<Day> {
        if self.has("times") {
            return None;
        }
        let (_, value) = self.known.iter().find(|&&(key, _)| key == "day")?;
        let number = value.parse().ok()?;
        (number > 0).then_some(Day(number))
    }
}

/// A run of fields in an address.
pub struct AddressPart<'a> {
    text: Cow<'a, str>,
    /// Any site or app may add keys of its own to a query.
    is_query: bool,
}

impl<'a> AddressPart<'a> {
    fn new(text: &'a str, is_query: bool) -> Self {
        let text = unescaped(text);
        Self { text, is_query }
    }

    /// Whether a key that is not known is worth a note, or was added by some other site.
    fn is_meant_for_us(&self, name: &str, value: &str) -> bool {
        if self.is_query {
            is_misspelt(name, value, &self.text)
        } else {
            !is_tracking(name)
        }
    }
}

/// The fragment, a query that was appended to it, and the query in its proper place. Text that is
/// no address at all is read like a fragment.
pub fn parts(address: &str) -> [AddressPart<'_>; 3] {
    let (before_fragment, fragment) = address.split_once('#').unwrap_or((address, ""));
    let (fragment, appended_query) = match fragment.rsplit_once('?') {
        Some((own, appended)) if !own.is_empty() && starts_with_key(appended) => (own, appended),
        _ => (fragment, ""),
    };
    let starts_with_site = before_fragment.contains("://")
        || (address.contains('#') && !before_fragment.contains('='));
    let query = match before_fragment.split_once('?') {
        Some((_, query)) => AddressPart::new(query, true),
        None if starts_with_site => AddressPart::new("", false),
        None => AddressPart::new(before_fragment, false),
    };
    [
        AddressPart::new(fragment, false),
        AddressPart::new(appended_query, true),
        query,
    ]
}

fn starts_with_key(text: &str) -> bool {
    let after_key = text.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
    after_key.len() < text.len() && after_key.starts_with('=')
}

/// Whether a query's unknown key was meant for this page: it holds a list of numbers, or stands
/// beside the times and is one slip away from a known key.
fn is_misspelt(name: &str, value: &str, query: &str) -> bool {
    let is_list =
        value.contains(',') && value.split(',').all(|item| item.parse::<Amount>().is_ok());
    let is_near = |key: &str| key.len().abs_diff(name.len()) <= 1 && osa_distance(key, name) == 1;
    is_list || (keys().any(is_near) && query.contains("times="))
}

/// Decodes a link that was percent-encoded as a whole, `=` and all. Other text stays as it is.
pub fn unescaped(text: &str) -> Cow<'_, str> {
    let mut text = Cow::Borrowed(text);
    // A link that went through one redirect may have gone through two.
    for equals in [["%253D", "%253d"], ["%3D", "%3d"]] {
        let is_encoded =
            !text.contains(['=', '#', '?']) && equals.iter().any(|sign| text.contains(sign));
        if is_encoded {
            text = percent_decode_str(&text)
                .decode_utf8_lossy()
                .into_owned()
                .into();
        }
    }
    text
}

fn name_and_value(field: &str) -> (&str, &str) {
    // An address copied out of HTML has `&amp;`, and a tracker may be appended with `?`.
    let field = field.strip_prefix("amp;").unwrap_or(field);
    let field = match field.rsplit_once('?') {
        Some((own, appended)) if appended.split('=').next().is_some_and(is_tracking) => own,
        _ => field,
    };
    field.split_once('=').unwrap_or((field, ""))
}

fn is_tracking(key: &str) -> bool {
    key.starts_with("utm_") || TRACKING_KEYS.contains(&key)
}

/// Drops what was caught from a sentence, but not a bracket that the link itself opened.
fn without_punctuation(mut part: &str) -> &str {
    let opens_bracket = part.contains('(');
    while let Some(shorter) = part.strip_suffix(PUNCTUATION) {
        if opens_bracket && part.ends_with(')') && !shorter.ends_with(')') {
            break;
        }
        part = shorter;
    }
    part
}

/// A query without the link's own keys, for an address whose fragment takes them over.
pub fn foreign_query(query: &str) -> String {
    let is_foreign = |field: &&str| {
        let (name, _) = name_and_value(field);
        !field.is_empty() && (keys().all(|key| key != name) || is_foreign_words(name, query))
    };
    let kept: Vec<&str> = query
        .trim_start_matches('?')
        .split('&')
        .filter(is_foreign)
        .collect();
    if kept.is_empty() {
        String::new()
    } else {
        format!("?{}", kept.join("&"))
    }
}
