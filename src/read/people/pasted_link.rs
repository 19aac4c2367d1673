//! A puzzle's link, or just its keys, where a list was expected.

use super::punctuation::OPENERS;
use super::{ReadError, ReadFault, Reading, first_bytes};
use crate::link::{Link, Page, unescaped};
use crate::puzzle::{PuzzleError, limits};

/// A link's first key comes within this many bytes.
const SAMPLE_BYTES: usize = 4096;
const MOST_KEYS: usize = 1000;

pub fn is_link(text: &str) -> bool {
    let text = text.trim_start();
    let start = unescaped(first_bytes(text, SAMPLE_BYTES));
    let Some((before, after)) = start.split_once('=') else {
        let is_one_address = start.contains("://") && !text.contains(char::is_whitespace);
        return is_one_address && Page::of_famous_at(&start).is_some();
    };
    let is_address = before.contains("://") || before.contains(['#', '?']);
    let is_only_keys = ["times", "names"].contains(&before) || after.contains("&times=");
    // `times = 1` and `times=[1, 2]` are typed lists.
    let is_code = before.contains(char::is_whitespace) || after.starts_with(OPENERS);
    (is_address || is_only_keys) && !is_code && !text.contains('\n')
}

pub fn read(text: &str) -> Result<Reading, ReadError> {
    if text.matches('&').nth(MOST_KEYS).is_some() {
        return Err(ReadError::new(ReadFault::TooManyKeys));
    }
    let link = Link::parse(text).map_err(|error| ReadError::new(ReadFault::Link(error.into())))?;
    if link.setup.times.len() > limits::PEOPLE {
        return Err(ReadError::new(PuzzleError::TooManyPeople));
    }
    Ok(Reading::whole(link.setup, link.notes))
}
