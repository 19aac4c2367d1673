//! From bytes to text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::reading::first_bytes;
use super::{ReadError, ReadFault, check_size};
use crate::locale::Locale;
use crate::note::Note;

/// How much is looked at to tell UTF-16, and text from a binary file.
const SAMPLE: usize = 4096;
/// How much is looked at, from the first byte that is not ASCII, to guess an older encoding.
const GUESSED_FROM: usize = 1 << 16;
/// How .xlsx and .ods files start.
const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";
/// How .xls files start.
const OLE_SIGNATURE: &[u8] = b"\xD0\xCF\x11\xE0";

/// The text, and a note if its encoding had to be guessed. `locale` is a hint for the guess.
pub fn decode(bytes: &[u8], locale: Locale) -> Result<(Cow<'_, str>, Option<Note>), ReadError> {
    check_size(bytes.len() as u64)?;
    if bytes.starts_with(ZIP_SIGNATURE) || bytes.starts_with(OLE_SIGNATURE) {
        return Err(ReadError::new(ReadFault::Workbook));
    }
    let (text, encoding, _) = encoding_of(bytes, locale).decode(bytes);
    if first_bytes(&text, SAMPLE).contains(is_binary) {
        return Err(ReadError::new(ReadFault::Binary));
    }
    let is_utf16 = [UTF_16LE, UTF_16BE].contains(&encoding);
    if is_utf16 && !bytes.len().is_multiple_of(2) {
        return Err(ReadError::new(ReadFault::CutShort));
    }
    let is_guessed = !is_utf16 && encoding != UTF_8;
    let note = is_guessed.then(|| Note::Encoding(encoding.name().into()));
    Ok((text, note))
}

/// Whether it is a control character that no text file has.
fn is_binary(character: char) -> bool {
    matches!(character, '\0'..='\x08' | '\x0E'..='\x19')
}

/// The likeliest encoding. When the bytes are decoded, a byte-order mark overrides it.
fn encoding_of(bytes: &[u8], locale: Locale) -> &'static Encoding {
    // Digits put zeros on one side of each pair of bytes in UTF-16, which chardetng does not know.
    let (pairs, _) = bytes[..bytes.len().min(SAMPLE)].as_chunks::<2>();
    let zeros_first = pairs.iter().filter(|[first, _]| *first == 0).count();
    let zeros_second = pairs.iter().filter(|[_, second]| *second == 0).count();
    let dominate = |zeros: usize, others: usize| zeros > pairs.len() / 5 && zeros > 4 * others;
    if dominate(zeros_second, zeros_first) {
        UTF_16LE
    } else if dominate(zeros_first, zeros_second) {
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
