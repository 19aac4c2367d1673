//! `bridge-torch judge`.

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use clap::ValueEnum;
use clap::builder::PossibleValue;

use super::Outcome;
use super::input::contents;
use crate::format::contest::{Contest, JudgeError};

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
        match self.format.judge(input, out) {
            Ok(()) => Ok(ExitCode::SUCCESS),
            Err(JudgeError::Output(error)) => Err(error.into()),
            Err(error) => Err(error.into()),
        }
    }
}

impl ValueEnum for Contest {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Uva10037, Self::Poj1700, Self::Plain, Self::Icpc2022s]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let (name, help) = match self {
            Self::Uva10037 => ("uva10037", "Cases of n and n times; gives totals and crossings"),
            Self::Poj1700 => ("poj1700", "Cases of n and n times; gives a total a line"),
            Self::Plain => ("plain", "n, then n times; gives the total"),
            Self::Icpc2022s => ("icpc2022s", "n and the capacity, then n times; gives the total"),
        };
        Some(PossibleValue::new(name).help(help))
    }
}
