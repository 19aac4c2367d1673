//! `bridge-torch count`.

use std::io::Write;
use std::process::ExitCode;

use super::CommandResult;
use super::input::PuzzleArguments;
use super::progress::with_progress_bar;
use crate::puzzle::Alike;
use crate::solve::positions::{Table, Ways, count_with, ways_and_orders};

/// Count the schedules that fit the torch
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  bridge-torch count 1 2 5 10
  bridge-torch count 1 2 5 10 --torch 100
  bridge-torch count 1 1 1 1 1 1 --outnumber ABC-DEF --alike")]
pub struct CountCommand {
    /// Count the different ways among the best schedules instead
    #[arg(long)]
    ways: bool,
    /// Take people as one if swapping them changes no time, weight, start, goal or rule
    #[arg(long)]
    alike: bool,
    #[command(flatten)]
    puzzle: PuzzleArguments,
}

impl CountCommand {
    pub fn run(&self, out: &mut dyn Write) -> CommandResult {
        let puzzle = self.puzzle.open()?;
        let alike = Alike::if_wanted(&puzzle, self.alike);
        if self.ways {
            let table = Table::with_alike(&puzzle, &alike, &mut |_| ())?;
            let (ways, _) = ways_and_orders(&puzzle, &table);
            match ways {
                Ways::Exactly(ways) => writeln!(out, "{ways}")?,
                Ways::MoreThan(ways) => writeln!(out, "more than {ways}")?,
            }
        } else {
            let count =
                with_progress_bar("Counting", |report| count_with(&puzzle, &alike, report))?;
            writeln!(out, "{count}")?;
        }
        Ok(ExitCode::SUCCESS)
    }
}
