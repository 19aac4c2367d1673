//! `bridge-torch check`.

use std::error::Error;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use super::input::{PuzzleArguments, contents};
use super::{Outcome, report};
use crate::format::answer::{Corrections, Fault};
use crate::format::reading;
use crate::game::{Game, Judgement, Review};
use crate::json::{self, Verdict};
use crate::puzzle::Puzzle;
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
        if let Some(Fault::Unreadable(cause)) = &judgement.answer.fault {
            let source = if self.schedule.is_some() {
                "--schedule"
            } else {
                "--schedule-file"
            };
            return Err(format!("in {source}, {}", cause.describe().plain()).into());
        }
        if judgement.answer.has_others() {
            report("note", text::attempt(&judgement.answer).plain());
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
            Some(path) => reading::decode(&contents(path)?)?.0.into_owned(),
            None => self.schedule.clone().unwrap_or_default(),
        };
        let judgement = Judgement::new(&puzzle, &text, &Corrections::default());
        Ok((puzzle, judgement))
    }
}

fn lines(puzzle: &Puzzle, judgement: &Judgement) -> [Text; 3] {
    let best = judgement.best.filter(|_| judgement.outcome.is_some());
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
        Ok(table) => Review::new(&Game::of_friend(&judgement.answer.schedule, 0), &table)
            .and_then(|review| review.first_mistake(puzzle, &table))
            .map_or_else(no_waste, |mistake| text::mistake(puzzle, &mistake)),
        Err(_) if judgement.key() == "best" => no_waste(),
        Err(_) => t!("review-ungraded"),
    }
}
