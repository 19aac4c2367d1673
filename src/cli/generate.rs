//! `bridge-torch generate`.

use std::error::Error;
use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::process::ExitCode;

use super::CommandResult;
use crate::generate::{Day, Generator, Level, Request};
use crate::json;
use crate::puzzle::{Puzzle, parse_capacity};
use crate::text;

/// Print a new puzzle's link, from its #
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  bridge-torch generate --level hard --seed 7
  bridge-torch generate --twists --level easy --count 30 --json
  bridge-torch generate --twists --people 5 --total 60 --one-way
  bridge-torch solve \"$(bridge-torch generate --people 8)\"")]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub struct GenerateCommand {
    /// Add one to three twists, each of which matters
    #[arg(long)]
    twists: bool,
    /// Start some on the far bank, or have one end where they start
    #[arg(long)]
    both_banks: bool,
    /// [default: medium, or any level once a capacity, a total, or a size with twists or both banks is asked for]
    #[arg(long, value_enum)]
    level: Option<Level>,
    /// From 1 to 16 [default: from 4 for easy, 5 for medium, 6 for hard]
    #[arg(long, value_name = "N")]
    people: Option<usize>,
    /// How many people the bridge holds
    #[arg(long, value_name = "C", value_parser = parse_capacity)]
    capacity: Option<usize>,
    /// The best total, a whole number up to 100,000
    #[arg(long, value_name = "T")]
    total: Option<u32>,
    /// Every best schedule makes the same crossings, in some order
    #[arg(long)]
    one_way: bool,
    /// Puzzles with twists that have no schedule
    #[arg(long, conflicts_with_all = ["total", "one_way"])]
    unsolvable: bool,
    /// The page's puzzle for this day; number 1 was on 1 January 2026
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..),
        conflicts_with_all = ["twists", "both_banks", "level", "people", "capacity", "total", "one_way", "unsolvable", "seed", "count"])]
    day: Option<u16>,
    /// The same seed gives the same puzzles [default: a random one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// How many different puzzles to print, up to 100,000
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    count: u32,
    /// Print each as JSON, with its answer, its story and a prompt for a language model
    #[arg(long)]
    json: bool,
}

impl GenerateCommand {
    pub fn run(&self, out: &mut dyn Write) -> CommandResult {
        match self.day {
            Some(number) => self.print_day(out, Day(number))?,
            None => self.print_new_puzzles(out)?,
        }
        Ok(ExitCode::SUCCESS)
    }

    fn print_day(&self, out: &mut dyn Write, day: Day) -> Result<(), Box<dyn Error>> {
        let puzzle = text::day_puzzle(day).ok_or("that day has no puzzle")?;
        let id = format!("day-{}", day.number());
        self.print(out, &puzzle, &id, Some(day.level()))
    }

    fn print_new_puzzles(&self, out: &mut dyn Write) -> Result<(), Box<dyn Error>> {
        // The standard library's hasher has random keys, which saves a crate for one random number.
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(0));
        let request = Request {
            has_twists: self.twists || self.unsolvable,
            has_both_banks: self.both_banks,
            level: self.level,
            people: self.people,
            capacity: self.capacity,
            total: self.total,
            has_one_solution: self.one_way,
        }
        .or_medium();
        let mut generator = Generator::new(request, seed)?;
        for number in 1..=self.count {
            let puzzle = if self.unsolvable {
                generator.find_unsolvable()?
            } else {
                generator.find(&mut |_| ())?
            };
            let id = json::id(&request, self.unsolvable, seed, number);
            self.print(out, &puzzle, &id, request.level)?;
        }
        Ok(())
    }

    fn print(
        &self,
        out: &mut dyn Write,
        puzzle: &Puzzle,
        id: &str,
        level: Option<Level>,
    ) -> Result<(), Box<dyn Error>> {
        if self.json {
            json::write_generated(out, puzzle, id, level)
        } else {
            Ok(writeln!(out, "{}", puzzle.to_link())?)
        }
    }
}
