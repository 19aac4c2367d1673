//! The link: a puzzle, and how to show it, spelled out in an address. docs/formats.md has the keys.

use std::fmt::{Display, Write};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::puzzle::{
    Amount, AmountError, Puzzle, PuzzleError, Setup, Unit, limits, parse_capacity,
};
use crate::schedule::{Schedule, replay};
use crate::words::{excerpt, listed};

/// The longest link that mail, chat apps and servers can be trusted to carry.
pub const SAFE_LENGTH: usize = 8000;
/// The most people whose moves a link can hold, at a letter each.
pub const LETTERED_PEOPLE: usize = 26;

/// The key of an address that only stands in for a puzzle too long to spell out.
pub const UNLINKED: &str = "unlinked";

const KEYS: [&str; 13] = [
    "names", "times", "weights", "load", "capacity", "unit", "mode", "moves", "hints", "shown",
    "embed", "torch", UNLINKED,
];
/// Keys that other sites append, besides those that start with `utm_`.
const TRACKING_KEYS: [&str; 14] = [
    "fbclid", "gclid", "dclid", "gbraid", "wbraid", "msclkid", "yclid", "twclid", "ttclid",
    "igshid", "igsh", "mc_cid", "mc_eid", "_ga",
];
const ESCAPED_IN_NAMES: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-');
/// What a link may catch from the sentence around it.
const PUNCTUATION: [char; 7] = ['.', ')', ']', '}', '>', '"', '!'];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Watch,
    Play,
    Why,
}

impl Mode {
    pub const ALL: [Self; 3] = [Self::Watch, Self::Play, Self::Why];

    pub fn key(self) -> &'static str {
        match self {
            Self::Watch => "watch",
            Self::Play => "play",
            Self::Why => "why",
        }
    }
}

/// What a link says beyond the puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct View {
    pub mode: Mode,
    pub moves: Schedule,
    /// How many hints a game has taken.
    pub hints: usize,
    /// How many of the last moves were shown to a player who gave up.
    pub shown: usize,
    pub embed: bool,
}

/// A link that has been read, but whose puzzle has not yet been checked.
#[derive(Debug)]
pub struct Link {
    pub setup: Setup,
    view: View,
    unknown_keys: Vec<String>,
}

/// Why a link does not open. The message names the part at fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct LinkError(String);

impl From<PuzzleError> for LinkError {
    fn from(error: PuzzleError) -> Self {
        let key = match error {
            PuzzleError::TimeTooLong(_) | PuzzleError::TooManyPeople => "times",
            PuzzleError::NameTooLong(_) | PuzzleError::NameUnprintable(_) => "names",
            PuzzleError::WeightTooGreat(_) => "weights",
            _ => return Self(error.to_string()),
        };
        fault(key, &error)
    }
}

fn fault(key: &str, cause: &dyn Display) -> LinkError {
    LinkError(format!("in “{key}”, {cause}"))
}

impl Puzzle {
    /// Reads the puzzle in a link, given whole or from its `#`.
    ///
    /// # Errors
    /// When the link is damaged, or its puzzle is past a limit.
    pub fn from_link(link: &str) -> Result<Self, LinkError> {
        Link::parse(link)?.open().map(|(puzzle, _)| puzzle)
    }

    /// The puzzle's link, from its `#`.
    pub fn to_link(&self) -> String {
        write(self, &View::default())
    }
}

impl Link {
    pub fn parse(address: &str) -> Result<Self, LinkError> {
        let (pairs, unknown_keys) = pairs(address)?;
        let mut link = Self { setup: Setup::classic(), view: View::default(), unknown_keys };
        if pairs.iter().any(|&(key, _)| key == UNLINKED) {
            return Err(LinkError(
                "its puzzle was too long for a link, and opens only from a saved file".into(),
            ));
        }
        if pairs.iter().any(|&(key, _)| key == "times") {
            link.setup.torch = None;
        }
        for (key, value) in pairs {
            link.set(key, value).map_err(|cause| fault(key, &cause))?;
        }
        Ok(link)
    }

    /// Names the keys that were not understood, if there were any.
    pub fn notice(&self) -> Option<String> {
        let keys: Vec<String> = self.unknown_keys.iter().map(|key| format!("“{key}”")).collect();
        let verb = if keys.len() == 1 { "is not a known key" } else { "are not known keys" };
        (!keys.is_empty())
            .then(|| format!("In the link, {} {verb}, so had no effect.", listed(&keys)))
    }

