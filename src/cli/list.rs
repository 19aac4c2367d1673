//! `bridge-torch list`.

use std::io::{self, Write};
use std::process::ExitCode;

use super::input::PuzzleArguments;
use super::{CommandResult, report};
use crate::export;
use crate::puzzle::{Alike, Puzzle, Time};
use crate::schedule::{Schedule, goes_over};
use crate::solve::positions::schedules_with;
use crate::text::duration;

/// List the schedules that fit the torch, quickest first
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  bridge-torch list 1 2 5 10 --torch 19
  bridge-torch list 1 2 5 10 --torch 100 --limit 5 --json")]
pub struct ListCommand {
    /// Stop after this many
    #[arg(long, value_name = "N")]
    limit: Option<usize>,
    /// List only one of the schedules that differ by swapping alike people
    #[arg(long)]
    alike: bool,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    puzzle: PuzzleArguments,
}

impl ListCommand {
    pub fn run(&self, out: &mut dyn Write) -> CommandResult {
        let puzzle = self.puzzle.open()?;
        let alike = Alike::if_wanted(&puzzle, self.alike);
        let mut found = schedules_with(&puzzle, &alike)?.peekable();
        if found.peek().is_none() {
            report("note", "No schedule fits the torch.");
        }
        for (total, schedule) in found.take(self.limit.unwrap_or(usize::MAX)) {
            if self.json {
                export::json_line(out, total, &schedule)?;
            } else {
                write_line(out, &puzzle, total, &schedule)?;
            }
            // The next schedule may be long in coming.
            out.flush()?;
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn write_line(
    out: &mut dyn Write,
    puzzle: &Puzzle,
    total: Time,
    schedule: &Schedule,
) -> io::Result<()> {
    write!(out, "{}:", duration(puzzle, total).plain())?;
    for (index, people) in schedule.crossings().enumerate() {
        let names: Vec<String> = people
            .iter()
            .map(|&person| puzzle.label(person as usize))
            .collect();
        let arrow = if goes_over(index) { '→' } else { '←' };
        write!(out, " {arrow} {}", names.join(", "))?;
    }
    writeln!(out)
}
