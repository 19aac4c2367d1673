//! The command line, one command a file. docs/command-line.md describes it.

mod check;
mod contest;
mod count;
mod generate;
mod input;
mod judge;
mod list;
mod progress;
mod score;
mod solve;
mod tell;

use std::error::Error;
use std::fmt::Display;
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::printable::printable;

/// How a command ends, or why it could not do its work.
type Outcome = Result<ExitCode, Box<dyn Error>>;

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
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Solve(solve::Solve),
    Count(count::Count),
    List(list::List),
    Check(check::Check),
    Tell(tell::Tell),
    Judge(judge::Judge),
    Generate(generate::Generate),
    Score(score::Score),
}

/// Runs the command that the process was started with.
pub fn run() -> ExitCode {
    // clap quotes arguments in its messages, so they are made safe to show first.
    let arguments = Arguments::try_parse().unwrap_or_else(|error| {
        let safe = std::env::args_os().map(|argument| printable(&argument.to_string_lossy()));
        Arguments::try_parse_from(safe)
            .err()
            .unwrap_or(error)
            .exit()
    });
    let out = &mut BufWriter::new(io::stdout().lock());
    let outcome = match arguments.command {
        Command::Solve(command) => command.run(out),
        Command::Count(command) => command.run(out),
        Command::List(command) => command.run(out),
        Command::Check(command) => command.run(out),
        Command::Generate(command) => command.run(out),
        Command::Score(_) => score::Score::run(out),
        Command::Tell(command) => command.run(out),
        Command::Judge(command) => command.run(out),
    };
    let flushed = out.flush();
    match outcome.and_then(|status| Ok(flushed.map(|()| status)?)) {
        Ok(status) => status,
        Err(error) if is_closed_pipe(&*error) => ExitCode::SUCCESS,
        Err(error) => {
            report("error", error);
            ExitCode::from(BAD_INPUT)
        }
    }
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
