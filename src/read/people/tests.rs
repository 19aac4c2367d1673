//! Tests of lists, tables and puzzle files, each read as a pasted text is.

use proptest::prelude::*;

use super::*;
use crate::Setup;
use crate::export::puzzle_file;
use crate::note::{Note, Skipped};
use crate::puzzle::{Amount, Puzzle, Unit, limits};
use crate::read::check_size;
use crate::read::paste::read;
use crate::testing::{puzzles, seeded};

/// What was read, as a link. Weights are shown with a load of 0.
fn understood(bytes: impl AsRef<[u8]>) -> String {
    match read(bytes.as_ref()) {
        Ok(Reading { mut setup, .. }) => {
            setup.load = setup.load.or(setup.weights.as_ref().map(|_| Amount::ZERO));
            Puzzle::new(setup).unwrap().to_link()
        }
        Err(error) => error.to_string(),
    }
}

fn all_give(link: &str, texts: &[&str]) {
    let wrong = texts
        .iter()
        .map(|text| (text, understood(text)))
        .filter(|(_, got)| got != link);
    assert_eq!(wrong.collect::<Vec<_>>(), []);
}

#[test]
fn reads_bare_numbers() {
    all_give(
        "#times=3,4.5,12",
        &[
            "3 4.5 12",
            "3,4.5,12",
            "3, 4.5, and 12.",
            "3; 4,5; 12",
            "3 4,5 12",
            "3\t4,5\t12",
            "3\r4,5\r\r12",
            "[3,4.5,12]",
            "let times = vec![\n  3,\n  4.5,\n  1.2e1,\n];",
            "Times: 3, 4.5, 12 minutes",
            "Our walk\ntime\n3\n4,5\n12",
            "https://example.org/#times=3,4.5,12",
        ],
    );
}

#[test]
fn reads_names_typed_or_in_a_table() {
    all_give(
        "#names=Eve,Li%20Na&times=3,4.5",
        &[
            "Eve 3, Li Na 4.5",
            "Eve 3 Li Na 4,5",
            "Eve 3 min, Li Na 4.5 min",
            "Eve: 3 min\nLi Na: 4,5 min",
            "1. Eve - 3\n2. Li Na - 4.5",
            "- Eve (3 min)\n- Li Na (4.5 min)",
            r#"{"Eve": 3, "Li Na": 4.5}"#,
            r#"[("Eve", 3), ("Li Na", 4.5)]"#,
            "Name Time\nEve 3\nLi Na 4.5",
            "Eve,3\nLi Na,\"4,5\"",
            "1;Eve;3\n2;Li Na;4,5",
            "Kto;Czas\nEve;3\nLi Na;4,5",
            "sep=;\nTrip 2;;\n\nAge;Crossing time;Who\n9;3;Eve\n;;\n8;4,5;Li Na\n;7,5;Total",
            "| Name | Time |\n|---|---|\n| Eve | 3 |\n| Li Na | 4.5 |",
            "Eve\tLi Na\n3\t4.5",
            "Name,Eve,Li Na\nTime,3,4.5",
        ],
    );
}

#[test]
fn a_name_may_end_in_a_number() {
    let texts = [
        "Kid 1,5\nKid 2,8",
        "Kid 1\t5\nKid 2\t8",
        "Kid 1: 5, Kid 2: 8",
    ];
    all_give("#names=Kid%201,Kid%202&times=5,8", &texts);
}

#[test]
fn reads_weights() {
    all_give(
        "#names=Eve,Al&times=3,4&weights=55,80&load=0",
        &[
            "kg,name,time\n55,Eve,3\n80,Al,4",
            "Eve: 3 min, 55 kg\nAl: 4 min, 80 kg",
            "Name  Time  Weight\nEve   3     55\nAl    4     80",
            "Eve;55 kg;3\nAl;80 kg;4",
            "Name\tEve\tAl\nTime\t3\t4\nWeight\t55\t80",
        ],
    );
}

