//! The JavaScript package's five functions. js/index.d.ts has their types.
//!
//! Each writes the JSON that the command line would, and returns it as a JavaScript value.
//!
//! It may use `json`, `text` and everything below them.

use std::error::Error;

use js_sys::{JSON, Object, Reflect};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use crate::export::{self, FORMAT, Solution, VERSION};
use crate::generate::{Generator, Level, Request};
use crate::json;
use crate::judge::Judgement;
use crate::locale::Locale;
use crate::note::Note;
use crate::puzzle::Puzzle;
use crate::read::{answer, paste};
use crate::solve::positions;
use crate::solve::{Plan, Verdict, best, partial};
use crate::text::{self, Describe};

/// A JavaScript number holds any decimal with this many digits.
const EXACT_DIGITS: usize = 15;
/// A JavaScript number also holds any whole number below this.
const EXACT_WHOLE_NUMBERS: u64 = 1 << 53;

type Fallible<T> = Result<T, Box<dyn Error>>;

/// Does some work, and turns its error into an exception.
fn throwing<T>(work: impl FnOnce() -> Fallible<T>) -> Result<T, JsError> {
    work().map_err(|error| JsError::new(&error.to_string()))
}

/// The puzzle from a link, or from an object with the puzzle file's keys.
fn open(puzzle: &JsValue) -> Fallible<Puzzle> {
    if let Some(link) = puzzle.as_string() {
        return Ok(Puzzle::from_exact_link(&link)?);
    }
    let not_a_puzzle = "a puzzle is a link, or an object like { times: [1, 2, 5, 10] }";
    let keys = Object::try_from(puzzle)
        .filter(|object| Reflect::has(object, &"times".into()) == Ok(true))
        .ok_or(not_a_puzzle)?;
    let header = format!(r#"{{"format":"{FORMAT}","version":{VERSION}}}"#);
    let file = Object::assign(&js_value(header.as_bytes())?.into(), keys);
    let file: String = JSON::stringify(&file).or(Err(not_a_puzzle))?.into();
    // The error's line and column are left out, since the caller never saw this text.
    let reading = paste::read(file.as_bytes()).map_err(|error| error.fault.describe().plain())?;
    for note in &reading.notes {
        if let Note::UnknownFileKey(key) = note {
            return Err(format!("“{key}” is not a known key").into());
        }
    }
    Ok(Puzzle::new(reading.setup)?)
}

/// JSON as a value, in which a number that would be rounded is a string.
fn js_value(json: &[u8]) -> Fallible<JsValue> {
    let json = with_inexact_numbers_quoted(json);
    let value = JSON::parse(str::from_utf8(&json)?);
    Ok(value.or(Err("the result is too large for JavaScript"))?)
}

fn with_inexact_numbers_quoted(json: &[u8]) -> Vec<u8> {
    let mut quoted = Vec::with_capacity(json.len());
    let mut is_in_string = false;
    let mut is_escaped = false;
    let is_of_number = |byte: &u8| byte.is_ascii_digit() || *byte == b'.';
    // Each run is a number, or any one other byte.
    for run in json.chunk_by(|one, next| is_of_number(one) && is_of_number(next)) {
        if !is_in_string && would_be_rounded(run) {
            quoted.push(b'"');
            quoted.extend(run);
            quoted.push(b'"');
        } else {
            quoted.extend(run);
        }
        if run == b"\"" && !is_escaped {
            is_in_string = !is_in_string;
        }
        is_escaped = run == b"\\" && !is_escaped;
    }
    quoted
}

fn would_be_rounded(number: &[u8]) -> bool {
    let digits = number.iter().filter(|byte| byte.is_ascii_digit()).count();
    if digits <= EXACT_DIGITS {
        return false;
    }
    let whole = str::from_utf8(number).unwrap_or_default().parse::<u64>();
    !whole.is_ok_and(|whole| whole < EXACT_WHOLE_NUMBERS)
}

#[wasm_bindgen]
pub fn solve(puzzle: &JsValue) -> Result<JsValue, JsError> {
    throwing(|| {
        let puzzle = open(puzzle)?;
        let schedule = best(&puzzle);
        let total = schedule.as_ref().map(|schedule| schedule.duration(&puzzle));
        let fits = Verdict::new(&puzzle, total).fits();
        let partial = (!fits).then(|| partial(&puzzle, &mut |_| ()));
        let solution = Solution {
            plan: Plan::Best,
            schedule: schedule.as_ref(),
            best: total,
            partial: partial.as_ref(),
        };
        let mut out = Vec::new();
        export::json(&mut out, &puzzle, &solution)?;
        js_value(&out)
    })
}

/// Reads an object that has only `known` keys. Without an object, each option has its default.
fn read_options<T: DeserializeOwned + Default>(options: JsValue, known: &[&str]) -> Fallible<T> {
    let keys = Object::try_from(&options)
        .map(Object::keys)
        .unwrap_or_default();
    let mut keys = keys.iter().filter_map(|key| key.as_string());
    if let Some(key) = keys.find(|key| !known.contains(&key.as_str())) {
        return Err(format!(
            "“{key}” is not a known key; the keys are {}",
            known.join(", ")
        )
        .into());
    }
    let options: Option<T> =
        serde_wasm_bindgen::from_value(options).map_err(|error| error.to_string())?;
    Ok(options.unwrap_or_default())
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct CheckOptions {
    guess: bool,
}

#[wasm_bindgen]
pub fn check(puzzle: &JsValue, schedule: &JsValue, options: JsValue) -> Result<JsValue, JsError> {
    throwing(|| {
        let text = schedule
            .as_string()
            .ok_or("a schedule is a string, such as “AB A CD B AB”")?;
        let CheckOptions { guess } = read_options(options, &["guess"])?;
        let puzzle = open(puzzle)?;
        let judgement = Judgement::new(&puzzle, &answer::read(&puzzle, &text), guess);
        js_value(&serde_json::to_vec(&json::VerdictJson::of(&judgement))?)
    })
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct CountOptions {
    alike: bool,
}

#[wasm_bindgen]
pub fn count(puzzle: &JsValue, options: JsValue) -> Result<JsValue, JsError> {
    throwing(|| {
        // `puzzles.map(count)` passes an index.
        let options = if options.is_object() {
            options
        } else {
            JsValue::UNDEFINED
        };
        let CountOptions { alike } = read_options(options, &["alike"])?;
        let count = if alike {
            positions::count_alike
        } else {
            positions::count
        };
        let count = count(&open(puzzle)?)?.to_string();
        // A count is digits, or the word “infinite”.
        if count.starts_with(char::is_numeric) {
            js_value(count.as_bytes())
        } else {
            Ok(count.into())
        }
    })
}

#[wasm_bindgen]
pub fn tell(puzzle: &JsValue, language: &JsValue) -> Result<String, JsError> {
    throwing(|| {
        let tag = if language.is_undefined() {
            Some("en".into())
        } else {
            language.as_string()
        };
        let locale = tag
            .as_deref()
            .and_then(Locale::from_tag)
            .ok_or("the languages are en, es, zh, de and fr")?;
        let puzzle = open(puzzle)?;
        text::set_locale(locale, text::source(locale));
        let story = text::story(&puzzle).plain();
        // Errors are in English.
        text::set_locale(Locale::English, text::source(Locale::English));
        Ok(story)
    })
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
#[expect(clippy::struct_excessive_bools, reason = "each is an option")]
struct GenerateOptions {
    twists: bool,
    both_banks: bool,
    level: Option<String>,
    people: Option<usize>,
    capacity: Option<usize>,
    total: Option<u32>,
    one_way: bool,
    unsolvable: bool,
    seed: Option<u64>,
}

#[wasm_bindgen]
pub fn generate(options: JsValue) -> Result<JsValue, JsError> {
    const KEYS: [&str; 9] = [
        "twists",
        "bothBanks",
        "level",
        "people",
        "capacity",
        "total",
        "oneWay",
        "unsolvable",
        "seed",
    ];
    throwing(|| {
        let options: GenerateOptions = read_options(options, &KEYS)?;
        if options.unsolvable && (options.total.is_some() || options.one_way) {
            return Err("an unsolvable puzzle has no total and no way".into());
        }
        let level_named = |key: String| {
            let level = Level::ALL.into_iter().find(|level| level.key() == key);
            level.ok_or("the levels are easy, medium and hard")
        };
        let request = Request {
            has_twists: options.twists || options.unsolvable,
            has_both_banks: options.both_banks,
            level: options.level.map(level_named).transpose()?,
            people: options.people,
            capacity: options.capacity,
            total: options.total,
            has_one_solution: options.one_way,
        }
        .or_medium();
        let seed = options
            .seed
            .unwrap_or_else(|| (js_sys::Math::random() * 1e9) as u64);
        let mut generator = Generator::new(request, seed)?;
        let puzzle = if options.unsolvable {
            generator.find_unsolvable()?
        } else {
            generator.find(&mut |_| ())?
        };
        let id = json::id(&request, options.unsolvable, seed, 1);
        let mut out = Vec::new();
        json::write_generated(&mut out, &puzzle, &id, request.level)?;
        js_value(&out)
    })
}
