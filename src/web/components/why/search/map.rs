//! A search's map: as far as the search has come, or finished.

use std::rc::Rc;

use yew::prelude::*;

use crate::explain::map::Map;
use crate::explain::search::Search;
use crate::text::{self, t};
use crate::web::browser::scrolling;
use crate::web::components::common::Checkbox;
use crate::web::components::why::map::PositionMap;
use crate::web::state::Action;
use crate::web::state::animation::ShownPosition;
use crate::web::state::cast::Cast;
use crate::web::state::screen::MapShown;
use crate::web::store;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub cast: Cast,
    pub map: Rc<Map>,
    pub search: Rc<Search>,
    /// What the scene shows.
    pub shown_position: Option<ShownPosition>,
}

#[component]
pub fn SearchMap(
    Props {
        cast,
        map,
        search,
        shown_position,
    }: &Props,
) -> Html {
    let shows_finished = use_state(|| false);
    let is_finished = *shows_finished;
    let shown = MapShown {
        search: (!is_finished).then(|| (search.algorithm, search.steps())),
        tells_apart: Some(map.alike.is_empty()),
    };
    use_effect_with(shown, |&shown| {
        store::send(Action::ShowMap(shown));
        || store::send(Action::ShowMap(MapShown::default()))
    });
    use_follow(search.steps());

    let marks = if is_finished {
        map.finished()
    } else {
        map.searched(search)
    };
    // The position in hand has a mark of its own.
    let chosen = shown_position
        .map(ShownPosition::position)
        .filter(|&position| position != search.in_hand().position);
    let onchange = move |_| shows_finished.set(!is_finished);
    html! {
        <div class="stack">
            <Checkbox label={t!("show-finished-map")} checked={is_finished} {onchange} />
            <PositionMap cast={cast.clone()} {map} {marks} {chosen} is_tabbed={is_finished} />
            <p class="muted">{ text::map_key(&cast.puzzle, map, !is_finished) }</p>
        </div>
    }
}

/// Brings the map into view at each step. If the map is taller than the screen, it brings the
/// position in hand into view.
#[hook]
fn use_follow(steps: usize) {
    let last = use_mut_ref(|| steps);
    use_effect_with(steps, move |&steps| {
        if last.replace(steps) != steps {
            scrolling::keep_in_view("#search .map", "#search .map .in-hand", "#search .stepper");
        }
    });
}
