//! Finding the keys and values in an address, whatever mail and chat apps have done to it.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;
use strsim::osa_distance;

use super::{LinkError, LinkFault, UNLINKED};
use crate::printable::excerpt;
use crate::puzzle::{Amount, TwistKind, WordsPart};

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
    /// The first few others.
    pub unknown: Vec<String>,
}

impl<'a> Fields<'a> {
    /// The fields of an address's [`parts`]. The earlier part wins.
    pub fn read(parts: &'a [Part]) -> Result<Self, LinkError> {
        let mut fields = Self::default();
        for Part { text, is_query } in parts {
            let from_earlier_part = fields.known.len();
            for field in without_punctuation(text.trim_start_matches('?')).split('&') {
                let (name, value) = name_and_value(field);
                if *is_query && is_foreign_words(name, text) {
                    continue;
                }
                let Some(key) = keys().find(|&key| key == name) else {
                    let is_ours = if *is_query {
                        is_misspelt(name, value, text)
                    } else {
                        !is_tracking(name)
                    };
                    if !field.is_empty() && is_ours && fields.unknown.len() < 5 {
                        fields.unknown.push(excerpt(name));
                    }
                    continue;
                };
                match fields.known.iter().position(|pair| pair.0 == key) {
                    None => fields.known.push((key, value)),
                    Some(index) if index < from_earlier_part || fields.known[index].1 == value => {}
                    Some(_) => return Err(LinkFault::Twice(key.into()).in_link()),
                }
            }
        }
        Ok(fields)
    }

    pub fn has(&self, key: &str) -> bool {
        self.known.iter().any(|pair| pair.0 == key)
    }
}

/// A run of fields in an address.
pub struct Part<'a> {
    text: Cow<'a, str>,
    /// Any site or app may add keys of its own to a query.
    is_query: bool,
}

/// The fragment, a query that was appended to it, and the query in its proper place. Text that is
/// no address at all is read like a fragment.
pub fn parts(address: &str) -> [Part<'_>; 3] {
    let (before, fragment) = address.split_once('#').unwrap_or((address, ""));
    let is_site = before.contains("://") || (address.contains('#') && !before.contains('='));
    let query = before.split_once('?').map(|(_, query)| query);
    let starts_with_key = |rest: &str| {
        let after_key = rest.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
        after_key.len() < rest.len() && after_key.starts_with('=')
    };
    let (own, appended) = (fragment.rsplit_once('?'))
        .filter(|(own, appended)| !own.is_empty() && starts_with_key(appended))
        .unwrap_or((fragment, ""));
    let last = query.unwrap_or(if is_site { "" } else { before });
    [(own, false), (appended, true), (last, query.is_some())].map(|(text, is_query)| Part {
        text: unescaped(text),
        is_query,
    })
}

/// Whether a query's unknown key was meant for this page: it holds a list of numbers, or stands
/// beside the times and is one slip away from a known key.
fn is_misspelt(name: &str, value: &str, query: &str) -> bool {
    let is_list =
        value.contains(',') && value.split(',').all(|item| item.parse::<Amount>().is_ok());
    let is_near = |key: &str| key.len().abs_diff(name.len()) <= 1 && osa_distance(key, name) == 1;
    is_list || (keys().any(is_near) && query.contains("times="))
}

/// Text that was percent-encoded as a whole, its `=` and all, decoded again.
pub fn unescaped(text: &str) -> Cow<'_, str> {
    let mut text = Cow::Borrowed(text);
    // A link that went through one redirect may have gone through two.
    for equals in [["%253D", "%253d"], ["%3D", "%3d"]] {
        let is_encoded =
            !text.contains(['=', '#', '?']) && equals.iter().any(|it| text.contains(it));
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
