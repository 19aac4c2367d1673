//! Answers that count missionaries, cannibals and other alike people, in each notation.

use proptest::prelude::*;

use crate::judge::{Judgement, Rejection};
use crate::puzzle::Puzzle;
use crate::read::answer::{Doubt, read};
use crate::testing::{puzzle, seeded};

const UNNAMED: &str = "times=1,1,1,1,1,1&outnumber=ABC-DEF";
/// The initials M and C are Munch's and Cyril's.
const NAMED: &str = "times=1,1,1,1,1,1&outnumber=ABC-DEF&names=Abel,Bede,Cyril,Grub,Munch,Snag";
const BEST: &str = "CC C CC C MM MC MM C CC C CC";

/// The verdict, with the crossing at fault, and then the crossings by kind.
fn summary(puzzle: &Puzzle, text: &str) -> String {
    let judgement = Judgement::new(puzzle, &read(puzzle, text), false);
    let party = |people: &[u32]| {
        people
            .iter()
            .map(|&person| if person < 3 { 'M' } else { 'C' })
            .collect()
    };
    let crossings: Vec<String> = judgement.attempt.schedule.crossings().map(party).collect();
    let verdict = match &judgement.result {
        Err(Rejection::Illegal(illegal)) => format!("illegal {}", illegal.crossing + 1),
        _ => judgement.key().into(),
    };
    format!("{verdict}: {}", crossings.join(" "))
}

/// The best schedule as states, each written from its missionaries and cannibals on the
/// near bank, and its number.
fn states(write: fn(usize, usize, usize) -> String, joint: &str) -> String {
    let near = [
        (3, 3),
        (3, 1),
        (3, 2),
        (3, 0),
        (3, 1),
        (1, 1),
        (2, 2),
        (0, 2),
        (0, 3),
        (0, 1),
        (0, 2),
        (0, 0),
    ];
    let states = near
        .iter()
        .enumerate()
        .map(|(step, &(m, c))| write(m, c, step));
    states.collect::<Vec<_>>().join(joint)
}

/// The best schedule as moves, each written from its missionaries, its cannibals and its number.
fn moves(write: fn(usize, usize, usize) -> String, joint: &str) -> String {
    let write = |(step, party): (usize, &str)| {
        write(party.matches('M').count(), party.matches('C').count(), step)
    };
    BEST.split(' ')
        .enumerate()
        .map(write)
        .collect::<Vec<_>>()
        .join(joint)
}

/// Where the boat is after so many steps.
fn side(steps: usize) -> &'static str {
    if steps.is_multiple_of(2) {
        "left"
    } else {
        "right"
    }
}