    pub fn open(self) -> Result<(Puzzle, View), LinkError> {
        let puzzle = Puzzle::new(self.setup)?;
        if let Some(&stranger) = self
            .view
            .moves
            .crossings()
            .flatten()
            .find(|&&person| person as usize >= puzzle.people())
        {
            return Err(fault("moves", &format_args!("“{}” is nobody’s letter", letter(stranger))));
        }
        let outcome =
            replay(&puzzle, &self.view.moves).map_err(|illegal| fault("moves", &illegal))?;
        if self.view.mode == Mode::Play && self.view.moves.len() > 2 * limits::MOVES {
            return Err(fault("moves", &"there are more than the 2,000 that a game can hold"));
        }
        if self.view.shown > 0 && !outcome.finished {
            return Err(fault("shown", &"the moves do not end with everyone across"));
        }
        if self.view.shown > self.view.moves.len() {
            return Err(fault("shown", &"the number is greater than the number of moves"));
        }
        Ok((puzzle, self.view))
    }

    fn set(&mut self, key: &str, raw: &str) -> Result<(), String> {
        let Self { setup, view, .. } = self;
        if key == "names" {
            let names = raw.split(',').take(limits::PEOPLE + 1).map(decoded);
            setup.names = Some(names.collect::<Result<_, _>>()?);
            return Ok(());
        }
        let value = decoded(raw)?;
        let value = value.trim().trim_end_matches(PUNCTUATION);
        let amount = || value.parse().map(Some).map_err(|error: AmountError| error.to_string());
        let expected = |what: &str| format!("“{}” is not {what}", excerpt(value));
        let whole = || value.parse::<u16>().map(usize::from).map_err(|_| expected("a count"));
        match key {
            "times" => setup.times = amounts(value)?,
            "weights" => setup.weights = Some(amounts(value)?),
            "load" => setup.load = amount()?,
            "torch" => setup.torch = amount()?,
            "capacity" => {
                setup.capacity = parse_capacity(value)
                    .map_err(|_| expected("a whole number from 1 to 1,000,000"))?;
            }
            "unit" => {
                setup.unit = Unit::from_symbol(value).ok_or_else(|| expected("s, min or h"))?;
            }
            "mode" => {
                let mode = Mode::ALL.into_iter().find(|mode| mode.key() == value);
                view.mode = mode.ok_or_else(|| expected("watch, play or why"))?;
            }
            "moves" => view.moves = read_moves(value).ok_or_else(|| expected("like AB-A-CD"))?,
            "hints" => view.hints = whole()?,
            "shown" => view.shown = whole()?,
            _ if matches!(value, "0" | "1") => view.embed = value == "1",
            _ => return Err(expected("0 or 1")),
        }
        Ok(())
    }
}

/// A known key, and its value as it is written.
type Pair<'a> = (&'static str, &'a str);

/// The known keys of an address, the fragment's winning over the query's, and the unknown ones.
fn pairs(address: &str) -> Result<(Vec<Pair<'_>>, Vec<String>), LinkError> {
    let (before, fragment) = address.trim().split_once('#').unwrap_or((address.trim(), ""));
    let is_bare = before.contains('=') && !before.contains("://");
    let query =
        before.split_once('?').map_or(if is_bare { before } else { "" }, |(_, query)| query);
    let (mut known, mut unknown) = (Vec::<Pair>::new(), Vec::new());
    for part in [fragment, query] {
        let from_earlier_part = known.len();
        for field in without_punctuation(part.trim_start_matches('?')).split('&') {
            let (name, value) = name_and_value(field);
            let Some(key) = KEYS.into_iter().find(|&key| key == name) else {
                if !field.is_empty() && !is_tracking(name) && unknown.len() < 5 {
                    unknown.push(excerpt(name));
                }
                continue;
            };
            match known.iter().position(|pair| pair.0 == key) {
                None => known.push((key, value)),
                Some(index) if index < from_earlier_part || known[index].1 == value => {}
                Some(_) => return Err(LinkError(format!("“{key}” is given twice"))),
            }
        }
    }
    Ok((known, unknown))
}

fn name_and_value(field: &str) -> (&str, &str) {
    // An address copied out of HTML has `&amp;`, and a tracker may be appended with `?`.
    let field = field.strip_prefix("amp;").unwrap_or(field);
    let field = match field.rsplit_once('?') {
        Some((own, appended)) if appended.split('=').next().is_some_and(is_tracking) => own,
        _ => field,
    };
    field.split_once('=').unwrap_or((field, ""))
}

fn is_tracking(key: &str) -> bool {
    key.starts_with("utm_") || TRACKING_KEYS.contains(&key)
}

