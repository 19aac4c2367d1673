//! `bridge-torch judge`.

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use super::Outcome;
use super::input::contents;
use crate::cli::contest::Contest;

/// Answer a programming contest's input, read from standard input
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  echo 4 1 2 5 10 | bridge-torch judge plain
  bridge-torch judge uva10037 < input.txt")]
pub struct Judge {
    /// The contest's format
    format: Contest,
}

impl Judge {
    pub fn run(&self, out: &mut dyn Write) -> Outcome {
        let input = contents(Path::new("-"))?;
        let input = str::from_utf8(&input).map_err(|_| "the input is not UTF-8 text")?;
        self.format.judge(input, out)?;
        Ok(ExitCode::SUCCESS)
    }
}
