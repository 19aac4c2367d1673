//! The first page of the printed handout: the puzzle alone, with room to work.

use yew::prelude::*;

use crate::text::{duration, t};
use crate::web::components::common::PeopleTable;
use crate::web::state::cast::{Cast, MOST_DRAWN};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub cast: Cast,
}

#[component]
pub fn Handout(Props { cast }: &Props) -> Html {
    let puzzle = &cast.puzzle;
    let rules = t!("handout-rules", capacity = puzzle.capacity())
        .then(puzzle.load().map(|load| t!("intro-load", load = load)));
    let question = match puzzle.torch() {
        Some(torch) => {
            t!("torch-lasts", time = duration(puzzle, torch)).then(t!("handout-in-time"))
        }
        None => t!("handout-how-quickly"),
    };
    html! {
        <>
            <p class="prose">{ rules }</p>
            <PeopleTable cast={cast.clone()} rows={MOST_DRAWN} />
            <h2>{ question }</h2>
        </>
    }
}
