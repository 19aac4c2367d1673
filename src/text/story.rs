//! A puzzle told as a riddle.

use super::{Text, duration, goal, list, name, rules, t, total};
use crate::puzzle::{Puzzle, Time};

/// The puzzle in words, without its answer.
pub fn story(puzzle: &Puzzle) -> Text {
    facts(puzzle).then(question(puzzle))
}

/// The story without its torch and its question.
pub fn facts(puzzle: &Puzzle) -> Text {
    t!("story-rules", capacity = puzzle.capacity())
        .then(times(puzzle))
        .then(rules(puzzle))
}

/// All but the times. A torch that is just enough goes unsaid, since in Play that would be a spoiler.
pub fn summary(puzzle: &Puzzle) -> Text {
    let size = t!(
        "preview-people",
        people = puzzle.people(),
        capacity = puzzle.capacity()
    );
    let torch = puzzle.torch().map(|torch| torch_lasts(puzzle, torch));
    size.then(rules(puzzle)).then(torch)
}

fn torch_lasts(puzzle: &Puzzle, torch: Time) -> Text {
    t!("torch-lasts", time = duration(puzzle, torch))
}

/// A sentence for each person.
pub fn times(puzzle: &Puzzle) -> Text {
    let person = |person: u32| {
        let name = name(puzzle, person);
        let time = duration(puzzle, puzzle.pace(&[person]));
        match puzzle.weights() {
            Some(weights) => {
                t!(
                    "story-weighed",
                    name = name,
                    time = time,
                    weight = weights[person as usize]
                )
            }
            None => t!("story-person", name = name, time = time),
        }
    };
    (0..puzzle.people() as u32).map(person).collect()
}

/// How many cross at a time, and how fast.
pub fn pace(puzzle: &Puzzle) -> Text {
    let capacity = puzzle.capacity();
    if puzzle.people() == 1 {
        t!("intro-alone")
    } else if puzzle.common_time().is_some() {
        t!("intro-capacity", capacity = capacity)
    } else {
        let spelled = t!("spelled", count = capacity);
        t!("intro-pace", capacity = capacity, spelled = spelled)
    }
}

/// The puzzle as a dare.
pub fn ask(puzzle: &Puzzle, torch: Option<Time>) -> Text {
    match torch {
        Some(torch) => t!("ask", goal = goal(puzzle), torch = total(puzzle, torch)),
        None => t!("ask-without-torch", goal = goal(puzzle)),
    }
}

fn question(puzzle: &Puzzle) -> Text {
    match puzzle.torch() {
        Some(torch) => torch_lasts(puzzle, torch).then(t!("question-in-time", goal = goal(puzzle))),
        None => t!("question-how-quickly", goal = goal(puzzle)),
    }
}

/// The question on a card or a worksheet, which counts crossings where the page does.
pub fn posed_question(puzzle: &Puzzle) -> Text {
    if !puzzle.counts_crossings() {
        return question(puzzle);
    }
    match puzzle.torch() {
        Some(torch) => ask(puzzle, Some(torch)).without_bold(),
        None => t!("question-how-few", goal = goal(puzzle)),
    }
}

/// Who takes part, on a card or a worksheet. Times are left out where they count for nothing.
pub fn posed_people(puzzle: &Puzzle) -> Text {
    if !puzzle.counts_crossings() {
        return times(puzzle);
    }
    let people = 0..puzzle.people() as u32;
    match puzzle.weights() {
        Some(weights) => people
            .zip(weights)
            .map(|(person, &weight)| {
                t!("story-weighs", name = name(puzzle, person), weight = weight)
            })
            .collect(),
        None => t!(
            "story-company",
            goal = goal(puzzle),
            who = list(people.map(|person| name(puzzle, person)))
        ),
    }
}
