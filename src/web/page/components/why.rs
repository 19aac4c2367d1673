//! Why mode: the chapters that the worker draws, with their titles and a slider to try things on.

use yew::prelude::*;

use super::Dispatch;
use super::editor::slider_for;
use super::panel::{panel, piece};
use crate::explain::{Method, map};
use crate::web::drawing::parts::{Button, badge, boxed, card, text};
use crate::web::page::browser;
use crate::web::page::state::{Lane, State};
use crate::web::protocol::Chapter;

pub fn why(state: &State, dispatch: &Dispatch) -> Vec<Html> {
    let (puzzle, method) = (state.puzzle(), Method::of(state.puzzle()));
    let drawn =
        |chapter: Chapter| piece(state, Lane::Panel, chapter as usize, "Working it out", dispatch);
    let chapter = |applies: bool, title, content: Vec<Html>| {
        if applies { card("card chapter", title, content) } else { Html::default() }
    };
    let is_possible = !matches!(method, Method::Impossible(_));
    let has_choices = is_possible && method != Method::AllAtOnce;
    let (idea, trial) = match method {
        Method::Pairs if puzzle.people() > 3 => {
            ("The one decision", trial(state, state.pivot, dispatch))
        }
        Method::Pairs => ("The one decision", Html::default()),
        _ => ("Who does what", Html::default()),
    };
    let print =
        Button::new("Print a handout").icon("print").view(Callback::from(|_| browser::print()));
    vec![
        boxed("div", "handout", [drawn(Chapter::Styles), drawn(Chapter::Handout)]),
        chapter(has_choices, "Three plans, one scale", vec![drawn(Chapter::Plans)]),
        chapter(has_choices, idea, vec![trial, drawn(Chapter::Idea)]),
        chapter(
            true,
            if is_possible { "Why nothing is quicker" } else { "Why it cannot be done" },
            vec![drawn(Chapter::Proof)],
        ),
        chapter(true, "What if", vec![panel(state, Lane::Aside, "Trying other times", dispatch)]),
        chapter(
            is_possible && puzzle.people() <= map::MOST_PEOPLE,
            "The map",
            vec![drawn(Chapter::Map)],
        ),
        boxed("div", "row unprinted", [print]),
    ]
}

/// A second slider for someone's time, right by the picture that it moves.
fn trial(state: &State, position: usize, dispatch: &Dispatch) -> Html {
    let person = state.cast.person(position as u32);
    let label = format!("Drag {} to tip the balance", person.name);
    let time = state.puzzle().lasting(state.puzzle().times()[position]);
    html! {
        <div class={if state.people_scale.is_wide() { "trial wide unprinted" } else { "trial unprinted" }} data-colour={person.colour()}>
            { text("span", "muted", &label) }
            { badge(&person, &person.name) }
            { slider_for(state, position, label, dispatch) }
            { text("span", "total", time) }
        </div>
    }
}
