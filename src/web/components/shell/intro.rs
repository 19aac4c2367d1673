//! The rules, in a line.

use yew::prelude::*;

use crate::puzzle::Weight;
use crate::text::t;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub people: usize,
    pub capacity: usize,
    pub load: Option<Weight>,
}

#[component]
pub fn Intro(&Props { people, capacity, load }: &Props) -> Html {
    let pace = match people {
        1 => t!("intro-alone"),
        _ => t!("intro-pace", capacity = capacity, spelled = t!("spelled", count = capacity)),
    };
    let who =
        t!("intro-people", people = people, spelled = t!("spelled", count = people)).sentence();
    html! { <p class="intro">{ who.then(pace).then(load.map(|load| t!("intro-load", load = load))) }</p> }
}
