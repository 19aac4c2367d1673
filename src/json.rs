//! The JSON that the command line and the JavaScript package share. docs/command-line.md has the keys.
//!
//! It is a new puzzle with its id, answer and prompt, and the verdict on a written schedule.
//!
//! It may use `text` and everything below it.

use std::error::Error;
use std::io::{self, Write};

use serde::Serialize;
use serde_json::value::RawValue;

use crate::generate::{Level, Request};
use crate::judge::{Judgement, Rejection};
use crate::puzzle::{Puzzle, Time};
use crate::schedule::Schedule;
use crate::solve::best;
use crate::solve::positions::{Ways, ways};
use crate::text::{self, Describe};

/// What a story leaves to common sense.
const FINE_PRINT: &str = "Everyone starts on the near bank, with the torch. Crossings go over and back in turn, \
    each with the torch and at least one person, and more than one may come back. The time stops when \
    everyone is on the far bank.";
const FINE_PRINT_FOR_BOTH_BANKS: &str = "The torch starts on the near bank, and so does everyone who is not said to \
    start on the far one. Crossings go over and back in turn, each with the torch and at least one person. Anyone \
    may cross any number of times. The time stops as soon as everyone is on the bank where they must end, \
    wherever the torch then is.";
const ON_TWISTS: &str = "A rule with “never” is tested among those on the bridge, and on each bank once a \
    crossing has arrived. People cannot be outnumbered where none of them is.";
/// No puzzle has people called X, Y and Z, so a reply that only quotes the example is no answer.
const TASK: &str = "Find the quickest schedule that gets everyone {goal}, or say that there is none. End with a \
    line that lists who is in each crossing, in order, or with `ANSWER: none`. If people called X, Y \
    and Z were to cross, that line might be `ANSWER: XY X XZ`.";

/// A time as a JSON number with all its digits, which can be more than a float holds.
fn exact(time: Option<Time>) -> Option<Box<RawValue>> {
    RawValue::from_string(time?.to_string()).ok()
}

pub fn write_line(out: &mut dyn Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

/// A new puzzle's id, such as `hard-twists-7-1`. It names all that was asked for, so that batches can be joined.
pub fn id(request: &Request, is_unsolvable: bool, seed: u64, number: u32) -> String {
    let parts = [
        is_unsolvable.then(|| "none".into()),
        request.level.map(|level| level.key().into()),
        request.has_twists.then(|| "twists".into()),
        request.has_both_banks.then(|| "bothbanks".into()),
        request.people.map(|people| format!("people{people}")),
        request
            .capacity
            .map(|capacity| format!("capacity{capacity}")),
        request.total.map(|total| format!("total{total}")),
        request.has_one_solution.then(|| "oneway".into()),
        Some(format!("{seed}-{number}")),
    ];
    parts
        .into_iter()
        .flatten()
        .collect::<Vec<String>>()
        .join("-")
}

/// Writes a new puzzle with its answer, as one line.
pub fn write_generated(
    out: &mut dyn Write,
    puzzle: &Puzzle,
    id: &str,
    level: Option<Level>,
) -> Result<(), Box<dyn Error>> {
    #[derive(Serialize)]
    struct Generated<'a> {
        link: String,
        total: Option<Box<RawValue>>,
        crossings: Vec<&'a [u32]>,
        ways: Option<usize>,
        story: String,
        id: &'a str,
        level: Option<&'static str>,
        prompt: String,
    }
    let best = best(puzzle);
    let line = Generated {
        link: puzzle.to_link(),
        total: exact(best.as_ref().map(|best| best.duration(puzzle))),
        crossings: best.iter().flat_map(Schedule::crossings).collect(),
        ways: match ways(puzzle)? {
            Ways::Exactly(ways) => Some(ways),
            Ways::MoreThan(_) => None,
        },
        story: text::story(puzzle).plain(),
        id,
        level: level.map(Level::key),
        prompt: prompt(&puzzle.nameless()),
    };
    Ok(write_line(out, &line)?)
}

/// The question for a language model. It has every rule, and neither the torch's length nor the best total.
fn prompt(puzzle: &Puzzle) -> String {
    let facts = text::facts(puzzle).plain();
    let task = TASK.replace("{goal}", text::goal(puzzle));
    let mut parts = vec![facts.as_str()];
    if text::scope(puzzle).is_some() {
        parts.push(ON_TWISTS);
    }
    parts.push(if puzzle.is_one_way() {
        FINE_PRINT
    } else {
        FINE_PRINT_FOR_BOTH_BANKS
    });
    parts.push(&task);
    parts.join(" ")
}

/// The verdict on a written schedule.
#[derive(Default, Serialize)]
pub struct VerdictJson<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<&'a RawValue>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<&'a RawValue>,
    pub verdict: &'static str,
    crossings: Vec<&'a [u32]>,
    total: Option<Box<RawValue>>,
    best: Option<Box<RawValue>>,
    fits: bool,
    claimed: Option<Box<RawValue>>,
    fault: Option<FaultJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    draft: Option<Vec<&'a [u32]>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub correct: Option<bool>,
}

#[derive(Serialize)]
struct FaultJson {
    crossing: Option<usize>,
    line: Option<usize>,
    reason: String,
}

impl<'a> VerdictJson<'a> {
    pub fn of(judgement: &'a Judgement) -> Self {
        let attempt = &judgement.attempt;
        let crossings: Vec<&[u32]> = attempt.schedule.crossings().collect();
        let mut verdict = Self {
            verdict: judgement.key(),
            total: exact(judgement.outcome().map(|outcome| outcome.total)),
            best: exact(judgement.best),
            fits: judgement.fits(),
            claimed: exact(attempt.claimed),
            ..Self::default()
        };
        match &judgement.result {
            Ok(_) => verdict.crossings = crossings,
            Err(Rejection::Illegal(illegal)) => {
                verdict.crossings = crossings;
                verdict.fault = Some(FaultJson {
                    crossing: Some(illegal.crossing + 1),
                    line: attempt
                        .sources
                        .get(illegal.crossing)
                        .map(|source| source.line),
                    reason: illegal.to_string(),
                });
            }
            Err(Rejection::Unreadable(doubt)) => {
                if !crossings.is_empty() {
                    verdict.draft = Some(crossings);
                }
                verdict.fault = Some(FaultJson {
                    crossing: None,
                    line: doubt.line(),
                    reason: doubt.describe().plain(),
                });
            }
        }
        verdict
    }

    /// The verdict when a puzzle or a file could not be opened.
    #[cfg(feature = "cli")]
    pub fn refusal(error: &dyn Error) -> Self {
        let fault = FaultJson {
            crossing: None,
            line: None,
            reason: error.to_string(),
        };
        Self {
            verdict: "unreadable",
            fault: Some(fault),
            ..Self::default()
        }
    }
}
