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

pub fn is_puzzle_file(text: &str) -> bool {
    text.trim_start().starts_with('{')
        && (text.contains("\"format\"") || text.contains("\"times\""))
}

pub fn read(text: &str) -> Result<Reading, ReadError> {
    let items = items(text)?;
    let fields = items.as_chunks::<2>().0;
    let field = |key: &str| {
        fields
            .iter()
            .find(|[name, _]| name.trim_matches('"') == key)
    };
    let version = check_version(
        field("format").map(|f| f[1]),
        field("version").map(|f| f[1]),
    )?;
    let (mut setup, mut notes, mut seen) = (Setup::new([]), Vec::new(), Vec::new());
    for &[key, value] in fields {
        let (place, key) = (Location::of(value, text), key.trim_matches('"'));
        if seen.contains(&key) {
            return Err(place.refuse(ReadFault::KeyTwice(excerpt(key))));
        }
        seen.push(key);
        // Earlier versions have always passed over these keys, with a note.
        if let Some(kind) = TwistKind::from_key(key).filter(|it| version >= it.spec().file_version)
        {
            if value != "null" {
                let twists = kind.read(value.trim_matches('"'));
                setup
                    .twists
                    .extend(twists.map_err(|error| place.refuse(PuzzleError::Twist(error)))?);
            }
            continue;
        }
        if let Some(part) = WordsPart::from_key(key) {
            let text: Option<String> = serde_json::from_str(value)
                .map_err(|_| place.refuse(ReadFault::NotText(excerpt(value))))?;
            let taken = setup.words.set(part, &text.unwrap_or_default());
            taken.map_err(|error| place.refuse(error))?;
            continue;
        }
        match key {
            "format" | "version" => {}
            "names" | "weights" | "load" | "torch" | "looks" if value == "null" => {}
            "times" => setup.times = list(value, text, amount)?,
            "weights" => setup.weights = Some(list(value, text, amount)?),
            "names" => setup.names = Some(list(value, text, string)?),
            "looks" => setup.looks = read_looks(value.trim_matches('"'), &mut notes),
            "load" => setup.load = Some(amount(value).map_err(|cause| place.refuse(cause))?),
            "torch" => setup.torch = Some(amount(value).map_err(|cause| place.refuse(cause))?),
            "capacity" => setup.capacity = parse_capacity(value).map_err(|e| place.refuse(e))?,
            "unit" => {
                let unit = Unit::from_symbol(value.trim_matches('"'));
                setup.unit = unit.ok_or_else(|| place.refuse(ReadFault::NotAUnit))?;
            }
            _ if notes.len() >= 5 => return Err(place.refuse(ReadFault::TooManyUnknownKeys)),
            _ => notes.push(Note::UnknownFileKey(excerpt(key))),
        }
    }
    if setup.times.is_empty() {
        return Err(ReadError::new(PuzzleError::Nobody));
    }
    Ok(Reading::whole(setup, notes))
}

fn check_version(format: Option<&str>, version: Option<&str>) -> Result<u64, ReadError> {
    if format.map(|format| format.trim_matches('"')) != Some(FORMAT) {
        return Err(ReadError::new(ReadFault::NotAPuzzleFile));
    }
    match version.and_then(|version| version.parse::<u64>().ok()) {
        Some(known @ 1..=VERSION) => Ok(known),
        Some(later) if later > VERSION => Err(ReadError::new(ReadFault::LaterVersion(later))),
        _ => Err(ReadError::new(ReadFault::NoVersion)),
    }
}

fn amount(value: &str) -> Result<Amount, ReadFault> {
    value
        .trim_matches('"')
        .parse::<Amount>()
        .map_err(ReadFault::Amount)
}

fn string(value: &str) -> Result<String, ReadFault> {
    serde_json::from_str(first_bytes(value, LONGEST_STRING))
        .map_err(|_| ReadFault::NotAName(excerpt(value)))
}

fn list<T>(
    value: &str,
    text: &str,
    read: fn(&str) -> Result<T, ReadFault>,
) -> Result<Vec<T>, ReadError> {
    if !value.starts_with('[') {
        return Err(Location::of(value, text).refuse(ReadFault::NotAList));
    }
    let read = |item| read(item).map_err(|cause| Location::of(item, text).refuse(cause));
    items(value)?.into_iter().map(read).collect()
}

/// The items of a JSON list, or the keys and values of an object in turn.
fn items(json: &str) -> Result<Vec<&str>, ReadError> {
    let (mut items, mut parser) = (Vec::new(), serde_json::Deserializer::from_str(json));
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
