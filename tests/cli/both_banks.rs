//! People on both banks, and alike people.

use crate::{Finished, run};

const TEXTBOOK: &str = "1 1 1 1 1 1 --outnumber ABC-DEF";

#[test]
fn flags_set_who_starts_on_the_far_bank_and_who_stays() {
    let Finished { status, stdout, .. } = run("solve 1 2 5 10 --far D", "");
    assert_eq!(status, 0);
    assert!(stdout.starts_with("Everyone is home in 16 min"), "{stdout}");
    let last_row = stdout.lines().last().unwrap();
    assert!(last_row.ends_with("16  D          A, B, C"), "{stdout}");
    assert!(
        run("solve 1 2 5 10 --stay A --json", "")
            .stdout
            .starts_with(r#"{"total":13,"fits":true,"#)
    );
}

#[test]
fn the_most_across_counts_those_who_are_home() {
    let Finished { status, stdout, .. } = run("solve 1 2 5 10 --stay A --torch 3 --json", "");
    assert_eq!(status, 1);
    assert!(
        stdout.contains(
            r#""most_across":2,"plan":"best","best":13,"partial":{"total":2,"crossings":[[1]]}"#
        ),
        "{stdout}"
    );
}

#[test]
fn a_bad_value_names_the_person() {
    for (flags, message) in [
        ("--far E", "names E, which is nobody’s letter"),
        ("--stay BB", "names B twice"),
    ] {
        let Finished { status, stderr, .. } = run(&format!("solve 1 2 5 10 {flags}"), "");
        assert!(status == 2 && stderr.contains(message), "{stderr}");
    }
}

#[test]
fn a_rule_that_is_broken_at_the_start_is_placed_on_its_bank() {
    let out = run("solve 1 2 5 --far C --timid C", "").stdout;
    assert!(
        out.contains("is broken on the far bank before anyone moves"),
        "{out}"
    );
}

#[test]
fn only_a_file_of_version_3_has_both_banks() {
    let file = |version| {
        format!(r#"{{"format":"bridge-torch","version":{version},"times":[1,2,5,10],"far":"D"}}"#)
    };
    assert!(
        run("solve --file -", &file(3))
            .stdout
            .contains("home in 16 min")
    );
    let Finished { stdout, stderr, .. } = run("solve --file -", &file(2));
    assert!(stdout.contains("across in 17 min") && stderr.contains("needs a file of version 3"));
}

#[test]
fn a_schedule_ends_when_everyone_is_home_wherever_the_torch_is() {
    let check = |moves| run(&format!("check 1 2 --stay A --json --schedule {moves}"), "").stdout;
    assert!(check("AB-A").starts_with(r#"{"verdict":"slower""#));
    assert!(check("AB").starts_with(r#"{"verdict":"unfinished""#));
    assert!(check("B-B").contains("everyone is already home"));
}

#[test]
fn alike_people_are_one_only_when_that_is_asked_for() {
    assert_eq!(run(&format!("count {TEXTBOOK}"), "").stdout, "8100\n");
    assert_eq!(run(&format!("count {TEXTBOOK} --alike"), "").stdout, "4\n");
    assert_eq!(
        run(&format!("list {TEXTBOOK} --alike"), "")
            .stdout
            .lines()
            .count(),
        4
    );
}

#[test]
fn a_new_puzzle_on_both_banks_has_a_prompt_that_says_where_people_start() {
    let out = run("generate --both-banks --seed 1 --json", "").stdout;
    assert!(out.contains(r#""id":"medium-bothbanks-1-1""#), "{out}");
    assert!(
        out.contains("gets everyone home") && !out.contains("Everyone starts on the near bank")
    );
}
