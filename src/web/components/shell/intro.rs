//! The rules, in a line.

use yew::prelude::*;

use crate::text::{Text, t};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub people: usize,
    pub capacity: usize,
    /// Those that the puzzle adds to the plain ones, unless they are shown elsewhere.
    pub rules: Text,
}

#[component]
pub fn Intro(&Props { people, capacity, ref rules }: &Props) -> Html {
    let pace = match people {
        1 => t!("intro-alone"),
        _ => t!("intro-pace", capacity = capacity, spelled = t!("spelled", count = capacity)),
    };
    let who =
        t!("intro-people", people = people, spelled = t!("spelled", count = people)).sentence();
    html! { <p class="intro">{ who.then(pace).then(rules.clone()) }</p> }
}
