//! Checking a schedule that was worked out elsewhere.

use yew::prelude::*;

use crate::web::drawing::parts::{Button, boxed};
use crate::web::page::browser::events;
use crate::web::page::components::Dispatch;
use crate::web::page::components::panel::panel;
use crate::web::page::state::{Action, Dialog, Lane, State};

const EXAMPLE: &str =
    "By letters, names or times:\nAB B BC …\nAnn + Bo ->, Bo <-, …\n{1,5} + {5} + …";

pub fn check(state: &State, dispatch: &Dispatch) -> Html {
    let typist = dispatch.clone();
    let oninput = move |event: InputEvent| {
        typist.send(Action::Dialog(Some(Dialog::Check(events::value(&event)))))
    };
    let can_review = state.is_playing() && state.current(Lane::Dialog).is_some();
    let accept = Button::new("Review this schedule").class("primary").enabled(can_review);
    boxed(
        "div",
        "stack",
        [
            html! { <textarea rows="6" aria-label="Schedule" placeholder={EXAMPLE} spellcheck="false" autofocus=true {oninput} /> },
            panel(state, Lane::Dialog, "Checking", dispatch),
            boxed("div", "row", [accept.view(dispatch.on(Action::Accept))]),
        ],
    )
}
