//! `bridge-torch solve`.

use std::io::{self, Write};
use std::process::ExitCode;

use super::Outcome;
use super::input::PuzzleArguments;
use super::progress::watched;
use crate::explain::twists::{Effects, Remedy};
use crate::explain::{Method, rounds};
use crate::export::{self, Solution};
use crate::puzzle::Puzzle;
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
pub struct Solve {
    /// Print one JSON object instead of a table
    #[arg(long)]
    json: bool,
    /// Say why it is best: round by round, on a bridge for two
    #[arg(long, conflicts_with = "json")]
    explain: bool,
    #[command(flatten)]
    puzzle: PuzzleArguments,
}

impl Solve {
    pub fn run(&self, out: &mut dyn Write) -> Outcome {
        let puzzle = self.puzzle.open()?;
        let best = watched("Solving", |report| best_with(&puzzle, report));
        let total = best.as_ref().map(|best| best.duration(&puzzle));
        let verdict = Verdict::new(&puzzle, total);
        let partial = (!verdict.fits()).then(|| {
            watched("Finding how many get across", |report| {
                partial(&puzzle, report)
            })
        });
        if self.json {
            let (schedule, partial) = (best.as_ref(), partial.as_ref());
            let solution = Solution {
                plan: Plan::Best,
                schedule,
                best: total,
                partial,
            };
            export::json(out, &puzzle, &solution)?;
        } else {
            let most = partial
                .as_ref()
                .map(|partial| (partial.home(&puzzle), partial.duration(&puzzle)));
            let remedy = watched("Trying without each twist", |report| {
                Remedy::find(&puzzle, report)
            });
            let remedy = remedy.map(|remedy| text::remedy(&puzzle, &remedy));
            writeln!(
                out,
                "{}",
                text::verdict(&puzzle, verdict, most).then(remedy).plain()
            )?;
            if let Some(best) = &best {
                writeln!(out)?;
                export::text(out, &puzzle, best, &text::table_wording(&puzzle))?;
                if self.explain {
                    explain(out, &puzzle)?;
                }
            }
            if let Some(partial) = partial.filter(|partial| !partial.is_empty()) {
                writeln!(
                    out,
                    "\n{}:\n",
                    text::plan_title(&puzzle, Plan::Most).plain()
                )?;
                export::text(out, &puzzle, &partial, &text::table_wording(&puzzle))?;
            }
        }
        Ok(if verdict.fits() {
            ExitCode::SUCCESS
        } else {
            ExitCode::FAILURE
        })
    }
}

fn explain(out: &mut dyn Write, puzzle: &Puzzle) -> io::Result<()> {
    let method = Method::of(puzzle);
    writeln!(out, "\n{}", text::method(puzzle, method).plain())?;
    if puzzle.twists().iter().any(|it| !it.kind().sets_journeys()) {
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