#[test]
fn the_textbook_s_solution_is_read_however_it_is_counted() {
    let triples = states(|m, c, step| format!("({m},{c},{})", 1 - step % 2), " -> ");
    for text in [
        triples.clone(),
        format!("Missionaries and cannibals, by breadth-first search\n{triples}\nTotal: 11"),
        format!("Start: (3,3,1)\nGoal: (0,0,0)\nPath: {triples}"),
        format!("I tried a few things.\nAnswer: {triples}"),
        format!("{triples}\nNodes expanded: 15"),
        format!("[{}]", states(|m, c, step| format!("({m}, {c}, '{}')", side(step)), ", ")),
        states(|m, c, step| format!("Step {step}: <{m},{c},{}>", step % 2), "\n"),
        states(|m, c, step| format!("({},{},{})", 3 - m, 3 - c, step % 2), " → "),
        states(|m, c, step| format!("({m},{c},{},{},{})", side(step), 3 - m, 3 - c), "\r\n"),
        states(|m, c, step| format!("[{m}, {c}, {}, {}, {}]", 3 - m, 3 - c, step % 2), "\n"),
        states(|m, c, step| format!("state({},{m},{c})", side(step)), ", "),
        states(|m, c, step| format!("State(C={c}, M={m}, boat={})", step % 2), "\n"),
        format!("(cannibals, missionaries, boat)\n{}", states(|m, c, step| format!("({c},{m},{})", step % 2), "\n")),
        states(|m, c, step| format!("{m}{c}{}", 1 - step % 2), " "),
        states(|m, c, step| format!("{m} {c} {}", step % 2), "\n"),
        states(|m, c, _| format!("({m},{c})"), " "),
        states(|m, c, _| format!("{}{} | {}{}", "M".repeat(m), "C".repeat(c), "M".repeat(3 - m), "C".repeat(3 - c)), "\n"),
        format!("[{}]", moves(|m, c, _| format!("({m},{c})"), ",")),
        moves(|m, c, step| format!("({m}, {c}, {})", side(step + 1)), "\n"),
        moves(|m, c, _| format!("m{m}c{c}"), " "),
        moves(|m, c, _| format!("{m}M{c}C"), ", "),
        moves(|m, c, step| format!("{m}M {c}C {}", ["->", "<-"][step % 2]), "\n"),
        moves(|m, c, step| format!("{}. Move {m} missionaries and {c} cannibal(s) to the {} bank", step + 1, side(step + 1)), "\n"),
        format!("Cannibals and Missionaries\n{triples}"),
        format!("(cannibalLeft,missionaryLeft,boat,CR,MR)\n{}", states(|m, c, step| format!("[{c},{m},{},{},{}]", side(step), 3 - c, 3 - m), "\n")),
        states(|m, c, step| format!("[{m},{c},{}] [{},{},{}]", 1 - step % 2, 3 - m, 3 - c, step % 2), "\n"),
        states(|m, c, step| format!("Missionaries: {m}, Cannibals: {c}, Boat: {}", side(step)), "\n"),
        states(|m, c, step| format!("Left: ({m}M, {c}C) | Right: ({}M, {}C) | Boat at: {}", 3 - m, 3 - c, side(step)), "\n"),
        states(|m, c, _| format!("{m} Missionaries and {c} Cannibals here, {} Missionaries and {} Cannibals there", 3 - m, 3 - c), "\n"),
        states(|m, c, step| if step > 0 { format!("({}, {})", 3 - m, 3 - c) } else { String::new() }, "\n"),
        moves(|m, c, step| format!("({0}{m},{0}{c})", ["", "-"][step % 2]), ","),
        moves(|m, c, step| format!("Step {}: move M={m}, C={c} to the {}", step + 1, side(step + 1)), "\n"),
        "C1 C2 ->\nC2 <-\nC2 C3 ->\nC1 <-\nM1 M2 ->\nM1 C3 <-\nM1 M3 ->\nC2 <-\nC1 C2 ->\nC1 <-\nC1 C3 ->".into(),
        moves(|m, c, step| format!("Move M{m} C{c} to the {}", side(step + 1)), "\n"),
        states(|m, c, step| format!("({m}\t{c}\t'{}')", side(step)), "\n"),
        BEST.into(),
        BEST.to_lowercase(),
        "c2 c1 c2 c1 m2 m1c1 m2 c1 c2 c1 c2".into(),
        "2C, 1C, 2C, 1C, 2M, 1M 1C, 2M, 1C, 2C, 1C, 2C".into(),
        "Two cannibals cross. One cannibal returns. Two cannibals cross. A cannibal brings the boat back. \
         Two missionaries cross. One missionary and one cannibal return. Two missionaries cross. The cannibal \
         returns. Two cannibals cross. One cannibal comes back. The two cannibals cross."
            .into(),
    ] {
        for link in [UNNAMED, NAMED] {
            assert_eq!(summary(&puzzle(link), &text), format!("best: {BEST}"), "{text}");
        }
    }
}

#[test]
fn a_start_or_a_mistake_gets_a_verdict() {
    for (text, expected) in [
        ("(3,3,1) -> (3,1,0)", "unfinished: CC"),
        ("[(0,2),(0,1)]", "unfinished: CC C"),
        ("m1c1", "unfinished: MC"),
        ("CC C CC", "unfinished: CC C CC"),
        ("Two cannibals cross", "unfinished: CC"),
        (
            "Cruzan dos caníbales. Vuelve un caníbal.",
            "unfinished: CC C",
        ),
        (
            "Zwei Kannibalen gehen hinüber. Ein Kannibale geht zurück.",
            "unfinished: CC C",
        ),
        (
            "Deux cannibales traversent. Un cannibale revient.",
            "unfinished: CC C",
        ),
        ("两个野人过桥。一个野人返回。", "unfinished: CC C"),
        (
            "Two cannibals cross.\nLeft: 3M 1C\nRight: 0M 2C",
            "unfinished: CC",
        ),
        ("(3,3,1) -> (3,1,0)\n(3,1,0) -> (3,2,1)", "unfinished: CC C"),
        ("(3,3,1) (3,1,0) (3,2,1) (2,1,0)", "illegal 3: CC C MC"),
        ("(3,3,1) (3,1,0) (3,0,0)", "illegal 2: CC C"),
        ("(3,3,1) (3,1,0) (3,1,1)", "illegal 2: CC "),
        ("(3,3,1) (3,1,0) (2,2,1)", "illegal 2: CC MC"),
        ("[(0,2),(1,0)]", "illegal 2: CC M"),
        ("(CL,ML,B)\n(3,3,1) (3,1,0)", "illegal 1: MM"),
        (
            "Cannibal 1 and Cannibal 2 cross. Cannibal 3 returns.",
            "illegal 2: CC C",
        ),
        ("C1C2 C1 M1C1", "illegal 3: CC C MC"),
        ("Two missionaries cross", "illegal 1: MM"),
        ("2M, 1C", "illegal 1: MMC"),
        // Letters that can be people's still are.
        ("DE D", "unfinished: CC C"),
        ("C", "illegal 1: M"),
    ] {
        assert_eq!(summary(&puzzle(UNNAMED), text), expected, "{text}");
    }
}

