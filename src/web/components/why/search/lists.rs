//! A search's working: the crossings from the position in hand, the frontier, and what is settled.

use std::rc::Rc;

use yew::prelude::*;

use crate::explain::search::{Algorithm, Fate, Node, Search, TriedCrossing, estimate};
use crate::puzzle::Puzzle;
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
    let waiting = search.frontier().len();
    let frontier = search.frontier().take(MOST_LISTED).map(|node| {
        chip(
            cast,
            search,
            "frontier",
            node,
            waiting_figure(&cast.puzzle, search, node),
        )
    });
    let opened = search.steps();
    let settled = search
        .opened()
        .rev()
        .take(MOST_LISTED)
        .map(|node| chip(cast, search, "settled", node, brief(node.cost)));
    let settled_title = if search.algorithm == Algorithm::Depth {
        t!("opened-positions", count = opened)
    } else {
        t!("settled-positions", count = opened)
    };
    html! {
        <div class="stack working">
            if !search.crossings.is_empty() {
                { crossings(cast, &search.crossings) }
            }
            { list(t!("frontier", count = waiting), waiting, frontier.collect()) }
            { list(settled_title, opened, settled.collect()) }
        </div>
    }
}

/// What a position on the frontier is ranked by.
fn waiting_figure(puzzle: &Puzzle, search: &Search, node: Node) -> Text {
    let cost = brief(node.cost);
    if search.algorithm != Algorithm::AStar {
        return cost;
    }
    let estimate = brief(estimate(puzzle, node.position));
    t!("cost-and-estimate", cost = cost, estimate = estimate)
}

/// A position in small, with a figure beside it.
fn chip(cast: &Cast, search: &Search, class: &'static str, node: Node, figure: Text) -> Html {
    html! {
        <li
            class={classes!("node", class)}
            data-torch={text::torch_bank(node.position)}
            translate="no"
        >
            { banks(cast, &search.alike, node.position) }
            <span class="unseen">{ text::position(&cast.puzzle, node.position) }</span>
            { " " }
            <b>{ figure }</b>
        </li>
    }
}

/// `chips` are the first of `count` positions.
fn list(title: Text, count: usize, chips: Vec<Html>) -> Html {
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
}

fn crossings(cast: &Cast, tried: &[TriedCrossing]) -> Html {
    html! {
        <div>
            <h4>{ t!("crossings-from-here") }</h4>
            <ul class="fates">
                for &TriedCrossing { group, time, fate } in tried.iter().take(MOST_CROSSINGS) {
                    <li data-fate={fate_key(fate)}>
                        <span><Tags people={cast.people(&group.to_vec())} /></span>
                        <b>{ t!("party-others", count = brief(time)) }</b>
                        <span>{ t!("fate", fate = fate_key(fate)) }</span>
                    </li>
                }
                if tried.len() > MOST_CROSSINGS {
                    <li class="muted">{ t!("others", count = tried.len() - MOST_CROSSINGS) }</li>
                }
            </ul>
        </div>
    }
}

/// The name by which the style sheet and the catalogue know a fate.
fn fate_key(fate: Fate) -> &'static str {
    match fate {
        Fate::Added => "added",
        Fate::Improved => "improved",
        Fate::Known => "known",
        Fate::TooLate => "too-late",
    }
}
