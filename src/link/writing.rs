//! Spells a puzzle and its options out as a link.

use std::fmt::{Display, Write};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::{ASK, Chapter, HIDDEN, LinkOptions, Mode, SAFE_LENGTH};
use crate::built_in::famous::FAMOUS;
use crate::puzzle::{Puzzle, TwistKind, Unit, WordsPart};
use crate::schedule::{LETTERED_PEOPLE, write_moves};

/// The capacity of a link that gives none.
const USUAL_CAPACITY: usize = 2;
const ESCAPED_IN_TEXT: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-');

/// Writes a link from its `#`. What holds back the answer goes first, so that a link which is cut
/// short spoils nothing. Words and names go next, so that it ends in a letter or a digit.
pub fn write(puzzle: &Puzzle, options: &LinkOptions) -> String {
    if options.is_bare {
        return write_bare(options);
    }
    let mut link = Fragment::default();
    if options.mode != Mode::Watch {
        link.add("mode", options.mode.key());
    } else if options.asks {
        link.add("mode", ASK);
    }
    link.add_target(options);

    for (part, text) in puzzle.words().given() {
        link.add(part.key(), encoded_words(part, text));
    }
    let names = puzzle.given_names().unwrap_or_default();
    let encoded_names = names
        .iter()
        .map(|name| utf8_percent_encode(name, ESCAPED_IN_TEXT));
    link.add_any("names", encoded_names);
    link.add_any("times", puzzle.times());
    link.add_any("looks", puzzle.look_items());
    link.add_any("weights", puzzle.weights().unwrap_or_default());
    for kind in TwistKind::ALL {
        link.add_any(kind.key(), puzzle.twist_items(kind));
    }
    if puzzle.people() <= LETTERED_PEOPLE {
        link.add_moves(options);
    }
    link.add_any("load", puzzle.load());
    if puzzle.capacity() != USUAL_CAPACITY {
        link.add("capacity", puzzle.capacity());
    }
    if puzzle.unit() != Unit::default() {
        link.add("unit", puzzle.unit().symbol());
    }

    link.add_any("played", options.played.as_ref());
    link.add_shown(options);
    link.add_any("day", options.day);
    if let Some(index) = options.famous {
        link.add("famous", FAMOUS[index].key);
    }
    link.add_chapter(options);
    link.add_any("pack", options.pack);
    link.add_language(options);
    link.add_embed(options);
    link.add_any("torch", puzzle.torch());
    link.text
}

/// Writes a link that leaves its puzzle out.
fn write_bare(options: &LinkOptions) -> String {
    let mut link = Fragment::default();
    link.add_any("day", options.day);
    link.add_any("pack", options.pack);
    link.add_target(options);
    link.add_language(options);
    if link.text.is_empty() {
        link.text.push('#');
    }
    link.text
}

/// Writes what follows the address of a famous puzzle's page. That page already poses its puzzle,
/// so this may be empty.
pub fn write_on_own_page(options: &LinkOptions) -> String {
    let mut link = Fragment::default();
    if !options.asks {
        link.add("mode", options.mode.key());
    }
    if options.hides_target {
        link.add("target", HIDDEN);
    }
    link.add_moves(options);
    link.add_shown(options);
    link.add_chapter(options);
    link.add_language(options);
    link.add_embed(options);
    link.text
}

/// Writes the link, unless it would be longer than is safe.
pub fn write_safely(puzzle: &Puzzle, options: &LinkOptions) -> Option<String> {
    // Each person takes a digit and a comma, so a crowd is refused without being written.
    if 2 * puzzle.people() > SAFE_LENGTH {
        return None;
    }
    let link = write(puzzle, options);
    (link.len() <= SAFE_LENGTH).then_some(link)
}

/// How many people a link from [`write`] has, without the work of reading it.
pub fn people_in(link: &str) -> usize {
    let times = link
        .split(['#', '&'])
        .find_map(|field| field.strip_prefix("times="));
    times.map_or(0, |times| times.matches(',').count() + 1)
}

/// A link that is being written.
#[derive(Default)]
struct Fragment {
    text: String,
}

impl Fragment {
    fn add(&mut self, key: &str, value: impl Display) {
        let separator = if self.text.is_empty() { '#' } else { '&' };
        _ = write!(self.text, "{separator}{key}={value}");
    }

    /// Adds a key with its list of values, or nothing if the list is empty.
    fn add_any(&mut self, key: &str, values: impl IntoIterator<Item = impl Display>) {
        for (index, value) in values.into_iter().enumerate() {
            if index == 0 {
                self.add(key, value);
            } else {
                _ = write!(self.text, ",{value}");
            }
        }
    }

    fn add_target(&mut self, options: &LinkOptions) {
        if options.hides_target || options.pack.is_some_and(|pack| pack.hides_target) {
            self.add("target", HIDDEN);
        }
    }

    fn add_moves(&mut self, options: &LinkOptions) {
        if !options.moves.is_empty() {
            self.add("moves", write_moves(&options.moves));
        }
    }

    fn add_shown(&mut self, options: &LinkOptions) {
        if options.shown > 0 {
            self.add("shown", options.shown);
        }
    }

    fn add_chapter(&mut self, options: &LinkOptions) {
        match options.chapter {
            Some(Chapter::Search(algorithm)) => self.add("search", algorithm.key()),
            Some(chapter) => self.add("chapter", chapter.key()),
            None => {}
        }
    }

    fn add_language(&mut self, options: &LinkOptions) {
        if let Some(locale) = options.locale {
            self.add("lang", locale.key());
        }
    }

    fn add_embed(&mut self, options: &LinkOptions) {
        if options.embed {
            self.add("embed", "1");
        }
    }
}

fn encoded_words(part: WordsPart, text: &str) -> String {
    match part {
        WordsPart::Title | WordsPart::Story => {
            utf8_percent_encode(text, ESCAPED_IN_TEXT).to_string()
        }
        // A remark may give the answer away, and nobody reads hexadecimal at a glance.
        WordsPart::Remark => hexadecimal(text),
    }
}

fn hexadecimal(text: &str) -> String {
    let mut digits = String::new();
    for byte in text.bytes() {
        _ = write!(digits, "{byte:02x}");
    }
    digits
}
