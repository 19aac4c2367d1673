//! For a puzzle that cannot be done: the positions that can be reached, and what stops each one
//! from going on.

use std::rc::Rc;

use yew::prelude::*;

use super::map::PositionMap;
use crate::explain::map::{MOST_POSITIONS, Map};
use crate::puzzle::{Alike, Group, Position};
use crate::text::{self, t};
use crate::web::components::common::Party;
use crate::web::state::animation::ShownPosition;
use crate::web::state::cast::Cast;

const MOST_CROSSINGS: usize = 15;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub cast: Cast,
    /// What the scene shows.
    pub shown_position: Option<ShownPosition>,
}

#[component]
pub fn Stuck(
    Props {
        cast,
        shown_position,
    }: &Props,
) -> Html {
    let puzzle = &cast.puzzle;
    let map = use_memo((puzzle.bare(), cast.alike(None)), |(puzzle, alike)| {
        Map::new(puzzle, alike).map(Rc::new)
    });
    let Some(map) = &*map else {
        let reason = text::obstacle(puzzle, puzzle.why_impossible());
        let words = reason.then(t!("map-too-many", most = MOST_POSITIONS));
        return html! { <p class="prose">{ words }</p> };
    };
    let reason = puzzle
        .obstacle()
        .map(|obstacle| text::obstacle(puzzle, obstacle))
        .unwrap_or_default();
    let shown = shown_position.map(ShownPosition::position);
    let positions = || map.nodes().map(|node| node.position);
    let chosen = positions()
        .find(|&position| Some(position) == shown)
        .or(positions().next_back());
    let map_key = text::map_key(puzzle, map, false).then(text::alike(puzzle, &map.alike));
    html! {
        <div class="stack mapped">
            <p class="prose">{ reason.then(t!("stuck", count = positions().count())) }</p>
            <div class="searching">
                <div class="stack">
                    <PositionMap
                        cast={cast.clone()}
                        {map}
                        marks={map.finished()}
                        {chosen}
                        is_tabbed=true
                    />
                    <p class="muted">{ map_key }</p>
                </div>
                if let Some(position) = chosen {
                    { crossings(cast, &map.alike, position) }
                }
            </div>
        </div>
    }
}

/// Every party that could set out from a position, and what would come of it.
fn crossings(cast: &Cast, alike: &Alike, from: Position) -> Html {
    let puzzle = &cast.puzzle;
    let mut parties: Vec<Group> = from.parties(puzzle, alike).collect();
    parties.sort_by_key(|&party| (party.len(), party));
    let outcome = |party| match from.play(puzzle, party) {
        Ok(_) => html! { <span class="muted">{ t!("leads-to-map") }</span> },
        Err(breach) => html! { <span>{ text::why_not(puzzle, breach) }</span> },
    };
    let unlisted = parties.len().saturating_sub(MOST_CROSSINGS);
    html! {
        <div class="working">
            <h3>{ t!("crossings-from-chosen") }</h3>
            <ul class="dead-ends">
                for &party in parties.iter().take(MOST_CROSSINGS) {
                    <li>
                        <Party people={cast.people(&party.to_vec())} />
                        { outcome(party) }
                    </li>
                }
                if unlisted > 0 {
                    <li class="muted">{ t!("others", count = unlisted) }</li>
                }
            </ul>
        </div>
    }
}
