//! The searches in words.

use super::{Text, names, t, total};
use crate::explain::map::Map;
use crate::explain::search::{Algorithm, End, Search};
use crate::puzzle::{Alike, Group, Position, Puzzle, Time};

pub fn algorithm(algorithm: Algorithm) -> Text {
    t!("algorithm", algorithm = algorithm.key())
}

/// Where the torch is, as the catalogue and the style sheet know it.
pub fn torch_bank(position: Position) -> &'static str {
    if position.torch_is_near() {
        "near"
    } else {
        "far"
    }
}

/// Who is on the far bank, and where the torch is.
pub fn position(puzzle: &Puzzle, position: Position) -> Text {
    let far = position.far(puzzle.people()).to_vec();
    let bank = torch_bank(position);
    if position == puzzle.journeys().start() {
        t!("position-start")
    } else if far.is_empty() {
        t!("position-all-near")
    } else if puzzle.is_one_way() {
        t!("position", who = names(puzzle, &far), bank = bank)
    } else {
        t!(
            "position-on-both-banks",
            who = names(puzzle, &far),
            bank = bank
        )
    }
}

/// How to read a map, which shows a search or is finished.
pub fn map_key(puzzle: &Puzzle, map: &Map, is_searched: bool) -> Text {
    let counted = if puzzle.counts_crossings() {
        "crossings"
    } else {
        "time"
    };
    let marks = if is_searched {
        t!("map-key-so-far", counted = counted).then(t!("map-key-search"))
    } else if map.has_schedule() {
        t!("map-key-finished", counted = counted)
    } else {
        t!("map-key-so-far", counted = counted)
    };
    t!("map-key").then(marks)
}

/// Who is taken as one, if anyone is.
pub fn alike(puzzle: &Puzzle, alike: &Alike) -> Text {
    let sentence = |group: &Group| t!("alike", who = names(puzzle, &group.to_vec()));
    let groups: Text = alike.groups().iter().map(sentence).collect();
    if alike.is_empty() {
        groups
    } else {
        groups.then(t!("alike-count-as-one"))
    }
}

/// Where a search stands.
pub fn search_status(search: &Search) -> Text {
    let puzzle = &search.puzzle;
    let steps = search.steps();
    match search.end {
        Some(End::Found {
            total: time,
            crossings,
        }) => {
            let total = total(puzzle, time);
            if puzzle.counts_crossings() {
                t!("search-found-crossings", total = total, steps = steps)
            } else {
                t!(
                    "search-found",
                    total = total,
                    crossings = crossings,
                    steps = steps
                )
            }
        }
        Some(End::Exhausted) => t!("search-exhausted", steps = steps),
        Some(End::Stopped) => t!("search-stopped", steps = steps),
        None => {
            let node = search.in_hand();
            t!(
                "search-step",
                number = steps,
                position = position(puzzle, node.position),
                time = total(puzzle, node.cost)
            )
        }
    }
}

/// The schedule that a search has ended on.
#[derive(Clone, Copy)]
struct FoundSchedule {
    time: Time,
    crossings: usize,
}

fn found(end: End) -> Option<FoundSchedule> {
    match end {
        End::Found { total, crossings } => Some(FoundSchedule {
            time: total,
            crossings,
        }),
        End::Exhausted | End::Stopped => None,
    }
}

/// What the four searches teach, from how each ends and after how many steps.
pub fn search_lessons(puzzle: &Puzzle, results: [(End, usize); 4]) -> Text {
    let [depth, breadth, dijkstra, a_star] = results.map(|(end, _)| end);
    let [_, _, dijkstra_steps, a_star_steps] = results.map(|(_, steps)| steps);
    let Some(best) = found(a_star).or(found(dijkstra)) else {
        return if dijkstra == End::Exhausted {
            t!("teaches-no-way")
        } else {
            t!("teaches-too-large")
        };
    };
    let mut lessons = depth_first_lesson(puzzle, depth, best);
    if let Some(fewest) = found(breadth) {
        lessons = lessons.then(breadth_first_lesson(puzzle, fewest, best));
    }
    if found(dijkstra).is_some() && a_star_steps < dijkstra_steps {
        let saved = dijkstra_steps - a_star_steps;
        lessons = lessons.then(t!("teaches-estimate-saves", saved = saved));
    }
    lessons
}

fn depth_first_lesson(puzzle: &Puzzle, end: End, best: FoundSchedule) -> Text {
    match end {
        End::Found { total: time, .. } if time > best.time => t!(
            "teaches-first-is-slower",
            total = total(puzzle, time),
            best = total(puzzle, best.time)
        ),
        End::Found { .. } => t!("teaches-first-is-best"),
        End::Exhausted => t!("teaches-torch-too-short"),
        End::Stopped => t!("teaches-depth-wanders"),
    }
}

fn breadth_first_lesson(puzzle: &Puzzle, fewest: FoundSchedule, best: FoundSchedule) -> Text {
    if fewest.time <= best.time {
        t!("teaches-fewest-is-best")
    } else if fewest.crossings < best.crossings {
        t!(
            "teaches-fewest-is-slower",
            crossings = fewest.crossings,
            best_crossings = best.crossings
        )
    } else {
        t!(
            "teaches-fewest-is-blind",
            total = total(puzzle, fewest.time)
        )
    }
}
