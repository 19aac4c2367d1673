//! Reads the value of each of a link's keys.

use percent_encoding::percent_decode_str;

use super::fields::PUNCTUATION;
use super::{ASK, Chapter, HIDDEN, Link, LinkFault, Mode};
use crate::built_in::famous;
use crate::explain::search::Algorithm;
use crate::generate::Pack;
use crate::locale::Locale;
use crate::note::Note;
use crate::printable::excerpt;
use crate::puzzle::{Amount, Look, TwistKind, Unit, WordsPart, limits, parse_capacity};
use crate::schedule::read_moves;

/// No address that a browser takes is as long.
const MOST_MOVES_BYTES: usize = 10 << 20;

impl Link {
    /// Takes in one known key, with its value still percent-encoded.
    pub(super) fn set(&mut self, key: &str, encoded: &str) -> Result<(), LinkFault> {
        // A name may hold an encoded comma, so this list is split before it is decoded.
        if key == "names" {
            let names = encoded.split(',').take(limits::PEOPLE + 1).map(decoded);
            self.setup.names = Some(names.collect::<Result<_, _>>()?);
            return Ok(());
        }
        let value = decoded(encoded)?;
        if let Some(part) = WordsPart::from_key(key) {
            return self.set_words(part, value);
        }
        let value = value.trim().trim_end_matches(PUNCTUATION);
        if let Some(kind) = TwistKind::from_key(key) {
            let twists = kind
                .read(value)
                .map_err(|error| LinkFault::Puzzle(error.into()))?;
            self.setup.twists.extend(twists);
            return Ok(());
        }

        let setup = &mut self.setup;
        match key {
            "times" => setup.times = amounts(value)?,
            "weights" => setup.weights = Some(amounts(value)?),
            "looks" => setup.looks = read_looks(value, &mut self.notes),
            "load" => setup.load = Some(value.parse().map_err(LinkFault::Amount)?),
            "torch" => setup.torch = Some(value.parse().map_err(LinkFault::Amount)?),
            "capacity" => {
                setup.capacity =
                    parse_capacity(value).map_err(|_| LinkFault::NotACapacity(excerpt(value)))?;
            }
            "unit" => {
                setup.unit =
                    Unit::from_symbol(value).ok_or_else(|| LinkFault::NotAUnit(excerpt(value)))?;
            }
            _ => self.set_option(key, value)?,
        }
        Ok(())
    }

    fn set_words(&mut self, part: WordsPart, value: String) -> Result<(), LinkFault> {
        let text = match part {
            WordsPart::Title | WordsPart::Story => value,
            WordsPart::Remark => from_hexadecimal(&value)
                .ok_or_else(|| LinkFault::NotHexadecimal(excerpt(&value)))?,
        };
        self.setup.words.set(part, &text).map_err(LinkFault::Puzzle)
    }

    fn set_option(&mut self, key: &str, value: &str) -> Result<(), LinkFault> {
        let options = &mut self.options;
        let refuse = |fault: fn(String) -> LinkFault| fault(excerpt(value));
        let count = || {
            value
                .parse::<u16>()
                .map_err(|_| refuse(LinkFault::NotACount))
        };
        match key {
            "mode" if value == ASK => {
                options.mode = Mode::Watch;
                options.asks = true;
            }
            "mode" => {
                options.asks = false;
                options.mode = Mode::from_key(value).ok_or_else(|| refuse(LinkFault::NotAMode))?;
            }
            "target" if value == HIDDEN => options.hides_target = true,
            "target" => {
                let field = format!("{key}={}", excerpt(value));
                self.notes.push(Note::UnknownLinkKeys(vec![field]));
            }
            "famous" => options.famous = famous::place_of(value),
            "moves" if value.len() > MOST_MOVES_BYTES => return Err(LinkFault::MovesTooLong),
            "moves" => {
                options.moves = read_moves(value).ok_or_else(|| refuse(LinkFault::NotMoves))?;
            }
            "chapter" => {
                let chapter =
                    Chapter::from_key(value).ok_or_else(|| refuse(LinkFault::NotAChapter))?;
                // `search` says more, so it wins whichever comes first.
                options.chapter.get_or_insert(chapter);
            }
            "search" => {
                let algorithm = Algorithm::ALL
                    .into_iter()
                    .find(|known| known.key() == value);
                let algorithm = algorithm.ok_or_else(|| refuse(LinkFault::NotASearch))?;
                options.chapter = Some(Chapter::Search(algorithm));
            }
            "pack" => {
                options.pack = Some(Pack::read(value).ok_or_else(|| refuse(LinkFault::NotAPack))?);
            }
            "lang" => {
                options.locale = Locale::from_tag(value);
                if options.locale.is_none() {
                    self.notes.push(Note::UnknownLanguage(excerpt(value)));
                }
            }
            // Links that are in use have this key, but a friend's hints are not the player's.
            "hints" => {
                count()?;
            }
            "played" => options.played = Some(value.into()),
            "shown" => options.shown = count()?.into(),
            "day" => options.day = Some(count()?),
            "embed" => {
                options.embed = match value {
                    "0" => false,
                    "1" => true,
                    _ => return Err(refuse(LinkFault::NotAFlag)),
                };
            }
            _ => debug_assert!(false, "`{key}` is a known key that nothing reads"),
        }
        Ok(())
    }
}

/// Reads a list of looks, such as `,wolf-tan`. An item that is empty or unknown gives the usual
/// look, so that no puzzle is refused for it.
pub fn read_looks(list: &str, notes: &mut Vec<Note>) -> Vec<Option<Look>> {
    let items = list.split(',').take(limits::DRAWN_PEOPLE);
    let is_unknown = |item: &&str| !item.is_empty() && Look::read(item).is_none();
    if let Some(unknown) = items.clone().find(is_unknown) {
        notes.push(Note::UnknownLook(excerpt(unknown)));
    }
    items.map(Look::read).collect()
}

fn amounts(list: &str) -> Result<Vec<Amount>, LinkFault> {
    list.split(',')
        .take(limits::PEOPLE + 1)
        .enumerate()
        .map(|(index, item)| item.parse().map_err(|cause| LinkFault::Item(index, cause)))
        .collect()
}

/// Undoes percent-encoding. The library lets a broken escape through, so that is checked here.
fn decoded(encoded: &str) -> Result<String, LinkFault> {
    let starts_with_two_digits =
        |rest: &str| rest.bytes().take(2).filter(u8::is_ascii_hexdigit).count() == 2;
    let escapes_are_whole = encoded.split('%').skip(1).all(starts_with_two_digits);
    match percent_decode_str(encoded).decode_utf8() {
        Ok(text) if escapes_are_whole => Ok(text.into_owned()),
        _ => Err(LinkFault::BrokenEscape(excerpt(encoded))),
    }
}

fn from_hexadecimal(digits: &str) -> Option<String> {
    let mut bytes = Vec::new();
    for start in (0..digits.len()).step_by(2) {
        bytes.push(u8::from_str_radix(digits.get(start..start + 2)?, 16).ok()?);
    }
    String::from_utf8(bytes).ok()
}
