//! `bridge-torch count`.

use std::io::Write;
use std::process::ExitCode;

use super::Outcome;
use super::input::PuzzleArguments;
use super::progress::watched;
use crate::solve::positions::{Ways, count_with, ways};

/// Count the schedules that fit the torch
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  bridge-torch count 1 2 5 10
  bridge-torch count 1 2 5 10 --torch 100")]
pub struct Count {
    /// Count the different ways among the best schedules instead
    #[arg(long)]
    ways: bool,
    #[command(flatten)]
    puzzle: PuzzleArguments,
}

impl Count {
    pub fn run(&self, out: &mut dyn Write) -> Outcome {
        let puzzle = self.puzzle.open()?;
        match self.ways.then(|| ways(&puzzle)).transpose()? {
            Some(Ways::Exactly(ways)) => writeln!(out, "{ways}")?,
            Some(Ways::MoreThan(ways)) => writeln!(out, "more than {ways}")?,
            None => {
                writeln!(
                    out,
                    "{}",
                    watched("Counting", |report| count_with(&puzzle, report))?
                )?;
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}