/// Drops what was caught from a sentence, but not a bracket that the link itself opened.
fn without_punctuation(mut part: &str) -> &str {
    let opens_bracket = part.contains('(');
    while let Some(shorter) = part.strip_suffix(PUNCTUATION) {
        if opens_bracket && part.ends_with(')') && !shorter.ends_with(')') {
            break;
        }
        part = shorter;
    }
    part
}

/// A query without the link's own keys, for an address whose fragment takes them over.
pub fn foreign_query(query: &str) -> String {
    let is_foreign = |field: &&str| !field.is_empty() && !KEYS.contains(&name_and_value(field).0);
    let kept: Vec<&str> = query.trim_start_matches('?').split('&').filter(is_foreign).collect();
    if kept.is_empty() { String::new() } else { format!("?{}", kept.join("&")) }
}

fn decoded(raw: &str) -> Result<String, String> {
    let is_escape = |rest: &str| rest.bytes().take(2).filter(u8::is_ascii_hexdigit).count() == 2;
    match percent_decode_str(raw).decode_utf8() {
        Ok(text) if raw.split('%').skip(1).all(is_escape) => Ok(text.into_owned()),
        _ => Err(format!("“{}” has a broken %-escape", excerpt(raw))),
    }
}

fn amounts(list: &str) -> Result<Vec<Amount>, String> {
    (list.split(',').take(limits::PEOPLE + 1).enumerate())
        .map(|(index, item)| {
            item.parse().map_err(|cause| format!("at item {}, {cause}", index + 1))
        })
        .collect()
}

pub fn read_moves(text: &str) -> Option<Schedule> {
    let person = |letter: u8| u32::from(letter.to_ascii_uppercase() - b'A');
    (text.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b'-'))
        .then(|| text.split_terminator('-').map(|group| group.bytes().map(person)).collect())
}

fn letter(person: u32) -> char {
    char::from(b'A' + person as u8)
}

/// `AB-A-CD`, for up to [`LETTERED_PEOPLE`].
pub fn write_moves(moves: &Schedule) -> String {
    let letters = |group: &[u32]| group.iter().map(|&p| letter(p)).collect();
    moves.crossings().map(letters).collect::<Vec<String>>().join("-")
}

/// Writes a link from its `#`. Names go first, so that it ends in a letter or a digit.
pub fn write(puzzle: &Puzzle, view: &View) -> String {
    let mut link = String::new();
    let mut field = |key: &str, values: &mut dyn Iterator<Item = String>, separator: &str| {
        for (index, value) in values.enumerate() {
            if index == 0 {
                _ = write!(link, "{}{key}=", if link.is_empty() { '#' } else { '&' });
            } else {
                link.push_str(separator);
            }
            link.push_str(&value);
        }
    };
    let names = puzzle.given_names().unwrap_or_default().iter();
    let limit = puzzle.weight_limit();
    let weights = limit.map(|limit| &limit.weights[..]).unwrap_or_default();
    let has_moves = puzzle.people() <= LETTERED_PEOPLE && !view.moves.is_empty();
    let unless = |usual: usize, number: usize| (number != usual).then(|| number.to_string());

    field(
        "names",
        &mut names.map(|name| utf8_percent_encode(name, ESCAPED_IN_NAMES).collect()),
        ",",
    );
    field("times", &mut puzzle.times().iter().map(Amount::to_string), ",");
    field("weights", &mut weights.iter().map(Amount::to_string), ",");
    for (key, value) in [
        ("moves", has_moves.then(|| write_moves(&view.moves))),
        ("load", limit.map(|limit| limit.load.to_string())),
        ("capacity", unless(2, puzzle.capacity())),
        ("unit", (puzzle.unit() != Unit::default()).then(|| puzzle.unit().symbol().into())),
        ("mode", (view.mode != Mode::Watch).then(|| view.mode.key().into())),
        ("hints", unless(0, view.hints)),
        ("shown", unless(0, view.shown)),
        ("embed", unless(0, view.embed.into())),
        ("torch", puzzle.torch().map(|torch| torch.to_string())),
    ] {
        field(key, &mut value.into_iter(), "");
    }
    link
}

/// The link, unless it would be longer than is safe.
pub fn write_safely(puzzle: &Puzzle, view: &View) -> Option<String> {
    let could_fit = 2 * puzzle.people() <= SAFE_LENGTH;
    could_fit.then(|| write(puzzle, view)).filter(|link| link.len() <= SAFE_LENGTH)
}

#[cfg(test)]
mod tests;
