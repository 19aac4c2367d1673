//! `bridge-torch tell`.

use std::io::Write;
use std::process::ExitCode;

use super::CommandResult;
use super::input::PuzzleArguments;
use crate::locale::Locale;
use crate::text;

/// Print the puzzle in words, without its answer
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  bridge-torch tell 1 2 5 10 --torch 17
  bridge-torch tell --lang es \"$(bridge-torch generate --twists)\"")]
pub struct TellCommand {
    /// The language: en, es, zh, de or fr
    #[arg(long, value_name = "L", default_value = "en", value_parser = locale)]
    lang: Locale,
    #[command(flatten)]
    puzzle: PuzzleArguments,
}

impl TellCommand {
    pub fn run(&self, out: &mut dyn Write) -> CommandResult {
        // Notes and errors are in English, so the puzzle is opened first.
        let puzzle = self.puzzle.open()?;
        text::set_locale(self.lang, text::source(self.lang));
        writeln!(out, "{}", text::story(&puzzle).plain())?;
        Ok(ExitCode::SUCCESS)
    }
}

fn locale(tag: &str) -> Result<Locale, &'static str> {
    Locale::from_tag(tag).ok_or("the languages are en, es, zh, de and fr")
}
