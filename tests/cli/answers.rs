//! `tell`, `check --json`, `score`, and riddles in words.

use std::fs;
use std::path::Path;

use assert_cmd::Command;
use serde_json::{Value, json};

use crate::{BINARY, Finished, run_with};

fn check(puzzle: &str, answer: impl Into<Vec<u8>>) -> (i32, Value) {
    let Finished { status, stdout, .. } =
        run_with(&["check", puzzle, "--schedule-file", "-", "--json"], answer);
    (status, serde_json::from_str(&stdout).unwrap())
}

#[test]
fn check_gives_each_verdict_with_its_status() {
    for (puzzle, answer, status, verdict) in [
        ("1 2 5 10", "AB A CD B AB", 0, "best"),
        ("1 2 5 10", "AB A AC A AD", 1, "slower"),
        ("#times=1,2,5,10&torch=19", "AB A AC A AD", 0, "slower"),
        ("1 2 5 10", "AB A", 1, "unfinished"),
        ("1 2 5 10", "AB C", 1, "illegal"),
        ("1 2 5 10", "It cannot be done.", 2, "unreadable"),
        ("1 2 x", "AB", 2, "unreadable"),
    ] {
        let (got, json) = check(puzzle, answer);
        assert_eq!(
            (got, &json["verdict"], &json["fits"]),
            (status, &json!(verdict), &json!(status == 0)),
            "{answer}"
        );
    }
}

#[test]
fn an_answer_of_none_is_checked_as_a_claim_and_not_as_an_empty_schedule() {
    for (puzzle, reply) in [
        ("#times=1,2,5&capacity=1", ""),
        (
            "#times=1,2,5,10&torch=17",
            " But there is one.\nThe best takes 17 min.",
        ),
        (
            "#times=1,2,5,10&torch=15",
            " There is one, but none that fits the torch.\nThe best takes 17 min.",
        ),
    ] {
        let checked = run_with(&["check", puzzle, "--schedule-file", "-"], "Answer: none");
        let expected = format!("The text says that there is no schedule.{reply}\n");
        assert_eq!(checked.stdout, expected);
    }
}

#[test]
fn check_names_the_fault_and_the_claim_in_any_encoding() {
    let answer = "\u{FEFF}Here goes.\r\n1. A and B cross\r\n2. C returns\r\nTotal: 7 minutes";
    let bytes: Vec<u8> = answer.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let reason =
        "crossing 2 is not allowed: C is on the near bank, and the torch is on the far one";
    let expected = json!({
        "verdict": "illegal", "crossings": [[0, 1], [2]], "total": null, "best": 17, "fits": false,
        "claimed": 7, "fault": { "crossing": 2, "line": 3, "reason": reason },
    });
    assert_eq!(check("1 2 5 10", bytes), (1, expected));
}

