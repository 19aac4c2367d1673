//! `bridge-torch judge`, which answers a programming contest's input.
//!
//! `formats` has each contest's input and output, and `scanner` reads the input word by word.
//!
//! It may use `puzzle` and `solve`.

mod formats;
mod scanner;

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use super::CommandResult;
use super::input::contents;
use formats::Contest;

/// Answer a programming contest's input, read from standard input
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  echo 4 1 2 5 10 | bridge-torch judge plain
  bridge-torch judge uva10037 < input.txt")]
pub struct JudgeCommand {
    /// The contest's format
    format: Contest,
}

impl JudgeCommand {
    pub fn run(&self, out: &mut dyn Write) -> CommandResult {
        let input = contents(Path::new("-"))?;
        let input = str::from_utf8(&input).map_err(|_| "the input is not UTF-8 text")?;
        self.format.answer(input, out)?;
        Ok(ExitCode::SUCCESS)
    }
}
