//! Dialogs that take some text, show what the worker makes of it, and offer to use that.

use yew::prelude::*;

use crate::web::drawing::parts::{Button, boxed, text};
use crate::web::page::browser::{self, events};
use crate::web::page::components::Dispatch;
use crate::web::page::components::panel::panel;
use crate::web::page::state::{Action, Dialog, Lane, State};

const SCHEDULES: &str =
    "By letters, names or times:\nAB B BC …\nAnn + Bo ->, Bo <-, …\n{1,5} + {5} + …";

pub fn check(state: &State, dispatch: &Dispatch) -> Html {
    let area = area("Schedule", SCHEDULES, Dialog::Check, dispatch);
    with_outcome(state, vec![area], Button::new("Review this schedule"), dispatch)
}

pub fn crowd(state: &State, dispatch: &Dispatch) -> Html {
    let typist = dispatch.clone();
    let oninput = move |event: InputEvent| {
        typist.send(Action::Dialog(Some(Dialog::Crowd(events::value(&event), browser::random()))));
    };
    let field = html! {
        <label class="row">
            { text("span", "label", "How many people") }
            <input type="text" inputmode="numeric" size="10" ~defaultValue="1000" autofocus=true {oninput} />
            { text("span", "muted", "up to 1,000,000") }
        </label>
    };
    with_outcome(state, vec![field], Button::new("Use this crowd"), dispatch)
}

pub fn area(
    label: &'static str,
    example: &'static str,
    typed: fn(String) -> Dialog,
    dispatch: &Dispatch,
) -> Html {
    let dispatch = dispatch.clone();
    let oninput =
        move |event: InputEvent| dispatch.send(Action::Dialog(Some(typed(events::value(&event)))));
    html! { <textarea rows="6" aria-label={label} placeholder={example} spellcheck="false" autofocus=true {oninput} /> }
}

pub fn with_outcome(
    state: &State,
    mut parts: Vec<Html>,
    accept: Button,
    dispatch: &Dispatch,
) -> Html {
    let accept = accept.class("primary").enabled(state.current(Lane::Dialog).is_some());
    parts.extend([
        html! { <div aria-live="polite">{ panel(state, Lane::Dialog, "Reading", dispatch) }</div> },
        boxed("div", "row", [accept.view(dispatch.on(Action::Accept))]),
    ]);
    boxed("div", "stack", parts)
}

pub fn crowd_button(dispatch: &Dispatch) -> Html {
    let dispatch = dispatch.clone();
    let open = move |_| {
        dispatch.send(Action::Dialog(Some(Dialog::Crowd("1000".into(), browser::random()))));
    };
    Button::new("Random crowd").icon("add").view(open.into())
}
