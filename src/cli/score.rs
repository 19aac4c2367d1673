//! `bridge-torch score`.

use std::collections::BTreeMap;
use std::error::Error;
use std::fmt;
use std::io::{self, BufRead, Read, Write};
use std::process::ExitCode;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::{Outcome, report};
use crate::generate::Level;
use crate::json::{self, Verdict};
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
pub struct Score;

#[derive(Deserialize)]
struct Line {
    link: String,
    answer: String,
}

/// What passes through. It is read apart from the rest, so that a line that lacks its answer still has it.
#[derive(Default, Deserialize)]
struct Labels<'a> {
    #[serde(borrow)]
    id: Option<&'a RawValue>,
    #[serde(borrow)]
    level: Option<&'a RawValue>,
}

struct Scored {
    judgement: Judgement,
    /// Whether the answer is a best schedule, or rightly says that there is none.
    is_correct: bool,
    people: usize,
}

impl Score {
    pub fn run(out: &mut dyn Write) -> Outcome {
        let mut input = io::stdin().lock();
        let mut bytes = Vec::new();
        let mut summary = Summary::default();
        for number in 1_usize.. {
            bytes.clear();
            if input
                .by_ref()
                .take(LINE_BYTES)
                .read_until(b'\n', &mut bytes)?
                == 0
            {
                break;
            }
            let is_too_long = bytes.len() as u64 == LINE_BYTES && !bytes.ends_with(b"\n");
            if is_too_long {
                input.skip_until(b'\n')?;
            }
            let line = bytes
                .strip_prefix("\u{FEFF}".as_bytes())
                .unwrap_or(&bytes)
                .trim_ascii();
            if line.is_empty() {
                continue;
            }
            let scored = if is_too_long {
                Err("it is past the limit of 8 MB".into())
            } else {
                score(line)
            };
            let scored = scored.map_err(|error| {
                Box::<dyn Error>::from(format!("line {number} is damaged: {error}"))
            });
            let mut verdict = match &scored {
                Ok(scored) => Verdict::of(&scored.judgement),
                Err(error) => Verdict::refusal(&**error),
            };
            let labels = serde_json::from_slice(line)
                .ok()
                .filter(|_| line.starts_with(b"{"));
            let Labels { id, level } = labels.unwrap_or_default();
            verdict.id = id;
            verdict.level = level;
            verdict.correct = Some(scored.as_ref().is_ok_and(|it| it.is_correct));
            summary.add(&verdict, scored.as_ref().ok().map(|it| it.people));
            json::write_line(out, &verdict)?;
            // The next answer may be long in coming.
            out.flush()?;
        }
        summary.report();
        Ok(ExitCode::SUCCESS)
    }
}

fn score(line: &[u8]) -> Result<Scored, Box<dyn Error>> {
    let Line { link, answer } = serde_json::from_slice(line)?;
    let puzzle = Puzzle::from_exact_link(&link)?;
    let answer = answer::read(&puzzle, &answer);
    let judgement = Judgement::new(&puzzle, &answer, false);
    Ok(Scored {
        is_correct: judgement.key() == "best" || (judgement.best.is_none() && answer.says_none),
        judgement,
        people: puzzle.people(),
    })
}

#[derive(Default)]
struct Summary {
    all: Tally,
    by_level: BTreeMap<String, Tally>,
    by_people: BTreeMap<usize, Tally>,
}

impl Summary {
    fn add(&mut self, verdict: &Verdict, people: Option<usize>) {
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
        levels.sort_by_key(|(level, _)| Level::ALL.iter().position(|it| it.key() == *level));
        for (level, tally) in levels {
            report(&format!("level {level}"), tally);
        }
        for (people, tally) in &self.by_people {
            report(&format!("size {people}"), tally);
        }
    }
}

#[derive(Default)]
struct Tally {
    verdicts: BTreeMap<&'static str, usize>,
    correct: usize,
}

impl Tally {
    fn add(&mut self, verdict: &Verdict) {
        *self.verdicts.entry(verdict.verdict).or_default() += 1;
        self.correct += usize::from(verdict.correct == Some(true));
    }
}

impl fmt::Display for Tally {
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