#[test]
fn converts_to_the_smallest_unit() {
    all_give(
        "#times=90,45,3600&unit=s",
        &[
            "1:30 0:45 1:00:00",
            "1.5min, 45s, 1h",
            "1 min 30 s, 45 s, 1 h",
            "time (s)\n90\n45\n1 h",
        ],
    );
}

#[test]
fn reads_every_encoding() {
    let text = "name,time\r\nŠárka,3\r\n";
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let marked = format!("\u{FEFF}{text}");
    let encoded: [Vec<u8>; 6] = [
        utf16(text, u16::to_le_bytes),
        utf16(text, u16::to_be_bytes),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        marked.clone().into(),
        b"name,time\r\n\x8A\xE1rka,3\r\n".into(),
    ];
    for bytes in encoded {
        assert_eq!(understood(bytes), "#names=%C5%A0%C3%A1rka&times=3");
    }
}

#[test]
fn refuses_with_the_cause_and_the_place() {
    let cases = [
        ("", "there are no times"),
        ("3 4\r\n7 -2", "line 2, column 3: -2 is negative"),
        ("3 4x", "line 1, column 3: “4x” is not a number"),
        ("NaN\n3", "line 1, column 1: “NaN” is not a number"),
        (
            "[[3, 55], [4, 80]]",
            "line 1, column 1: the groups could be",
        ),
        ("3,,4", "line 1, column 3: a time is missing"),
        (
            "3 1,200",
            "line 1, column 3: 1,200 could have a decimal mark",
        ),
        (
            "3,5 1.200",
            "line 1, column 5: 1.200 could have a decimal mark",
        ),
        ("3 1 000", "line 1, column 5: 000 could be thousands"),
        ("3,5", "line 1, column 1: 3,5 could be one number or two"),
        (
            "1, 3,5, 9",
            "line 1, column 4: 3,5 could be one number or two",
        ),
        ("1:30 2", "line 1, column 6: this time could be in any unit"),
        ("1:75", "line 1, column 1: “1:75” is not a time"),
        ("Eve\nAl 3", "line 1, column 1: “Eve” is not a number"),
        (
            "Eve 3 55\nAl 4 80",
            "line 1, column 7: some times have a name",
        ),
        ("Eve,\nAl,3\nJo,4", "line 1, column 2: Eve has no time"),
        (
            "name,time\r\n\r\nEve,3\r\nAl,",
            "line 4, column 2: Al has no time",
        ),
        (
            "name,time\nEve,3,5",
            "line 2, column 3: the row has more cells",
        ),
        (
            "time,name\n3,\"Eve\n4,Al",
            "line 2, column 1: a quote is never closed",
        ),
        (
            "name,weight\nEve,55\nAl,80",
            "line 1, column 1: no column holds crossing times",
        ),
        (
            "name,time (ms)\nEve,55",
            "line 1, column 2: “time (ms)” is not in s",
        ),
        (
            "name,time,kg\nEve,3,\nAl,4,80",
            "line 2, column 2: this person has no weight",
        ),
        (
            "3\t55\n4\t80",
            "line 1, column 2: more than one column could be the times",
        ),
        (
            "\x1b[2JEve: 3",
            "line 1, column 1: the name “\u{FFFD}[2JEve” has a control",
        ),
        ("\x7fELF\x02\x01\0\0", "this is a binary file"),
        (
            r#"{"format":"bridge-torch","version":999,"times":{}}"#,
            "the file is version 999",
        ),
        (
            r#"{"format":"bridge-torch","version":1,"times":[-1]}"#,
            "line 1, column 47: -1 is neg",
        ),
    ];
    let messages = cases.map(|(text, start)| (understood(text), start));
    let wrong: Vec<_> = messages
        .iter()
        .filter(|(got, start)| !got.starts_with(start))
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn says_what_is_worth_a_look() {
    let reading = read(b"Our walk\n2 8 9").unwrap();
    assert!(reading.first_may_be_count && !reading.states_unit && !reading.is_whole);
    assert_eq!(
        reading.notes,
        [Note::Skipped {
            line: 1,
            text: "Our walk".into(),
            kind: Skipped::Title
        }]
    );
    assert!(!read(b"3 8 9").unwrap().first_may_be_count);
}

#[test]
fn holds_the_limits() {
    let crowd = "1 ".repeat(limits::PEOPLE);
    assert_eq!(
        read(crowd.as_bytes()).unwrap().setup.times.len(),
        limits::PEOPLE
    );
    assert!(understood(crowd + "1").ends_with("the limit is 1,000,000"));
    assert!(check_size(256 << 20).is_ok() && check_size((256 << 20) + 1).is_err());
    let deep = format!(r#"{{"format":{}"#, "[".repeat(200_000));
    assert!(understood(deep).starts_with("line 1, column 200010: the puzzle file is damaged"));
}

/// The runs are so long that a reader which scanned one again for each of its members would hang.
#[test]
fn a_long_run_of_separators_holds_nobody() {
    for run in [",", ";", "\t", "|", " ", "\n", "\r\n", "\"\"", "[]", ", \n"] {
        assert_eq!(
            understood(format!("3{}\n4", run.repeat(1_500_000))),
            "#times=3,4",
            "{run:?}"
        );
    }
}

#[test]
fn reads_people_across_until_a_row_is_too_long() {
    for (name_label, time_label, separator) in [("", "", "\t"), ("Name,", "Time,", ",")] {
        let across = |people: u32| {
            let row = |prefix| {
                (1..=people)
                    .map(|n| format!("{prefix}{n}"))
                    .collect::<Vec<_>>()
            };
            let names = row("P").join(separator);
            let times = row("").join(separator);
            format!("{name_label}{names}\n{time_label}{times}")
        };
        let Setup { names, times, .. } = read(across(130_000).as_bytes()).unwrap().setup;
        assert!(times.into_iter().eq((1..=130_000).map(Amount::whole)));
        assert_eq!(names.unwrap()[129_999], "P130000");
        let refusal = understood(across(150_000));
        assert!(
            refusal.starts_with("line 1, column 1: the row is longer than 1 MB;"),
            "{refusal}"
        );
    }
    assert!(understood("12,".repeat(400_000) + "4x").ends_with("“4x” is not a number"));
}

/// Bytes that get past the first checks: scraps of every kind of list, in any order.
fn scraps() -> impl Strategy<Value = Vec<u8>> {
    let start = r#"(|name,time,kg\n|#times=|\{"format":"bridge-torch","version":1,"times":)"#;
    let scrap = r#"([0-9]{1,4}|[,;\t\n\r :."=\[\](){}e−é-]|[,\n ]|time|min|s|h|kg|Al|\PC)"#;
    prop::string::bytes_regex(&format!("{start}{scrap}{{0,16}}")).unwrap()
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn any_bytes_are_a_puzzle_or_a_printable_refusal(
        bytes in prop_oneof![1 => any::<Vec<u8>>(), 9 => scraps()],
    ) {
        match read(&bytes) {
            Ok(Reading { setup, is_whole, .. }) => {
                let list = Setup { weights: None, ..setup };
                prop_assert!(is_whole || Puzzle::new(list).is_ok());
            }
            Err(error) => prop_assert!(!error.to_string().contains(crate::printable::is_control)),
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_saved_puzzle_opens_whole(
        puzzle in puzzles(6),
        names in prop::collection::vec("[\\pL\\pS\"\\\\, ]{0,40}", 6),
        unit in prop::sample::select(&Unit::ALL[..]),
        torch in prop::option::of(0..=limits::TORCH.thousandths()),
    ) {
        let names = Some(names[..puzzle.people()].to_vec());
        let torch = torch.map(Amount::from_thousandths);
        let puzzle = Puzzle::new(Setup { names, torch, unit, ..puzzle.to_setup() }).unwrap();
        let mut file = Vec::new();
        puzzle_file(&mut file, &puzzle).unwrap();
        let reading = read(&file).unwrap();
        prop_assert!(reading.is_whole && reading.notes.is_empty());
        prop_assert_eq!(Puzzle::new(reading.setup).unwrap(), puzzle);
    }
}
