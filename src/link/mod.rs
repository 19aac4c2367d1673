//! The link: a puzzle, and how to show it, spelled out in an address. docs/formats.md has the keys.

mod error;
mod fields;
mod options;
mod page;
mod writing;

use percent_encoding::percent_decode_str;

use crate::built_in::famous;
use crate::explain::search::Algorithm;
use crate::generate::{Day, Pack};
use crate::locale::Locale;
use crate::note::Note;
use crate::printable::excerpt;
use crate::puzzle::{
    Amount, Look, Puzzle, PuzzleError, Setup, TwistKind, Unit, WordsPart, letter, limits,
    parse_capacity,
};
use crate::schedule::{read_moves, replay};
pub use error::{LinkError, LinkFault};
use fields::{Fields, PUNCTUATION};
pub use fields::{foreign_query, unescaped};
pub use options::{Chapter, LinkOptions, Mode};
pub use page::{INDEX, Page};
pub use writing::{people_in, write, write_on_own_page, write_safely};

/// The longest link that mail, chat apps and servers can be trusted to carry.
pub const SAFE_LENGTH: usize = 8000;

/// The key of an address that only stands in for a puzzle too long to spell out.
pub const UNLINKED: &str = "unlinked";

/// The keys of the links that hold a set of puzzles, and a player's hand-in.
pub const SET: &str = "set";
pub const HAND_IN: &str = "handin";

/// The value of `mode` for a puzzle that Watch only poses.
const ASK: &str = "ask";
/// The one value of `target`.
const HIDDEN: &str = "hidden";
/// No address that a browser takes is as long.
const MOST_MOVES_BYTES: usize = 10 << 20;

/// A link that has been read, but whose puzzle has not yet been checked.
#[derive(Debug)]
pub struct Link {
    pub setup: Setup,
    /// Without them, the classic stands in for its puzzle.
    has_times: bool,
    view: LinkOptions,
    pub notes: Vec<Note>,
}

impl Puzzle {
    /// Reads the puzzle in a link, given whole or from its `#`.
    ///
    /// # Errors
    /// When the text is no link, the link is damaged, or its puzzle is past a limit.
    pub fn from_link(link: &str) -> Result<Self, LinkError> {
        Link::parse(link)?.open().map(|(puzzle, _)| puzzle)
    }

    /// For a link that the page has written itself.
    pub(crate) fn spelled_out(link: &str) -> Option<Self> {
        let (puzzle, _) = Link::spelled_out(link).ok()?.open().ok()?;
        Some(puzzle)
    }

    /// For scripts, in which nobody would see a note: a link that does not give its times, or has a
    /// key that is not known, is refused.
    #[cfg(any(feature = "cli", feature = "js"))]
    pub(crate) fn from_exact_link(link: &str) -> Result<Self, LinkError> {
        let link = Link::parse(link)?;
        for note in &link.notes {
            if let Note::UnknownLinkKeys(keys) = note {
                return Err(LinkFault::OnlyUnknownKeys(keys.clone()).in_link());
            }
        }
        if !link.has_times {
            return Err(LinkFault::NoTimes.in_link());
        }
        link.open().map(|(puzzle, _)| puzzle)
    }

    /// The puzzle's link, from its `#`.
    pub fn to_link(&self) -> String {
        write(self, &LinkOptions::default())
    }
}

impl Link {
    pub fn parse(address: &str) -> Result<Self, LinkError> {
        let page = Page::of_famous_at(address).unwrap_or_default();
        Self::read(address, page, page.puzzle(), Day::puzzle)
    }

    /// Knows no day's puzzle, and so leaves the generator out of the page's first download.
    pub fn spelled_out(address: &str) -> Result<Self, LinkError> {
        Self::read(address, Page::default(), None, |_| None)
    }

    /// What it says beside the puzzle.
    pub fn view(&self) -> &LinkOptions {
        &self.view
    }

