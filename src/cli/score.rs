//! `bridge-torch score`.

use std::collections::BTreeMap;
use std::error::Error;
use std::fmt;
use std::io::{self, BufRead, Read, Write};
use std::process::ExitCode;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::{CommandResult, report};
use crate::generate::Level;
use crate::json::{self, VerdictJson};
use crate::judge::Judgement;
use crate::printable::excerpt;
use crate::puzzle::Puzzle;
use crate::read::answer;

/// Room for the longest answer with every character escaped, and its link.
const LINE_BYTES: u64 = 8 << 20;

/// Check many answers: JSON lines with `link` and `answer` in, JSON lines out
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  bridge-torch generate --twists --count 1000 --json | your-program | bridge-torch score")]
pub struct ScoreCommand;

#[derive(Deserialize)]
struct AnswerLine {
    link: String,
    answer: String,
}

/// The keys that are copied from a line to its verdict. They are read apart from the rest, so that
/// a line that lacks its answer still has them.
#[derive(Default, Deserialize)]
struct CopiedKeys<'a> {
    #[serde(borrow)]
    id: Option<&'a RawValue>,
    #[serde(borrow)]
    level: Option<&'a RawValue>,
}

impl<'a> CopiedKeys<'a> {
    fn of(line: &'a [u8]) -> Self {
        // serde would also take a list's items for the fields.
        if !line.starts_with(b"{") {
            return Self::default();
        }
        serde_json::from_slice(line).unwrap_or_default()
    }
}

struct Scored {
    judgement: Judgement,
    /// Whether the answer is a best schedule, or rightly says that there is none.
    is_correct: bool,
    people: usize,
}

impl ScoreCommand {
    pub fn run(out: &mut dyn Write) -> CommandResult {
        let mut input = io::stdin().lock();
        let mut bytes = Vec::new();
        let mut summary = Summary::default();
        for number in 1_usize.. {
            bytes.clear();
            let mut limited = input.by_ref().take(LINE_BYTES);
            if limited.read_until(b'\n', &mut bytes)? == 0 {
                break;
            }
            let is_too_long = bytes.len() as u64 == LINE_BYTES && !bytes.ends_with(b"\n");
            if is_too_long {
                input.skip_until(b'\n')?;
            }
            let line = trimmed(&bytes);
            if line.is_empty() {
                continue;
            }
            let scored = if is_too_long {
                Err("it is past the limit of 8 MB".into())
            } else {
                score(line)
            };
            let scored =
                scored.map_err(|error| format!("line {number} is damaged: {error}").into());
            let verdict = verdict_on(line, &scored);
            summary.add(&verdict, scored.as_ref().ok().map(|scored| scored.people));
            json::write_line(out, &verdict)?;
            // The next answer may be long in coming.
            out.flush()?;
        }
        summary.report();
        Ok(ExitCode::SUCCESS)
    }
}

/// A line without a byte-order mark, and without space at its ends.
fn trimmed(line: &[u8]) -> &[u8] {
    let without_mark = line.strip_prefix("\u{FEFF}".as_bytes());
    without_mark.unwrap_or(line).trim_ascii()
}

fn verdict_on<'a>(line: &'a [u8], scored: &'a Result<Scored, Box<dyn Error>>) -> VerdictJson<'a> {
    let mut verdict = match scored {
        Ok(scored) => VerdictJson::of(&scored.judgement),
        Err(error) => VerdictJson::refusal(error.as_ref()),
    };
    let CopiedKeys { id, level } = CopiedKeys::of(line);
    verdict.id = id;
    verdict.level = level;
    verdict.correct = Some(scored.as_ref().is_ok_and(|scored| scored.is_correct));
    verdict
}

fn score(line: &[u8]) -> Result<Scored, Box<dyn Error>> {
    let AnswerLine { link, answer } = serde_json::from_slice(line)?;
    let puzzle = Puzzle::from_exact_link(&link)?;
    let answer = answer::read(&puzzle, &answer);
    let judgement = Judgement::new(&puzzle, &answer, false);
    let rightly_says_none = judgement.best.is_none() && judgement.attempt.says_none;
    Ok(Scored {
        is_correct: judgement.key() == "best" || rightly_says_none,
        judgement,
        people: puzzle.people(),
    })
}

#[derive(Default)]
struct Summary {
    all: VerdictCounts,
    by_level: BTreeMap<String, VerdictCounts>,
    by_people: BTreeMap<usize, VerdictCounts>,
}

impl Summary {
    fn add(&mut self, verdict: &VerdictJson, people: Option<usize>) {
        self.all.add(verdict);
        if let Some(level) = verdict.level {
            let level = excerpt(level.get().trim_matches('"'));
            self.by_level.entry(level).or_default().add(verdict);
        }
        if let Some(people) = people {
            self.by_people.entry(people).or_default().add(verdict);
        }
    }

    fn report(&self) {
        report("score", &self.all);
        let mut levels = Vec::from_iter(&self.by_level);
        levels.sort_by_key(|(level, _)| Level::ALL.iter().position(|known| known.key() == *level));
        for (level, tally) in levels {
            report(&format!("level {level}"), tally);
        }
        for (people, tally) in &self.by_people {
            report(&format!("size {people}"), tally);
        }
    }
}

#[derive(Default)]
struct VerdictCounts {
    verdicts: BTreeMap<&'static str, usize>,
    correct: usize,
}

impl VerdictCounts {
    fn add(&mut self, verdict: &VerdictJson) {
        *self.verdicts.entry(verdict.verdict).or_default() += 1;
        if verdict.correct == Some(true) {
            self.correct += 1;
        }
    }
}

impl fmt::Display for VerdictCounts {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let all: usize = self.verdicts.values().sum();
        let counts = self
            .verdicts
            .iter()
            .map(|(verdict, count)| format!("{count} {verdict}"));
        let counts = counts.collect::<Vec<_>>().join(", ");
        write!(out, "{} of {all} correct ({counts})", self.correct)
    }
}
