//! Bytes as a link that survives mail, chat apps and forms, and finding such links in a text.
//!
//! The bytes are a zlib stream, which has a checksum and marks its own end. So a link that is cut
//! short or changed is noticed, and words that run on from it do no harm. They are spelled in
//! base 32, since apps take `_` for italics and drop a `-` from the end of a link.

use std::ops::Range;

use data_encoding::BASE32_NOPAD_NOCASE as BASE32;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

/// Stands before the bytes, and is no digit of base 32.
const VERSION: char = '1';
/// This is more than a full set takes with every limit reached.
const MOST_BYTES: usize = 1 << 20;
const BEST_COMPRESSION: u8 = 9;
/// Base 32 spells five bytes in so many digits.
const DIGITS_IN_A_BLOCK: usize = 8;
/// How `=` is written, as it is and once mail or a redirect has escaped it.
const EQUALS: [&str; 6] = ["==3d", "=3d", "=", "%3d", "%253d", "-3d"];

/// The link that carries some bytes under a key, from its `#`.
pub fn link(key: &str, bytes: &[u8]) -> String {
    let packed = compress_to_vec_zlib(bytes, BEST_COMPRESSION);
    format!("#{key}={VERSION}{}", BASE32.encode(&packed).to_lowercase())
}

pub struct FoundLink {
    /// From 1.
    pub line: usize,
    /// Its value, and any words that run on from it.
    pub digits: String,
    /// `None` if the link is damaged.
    pub bytes: Option<Vec<u8>>,
}

impl FoundLink {
    /// Whether it is only the start of a whole link on the same line.
    pub fn abridges(&self, whole: &Self) -> bool {
        self.line == whole.line
            && self.bytes.is_none()
            && whole.bytes.is_some()
            && whole.digits.starts_with(&self.digits)
    }
}

/// Each link with this key.
pub fn find(text: &str, key: &str) -> Vec<FoundLink> {
    let (text, line_starts) = unwrapped(text, key);
    let keys = find_keys(&text, key);
    let mut links = Vec::new();
    for (index, key) in keys.iter().enumerate() {
        let value_end = keys.get(index + 1).map_or(text.len(), |next| next.start);
        let digits = digits_of(&text[key.end..value_end]);
        links.push(FoundLink {
            line: line_starts.partition_point(|&start| start <= key.start),
            bytes: unpack(digits),
            digits: digits.into(),
        });
    }
    links
}

/// Each place where the key stands with an `=` after it, up to the end of that `=`.
fn find_keys(text: &str, key: &str) -> Vec<Range<usize>> {
    let with_equals = |(start, _)| {
        let key_end = start + key.len();
        let rest = &text[key_end..];
        let equals = EQUALS
            .into_iter()
            .find(|&equals| rest.starts_with(equals))?;
        Some(start..key_end + equals.len())
    };
    text.match_indices(key).filter_map(with_equals).collect()
}

/// The text in lower case and on one line, since mail wraps a long link and may quote each piece.
/// With it comes the place at which each line starts.
fn unwrapped(text: &str, key: &str) -> (String, Vec<usize>) {
    let mut joined = String::with_capacity(text.len());
    let mut line_starts = Vec::new();
    for line in text.lines() {
        line_starts.push(joined.len());
        joined.push_str(unquoted(line).trim_end());
        // Quoted-printable mail adds a `=` wherever it wraps a line.
        if let Some(before) = joined.strip_suffix('=')
            && !before.ends_with(key)
        {
            joined.pop();
        }
    }
    joined.make_ascii_lowercase();
    (joined, line_starts)
}

/// A line without the marks with which a reply quotes it.
pub fn unquoted(line: &str) -> &str {
    line.trim_start_matches(['>', ' ', '\t'])
}

/// The digits that a value starts with. A value of another version has none.
fn digits_of(value: &str) -> &str {
    let value = value.strip_prefix(VERSION).unwrap_or_default();
    let end = value.find(|digit| !matches!(digit, 'a'..='z' | '2'..='7'));
    &value[..end.unwrap_or(value.len())]
}

/// `None` if the digits are damaged, or hold too much.
fn unpack(digits: &str) -> Option<Vec<u8>> {
    let mut digits = digits.as_bytes().to_vec();
    // Whole blocks decode whatever has run on into the last of them.
    digits.resize(digits.len().next_multiple_of(DIGITS_IN_A_BLOCK), b'a');
    decompress_to_vec_zlib_with_limit(&BASE32.decode(&digits).ok()?, MOST_BYTES).ok()
}
