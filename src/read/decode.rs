//! From bytes to text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::reading::start;
use super::{ReadError, ReadFault, check_size};
use crate::locale::Locale;
use crate::note::Note;

/// How much is looked at to tell UTF-16, and text from a binary file.
const SAMPLE: usize = 4096;
/// How much is looked at, from the first byte that is not ASCII, to guess an older encoding.
const GUESSED_FROM: usize = 1 << 16;

/// The text, and a note if its encoding had to be guessed, with the reader's language
/// for a hint.
pub fn decode(bytes: &[u8], locale: Locale) -> Result<(Cow<'_, str>, Option<Note>), ReadError> {
    check_size(bytes.len() as u64)?;
    if matches!(bytes, [b'P', b'K', 3, 4, ..] | [0xD0, 0xCF, 0x11, 0xE0, ..]) {
        return Err(ReadError::new(ReadFault::Workbook));
    }
    let (text, encoding, _) = encoding_of(bytes, locale).decode(bytes);
    if start(&text, SAMPLE).contains(|c| matches!(c, '\0'..='\x08' | '\x0E'..='\x19')) {
        return Err(ReadError::new(ReadFault::Binary));
    }
    let is_utf16 = [UTF_16LE, UTF_16BE].contains(&encoding);
    if is_utf16 && !bytes.len().is_multiple_of(2) {
        return Err(ReadError::new(ReadFault::CutShort));
    }
    Ok((
        text,
        (!is_utf16 && encoding != UTF_8).then(|| Note::Encoding(encoding.name().into())),
    ))
}

/// A byte-order mark outranks this.
fn encoding_of(bytes: &[u8], locale: Locale) -> &'static Encoding {
    // Digits put zeros on one side of each pair of bytes in UTF-16, which chardetng does not know.
    let pairs = bytes[..bytes.len().min(SAMPLE)].as_chunks::<2>().0;
    let zeros = |side: usize| pairs.iter().filter(|pair| pair[side] == 0).count();
    let has_zeros =
        |side: usize| zeros(side) > pairs.len() / 5 && zeros(side) > 4 * zeros(1 - side);
    if has_zeros(1) {
        UTF_16LE
    } else if has_zeros(0) {
        UTF_16BE
    } else if str::from_utf8(bytes).is_ok() {
        UTF_8
    } else {
        let end = bytes
            .len()
            .min(Encoding::ascii_valid_up_to(bytes) + GUESSED_FROM);
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&bytes[..end], end == bytes.len());
        detector.guess(domain(locale), Utf8Detection::Deny)
    }
}

/// chardetng takes its hint as a top-level domain. English says nothing, since its readers are everywhere.
fn domain(locale: Locale) -> Option<&'static [u8]> {
    match locale {
        Locale::English => None,
        Locale::Spanish => Some(b"es"),
        Locale::Chinese => Some(b"cn"),
        Locale::German => Some(b"de"),
        Locale::French => Some(b"fr"),
    }
}
