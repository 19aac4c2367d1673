//! The JavaScript package's five functions. js/index.d.ts has their types.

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
use crate::solve::positions::count_alike;
use crate::solve::{Plan, Verdict, best, partial};
use crate::text::{self, Describe};

/// A JavaScript number holds any decimal with this many digits.
const EXACT_DIGITS: usize = 15;

type Outcome<T> = Result<T, Box<dyn Error>>;

fn thrown<T>(work: impl FnOnce() -> Outcome<T>) -> Result<T, JsError> {
    work().map_err(|error| JsError::new(&error.to_string()))
}

/// From a link, or from an object with the puzzle file's keys.
fn open(puzzle: &JsValue) -> Outcome<Puzzle> {
    if let Some(link) = puzzle.as_string() {
        return Ok(Puzzle::from_exact_link(&link)?);
    }
    let not_a_puzzle = "a puzzle is a link, or an object like { times: [1, 2, 5, 10] }";
    let keys = Object::try_from(puzzle)
        .filter(|it| Reflect::has(it, &"times".into()) == Ok(true))
        .ok_or(not_a_puzzle)?;
    let file = Object::assign(
        &parsed(format!(r#"{{"format":"{FORMAT}","version":{VERSION}}}"#).as_bytes())?.into(),
        keys,
    );
    let reading =
        paste::read(String::from(JSON::stringify(&file).or(Err(not_a_puzzle))?).as_bytes())
            .map_err(|error| error.fault.describe().plain())?;
    match reading
        .notes
        .iter()
        .find(|note| matches!(note, Note::UnknownFileKey(_)))
    {
        Some(Note::UnknownFileKey(key)) => Err(format!("“{key}” is not a known key").into()),
        _ => Ok(Puzzle::new(reading.setup)?),
    }
}

/// JSON as a value, in which a number that would be rounded is a string.
fn parsed(json: &[u8]) -> Outcome<JsValue> {
    let (mut safe, mut is_in_string, mut is_escaped) =
        (Vec::with_capacity(json.len()), false, false);
    let is_of_number = |byte: &u8| byte.is_ascii_digit() || *byte == b'.';
    for run in json.chunk_by(|one, next| is_of_number(one) && is_of_number(next)) {
        let is_long =
            !is_in_string && run.iter().filter(|it| it.is_ascii_digit()).count() > EXACT_DIGITS;
        let is_safe = || {
            str::from_utf8(run)
                .ok()
                .and_then(|it| it.parse::<u64>().ok())
                .is_some_and(|it| it < 1 << 53)
        };
        let quote: &[u8] = if is_long && !is_safe() { b"\"" } else { b"" };
        safe.extend(quote.iter().chain(run).chain(quote));
        is_in_string ^= run == b"\"" && !is_escaped;
        is_escaped = run == b"\\" && !is_escaped;
    }
    Ok(JSON::parse(str::from_utf8(&safe)?).or(Err("the result is too large for JavaScript"))?)
}

#[wasm_bindgen]
pub fn solve(puzzle: &JsValue) -> Result<JsValue, JsError> {
    thrown(|| {
        let (puzzle, mut out) = (open(puzzle)?, Vec::new());
        let schedule = best(&puzzle);
        let best = schedule.as_ref().map(|it| it.duration(&puzzle));
        let partial = (!Verdict::new(&puzzle, best).fits()).then(|| partial(&puzzle, &mut |_| ()));
        let (schedule, partial) = (schedule.as_ref(), partial.as_ref());
        export::json(
            &mut out,
            &puzzle,
            &Solution {
                plan: Plan::Best,
                schedule,
                best,
                partial,
            },
        )?;
        parsed(&out)
    })
}

/// An object with some of these keys and no other, or else nothing.
fn read_options<T: DeserializeOwned + Default>(options: JsValue, known: &[&str]) -> Outcome<T> {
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
    thrown(|| {
        let text = schedule
            .as_string()
            .ok_or("a schedule is a string, such as “AB A CD B AB”")?;
        let CheckOptions { guess } = read_options(options, &["guess"])?;
        let puzzle = open(puzzle)?;
        let judgement = Judgement::new(&puzzle, &answer::read(&puzzle, &text), guess);
        parsed(&serde_json::to_vec(&json::Verdict::of(&judgement))?)
    })
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct CountOptions {
    alike: bool,
}

#[wasm_bindgen]
pub fn count(puzzle: &JsValue, options: JsValue) -> Result<JsValue, JsError> {
    thrown(|| {
        // `puzzles.map(count)` passes an index.
        let options = Some(options).filter(JsValue::is_object).unwrap_or_default();
        let CountOptions { alike } = read_options(options, &["alike"])?;
        let count = if alike { count_alike } else { crate::count };
        let digits = count(&open(puzzle)?)?.to_string();
        if digits.starts_with(char::is_numeric) {
            parsed(digits.as_bytes())
        } else {
            Ok(digits.into())
        }
    })
}

#[wasm_bindgen]
pub fn tell(puzzle: &JsValue, language: &JsValue) -> Result<String, JsError> {
    thrown(|| {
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
    thrown(|| {
        let options: GenerateOptions = read_options(options, &KEYS)?;
        if options.unsolvable && (options.total.is_some() || options.one_way) {
            return Err("an unsolvable puzzle has no total and no way".into());
        }
        let named = |key: String| {
            let level = Level::ALL.into_iter().find(|it| it.key() == key);
            level.ok_or("the levels are easy, medium and hard")
        };
        let request = Request {
            has_twists: options.twists || options.unsolvable,
            has_both_banks: options.both_banks,
            level: options.level.map(named).transpose()?,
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
            generator.find_unsolvable()
        } else {
            generator.find(&mut |_| ())
        }?;
        let id = json::id(&request, options.unsolvable, seed, 1);
        let mut out = Vec::new();
        json::generated(&mut out, &puzzle, &id, request.level)?;
        parsed(&out)
    })
}
