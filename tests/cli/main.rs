//! The command line, run as a user runs it. This file has the helpers, and the plain puzzles.

#![cfg(feature = "cli")]

mod answers;
mod both_banks;
mod twists;

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use bridge_torch::{Puzzle, Schedule, replay};
use serde_json::Value;

const BINARY: &str = env!("CARGO_BIN_EXE_bridge-torch");

/// What a run of the program left.
#[derive(Debug, PartialEq)]
struct Finished {
    status: i32,
    stdout: String,
    stderr: String,
}

impl Finished {
    /// A run that succeeded, printed this, and had nothing to note.
    fn quietly(stdout: &str) -> Self {
        Self {
            status: 0,
            stdout: stdout.into(),
            stderr: String::new(),
        }
    }
}

/// Runs the program with arguments that have no spaces of their own.
fn run(arguments: &str, input: &str) -> Finished {
    run_with(&arguments.split(' ').collect::<Vec<_>>(), input)
}

fn run_with(arguments: &[&str], input: impl Into<Vec<u8>>) -> Finished {
    let output = assert_cmd::Command::new(BINARY)
        .args(arguments)
        .write_stdin(input)
        .output()
        .unwrap();
    Finished {
        status: output.status.code().unwrap(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

/// A printed schedule, after checking that it gets everyone across in its stated total.
fn replayed(link: &str, json: &str) -> Value {
    let printed: Value = serde_json::from_str(json).unwrap();
    let crossings: Vec<Vec<u32>> = serde_json::from_value(printed["crossings"].clone()).unwrap();
    let schedule: Schedule = crossings.into_iter().collect();
    let outcome = replay(&Puzzle::from_link(link).unwrap(), &schedule).unwrap();
    assert!(outcome.finished);
    assert_eq!(outcome.total.to_string(), printed["total"].to_string());
    printed
}

#[test]
fn solve_prints_a_schedule_that_replays() {
    for (link, total) in [
        ("#times=10,1,5,2", 17),
        ("#times=1,1,4,4,4&capacity=3", 8),
        ("#times=1,2,5,10&weights=50,60,90,100&load=160", 19),
    ] {
        let Finished { status, stdout, .. } = run(&format!("solve {link} --json"), "");
        assert_eq!(
            (status, &replayed(link, &stdout)["total"]),
            (0, &total.into())
        );
    }
}

#[test]
fn solve_fails_when_nothing_fits() {
    let Finished { status, stdout, .. } = run("solve #times=1,2,5,10&torch=17 --torch 16", "");
    assert_eq!(status, 1);
    assert!(stdout.starts_with("The best takes 17 min: short by 1 min. Only 3 of the 4"));
    let Finished { status, stdout, .. } = run("solve 1 2 --capacity 1 --json", "");
    assert_eq!(status, 1);
    assert!(stdout.starts_with(r#"{"total":null,"fits":false,"crossings":[],"most_across":1,"#));
}

#[test]
fn solve_shows_how_the_most_get_across() {
    let out = run("solve 1 2 5 10 --torch 12", "").stdout;
    assert!(
        out.lines()
            .next()
            .unwrap()
            .ends_with("Only 3 of the 4 can get across, taking 8 min.")
    );
    let last: Vec<&str> = out.lines().last().unwrap().split_whitespace().collect();
    assert_eq!(
        last,
        ["3", "over", "A,", "B", "2", "8", "D", "A,", "B,", "C"]
    );
    let out = run("solve 1 2 5 10 --torch 12 --json", "").stdout;
    assert!(
        out.contains(r#""partial":{"total":8,"crossings":[[0,2],[0],[0,1]]}"#),
        "{out}"
    );
}

#[test]
fn invisible_marks_in_names_never_reach_the_terminal() {
    let link = "#names=%E2%80%8B,Bo%E2%80%8F,%D8%9CCy&times=1,2,5";
    for command in [
        "solve",
        "solve --explain",
        "solve --json",
        "list",
        "check --schedule BC-A",
    ] {
        let Finished { stdout, stderr, .. } = run(&format!("{command} {link}"), "");
        assert!(
            !stdout.is_empty() && !(stdout + &stderr).contains(['\u{200B}', '\u{200F}', '\u{61C}'])
        );
    }
    let printed = replayed(link, &run(&format!("solve --json {link}"), "").stdout);
    assert_eq!(printed["names"][1], "Bo\u{200F}");
}

#[test]
fn a_percent_encoded_link_is_read_and_a_mistyped_one_refused() {
    assert!(
        run("solve %23times%3D3%2C4%2C9", "")
            .stdout
            .contains("across in 16 min")
    );
    let Finished { status, stderr, .. } = run("solve #tims=3,4,9", "");
    assert!(
        status == 2 && stderr.contains("“tims” is not a known key"),
        "{stderr}"
    );
}

#[test]
fn weights_count_only_with_a_load() {
    let list = "name,time,weight\nA,1,50\nB,2,60\nC,5,90\nD,10,100\n";
    let Finished { stdout, stderr, .. } = run("solve --file -", list);
    assert!(stdout.contains("across in 17 min") && stderr.contains("weights were not used"));
    assert!(
        run("solve --file - --load 160", list)
            .stdout
            .contains("across in 19 min")
    );
}

#[test]
fn count_prints_digits_or_infinite() {
    assert_eq!(run("count 1 2 5 10 --torch 25", "").stdout, "922\n");
    assert_eq!(
        run("count 1 2 5 10 --torch 16", ""),
        Finished::quietly("0\n")
    );
    assert_eq!(run("count 0 2 5", "").stdout, "infinite\n");
}

#[test]
fn list_prints_every_schedule_quickest_first() {
    let link = "#times=1,2,5,10&torch=19";
    let out = run(&format!("list {link} --json"), "").stdout;
    let totals: Vec<_> = out
        .lines()
        .map(|line| replayed(link, line)["total"].as_u64())
        .collect();
    assert!(totals.len() == 14 && totals.is_sorted());
    assert_eq!(
        run("list 1 2 5 10 --limit 1", "").stdout,
        "17 min: → A, B ← A → C, D ← B → A, B\n"
    );
}

#[test]
fn judge_reads_standard_input() {
    assert_eq!(
        run("judge poj1700", "2\n3\n1 3 6\n1\n9\n").stdout,
        "10\n9\n"
    );
}

#[test]
fn bad_input_is_named_and_cannot_steer_the_terminal() {
    for (arguments, reason) in [
        ("solve 1 -2", "-2 is negative"),
        ("solve 1 2 --torch \x1b[2J", "is not a number"),
        ("solve 1 2 --load 9", "a load needs weights"),
        ("count --file missing\x1b[2J", "cannot read missing"),
        ("list 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1", "up to 16 people"),
        ("judge plain", "the input ends"),
    ] {
        let Finished {
            status,
            stdout,
            stderr,
        } = run(arguments, "");
        assert_eq!((status, stdout.as_str()), (2, ""), "{arguments}");
        assert!(
            stderr.contains(reason) && !stderr.contains('\x1b'),
            "{stderr}"
        );
    }
}

#[test]
fn a_closed_pipe_ends_an_endless_list_quietly() {
    let mut command = Command::new(BINARY);
    command
        .args(["list", "0", "1", "2"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    BufReader::new(child.stdout.take().unwrap())
        .read_line(&mut String::new())
        .unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn every_help_has_examples() {
    let help = run("--help", "").stdout;
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let commands: Vec<&str> = listed
        .map_while(|line| line.split_whitespace().next())
        .collect();
    assert!(
        help.contains("Examples:") && commands.contains(&"generate"),
        "{help}"
    );
    for command in commands.into_iter().filter(|&command| command != "help") {
        let help = run(&format!("{command} --help"), "").stdout;
        let (_, examples) = help.split_once("Examples:").expect(command);
        assert!(
            examples.contains(&format!("bridge-torch {command}")),
            "{command}"
        );
    }
}

#[test]
fn check_names_the_first_wasteful_or_illegal_crossing() {
    for (arguments, expected, words) in [
        ("--schedule AB-A-CD-B-AB", 0, "No crossing wastes time."),
        (
            "--schedule AB-A-AC-A-AD",
            1,
            "The first mistake is crossing 3",
        ),
        ("--schedule AB-A-AC-A-AD --torch 19", 0, "It takes 19 min."),
        ("--schedule AB-A", 1, "stops before everyone is across"),
        ("--schedule AB-C", 1, "Crossing 2 is not allowed"),
        ("--schedule A+Zed", 2, "“Zed”"),
    ] {
        let Finished {
            status,
            stdout,
            stderr,
        } = run(&format!("check 1 2 5 10 {arguments}"), "");
        assert!(
            status == expected && (stdout + &stderr).contains(words),
            "{arguments}"
        );
    }
}

#[test]
fn generate_prints_a_link_or_says_that_no_puzzle_fits() {
    let Finished {
        status,
        stdout: link,
        ..
    } = run("generate --level hard --people 7 --seed 3", "");
    let puzzle = Puzzle::from_link(&link).unwrap();
    assert_eq!((status, puzzle.times().len()), (0, 7));
    assert_eq!(puzzle.torch(), bridge_torch::best_total(&puzzle));
    let Finished { status, stderr, .. } = run("generate --level hard --people 5", "");
    assert!(status == 2 && stderr.contains("fewer than 6"));
}

#[test]
fn explain_prints_the_rounds_only_where_they_apply() {
    let out = run("solve 1 6 10 13 15 16 17 --explain", "").stdout;
    assert!(out.contains(
        "Round 1: F and G, together: 6 + 1 + 17 + 6 = 30 (escorted: 17 + 1 + 16 + 1 = 35)"
    ));
    assert!(out.ends_with("Round 3: A, B and C, to finish: 10 + 1 + 6 = 17. So far 75 min.\n"));
    let out = run("solve 1 1 4 4 4 --capacity 3 --explain", "").stdout;
    assert!(out.contains("Backhouse") && !out.contains("Round"));
}
