//! `bridge-torch solve`.

use std::io::{self, Write};
use std::process::ExitCode;

use super::CommandResult;
use super::input::PuzzleArguments;
use super::progress::with_progress_bar;
use crate::explain::twists::{Effects, Remedy};
use crate::explain::{Method, rounds};
use crate::export::{self, Solution};
use crate::puzzle::Puzzle;
use crate::schedule::Schedule;
use crate::solve::lineup::lineup;
use crate::solve::{Plan, Verdict, best_with, partial};
use crate::text;

/// Print the best schedule
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  bridge-torch solve 1 2 5 10 --torch 17
  bridge-torch solve 1 1 4 4 4 --capacity 3 --json
  bridge-torch solve 1 6 10 13 15 16 17 --explain
  bridge-torch solve '#names=Ann,Bo,Cy&times=1,3,6'
  bridge-torch solve --file people.csv --load 160")]
pub struct SolveCommand {
    /// Print one JSON object instead of a table
    #[arg(long)]
    json: bool,
    /// Say why it is best: round by round, on a bridge for two
    #[arg(long, conflicts_with = "json")]
    explain: bool,
    #[command(flatten)]
    puzzle: PuzzleArguments,
}

impl SolveCommand {
    pub fn run(&self, out: &mut dyn Write) -> CommandResult {
        let puzzle = self.puzzle.open()?;
        let best = with_progress_bar("Solving", |report| best_with(&puzzle, report));
        let total = best.as_ref().map(|best| best.duration(&puzzle));
        let verdict = Verdict::new(&puzzle, total);
        let partial = (!verdict.fits()).then(|| {
            with_progress_bar("Finding how many get across", |report| {
                partial(&puzzle, report)
            })
        });
        if self.json {
            let solution = Solution {
                plan: Plan::Best,
                schedule: best.as_ref(),
                best: total,
                partial: partial.as_ref(),
            };
            export::json(out, &puzzle, &solution)?;
        } else {
            write_verdict(out, &puzzle, verdict, partial.as_ref())?;
            if let Some(best) = &best {
                write_table(out, &puzzle, best)?;
                if self.explain {
                    explain(out, &puzzle)?;
                }
            }
            if let Some(partial) = &partial
                && !partial.is_empty()
            {
                writeln!(out, "\n{}:", text::plan_title(&puzzle, Plan::Most).plain())?;
                write_table(out, &puzzle, partial)?;
            }
        }
        Ok(if verdict.fits() {
            ExitCode::SUCCESS
        } else {
            ExitCode::FAILURE
        })
    }
}

/// Writes the verdict, with how many can get across and which twist is in the way if it is a failure.
fn write_verdict(
    out: &mut dyn Write,
    puzzle: &Puzzle,
    verdict: Verdict,
    partial: Option<&Schedule>,
) -> io::Result<()> {
    let most = partial.map(|partial| (partial.home(puzzle), partial.duration(puzzle)));
    let remedy = with_progress_bar("Trying without each twist", |report| {
        Remedy::find(puzzle, report)
    });
    let remedy = remedy.map(|remedy| text::remedy(puzzle, &remedy));
    let words = text::verdict(puzzle, verdict, most).then(remedy);
    writeln!(out, "{}", words.plain())
}

/// Writes a schedule as a table, under a blank line.
fn write_table(out: &mut dyn Write, puzzle: &Puzzle, schedule: &Schedule) -> io::Result<()> {
    writeln!(out)?;
    export::text(out, puzzle, schedule, &text::table_wording(puzzle))
}

fn explain(out: &mut dyn Write, puzzle: &Puzzle) -> io::Result<()> {
    let method = Method::of(puzzle);
    writeln!(out, "\n{}", text::method(puzzle, method).plain())?;
    if puzzle
        .twists()
        .iter()
        .any(|twist| !twist.kind().sets_journeys())
    {
        let effects = Effects::new(puzzle, &mut |_| ());
        writeln!(out, "{}", text::plain_plan(puzzle, &effects).plain())?;
        for &(rule, without) in &effects.without {
            let cost = text::cost(puzzle, effects.best, without);
            writeln!(out, "{}", text::rule(puzzle, rule).then(cost).plain())?;
        }
        if let Some(note) = text::costs_left_out(puzzle, &effects) {
            writeln!(out, "{}", note.plain())?;
        }
    }
    if method == Method::Pairs {
        for step in rounds::steps(&lineup(puzzle)) {
            writeln!(out, "{}", text::round(puzzle, &step).plain())?;
        }
    }
    Ok(())
}