    /// With the page that it leads to, that page's puzzle, and a way to make the puzzle of a link that names only its day.
    pub fn read(
        address: &str,
        page: Page,
        of_page: Option<Puzzle>,
        day_puzzle: fn(Day) -> Option<Puzzle>,
    ) -> Result<Self, LinkError> {
        let address = unescaped(address.trim());
        let parts = fields::parts(&address);
        let fields = Fields::read(&parts)?;
        if fields.has(UNLINKED) {
            return Err(LinkFault::Unlinked.in_link());
        }
        let names = |key| !fields.has("times") && fields.unknown.iter().any(|it| it == key);
        if names(SET) {
            return Err(LinkFault::IsSet.in_link());
        }
        if names(HAND_IN) {
            return Err(LinkFault::IsHandIn.in_link());
        }
        // A key that is not known may have been meant for the times, unless the page has its own.
        let has_doubtful_key = !fields.unknown.is_empty() && page.famous.is_none();
        if fields.known.is_empty() && has_doubtful_key {
            return Err(LinkFault::OnlyUnknownKeys(fields.unknown).in_link());
        }
        let day = fields
            .known
            .iter()
            .find(|field| field.0 == "day" && !fields.has("times"));
        let day = day
            .and_then(|field| field.1.parse().ok())
            .filter(|&number| number > 0)
            .and_then(|number| day_puzzle(Day(number)));
        let has_times = fields.has("times") || day.is_some();
        let lacks_times = !has_times
            && (has_doubtful_key
                || ["title", "story", "names", "weights", "day"]
                    .iter()
                    .any(|key| fields.has(key)));
        // A famous puzzle's page has that puzzle, unless the link was meant to bring another.
        let famous = page.famous.filter(|_| !has_times && !lacks_times);
        let opens_day = day.is_some();
        let built_in = day.or(famous.and(of_page));
        let opens_why = fields.has("chapter") || fields.has("search");
        let unknown =
            (!fields.unknown.is_empty()).then(|| Note::UnknownLinkKeys(fields.unknown.clone()));
        let mut link = Self {
            setup: match built_in {
                Some(puzzle) => puzzle.to_setup(),
                None if has_times => Setup::new([]),
                None => Setup::classic(),
            },
            has_times: has_times || famous.is_some(),
            view: LinkOptions {
                mode: if opens_why {
                    Mode::Why
                } else if opens_day {
                    Mode::Play
                } else {
                    Mode::Watch
                },
                // A page poses its puzzle. Nor is the classic spoiled where it only stands in.
                asks: (famous.is_some() || lacks_times) && !opens_why && !fields.has("moves"),
                famous,
                locale: page.asked_locale(),
                is_bare: famous.is_none()
                    && fields.known.iter().all(|&(key, _)| {
                        ["lang", "pack"].contains(&key) || (key == "target" && fields.has("pack"))
                    }),
                ..LinkOptions::default()
            },
            notes: lacks_times
                .then_some(Note::LinkLacksTimes)
                .into_iter()
                .chain(unknown)
                .collect(),
        };
        for (key, value) in fields.known {
            // Without any times, a key in the query that is no good here is some other site's.
            let is_foreign = !has_times && address.contains('?') && !address.contains('#');
            link.set(key, value).or_else(|fault| {
                if is_foreign {
                    Ok(())
                } else {
                    Err(fault.in_key(key))
                }
            })?;
        }
        link.view
            .pack
            .iter_mut()
            .for_each(|pack| pack.hides_target = link.view.hides_target);
        Ok(link)
    }

    pub fn open(self) -> Result<(Puzzle, LinkOptions), LinkError> {
        let puzzle = Puzzle::new(self.setup).map_err(|error| match error {
            PuzzleError::NameCount(..) | PuzzleError::WeightCount(..)
                if self.notes.contains(&Note::LinkLacksTimes) =>
            {
                LinkFault::NoTimes.in_link()
            }
            error => error.into(),
        })?;
        if let Some(&stranger) = self
            .view
            .moves
            .crossings()
            .flatten()
            .find(|&&person| person as usize >= puzzle.people())
        {
            return Err(LinkFault::NobodysLetter(letter(stranger)).in_key("moves"));
        }
        let outcome = replay(&puzzle, &self.view.moves)
            .map_err(|illegal| LinkFault::Illegal(illegal).in_key("moves"))?;
        if self.view.mode == Mode::Play && self.view.moves.len() > 2 * limits::MOVES {
            return Err(LinkFault::TooManyForAGame.in_key("moves"));
        }
        if self.view.shown > 0 && !outcome.finished {
            return Err(LinkFault::ShownButUnfinished.in_key("shown"));
        }
        if self.view.shown > self.view.moves.len() {
            return Err(LinkFault::MoreShownThanMade.in_key("shown"));
        }
        Ok((puzzle, self.view))
    }

