//! Reads a contest's input word by word, and says on which line a fault is.

use std::fmt::Display;

use crate::printable::excerpt;

pub struct Scanner<'a> {
    text: &'a str,
    /// Where the last word that was read ends.
    offset: usize,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            text: text.trim_start_matches('\u{FEFF}'),
            offset: 0,
        }
    }

    pub fn next_word(&mut self) -> Option<&'a str> {
        let rest = self.text[self.offset..].trim_ascii_start();
        let word = rest.split_ascii_whitespace().next()?;
        self.offset = self.text.len() - rest.len() + word.len();
        Some(word)
    }

    /// The next word, which must be there. `what` names it in the message if it is not.
    pub fn word(&mut self, what: &str) -> Result<&'a str, String> {
        self.next_word()
            .ok_or_else(|| self.fault(format!("the input ends where {what} belongs")))
    }

    /// The next word, which must be a whole number.
    pub fn count(&mut self, what: &str) -> Result<u64, String> {
        let word = self.word(what)?;
        word.parse()
            .map_err(|_| self.fault(format!("“{}” is not {what}", excerpt(word))))
    }

    /// The message for a fault at the last word that was read.
    pub fn fault(&self, cause: impl Display) -> String {
        let line = self.text[..self.offset].matches('\n').count() + 1;
        format!("line {line}: {cause}")
    }
}
