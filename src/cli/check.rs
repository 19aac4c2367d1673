//! `bridge-torch check`.

use std::error::Error;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use super::input::{PuzzleArguments, contents, system_locale};
use super::{Outcome, report};
use crate::game::{Game, Review};
use crate::json::{self, Verdict};
use crate::judge::{Judgement, Rejection};
use crate::puzzle::Puzzle;
use crate::read::{self, answer};
use crate::schedule::{LETTERED_PEOPLE, Schedule, write_moves};
use crate::solve::positions::Table;
use crate::text::{self, Describe, Text, t};

/// Total a schedule, and name its first illegal or wasteful crossing
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  bridge-torch check 1 2 5 10 --schedule 'AB A AC A AD'
  bridge-torch check 1 2 5 10 --torch 19 --schedule '1+2 ->, 1 <-, 5+10 ->, 2 <-, 1+2 ->'
  bridge-torch check '#times=1,2,5,10' --schedule-file answer.md --json

Without --torch, only a best schedule passes.")]
pub struct Check {
    /// The crossings, by names, letters or times, or a whole answer in words
    #[arg(
        long,
        value_name = "TEXT",
        allow_hyphen_values = true,
        required_unless_present = "schedule_file"
    )]
    schedule: Option<String>,
    /// Read the schedule from a file; - is standard input
    #[arg(long, value_name = "PATH", conflicts_with = "schedule")]
    schedule_file: Option<PathBuf>,
    /// Print one JSON object, whatever the verdict
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    puzzle: PuzzleArguments,
}

impl Check {
    pub fn run(&self, out: &mut dyn Write) -> Outcome {
        let judged = self.judge();
        if self.json {
            let verdict = judged
                .as_ref()
                .map_or_else(|error| Verdict::refusal(&**error), |it| Verdict::of(&it.1));
            json::write_line(out, &verdict)?;
        }
        let (puzzle, judgement) = judged?;
        if let Err(Rejection::Unreadable(doubt)) = &judgement.result {
            let source = if self.schedule.is_some() {
                "--schedule"
            } else {
                "--schedule-file"
            };
            let draft = &judgement.attempt.schedule;
            if !draft.is_empty() {
                report("draft", passable(&puzzle, draft));
                report(
                    "note",
                    "If that draft is right, pass it as --schedule, or add --guess.",
                );
            }
            return Err(format!("in {source}, {}", doubt.describe().plain()).into());
        }
        if !self.json {
            for line in lines(&puzzle, &judgement)
                .iter()
                .filter(|line| !line.is_empty())
            {
                writeln!(out, "{}", line.plain())?;
            }
        }
        Ok(if judgement.fits() {
            ExitCode::SUCCESS
        } else {
            ExitCode::FAILURE
        })
    }

    fn judge(&self) -> Result<(Puzzle, Judgement), Box<dyn Error>> {
        let puzzle = self.puzzle.open()?;
        let text = match &self.schedule_file {
            Some(path) => read::decode(&contents(path)?, system_locale())?
                .0
                .into_owned(),
            None => self.schedule.clone().unwrap_or_default(),
        };
        let answer = answer::read(&puzzle, &text);
        if let Some(draft) = answer.draft().filter(|_| self.puzzle.guess) {
            report("understood", passable(&puzzle, &draft.schedule));
        }
        let judgement = Judgement::new(&puzzle, &answer, self.puzzle.guess);
        Ok((puzzle, judgement))
    }
}

/// A schedule in letters if they read back as it, and otherwise in JSON, which always does.
fn passable(puzzle: &Puzzle, schedule: &Schedule) -> String {
    if puzzle.people() <= LETTERED_PEOPLE {
        let letters = write_moves(schedule).replace('-', " ");
        let answer = answer::read(puzzle, &letters);
        if answer.doubt.is_none() && answer.attempt().is_some_and(|it| it.schedule == *schedule) {
            return letters;
        }
    }
    let crossings: Vec<&[u32]> = schedule.crossings().collect();
    serde_json::json!({ "crossings": crossings }).to_string()
}

fn lines(puzzle: &Puzzle, judgement: &Judgement) -> [Text; 3] {
    let best = judgement.best.filter(|_| judgement.result.is_ok());
    let grade = best.map(|best| {
        grade(puzzle, judgement).then(t!("best-total", total = text::duration(puzzle, best)))
    });
    [
        text::judgement(puzzle, judgement),
        grade.unwrap_or_default(),
        text::claim(puzzle, judgement),
    ]
}

fn grade(puzzle: &Puzzle, judgement: &Judgement) -> Text {
    let no_waste = || t!("review-no-waste");
    match Table::new(puzzle, &mut |_| ()) {
        Ok(table) => Review::new(&Game::of_friend(&judgement.attempt.schedule, 0), &table)
            .and_then(|review| review.first_mistake(puzzle, &table))
            .map_or_else(no_waste, |mistake| text::mistake(puzzle, &mistake)),
        Err(_) if judgement.key() == "best" => no_waste(),
        Err(_) => t!("review-ungraded"),
    }
}
