//! The puzzle file. Values stay text until they are checked, so no number passes through a float.

use std::fmt;

use serde::de::{Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::{ReadError, ReadFault, Reading, first_bytes};
use crate::export::{FORMAT, VERSION};
use crate::link::read_looks;
use crate::note::Note;
use crate::printable::excerpt;
use crate::puzzle::{
    Amount, PuzzleError, Setup, TwistKind, Unit, WordsPart, limits, parse_capacity,
};
use crate::read::error::Location;

/// More than any name takes, even with every character escaped.
const LONGEST_STRING: usize = 1000;
/// An unknown key is refused once a file has this many notes.
const MOST_NOTES: usize = 5;

pub fn is_puzzle_file(text: &str) -> bool {
    text.trim_start().starts_with('{')
        && (text.contains("\"format\"") || text.contains("\"times\""))
}

pub fn read(text: &str) -> Result<Reading, ReadError> {
    let items = items(text)?;
    let (fields, _) = items.as_chunks::<2>();
    let value_of = |wanted: &str| {
        let [_, value] = fields.iter().find(|[key, _]| unquoted(key) == wanted)?;
        Some(*value)
    };
    let mut file = FileReader {
        text,
        version: check_version(value_of("format"), value_of("version"))?,
        setup: Setup::new([]),
        notes: Vec::new(),
    };
    let mut seen = Vec::new();
    for &[key, value] in fields {
        let key = unquoted(key);
        if seen.contains(&key) {
            return Err(Location::of(value, text).refuse(ReadFault::KeyTwice(excerpt(key))));
        }
        seen.push(key);
        file.take(key, value)?;
    }
    if file.setup.times.is_empty() {
        return Err(ReadError::new(PuzzleError::Nobody));
    }
    Ok(Reading::whole(file.setup, file.notes))
}

/// Takes a file's fields in turn. Each value is a slice of `text`, which gives a fault its place.
struct FileReader<'a> {
    text: &'a str,
    version: u64,
    setup: Setup,
    notes: Vec<Note>,
}

impl FileReader<'_> {
    fn take(&mut self, key: &str, value: &str) -> Result<(), ReadError> {
        let text = self.text;
        match key {
            "format" | "version" => {}
            "names" | "weights" | "load" | "torch" | "looks" if value == "null" => {}
            "times" => self.setup.times = list(value, text, amount)?,
            "weights" => self.setup.weights = Some(list(value, text, amount)?),
            "names" => self.setup.names = Some(list(value, text, name)?),
            _ => self
                .take_single(key, value)
                .map_err(|fault| Location::of(value, text).refuse(fault))?,
        }
        Ok(())
    }

    /// Takes a field whose value is not a list.
    fn take_single(&mut self, key: &str, value: &str) -> Result<(), ReadFault> {
        if let Some(kind) = TwistKind::from_key(key) {
            // In a file from before this kind existed, the key can only be its writer's own.
            if self.version < kind.spec().file_version {
                self.notes.push(Note::TwistLaterThanFile(kind));
            } else if value != "null" {
                let twists = kind.read(unquoted(value)).map_err(PuzzleError::Twist)?;
                self.setup.twists.extend(twists);
            }
            return Ok(());
        }
        if let Some(part) = WordsPart::from_key(key) {
            let words: Option<String> =
                serde_json::from_str(value).map_err(|_| ReadFault::NotText(excerpt(value)))?;
            self.setup.words.set(part, &words.unwrap_or_default())?;
            return Ok(());
        }
        match key {
            "looks" => self.setup.looks = read_looks(unquoted(value), &mut self.notes),
            "load" => self.setup.load = Some(amount(value)?),
            "torch" => self.setup.torch = Some(amount(value)?),
            "capacity" => self.setup.capacity = parse_capacity(value)?,
            "unit" => {
                self.setup.unit = Unit::from_symbol(unquoted(value)).ok_or(ReadFault::NotAUnit)?;
            }
            _ if self.notes.len() >= MOST_NOTES => return Err(ReadFault::TooManyUnknownKeys),
            _ => self.notes.push(Note::UnknownFileKey(excerpt(key))),
        }
        Ok(())
    }
}

fn unquoted(json: &str) -> &str {
    json.trim_matches('"')
}

fn check_version(format: Option<&str>, version: Option<&str>) -> Result<u64, ReadError> {
    if format.map(unquoted) != Some(FORMAT) {
        return Err(ReadError::new(ReadFault::NotAPuzzleFile));
    }
    match version.and_then(|version| version.parse::<u64>().ok()) {
        Some(known @ 1..=VERSION) => Ok(known),
        Some(later) if later > VERSION => Err(ReadError::new(ReadFault::LaterVersion(later))),
        _ => Err(ReadError::new(ReadFault::NoVersion)),
    }
}

fn amount(value: &str) -> Result<Amount, ReadFault> {
    unquoted(value).parse().map_err(ReadFault::Amount)
}

fn name(value: &str) -> Result<String, ReadFault> {
    serde_json::from_str(first_bytes(value, LONGEST_STRING))
        .map_err(|_| ReadFault::NotAName(excerpt(value)))
}

/// Reads each item of `value`, a JSON list within the file `text`.
fn list<T>(
    value: &str,
    text: &str,
    read: fn(&str) -> Result<T, ReadFault>,
) -> Result<Vec<T>, ReadError> {
    if !value.starts_with('[') {
        return Err(Location::of(value, text).refuse(ReadFault::NotAList));
    }
    let read = |item| read(item).map_err(|fault| Location::of(item, text).refuse(fault));
    items(value)?.into_iter().map(read).collect()
}

/// The items of a JSON list, or the keys and values of an object in turn.
fn items(json: &str) -> Result<Vec<&str>, ReadError> {
    let mut items = Vec::new();
    let mut parser = serde_json::Deserializer::from_str(json);
    let parsed = parser
        .deserialize_any(Items(&mut items))
        .and_then(|()| parser.end());
    if items.len() > limits::PEOPLE {
        return Err(ReadError::new(PuzzleError::TooManyPeople));
    }
    parsed.map_err(|error| ReadError {
        place: Some((error.line(), error.column().max(1))),
        fault: ReadFault::Damaged,
    })?;
    Ok(items)
}

/// Collects one level of JSON, and stops just past the limit on people.
struct Items<'list, 'a>(&'list mut Vec<&'a str>);

impl<'a> Visitor<'a> for Items<'_, 'a> {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a list or an object")
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut list: A) -> Result<(), A::Error> {
        while self.0.len() <= limits::PEOPLE
            && let Some(item) = list.next_element::<&RawValue>()?
        {
            self.0.push(item.get());
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'a>>(self, mut object: A) -> Result<(), A::Error> {
        while self.0.len() <= limits::PEOPLE
            && let Some((key, value)) = object.next_entry::<&RawValue, &RawValue>()?
        {
            self.0.extend([key.get(), value.get()]);
        }
        Ok(())
    }
}
