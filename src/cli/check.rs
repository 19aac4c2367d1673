//! `bridge-torch check`.

use std::error::Error;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use super::input::{PuzzleArguments, contents, system_locale};
use super::{CommandResult, report};
use crate::game::{Game, Review};
use crate::json::{self, VerdictJson};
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
pub struct CheckCommand {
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

impl CheckCommand {
    pub fn run(&self, out: &mut dyn Write) -> CommandResult {
        let judged = self.judge();
        if self.json {
            let verdict = match &judged {
                Ok((_, judgement)) => VerdictJson::of(judgement),
                Err(error) => VerdictJson::refusal(error.as_ref()),
            };
            json::write_line(out, &verdict)?;
        }
        let (puzzle, judgement) = judged?;
        if let Err(Rejection::Unreadable(doubt)) = &judgement.result {
            let source = if self.schedule.is_some() {
                "--schedule"
            } else {
                "--schedule-file"
            };
            offer_draft(&puzzle, &judgement.attempt.schedule);
            return Err(format!("in {source}, {}", doubt.describe().plain()).into());
        }
        if !self.json {
            write_judgement(out, &puzzle, &judgement)?;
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
            Some(path) => {
                let bytes = contents(path)?;
                let (text, _) = read::decode(&bytes, system_locale())?;
                text.into_owned()
            }
            None => self.schedule.clone().unwrap_or_default(),
        };
        let answer = answer::read(&puzzle, &text);
        if self.puzzle.guess
            && let Some(draft) = answer.draft()
        {
            report("understood", as_argument(&puzzle, &draft.schedule));
        }
        let judgement = Judgement::new(&puzzle, &answer, self.puzzle.guess);
        Ok((puzzle, judgement))
    }
}

/// Shows the draft of an answer that was not understood for certain, if there is one.
fn offer_draft(puzzle: &Puzzle, draft: &Schedule) {
    if !draft.is_empty() {
        report("draft", as_argument(puzzle, draft));
        report(
            "note",
            "If that draft is right, pass it as --schedule, or add --guess.",
        );
    }
}

/// A schedule as `--schedule` takes it: in letters if they read back as it, and otherwise in JSON,
/// which always does.
fn as_argument(puzzle: &Puzzle, schedule: &Schedule) -> String {
    if puzzle.people() <= LETTERED_PEOPLE {
        let letters = write_moves(schedule).replace('-', " ");
        let answer = answer::read(puzzle, &letters);
        let reads_back = answer
            .attempt()
            .is_some_and(|attempt| attempt.schedule == *schedule);
        if answer.doubt.is_none() && reads_back {
            return letters;
        }
    }
    let crossings: Vec<&[u32]> = schedule.crossings().collect();
    serde_json::json!({ "crossings": crossings }).to_string()
}

/// Writes a line each for the verdict, the grade and the total that the answer claims.
fn write_judgement(out: &mut dyn Write, puzzle: &Puzzle, judgement: &Judgement) -> io::Result<()> {
    let mut lines = vec![text::judgement(puzzle, judgement)];
    if judgement.result.is_ok()
        && let Some(best) = judgement.best
    {
        let best_total = t!("best-total", total = text::duration(puzzle, best));
        let grade = (!judgement.attempt.says_none).then(|| grade(puzzle, judgement));
        lines.push(grade.unwrap_or_default().then(best_total));
    }
    lines.push(text::claim(puzzle, judgement));
    for line in lines.iter().filter(|line| !line.is_empty()) {
        writeln!(out, "{}", line.plain())?;
    }
    Ok(())
}

/// Names the first wasteful crossing, if the puzzle is small enough for a table of its positions.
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