#[test]
fn what_could_mean_two_things_gets_no_verdict() {
    let triples = states(|m, c, step| format!("({m},{c},{})", 1 - step % 2), " -> ");
    for text in [
        "(3,3,1) -> (1,3,0)",
        "[(2,0),(1,0)]",
        "(3,1,0) -> (3,2,1)",
        "(3,3,1) -> (3,1,1) -> (3,2,1)",
        "(3,3,1) -> (3,1,0) -> (3,4,1)",
        "(3,3,1,0,0) -> (3,1,0,0,2) -> (3,2,1,0,2)",
        "I count cannibals, then missionaries: (3,3,1) -> (3,1,0)",
        "(3,3,1) -> (3,1,0) fails, so (2,2,0)",
        "[3,3,1] [0,0,0]\n[3,1,0] [2,0,1]",
        "m3c3 m3c1 m3c2",
        "C1 C2 C1",
        "(3,3,1) -> (0,0,0)",
        "(3,3,1) (3,1,0) (3,2,1) ... (0,0,0)",
        "(0,0,0) (0,2,1) (0,1,0) (2,1,1) (3,3,0)",
        "[(0,2),(0,-1),(0,-2)]",
        "(3,3,1) (3,1,0) (3,-1,1)",
        "Moved 0 missionaries and 3 cannibals, 3 0 1\nMoved 1 missionary, 0 -1 1",
        "2C 1C 1M 1C",
        "The cannibals cross",
        "Four cannibals cross",
        &format!("{triples}\n{triples}"),
        &format!("{triples}\nThis is not right."),
    ] {
        assert!(
            summary(&puzzle(UNNAMED), text).starts_with("unreadable"),
            "{text}"
        );
    }
    assert_eq!(summary(&puzzle(NAMED), "MC M"), "unreadable: MC M");
}

#[test]
fn a_list_that_counts_the_other_side_first_is_drafted_so() {
    let text = states(|m, c, step| format!("({c},{m},{})", 1 - step % 2), " -> ");
    let answer = read(&puzzle(UNNAMED), &text);
    let counted_first: Vec<_> = answer
        .attempts
        .iter()
        .map(|attempt| attempt.counted_first)
        .collect();
    assert_eq!(answer.doubt, Some(Doubt::WhoIsCounted));
    assert_eq!(counted_first, [Some(3), Some(0)]);
    assert_eq!(
        summary(&puzzle(UNNAMED), &text),
        format!("unreadable: {BEST}")
    );
}

#[test]
fn other_kinds_are_counted_too_and_times_stay_times() {
    let soldiers = "times=1,1,1,1&weights=80,80,40,40&load=80&looks=soldier-lime,soldier-lime,boy-red,boy-blue";
    for (link, text, expected) in [
        (
            soldiers,
            "Both boys cross. A boy returns. A soldier crosses.",
            &[&[2, 3][..], &[2], &[0]][..],
        ),
        (
            "names=Guard%201,Guard%202,Smuggler%201,Smuggler%202&times=1,1,1,1&outnumber=AB-CD",
            "Two smugglers row over. One smuggler rows back. Guard 2 and Guard 1 cross.",
            &[&[2, 3], &[2], &[0, 1]],
        ),
        (soldiers, "(2,2,1) (2,0,0) (2,1,1)", &[&[2, 3], &[2]]),
        (
            "times=1,1,1,1&far=CD&outnumber=AB-CD",
            "MM CC",
            &[&[0, 1], &[2, 3]],
        ),
        (
            "times=1,1,2,2",
            "[[1,2],[1],[1,2]]",
            &[&[0, 2], &[0], &[0, 3]],
        ),
    ] {
        let answer = read(&puzzle(link), text);
        let crossings: Vec<_> = answer.attempt().unwrap().schedule.crossings().collect();
        assert_eq!((&crossings[..], &answer.doubt), (expected, &None), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_counts_are_read_without_a_panic(
        text in "([0-4 ,\n()\\[\\]<>|=:MCmc]|\\(3,3,1\\)|\\([0-3],[0-3],[01]\\)|[0-9]{20}|->| cannibals?| and |Total|野人|\\PC){0,24}",
    ) {
        for attempt in read(&puzzle(UNNAMED), &text).attempts {
            prop_assert_eq!(attempt.sources.len(), attempt.schedule.len());
            prop_assert!(attempt.sources.into_iter().all(|source| text.get(source.span).is_some()));
        }
    }
}
