//! The gorge at night: a picture computed from a timeline and an instant.

mod figure;
mod landscape;
mod layout;
mod people;
mod shot;

use yew::prelude::*;

use super::Dispatch;
use super::announcer::narration;
use crate::web::drawing::memo::memo;
use crate::web::drawing::parts::{boxed, decimal, flag, px, sprite};
use crate::web::page::browser::events;
use crate::web::page::state::{Action, State, Turn};
use landscape::Landscape;
use layout::Layout;
use people::{People, THRONG};
use shot::Shot;

pub fn scene(state: &State, is_narrow: bool, dispatch: &Dispatch) -> Html {
    let (cast, shot) = (&state.cast, Shot::new(state));
    let layout =
        Layout::new(if cast.is_crowd() { THRONG } else { cast.puzzle.people() }, is_narrow);
    let People { standing, walking, captions, torch } = People::new(cast, &shot, layout);
    let at_torch = |id, size: f64| {
        sprite(
            id,
            Some(format!(
                "translate({} {})scale({})",
                px(torch.x),
                px(torch.y),
                decimal(size, 100)
            )),
        )
    };
    let glow = if is_narrow { 0.7 } else { 1.0 } * (0.42 + 0.58 * shot.fuel);
    let layers = vec![
        memo(Landscape { layout }),
        at_torch("light", if shot.is_dark { 0.0 } else { glow }),
        boxed("g", "", standing),
        boxed("g", "", walking),
        boxed("g", "captions", captions),
        at_torch("torch", 1.0),
        at_torch(if shot.is_dark { "smoke" } else { "flame" }, 0.7 + 0.4 * shot.fuel),
        boxed("g", "night", [sprite("night", None)]),
    ];
    let dispatch = dispatch.clone();
    let onclick = move |event: MouseEvent| {
        if let Some(person) =
            events::data(&event, "data-person").and_then(|person| person.parse().ok())
        {
            dispatch.send(Action::Turn(Turn::Toggle(person)));
        }
    };
    let is_won = state.playback.is_at_end() && state.has_won();
    html! {
        <svg id="scene" viewBox={layout.view_box()} role="img" aria-label={narration(state)} translate="no"
            preserveAspectRatio={if state.fills_screen { "xMidYMax meet" } else { "xMidYMid slice" }}
            data-dark={flag(shot.is_dark)} data-shallow={(layout.rows <= 2).then_some("")}
            data-won={is_won.then_some("")} {onclick}>
            { layers }
        </svg>
    }
}
