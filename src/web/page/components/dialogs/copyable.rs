//! Text with a button that copies it. It is selectable too, since a browser may refuse to copy.

use yew::prelude::*;

use crate::web::drawing::parts::{Button, boxed, say};
use crate::web::page::browser::{events, sharing};
use crate::web::page::components::Dispatch;
use crate::web::page::state::{Action, State};

pub fn copyable(
    state: &State,
    label: &'static str,
    action: &'static str,
    text: String,
    beside: Option<Html>,
    dispatch: &Dispatch,
) -> Html {
    let message = match &state.copied {
        Some((copied, true)) if **copied == text => "Copied.",
        Some((copied, false)) if **copied == text => {
            "The browser would not copy it. Select the text, and copy it yourself."
        }
        _ => "",
    };
    let (dispatch, text) = (dispatch.clone(), AttrValue::from(text));
    let value = text.clone();
    let copy = Callback::from(move |_| {
        let (dispatch, copied) = (dispatch.clone(), text.clone());
        sharing::copy(
            &text,
            &Callback::from(move |is_done| dispatch.send(Action::Copied(copied.clone(), is_done))),
        );
    });
    let status = html! { <span role="status" class="muted">{ say(message) }</span> };
    let button = Button::new(action).icon("copy").class("primary").view(copy);
    boxed(
        "div",
        "copyable",
        [
            html! { <textarea readonly=true rows="2" aria-label={label} {value} onfocus={|event: FocusEvent| events::select_text(&event)} /> },
            boxed("div", "row", [button, beside.unwrap_or_default(), status]),
        ],
    )
}
