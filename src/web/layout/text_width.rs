//! How wide words are, without asking the browser.

use unicode_width::UnicodeWidthChar;

/// The width of bold text, in ems. It suits the widest of the usual system fonts.
pub fn text_width(text: &str) -> f64 {
    text.chars().map(letter_width).sum()
}

pub(super) fn letter_width(letter: char) -> f64 {
    match letter {
        'm' | 'w' | 'M' | 'W' => 1.05,
        'i' | 'j' | 'l' | 'I' | 'J' | ' ' | '.' | ',' | '\'' => 0.37,
        'f' | 'r' | 't' => 0.48,
        _ => match letter.width() {
            None | Some(0) => 0.0,
            Some(1) if letter.is_uppercase() => 0.8,
            Some(1) => 0.69,
            Some(_) => 1.1,
        },
    }
}