    fn set(&mut self, key: &str, raw: &str) -> Result<(), LinkFault> {
        let Self {
            setup, view, notes, ..
        } = self;
        if key == "names" {
            let names = raw.split(',').take(limits::PEOPLE + 1).map(decoded);
            setup.names = Some(names.collect::<Result<_, _>>()?);
            return Ok(());
        }
        let value = decoded(raw)?;
        if let Some(part) = WordsPart::from_key(key) {
            let text = match part {
                WordsPart::Remark => from_hexadecimal(&value)
                    .ok_or_else(|| LinkFault::NotHexadecimal(excerpt(&value)))?,
                WordsPart::Title | WordsPart::Story => value,
            };
            return setup.words.set(part, &text).map_err(LinkFault::Puzzle);
        }
        let value = value.trim().trim_end_matches(PUNCTUATION);
        let amount = || value.parse().map(Some).map_err(LinkFault::Amount);
        let not = |fault: fn(String) -> LinkFault| fault(excerpt(value));
        let whole = || {
            value
                .parse::<u16>()
                .map(usize::from)
                .map_err(|_| not(LinkFault::NotACount))
        };
        if let Some(kind) = TwistKind::from_key(key) {
            setup.twists.extend(
                kind.read(value)
                    .map_err(|error| LinkFault::Puzzle(error.into()))?,
            );
            return Ok(());
        }
        match key {
            "times" => setup.times = amounts(value)?,
            "weights" => setup.weights = Some(amounts(value)?),
            "target" if value == HIDDEN => view.hides_target = true,
            "target" => {
                notes.push(Note::UnknownLinkKeys(vec![format!(
                    "{key}={}",
                    excerpt(value)
                )]));
            }
            "looks" => setup.looks = read_looks(value, notes),
            "famous" => view.famous = famous::place_of(value),
            "load" => setup.load = amount()?,
            "torch" => setup.torch = amount()?,
            "capacity" => {
                setup.capacity = parse_capacity(value).map_err(|_| not(LinkFault::NotACapacity))?;
            }
            "unit" => {
                setup.unit = Unit::from_symbol(value).ok_or_else(|| not(LinkFault::NotAUnit))?;
            }
            "mode" => {
                view.asks = value == ASK;
                let mode = Mode::ALL.into_iter().find(|mode| mode.key() == value);
                let mode = mode.or(view.asks.then_some(Mode::Watch));
                view.mode = mode.ok_or_else(|| not(LinkFault::NotAMode))?;
            }
            "moves" if value.len() > MOST_MOVES_BYTES => {
                return Err(LinkFault::MovesTooLong);
            }
            "moves" => view.moves = read_moves(value).ok_or_else(|| not(LinkFault::NotMoves))?,
            "chapter" => {
                let chapter = Chapter::ALL.into_iter().find(|it| it.key() == value);
                view.chapter = view
                    .chapter
                    .or(Some(chapter.ok_or_else(|| not(LinkFault::NotAChapter))?));
            }
            "search" => {
                let algorithm = Algorithm::ALL.into_iter().find(|it| it.key() == value);
                view.chapter = Some(Chapter::Search(
                    algorithm.ok_or_else(|| not(LinkFault::NotASearch))?,
                ));
            }
            "pack" => view.pack = Some(Pack::read(value).ok_or_else(|| not(LinkFault::NotAPack))?),
            "lang" => {
                view.locale = Locale::from_tag(value);
                notes.extend(
                    view.locale
                        .is_none()
                        .then(|| Note::UnknownLanguage(excerpt(value))),
                );
            }
            // Links that are in use have it, but a friend's hints are not the player's.
            "hints" => _ = whole()?,
            "played" => view.played = Some(value.into()),
            "shown" => view.shown = whole()?,
            "day" => view.day = Some(whole()? as u16),
            _ if matches!(value, "0" | "1") => view.embed = value == "1",
            _ => return Err(not(LinkFault::NotAFlag)),
        }
        Ok(())
    }
}

fn decoded(raw: &str) -> Result<String, LinkFault> {
    let is_escape = |rest: &str| rest.bytes().take(2).filter(u8::is_ascii_hexdigit).count() == 2;
    match percent_decode_str(raw).decode_utf8() {
        Ok(text) if raw.split('%').skip(1).all(is_escape) => Ok(text.into_owned()),
        _ => Err(LinkFault::BrokenEscape(excerpt(raw))),
    }
}

fn from_hexadecimal(digits: &str) -> Option<String> {
    let byte = |at| u8::from_str_radix(digits.get(at..at + 2)?, 16).ok();
    String::from_utf8(
        (0..digits.len())
            .step_by(2)
            .map(byte)
            .collect::<Option<_>>()?,
    )
    .ok()
}

fn amounts(list: &str) -> Result<Vec<Amount>, LinkFault> {
    (list.split(',').take(limits::PEOPLE + 1).enumerate())
        .map(|(index, item)| item.parse().map_err(|cause| LinkFault::Item(index, cause)))
        .collect()
}

/// `,wolf-tan`. One that is empty or unknown is the usual one, so that no puzzle is refused for it.
pub fn read_looks(list: &str, notes: &mut Vec<Note>) -> Vec<Option<Look>> {
    let items = list.split(',').take(limits::DRAWN_PEOPLE);
    let unknown = items
        .clone()
        .find(|item| !item.is_empty() && Look::read(item).is_none());
    notes.extend(unknown.map(|item| Note::UnknownLook(excerpt(item))));
    items.map(Look::read).collect()
}

#[cfg(test)]
mod tests;
