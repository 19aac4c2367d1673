//! Twists and the generator, from the command line.

use std::collections::HashSet;

use bridge_torch::Puzzle;
use serde_json::Value;

use crate::{Finished, replayed, run};

#[test]
fn flags_add_twists_and_replace_those_of_their_kind() {
    let out = run("solve #times=1,2,5,10&apart=AB --apart CD --json", "").stdout;
    let printed = replayed("#times=1,2,5,10&apart=CD", &out);
    assert_eq!(
        (&printed["total"], &printed["apart"]),
        (&19.into(), &"CD".into())
    );
    assert_eq!(
        run("count 1 1 1 1 --carriers A --guard B-C-A --guard C-D-A", "").stdout,
        "2\n"
    );
    assert_eq!(run("count 1 2 5 10 --apart AB --ways", "").stdout, "2\n");
    assert_eq!(
        run("count 1 2 5 10 --weights 50,60,90,100 --load 160", "").stdout,
        "6\n"
    );
    let Finished { status, stderr, .. } = run("list 1 2 --timid C", "");
    assert_eq!(
        (status, &*stderr),
        (
            2,
            "error: the twist on who is never alone names C, which is nobody’s letter\n"
        )
    );
}

#[test]
fn only_a_file_of_version_2_has_twists() {
    let file = |version| {
        format!(
            r#"{{"format":"bridge-torch","version":{version},"times":[1,2,5,10],"apart":"CD"}}"#
        )
    };
    assert_eq!(run("count --file -", &file(2)), Finished::quietly("6\n"));
    let Finished { stdout, stderr, .. } = run("count --file -", &file(1));
    assert!(stdout == "2\n" && stderr.contains("apart"));
}

#[test]
fn an_impossible_puzzle_says_why_and_how_far_one_can_get() {
    let Finished { status, stdout, .. } =
        run("solve 1 1 1 1 1 1 1 1 --outnumber ABCD-EFGH --timid A", "");
    assert_eq!(status, 1);
    let verdict = stdout.lines().next().unwrap();
    assert!(verdict.contains("of the 8 can get across"), "{verdict}");
    assert!(
        verdict
            .ends_with("without the twist “A, B, C and D are never outnumbered by E, F, G and H”.")
    );
    assert_eq!(
        run("solve 1 2 3 --outnumber A-BC", "").stdout,
        "It is impossible, with any torch. The rule “A is never outnumbered by B and C” is broken on the near bank before anyone moves.\n"
    );
}

#[test]
fn an_illegal_crossing_names_the_rule_the_people_and_the_place() {
    let Finished { status, stdout, .. } = run(
        "check #names=Al,Wolf,Goat,Kale&times=1,1,1,1&guard=B-C-A --schedule Al+Kale",
        "",
    );
    assert_eq!(status, 1);
    assert_eq!(
        stdout,
        "Crossing 1 is not allowed: Wolf would be left with Goat on the near bank, against the rule “Wolf is never with Goat unless Al is there”.\n"
    );
}

#[test]
fn a_batch_has_different_puzzles_with_their_answers_and_stories() {
    let Finished { status, stdout, .. } = run(
        "generate --twists --total 40 --one-way --seed 3 --count 20 --json",
        "",
    );
    let mut links = HashSet::new();
    for line in stdout.lines() {
        let link = serde_json::from_str::<Value>(line).unwrap()["link"]
            .as_str()
            .unwrap()
            .to_owned();
        let printed = replayed(&link, line);
        assert_eq!(
            (&printed["total"], &printed["ways"]),
            (&40.into(), &1.into())
        );
        let puzzle = Puzzle::from_link(&link).unwrap();
        assert!(
            printed["story"]
                .as_str()
                .unwrap()
                .contains(&format!("B takes {} min", puzzle.times()[1]))
        );
        links.insert(link);
    }
    assert_eq!((status, links.len()), (0, 20));
}

#[test]
fn a_request_that_finds_nothing_says_so() {
    let Finished {
        status,
        stdout,
        stderr,
    } = run("generate --twists --people 1", "");
    assert_eq!((status, &*stdout), (2, ""));
    assert!(stderr.contains("no such puzzle was found"));
}

#[test]
fn the_seeds_of_release_5341eb2_give_what_they_gave() {
    for line in include_str!("../data/released-seeds.txt").lines() {
        let (flags, released) = line.split_once(": ").unwrap();
        let out = run(&format!("generate {flags}"), "").stdout;
        assert_eq!(
            out.lines().collect::<Vec<_>>().join(" "),
            released,
            "{flags}"
        );
    }
}
