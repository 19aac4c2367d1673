//! The first page of the printed handout: the puzzle alone, with room to work.

use yew::prelude::*;

use super::super::person_row;
use super::paragraph;
use crate::web::drawing::cast::{Cast, MOST_DRAWN};
use crate::web::drawing::parts::{table, text};
use crate::words::{counted, grouped};

pub fn handout(cast: &Cast) -> Vec<Html> {
    let (puzzle, limit) = (&cast.puzzle, cast.puzzle.weight_limit());
    let rows = (0..puzzle.people().min(MOST_DRAWN)).map(|person| person_row(cast, person));
    let others = cast
        .is_crowd()
        .then(|| paragraph(format!("And {}.", counted(puzzle.people() - MOST_DRAWN, "other"))));
    let load =
        limit.map(|limit| format!(", and bears a weight of {}", limit.load)).unwrap_or_default();
    let question = match puzzle.torch() {
        Some(torch) => format!(
            "The torch lasts {}. Can everyone get across before it goes out?",
            puzzle.lasting(torch)
        ),
        None => "How quickly can everyone get across?".into(),
    };
    vec![
        paragraph(format!(
            "It is night, and there is one torch. Nobody can cross the bridge without it, and it cannot be thrown. The bridge holds {} at a time{load}. Those who cross together walk at the pace of the slowest.",
            grouped(puzzle.capacity())
        )),
        table(
            &["Who", "Time to cross", "Weight"][..2 + usize::from(limit.is_some())],
            rows.collect(),
        ),
        others.unwrap_or_default(),
        text("h2", "", question),
    ]
}
