//! `bridge-torch solve`.

use std::io::Write;
use std::process::ExitCode;

use super::Outcome;
use super::input::PuzzleArguments;
use super::progress::watched;
use crate::format::export;
use crate::solve::{Verdict, best_with, most_across_with};

/// Print the best schedule
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  bridge-torch solve 1 2 5 10 --torch 17
  bridge-torch solve 1 1 4 4 4 --capacity 3 --json
  bridge-torch solve '#names=Ann,Bo,Cy&times=1,3,6'
  bridge-torch solve --file people.csv --load 160")]
pub struct Solve {
    #[command(flatten)]
    puzzle: PuzzleArguments,
    /// Print one JSON object instead of a table
    #[arg(long)]
    json: bool,
}

impl Solve {
    pub fn run(&self, out: &mut dyn Write) -> Outcome {
        let puzzle = self.puzzle.open()?;
        let best = watched("Solving", |report| best_with(&puzzle, report));
        let verdict = Verdict::new(&puzzle, best.as_ref().map(|best| export::total(&puzzle, best)));
        let most_across = if verdict.fits() {
            puzzle.people()
        } else {
            watched("Finding how many get across", |report| most_across_with(&puzzle, report))
        };
        if self.json {
            export::json(out, &puzzle, best.as_ref(), most_across)?;
        } else {
            let (headline, rest) = verdict.words(&puzzle, Some(most_across));
            writeln!(out, "{headline} {rest}")?;
            if let Some(best) = &best {
                writeln!(out)?;
                export::text(out, &puzzle, best)?;
            }
        }
        Ok(if verdict.fits() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}
