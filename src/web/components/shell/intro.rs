//! The rules, in a line.

use yew::prelude::*;

use crate::puzzle::Puzzle;
use crate::text::{self, t};

/// Past this many, twists are left to the editor, which has room for them.
const MOST_TWISTS: usize = 3;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub puzzle: Puzzle,
}

#[component]
pub fn Intro(Props { puzzle }: &Props) -> Html {
    let people = puzzle.people();
    let who = t!(
        "intro-people",
        people = people,
        spelled = t!("spelled", count = people)
    )
    .sentence();
    let twists = (puzzle.rules().added().len() <= MOST_TWISTS).then(|| text::rules(puzzle));
    html! { <p>{ who.then(text::pace(puzzle)).then(twists) }</p> }
}
