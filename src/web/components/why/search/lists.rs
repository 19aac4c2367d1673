//! A search's working: the crossings from the position in hand, the frontier, and what is settled.

use std::rc::Rc;

use yew::prelude::*;

use crate::explain::search::{Algorithm, Fate, Node, Search, TriedCrossing, estimate};
use crate::text::{self, Text, brief, t};
use crate::web::components::common::Tags;
use crate::web::components::why::map::banks;
use crate::web::state::cast::Cast;

const MOST_LISTED: usize = 12;
const MOST_CROSSINGS: usize = 30;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub cast: Cast,
    pub search: Rc<Search>,
}

#[component]
pub fn Lists(Props { cast, search }: &Props) -> Html {
    let puzzle = &cast.puzzle;
    let chip = |class: &'static str, node: Node| {
        let figure = match search.algorithm {
            Algorithm::AStar if class == "frontier" => t!(
                "cost-and-estimate",
                cost = brief(node.cost),
                estimate = brief(estimate(puzzle, node.position))
            ),
            _ => brief(node.cost),
        };
        html! {
            <li class={classes!("node", class)} data-torch={text::torch_bank(node.position)} translate="no">
                { banks(cast, &search.alike, node.position) }
                <span class="unseen">{ text::position(puzzle, node.position) }</span>{ " " }<b>{ figure }</b>
            </li>
        }
    };
    let list = |title: Text, count: usize, chips: Vec<Html>| {
        html! {
            <div>
                <h4>{ title }</h4>
                <ul class="row">
                    { for chips }
                    if count > MOST_LISTED {
                        <li class="muted">{ t!("others", count = count - MOST_LISTED) }</li>
                    }
                </ul>
            </div>
        }
    };
    let (waiting, opened) = (search.frontier().len(), search.steps());
    let settled = if search.algorithm == Algorithm::Depth {
        t!("opened-positions", count = opened)
    } else {
        t!("settled-positions", count = opened)
    };
    html! {
        <div class="stack working">
            if !search.crossings.is_empty() {
                <div>
                    <h4>{ t!("crossings-from-here") }</h4>
                    <ul class="fates">
                        for &TriedCrossing { group, time, fate } in search.crossings.iter().take(MOST_CROSSINGS) {
                            <li data-fate={key(fate)}>
                                <span><Tags people={cast.people(&group.to_vec())} /></span>
                                <b>{ t!("party-others", count = brief(time)) }</b>
                                <span>{ t!("fate", fate = key(fate)) }</span>
                            </li>
                        }
                        if search.crossings.len() > MOST_CROSSINGS {
                            <li class="muted">{ t!("others", count = search.crossings.len() - MOST_CROSSINGS) }</li>
                        }
                    </ul>
                </div>
            }
            { list(t!("frontier", count = waiting), waiting, search.frontier().take(MOST_LISTED).map(|it| chip("frontier", it)).collect()) }
            { list(settled, opened, search.opened().rev().take(MOST_LISTED).map(|it| chip("settled", it)).collect()) }
        </div>
    }
}

/// How the style sheet and the catalogue know it.
fn key(fate: Fate) -> &'static str {
    ["added", "improved", "known", "too-late"][fate as usize]
}
