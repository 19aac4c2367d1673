//! `bridge-torch generate`.

use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::process::ExitCode;

use super::Outcome;
use crate::generate::{Level, generate};

/// Print a new puzzle's link, from its #
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  bridge-torch generate --level hard --seed 7
  bridge-torch solve \"$(bridge-torch generate --people 8)\"")]
pub struct Generate {
    /// From 1 to 16 [default: 4 for easy, 5 for medium, 6 for hard]
    #[arg(long, value_name = "N")]
    people: Option<usize>,
    #[arg(long, value_enum, default_value_t = Level::Medium)]
    level: Level,
    /// The same seed gives the same puzzle [default: a random one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
}

impl Generate {
    pub fn run(&self, out: &mut dyn Write) -> Outcome {
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(0));
        let puzzle = generate(self.level, self.people.unwrap_or(self.level.usual_people()), seed)?;
        writeln!(out, "{}", puzzle.to_link())?;
        Ok(ExitCode::SUCCESS)
    }
}
