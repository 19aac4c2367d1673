//! Tests of riddles, both those that parse and those that are drafted.

use std::fmt::Write;

use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use super::*;
use crate::locale::Locale;
use crate::puzzle::{Amount, Puzzle};
use crate::read::paste;
use crate::read::words::Topic;
use crate::testing::{cases, puzzles, seeded};
use crate::text::{self, story};

/// What was read as a link, after `draft` if it is one; or else the refusal.
fn understood(text: &str) -> String {
    match paste::read(text.as_bytes()) {
        Ok(reading) => {
            let kind = if reading.is_draft { "draft " } else { "" };
            match Puzzle::new(reading.setup) {
                Ok(puzzle) => format!("{kind}{}", puzzle.to_link()),
                Err(error) => error.to_string(),
            }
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
        let is_start = expected.starts_with("refused") || *expected == "draft";
        got == expected || (is_start && got.starts_with(expected))
    };
    let wrong: Vec<_> = read.filter(|case| !is_right(case)).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_draft_highlights_the_words_that_it_used() {
    let text = "The bridge holds three at a time, and the lamp lasts 20 min. Ann takes 1 min, Bo two. They are late. Ann is never alone.";
    let (highlights, _) = draft(text);
    let highlighted: Vec<_> = highlights
        .into_iter()
        .map(|Highlight { span, part }| (&text[span], part))
        .collect();
    let person = |words| (words, PuzzlePart::Person);
    let expected = [
        ("three", PuzzlePart::Bridge),
        ("20 min", PuzzlePart::Torch),
        person("Ann"),
        person("1 min"),
        person("Bo"),
        person("two"),
        ("Ann is never alone.", PuzzlePart::Twist),
    ];
    assert_eq!(highlighted, expected);
}

#[test]
fn a_riddle_is_refused_for_its_length_only_past_the_limit() {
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

/// Each list can be matched to its people in more than 10^12 orders, and none of them fits the rest of
/// the sentence. A reader that tried them all would never end.
#[test]
fn a_list_of_names_is_not_tried_in_every_order() {
    let namesakes = format!(
        "{}{} will sing.",
        "Ann takes 1 minute. ".repeat(16),
        ["Ann"; 16].join(" and ")
    );
    assert!(understood(&namesakes).starts_with("draft"));

    let names: Vec<String> = (1..=16).map(|count| vec!["a"; count].join(", ")).collect();
    let matcher = pattern::Matcher {
        language: &Topic::Puzzles.languages()[0],
        people: &names,
        is_told: true,
    };
    let list = names.join(", ");
    assert!(parser::twist(&matcher, &format!("{list} are never alone.")).is_some());
    assert!(parser::twist(&matcher, &format!("{list} will sing.")).is_none());
}

const NAMES: [&str; 7] = ["Noor", "Tomás", "Wei", "Ingrid", "Kofi", "Priya", "Luca"];
const WORDS: [&str; 13] = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "eleven", "twelve",
];
const UNKNOWN_RULES: [&str; 7] = [
    "They have two torches.",
    "The two slowest will not cross together.",
    "A and B will not cross unless they are together.",
    "A and B will not cross together after midnight.",
    "A is never alone for long.",
    "When two cross, their times are added.",
    "B carries A.",
];
const NOISE: [&str; 6] = [
    "",
    "It is a moonless night.",
    "The ropes are 40 years old.",
    "A pair walks at the pace of the slower one.",
    "They have one lamp between them.",
    "The gorge is 300 feet deep!",
];
/// Names that could be taken for other words, for one another, or for the end of a sentence.
const AWKWARD_NAMES: [&str; 11] = [
    "Min", "Only", "2", "Al, Jr.", "and", "和", "Jo", "Jo Ann", "y", "Dr. No", "*",
];

// In a style, `@` stands for a name and `#` for a number.
const PERSON_STYLES: [&str; 6] = [
    "@ takes # minutes. ",
    "@ can cross in # min, ",
    "\n- @: # min",
    "It takes @ # minutes to get over. ",
    "@ needs #, ",
    "\n@ (# minutes)",
];
const BRIDGE_STYLES: [&str; 3] = [
    "The bridge holds # people.",
    "At most # can cross at a time.",
    "No more than # people may be on it at once.",
];
const TORCH_STYLES: [&str; 4] = [
    "The torch lasts # minutes.",
    "Can they all get over within # minutes?",
    "The battery will die in # min.",
    "They have # minutes.",
];

/// A style with its number, which is spelled out if that is asked for and the number is small.
fn with_number(style: &str, number: usize, is_spelled: bool) -> String {
    match WORDS.get(number) {
        Some(word) if is_spelled => style.replace('#', word),
        _ => style.replace('#', &number.to_string()),
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_puzzle_in_words_reads_back_whole_in_every_language_with_any_names(
        puzzle in puzzles(7),
        names in prop::option::of(subsequence(&AWKWARD_NAMES[..], 7)),
        locale in select(&Locale::ALL[..]),
    ) {
        text::set_locale(locale, text::source(locale));
        let mut puzzle = puzzle;
        if let Some(names) = names {
            let names = names[..puzzle.people()].iter().map(|&name| name.into());
            puzzle = puzzle.named(names.collect());
        }
        let words = story(&puzzle).plain();
        prop_assert_eq!(understood(&words), puzzle.to_link(), "{}", words);
    }

    #[test]
    fn any_sentence_that_no_pattern_has_makes_a_told_puzzle_a_draft(
        puzzle in puzzles(5),
        rule in select(&UNKNOWN_RULES[..]),
        place in any::<prop::sample::Index>(),
    ) {
        let words = story(&puzzle).plain();
        let mut sentences: Vec<&str> = words.split_inclusive(". ").collect();
        sentences.insert(place.index(sentences.len() + 1), rule);
        let text = sentences.join(" ");
        prop_assert!(!understood(&text).starts_with('#'), "{}", text);
    }

    #[test]
    fn a_riddle_in_any_style_is_read_or_drafted_exactly(
        times in prop::collection::vec(1..13_usize, 3..7),
        (capacity, spare) in (2..5_usize, prop::option::of(1..30_usize)),
        person in select(&PERSON_STYLES[..]),
        bridge in select(&BRIDGE_STYLES[..]),
        torch in select(&TORCH_STYLES[..]),
        noise in prop::collection::vec(select(&NOISE[..]), 3),
        (is_spelled, is_counted, is_torch_first) in any::<(bool, bool, bool)>(),
    ) {
        let fill = |style: &str, number: usize| with_number(style, number, is_spelled);
        let limit = spare.map(|spare| times.iter().sum::<usize>() + spare);
        let torch = limit.map(|limit| fill(torch, limit)).unwrap_or_default();
        let torch_before = if is_torch_first { &torch } else { "" };
        let torch_after = if is_torch_first { "" } else { &torch };

        let mut text = String::new();
        if is_counted {
            text += &fill("# friends come to a bridge.", times.len());
        }
        write!(text, " {} {} {torch_before} ", noise[0], fill(bridge, capacity))?;
        for (&time, name) in times.iter().zip(NAMES) {
            text += &fill(person, time).replace('@', name);
        }
        write!(text, ".\n{} {torch_after} {}", noise[1], noise[2])?;

        let setup = paste::read(text.as_bytes()).unwrap().setup;
        let whole = |number: usize| Amount::whole(number as u32);
        let meant = (times.iter().copied().map(whole).collect(), capacity, limit.map(whole));
        prop_assert_eq!((setup.times, setup.capacity, setup.torch), meant, "{}", text);
    }
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn any_words_are_read_without_a_panic(
        text in "([0-9]{1,22}|[ .,:/\n(?-]|a |one |ten|and a half|min|takes |people |Ann |torch |if |十|二|分钟|\\PC){0,30}",
    ) {
        let (highlights, _) = draft(&text);
        prop_assert!(highlights.into_iter().all(|highlight| text.get(highlight.span).is_some()));
        prop_assert!(!understood(&text).contains(crate::printable::is_control));
    }
}
