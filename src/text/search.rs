//! The searches in words.

use super::{Text, names, t};
use crate::explain::map::Map;
use crate::explain::search::{Algorithm, End, Search};
use crate::puzzle::{Alike, Group, Position, Puzzle};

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
    let kind = |kind: &Group| t!("alike", who = names(puzzle, &kind.to_vec()));
    let kinds: Text = alike.groups().iter().map(kind).collect();
    kinds.then((!alike.is_empty()).then(|| t!("alike-count-as-one")))
}

/// Where a search stands.
pub fn search_status(search: &Search) -> Text {
    let (puzzle, node, steps) = (&search.puzzle, search.in_hand(), search.steps());
    match search.end {
        Some(End::Found { total, .. }) if puzzle.counts_crossings() => {
            t!(
                "search-found-crossings",
                total = super::total(puzzle, total),
                steps = steps
            )
        }
        Some(End::Found { total, crossings }) => {
            let total = super::total(puzzle, total);
            t!(
                "search-found",
                total = total,
                crossings = crossings,
                steps = steps
            )
        }
        Some(End::Exhausted) => t!("search-exhausted", steps = steps),
        Some(End::Stopped) => t!("search-stopped", steps = steps),
        None => {
            let (position, time) = (
                position(puzzle, node.position),
                super::total(puzzle, node.cost),
            );
            t!(
                "search-step",
                number = steps,
                position = position,
                time = time
            )
        }
    }
}

/// What the four results teach.
pub fn search_lessons(
    puzzle: &Puzzle,
    [depth, breadth, dijkstra, a_star]: [(End, usize); 4],
) -> Text {
    let found = |end| {
        if let End::Found { total, crossings } = end {
            Some((total, crossings))
        } else {
            None
        }
    };
    let Some((best, best_crossings)) = found(a_star.0).or(found(dijkstra.0)) else {
        return if dijkstra.0 == End::Exhausted {
            t!("teaches-no-way")
        } else {
            t!("teaches-too-large")
        };
    };
    let time = |time| super::total(puzzle, time);
    let first = match (found(depth.0), depth.0) {
        (Some((total, _)), _) if total > best => {
            t!(
                "teaches-first-is-slower",
                total = time(total),
                best = time(best)
            )
        }
        (Some(_), _) => t!("teaches-first-is-best"),
        (None, End::Exhausted) => t!("teaches-torch-too-short"),
        (None, _) => t!("teaches-depth-wanders"),
    };
    let fewest = found(breadth.0).map(|(total, crossings)| match () {
        () if crossings < best_crossings && total > best => {
            t!(
                "teaches-fewest-is-slower",
                crossings = crossings,
                best_crossings = best_crossings
            )
        }
        () if total > best => t!("teaches-fewest-is-blind", total = time(total)),
        () => t!("teaches-fewest-is-best"),
    });
    let saving = (found(dijkstra.0).is_some() && a_star.1 < dijkstra.1)
        .then(|| t!("teaches-estimate-saves", saved = dijkstra.1 - a_star.1));
    first.then(fewest).then(saving)
}