#[test]
fn a_drafted_answer_is_refused_with_letters_that_can_be_passed_back() {
    let answer = "Ann and Bo shuffle over, and Ann jogs back.";
    let (status, json) = check("Ann 1, Bo 2, Cy 5", answer);
    assert_eq!(
        (status, &json["verdict"], &json["crossings"], &json["draft"]),
        (2, &json!("unreadable"), &json!([]), &json!([[0, 1], [0]]))
    );
    // With these names, letters would be taken for initials.
    for (puzzle, draft) in [
        ("Ann 1, Bo 2, Cy 5", "AB A"),
        ("Bo 2, Ann 1, Cy 5", r#"{"crossings":[[0,1],[1]]}"#),
    ] {
        let Finished { stderr, .. } = run_with(&["check", puzzle, "--schedule", answer], "");
        assert!(stderr.starts_with(&format!("draft: {draft}\n")), "{stderr}");
        let Finished {
            status,
            stdout,
            stderr,
        } = run_with(&["check", puzzle, "--schedule", answer, "--guess"], "");
        assert_eq!((status, stderr), (1, format!("understood: {draft}\n")));
        assert_eq!(
            run_with(&["check", puzzle, "--schedule", draft], "").stdout,
            stdout
        );
    }
}

#[test]
fn a_told_puzzle_is_solved_and_with_one_more_sentence_is_only_a_draft() {
    let link = "#names=Ann,Bo,Cy,Di&times=1,2,5,10&apart=CD";
    let words = run_with(&["tell", link], "").stdout;
    assert!(!words.contains("19"));
    let Finished {
        status,
        stdout: solved,
        stderr,
    } = run_with(&["solve", "--file", "-"], words.clone());
    assert!(
        status == 0 && solved.contains("across in 19 min"),
        "{solved}"
    );
    assert!(
        stderr.contains("Cy and Di will not cross together. Ann takes 1 min."),
        "{stderr}"
    );

    let riddle = words + "Bo refuses to go first.";
    for command in ["solve", "count", "list", "tell"] {
        let Finished {
            status,
            stdout,
            stderr,
        } = run_with(&[command, "--file", "-"], riddle.clone());
        assert_eq!((status, &*stdout), (2, ""));
        assert!(stderr.contains(&format!("draft: {link}\n")), "{stderr}");
    }
    let Finished {
        status,
        stdout,
        stderr,
    } = run_with(&["solve", "--file", "-", "--guess"], riddle);
    assert_eq!((status, stdout), (0, solved));
    assert!(stderr.starts_with("understood: "), "{stderr}");
}

#[test]
fn score_takes_no_other_puzzle_in_the_place_of_a_line_s_own() {
    for (link, cause) in [
        ("#time=3,4", "“time” is not"),
        ("", "times are missing"),
        ("#torch=17", "times are missing"),
        ("#times=1,2,5,10&capcity=3", "“capcity” is not"),
    ] {
        let line = json!({"link": link, "answer": "ANSWER: AB A CD B AB"}).to_string();
        let scored: Value = serde_json::from_str(&run_with(&["score"], line).stdout).unwrap();
        assert_eq!(scored["correct"], false, "{link}");
        assert!(
            scored["fault"]["reason"].as_str().unwrap().contains(cause),
            "{scored}"
        );
    }
}

#[test]
fn score_sums_up_by_level_and_by_size() {
    let line = |level: &str, times: &str, answer: &str| {
        json!({"level": level, "link": format!("#times={times}"), "answer": answer}).to_string()
    };
    let lines = [
        line("hard", "1,2,5", "Answer: AB"),
        line("easy", "1,2", "Answer: AB"),
        line("hard", "3,4", "Answer: AB"),
    ];
    let Finished { stdout, stderr, .. } = run_with(&["score"], lines.join("\n"));
    assert!(
        stdout.starts_with(r#"{"level":"hard","verdict":"unfinished""#),
        "{stdout}"
    );
    assert_eq!(
        stderr,
        "score: 2 of 3 correct (2 best, 1 unfinished)\n\
         level easy: 1 of 1 correct (1 best)\n\
         level hard: 1 of 2 correct (1 best, 1 unfinished)\n\
         size 2: 2 of 2 correct (2 best)\n\
         size 3: 0 of 1 correct (1 unfinished)\n"
    );
}

#[test]
#[cfg(unix)]
fn the_manual_s_example_scores_a_thousand_answers() {
    let manual =
        fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/command-line.md")).unwrap();
    let example = manual
        .split("## Scoring answers")
        .nth(1)
        .unwrap()
        .split("```")
        .nth(1)
        .unwrap();
    let example = example
        .strip_prefix("sh")
        .unwrap()
        .replace("--level hard", "--level easy")
        .replace("your-program", r#"sed 's/^{/{"answer":"ANSWER: none",/'"#);
    let folder = Path::new(BINARY).parent().unwrap();
    let path = format!("{}:{}", folder.display(), std::env::var("PATH").unwrap());
    let output = Command::new("sh")
        .args(["-ec", &example])
        .env("PATH", path)
        .current_dir(env!("CARGO_TARGET_TMPDIR"))
        .output()
        .unwrap();
    let summary = String::from_utf8(output.stderr).unwrap();
    assert!(
        summary.contains("0 of 1000 correct (1000 unfinished)"),
        "{summary}"
    );
}

#[test]
fn prompts_give_nothing_away_and_their_answers_are_scored_line_by_line() {
    let lines = |arguments: &[&str], input: String| -> Vec<Value> {
        run_with(arguments, input)
            .stdout
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    };
    let made = |kind| lines(&["generate", kind, "--seed", "1", "--json"], String::new()).remove(0);
    let solvable = made("--twists");
    let unsolvable = made("--unsolvable");
    assert_eq!(
        (&solvable["level"], &unsolvable["total"]),
        (&json!("medium"), &Value::Null)
    );
    assert!(!solvable["prompt"].as_str().unwrap().contains("torch lasts"));

    let crossings: Vec<Vec<u8>> = serde_json::from_value(solvable["crossings"].clone()).unwrap();
    let letter = |&person: &u8| char::from(b'A' + person);
    let best: Vec<String> = crossings
        .iter()
        .map(|people| people.iter().map(letter).collect())
        .collect();
    let line = |puzzle: &Value, answer: &str| {
        json!({"id": puzzle["id"], "link": puzzle["link"], "answer": answer}).to_string()
    };
    let input = [
        line(
            &solvable,
            &format!(
                "ANSWER: none\nNo, A and B cross.\n**ANSWER: {}**",
                best.join(" ")
            ),
        ),
        line(&solvable, "ANSWER: none"),
        "{\"id\":7".into(),
        line(&unsolvable, "ANSWER: none"),
        line(&unsolvable, "ANSWER: AZ"),
        line(&solvable, solvable["prompt"].as_str().unwrap()),
    ];
    let scored = lines(&["score"], input.join("\n"));
    let brief: Vec<Value> = scored
        .iter()
        .map(|line| json!([line["id"], line["verdict"], line["correct"]]))
        .collect();
    let expected = json!([
        ["medium-twists-1-1", "best", true],
        ["medium-twists-1-1", "unfinished", false],
        [null, "unreadable", false],
        ["none-medium-twists-1-1", "unfinished", true],
        ["none-medium-twists-1-1", "unreadable", false],
        ["medium-twists-1-1", "unreadable", false]
    ]);
    assert_eq!(json!(brief), expected);
}

#[test]
fn a_day_s_number_names_its_puzzle() {
    let link = run_with(&["generate", "--day", "363"], "").stdout;
    assert_eq!(
        Some(link.trim()),
        include_str!("../data/released-days.txt").lines().nth(362)
    );
    assert_eq!(
        run_with(&["tell", "#day=363"], "").stdout,
        run_with(&["tell", link.trim()], "").stdout
    );
}
