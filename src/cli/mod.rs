//! The command line, one command a file. docs/command-line.md describes it.
//!
//! This file parses the arguments, and turns a command's result into an exit status. `contest` is
//! the command `judge`. The commands share `input`, which opens the puzzle, and `progress`.
//!
//! It may use `json`, `text` and everything below them.

mod check;
mod contest;
mod count;
mod generate;
mod input;
mod list;
mod progress;
mod score;
mod solve;
mod tell;

use std::error::Error;
use std::fmt::Display;
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::Parser;

use crate::printable::printable;

/// How a command ends, or why it could not do its work.
type CommandResult = Result<ExitCode, Box<dyn Error>>;

const BAD_INPUT: u8 = 2;

/// Exact answers to the bridge-and-torch puzzle
#[derive(Parser)]
#[command(
    name = "bridge-torch",
    version,
    after_help = "\
Examples:
  bridge-torch solve 1 2 5 10
  bridge-torch count 1 2 5 10 --torch 19
  bridge-torch list '#times=1,2,5,10&torch=19' --limit 3
  bridge-torch check 1 2 5 10 --schedule 'AB A CD B AB'
  bridge-torch judge plain < input.txt
  bridge-torch generate --level hard

Exit status: 0 done; 1 nothing fits the torch (solve), or the schedule fails (check);
2 bad input, or past a limit."
)]
struct Arguments {
    #[command(subcommand)]
    command: Subcommand,
}

#[derive(clap::Subcommand)]
enum Subcommand {
    Solve(solve::SolveCommand),
    Count(count::CountCommand),
    List(list::ListCommand),
    Check(check::CheckCommand),
    Tell(tell::TellCommand),
    Judge(contest::JudgeCommand),
    Generate(generate::GenerateCommand),
    Score(score::ScoreCommand),
}

/// Runs the command that the process was started with.
pub fn run() -> ExitCode {
    let arguments = parse_arguments();
    let out = &mut BufWriter::new(io::stdout().lock());
    let result = match arguments.command {
        Subcommand::Solve(command) => command.run(out),
        Subcommand::Count(command) => command.run(out),
        Subcommand::List(command) => command.run(out),
        Subcommand::Check(command) => command.run(out),
        Subcommand::Generate(command) => command.run(out),
        Subcommand::Score(_) => score::ScoreCommand::run(out),
        Subcommand::Tell(command) => command.run(out),
        Subcommand::Judge(command) => command.run(out),
    };
    // What a command has written is flushed even if it then failed, but its own error comes first.
    let result = match (result, out.flush()) {
        (Ok(_), Err(error)) => Err(error.into()),
        (result, _) => result,
    };
    match result {
        Ok(status) => status,
        Err(error) if is_closed_pipe(&*error) => ExitCode::SUCCESS,
        Err(error) => {
            report("error", error);
            ExitCode::from(BAD_INPUT)
        }
    }
}

/// Ends the process if the arguments are wrong, or ask for help.
fn parse_arguments() -> Arguments {
    Arguments::try_parse().unwrap_or_else(|error| {
        // clap quotes arguments in its messages, so the message is made from ones that are safe to show.
        let safe = std::env::args_os().map(|argument| printable(&argument.to_string_lossy()));
        let safe_error = Arguments::try_parse_from(safe).err();
        safe_error.unwrap_or(error).exit()
    })
}

fn is_closed_pipe(error: &(dyn Error + 'static)) -> bool {
    error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// Writes a line to standard error. If that is closed, there is nobody left to tell.
fn report(kind: &str, message: impl Display) {
    _ = writeln!(io::stderr(), "{kind}: {}", printable(&message.to_string()));
}
