use std::fmt::Write;

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::format::Locale;
use crate::format::paste::{self, Choices, Preview};
use crate::puzzle::Puzzle;
use crate::testing::{cases, puzzles, seeded};
use crate::text::{self, story};

/// What was read as a link, and `unused` for each rule that was not used; or else the refusal.
fn understood(text: &str) -> String {
    match paste::read(text.as_bytes()) {
        Ok((reading, _)) => {
            let unused = reading
                .notes
                .iter()
                .filter(|it| matches!(it, Note::UnusedRule(_)));
            Puzzle::new(reading.setup).map_or_else(|it| it.to_string(), |it| it.to_link())
                + &" unused".repeat(unused.count())
        }
        Err(error) => format!("refused: {error}"),
    }
}

#[test]
fn reads_riddles_and_sheets_as_people_write_them() {
    let all = [
        include_str!("../../../tests/texts/riddles.txt"),
        include_str!("../../../tests/texts/sheets.txt"),
    ];
    let read = all
        .into_iter()
        .flat_map(cases)
        .map(|(expected, text)| (understood(text), expected));
    let is_right = |(got, expected): &(String, &str)| {
        got == expected || expected.starts_with("refused") && got.starts_with(expected)
    };
    assert_eq!(read.filter(|it| !is_right(it)).collect::<Vec<_>>(), []);
}

#[test]
fn a_riddle_in_an_unknown_language_is_settled_by_giving_roles() {
    let text = "Sillan yli pääsee kerralla 3 ihmistä, ja lyhty palaa 20 minuuttia. Kävelijöiltä kuluu siihen aikaa 1, 4, 5 ja 9 minuuttia.";
    assert!(
        understood(text).contains("it is not clear what"),
        "{}",
        understood(text)
    );
    let (Preview::Riddle(_, marks), _) = paste::examine(text.as_bytes(), &Choices::default())
    else {
        panic!()
    };
    let roles = [Role::Capacity, Role::Torch]
        .into_iter()
        .chain([Role::Time; 4]);
    let choices = Choices {
        riddle: Corrections {
            roles: marks.iter().map(|it| it.span.start).zip(roles).collect(),
            ..Corrections::default()
        },
        ..Choices::default()
    };
    let reading = paste::examine(text.as_bytes(), &choices).1.unwrap();
    assert_eq!(reading.doubt, None);
    assert_eq!(
        Puzzle::new(reading.setup).unwrap().to_link(),
        "#times=1,4,5,9&capacity=3&torch=20"
    );
}

#[test]
fn a_long_riddle_is_read_or_refused_at_once() {
    for piece in [
        "Ann takes 1 minute. ",
        "one ",
        "1, ",
        "A ",
        "if (",
        "two people at a time, ",
    ] {
        let text = format!("Bo takes 2 minutes. {}", piece.repeat(49_000 / piece.len()));
        assert!(!understood(&text).contains("50,000"), "{piece}");
        assert!(
            understood(&text.repeat(2)).contains("up to 50,000 bytes"),
            "{piece}"
        );
    }
}

const NAMES: [&str; 7] = ["Noor", "Tomás", "Wei", "Ingrid", "Kofi", "Priya", "Luca"];
const WORDS: [&str; 13] = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "eleven", "twelve",
];
const NOISE: [&str; 6] = [
    "",
    "It is a moonless night.",
    "The ropes are 40 years old.",
    "A pair walks at the pace of the slower one.",
    "They have one lamp between them.",
    "The gorge is 300 feet deep!",
];

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_puzzle_in_words_reads_back_whole_in_every_language_with_any_names(
        puzzle in puzzles(7),
        names in prop::option::of(prop::sample::subsequence(vec!["Min", "Only", "2", "Al, Jr.", "and", "和", "Jo", "Jo Ann", "y"], 7)),
        locale in select(&Locale::ALL[..]),
    ) {
        text::set_locale(locale, text::source(locale));
        let puzzle = names.map_or(puzzle.clone(), |names| puzzle.named(names[..puzzle.people()].iter().map(|&it| it.into()).collect()));
        let words = story(&puzzle).plain();
        prop_assert_eq!(understood(&words), puzzle.to_link(), "{}", words);
    }

#[test]
    fn a_riddle_in_any_style_is_read_exactly_or_refused(
        times in prop::collection::vec(1..13_usize, 3..7),
        (capacity, spare) in (2..5_usize, prop::option::of(1..30_usize)),
        person in select(vec!["@ takes # minutes. ", "@ can cross in # min, ", "\n- @: # min", "It takes @ # minutes to get over. ", "@ needs #, ", "\n@ (# minutes)"]),
        bridge in select(vec!["The bridge holds # people.", "At most # can cross at a time.", "No more than # people may be on it at once."]),
        torch in select(vec!["The torch lasts # minutes.", "Can they all get over within # minutes?", "The battery will die in # min.", "They have # minutes."]),
        noise in prop::collection::vec(select(&NOISE[..]), 3),
        (is_spelled, is_counted, is_torch_first) in any::<(bool, bool, bool)>(),
    ) {
        let fill = |style: &str, number: usize| style.replace('#', &WORDS.get(number).filter(|_| is_spelled).map_or(number.to_string(), |&it| it.into()));
        let limit = spare.map(|spare| times.iter().sum::<usize>() + spare);
        let torch = limit.map(|limit| fill(torch, limit)).unwrap_or_default();
        let mut text = if is_counted { fill("# friends come to a bridge.", times.len()) } else { String::new() };
        write!(text, " {} {} {} ", noise[0], fill(bridge, capacity), if is_torch_first { &torch } else { "" })?;
        text.extend(times.iter().zip(NAMES).map(|(&time, name)| fill(person, time).replace('@', name)));
        write!(text, ".\n{} {} {}", noise[1], if is_torch_first { "" } else { &torch }, noise[2])?;
        if let Ok((Reading { setup, .. }, _)) = paste::read(text.as_bytes()) {
            let whole = |number: usize| Amount::whole(number as u32);
            let meant = (times.iter().copied().map(whole).collect(), capacity, limit.map(whole));
            prop_assert_eq!((setup.times, setup.capacity, setup.torch), meant, "{}", text);
        } else {
            // A number in words may be doubted, and the doubt names it.
            prop_assert!(is_spelled && understood(&text).contains("it is not clear what “"), "{}", text);
        }
    }
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn any_words_are_read_without_a_panic(
        text in "([0-9]{1,22}|[ .,:/\n(?-]|a |one |ten|and a half|min|takes |people |Ann |torch |if |十|二|分钟|\\PC){0,30}",
    ) {
        prop_assert!(read(&text, &Corrections::default()).0.iter().all(|mark| text.get(mark.span.clone()).is_some()));
        prop_assert!(!understood(&text).contains(crate::printable::is_control));
    }
}
