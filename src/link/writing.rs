//! Spells a puzzle and its view out as a link.

use std::fmt::{Display, Write};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::{ASK, Chapter, HIDDEN, LinkOptions, Mode, SAFE_LENGTH};
use crate::built_in::famous::FAMOUS;
use crate::locale::Locale;
use crate::puzzle::{Puzzle, TwistKind, Unit, WordsPart};
use crate::schedule::{LETTERED_PEOPLE, write_moves};

const ESCAPED_IN_TEXT: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-');

/// Writes a link from its `#`. What holds back the answer goes first, so that a link which is cut
/// short spoils nothing. Words and names go next, so that it ends in a letter or a digit.
pub fn write(puzzle: &Puzzle, view: &LinkOptions) -> String {
    let mut link = String::new();
    let target =
        (view.hides_target || view.pack.is_some_and(|pack| pack.hides_target)).then_some(HIDDEN);
    if view.is_bare {
        append(&mut link, "day", view.day);
        append(&mut link, "pack", view.pack);
        append(&mut link, "target", target);
        append(&mut link, "lang", view.locale.map(Locale::key));
        return if link.is_empty() { "#".into() } else { link };
    }
    let names = puzzle.given_names().unwrap_or_default();
    let has_moves = puzzle.people() <= LETTERED_PEOPLE && !view.moves.is_empty();
    let unless = |usual: usize, number: usize| Some(number).filter(|&number| number != usual);

    let mode = (view.mode != Mode::Watch).then(|| view.mode.key());
    append(&mut link, "mode", mode.or(view.asks.then_some(ASK)));
    append(&mut link, "target", target);
    for (part, text) in puzzle.words().given() {
        append(&mut link, part.key(), [spelling(part, text)]);
    }
    append(
        &mut link,
        "names",
        names
            .iter()
            .map(|it| utf8_percent_encode(it, ESCAPED_IN_TEXT)),
    );
    append(&mut link, "times", puzzle.times());
    append(&mut link, "looks", puzzle.look_items());
    append(&mut link, "weights", puzzle.weights().unwrap_or_default());
    for kind in TwistKind::ALL {
        append(&mut link, kind.key(), puzzle.twist_items(kind));
    }
    append(
        &mut link,
        "moves",
        has_moves.then(|| write_moves(&view.moves)),
    );
    append(&mut link, "load", puzzle.load());
    append(&mut link, "capacity", unless(2, puzzle.capacity()));
    append(
        &mut link,
        "unit",
        (puzzle.unit() != Unit::default()).then(|| puzzle.unit().symbol()),
    );
    append(&mut link, "played", view.played.as_ref());
    append(&mut link, "shown", unless(0, view.shown));
    append(&mut link, "day", view.day);
    append(
        &mut link,
        "famous",
        view.famous.map(|place| FAMOUS[place].key),
    );
    append_chapter(&mut link, view.chapter);
    append(&mut link, "pack", view.pack);
    append(&mut link, "lang", view.locale.map(Locale::key));
    append(&mut link, "embed", unless(0, view.embed.into()));
    append(&mut link, "torch", puzzle.torch());
    link
}

/// What follows the address of a famous puzzle's page, which already poses the puzzle. It may be empty.
pub fn write_on_own_page(view: &LinkOptions) -> String {
    let mut link = String::new();
    append(&mut link, "mode", (!view.asks).then(|| view.mode.key()));
    append(&mut link, "target", view.hides_target.then_some(HIDDEN));
    let moves = (!view.moves.is_empty()).then(|| write_moves(&view.moves));
    append(&mut link, "moves", moves);
    append(&mut link, "shown", (view.shown > 0).then_some(view.shown));
    append_chapter(&mut link, view.chapter);
    append(&mut link, "lang", view.locale.map(Locale::key));
    append(&mut link, "embed", view.embed.then_some(1));
    link
}

fn append_chapter(link: &mut String, chapter: Option<Chapter>) {
    match chapter.and_then(Chapter::algorithm) {
        Some(algorithm) => append(link, "search", [algorithm.key()]),
        None => append(link, "chapter", chapter.map(Chapter::key)),
    }
}

/// A remark may give the answer away, so it is in hexadecimal, which nobody reads at a glance.
fn spelling(part: WordsPart, text: &str) -> String {
    if part != WordsPart::Remark {
        return utf8_percent_encode(text, ESCAPED_IN_TEXT).to_string();
    }
    let mut digits = String::new();
    for byte in text.bytes() {
        _ = write!(digits, "{byte:02x}");
    }
    digits
}

/// Adds a key with its values, unless there are none.
fn append(link: &mut String, key: &str, values: impl IntoIterator<Item = impl Display>) {
    for (index, value) in values.into_iter().enumerate() {
        _ = match index {
            0 => write!(
                link,
                "{}{key}={value}",
                if link.is_empty() { '#' } else { '&' }
            ),
            _ => write!(link, ",{value}"),
        };
    }
}

/// How many people a link from [`write`] has, without the work of reading it.
pub fn people_in(link: &str) -> usize {
    let times = link
        .split(['#', '&'])
        .find_map(|field| field.strip_prefix("times="));
    times.map_or(0, |times| times.matches(',').count() + 1)
}

/// The link, unless it would be longer than is safe.
pub fn write_safely(puzzle: &Puzzle, view: &LinkOptions) -> Option<String> {
    let could_fit = 2 * puzzle.people() <= SAFE_LENGTH;
    could_fit
        .then(|| write(puzzle, view))
        .filter(|link| link.len() <= SAFE_LENGTH)
}
