//! Listeners that open a puzzle, which is made only once it is asked for.

use yew::prelude::*;

use crate::built_in::course::LESSONS;
use crate::built_in::famous::FAMOUS;
use crate::generate::Day;
use crate::link::Mode;
use crate::text;
use crate::web::state::Action;
use crate::web::store;

pub fn open_day(day: Day) -> Callback<MouseEvent> {
    Callback::from(move |_| store::open_day(day))
}

pub fn open_lesson(place: usize, mode: Mode) -> Callback<MouseEvent> {
    Callback::from(move |_| {
        if let Some(puzzle) = text::built_in_puzzle(&LESSONS[place]) {
            store::send(Action::Visit(puzzle, mode));
        }
    })
}

pub fn open_famous(place: usize, mode: Mode) -> Callback<MouseEvent> {
    Callback::from(move |_| {
        if let Some(puzzle) = text::built_in_puzzle(&FAMOUS[place]) {
            store::send(Action::VisitFamous(place, puzzle, mode));
        }
    })
}
