//! Bringing a list of people: pasted, picked or dropped.

use yew::prelude::*;

use crate::web::drawing::parts::{Button, boxed, icon, say, text};
use crate::web::page::browser::{events, files};
use crate::web::page::components::Dispatch;
use crate::web::page::components::panel::panel;
use crate::web::page::state::{Action, Dialog, Lane, List, State};

/// A longer paste is treated as a file, since a text area would take seconds to lay it out.
const LONGEST_SHOWN: usize = 50_000;
const EXAMPLE: &str = "1, 2, 5, 10\n\nor  Ann: 1 min\n    Bo: 1:30\n\nor cells from a spreadsheet";

fn offer_text(dispatch: &Dispatch, label: &str, text: &str) {
    let blob = files::blob_of(text).filter(|_| !text.trim().is_empty());
    dispatch.send(Action::Dialog(Some(Dialog::Import(
        blob.map(|blob| List::new(label.into(), blob.into())),
    ))));
}

pub fn import(state: &State, list: Option<&List>, dispatch: &Dispatch) -> Html {
    let [typist, paster, picker] = [dispatch; 3].map(Dispatch::clone);
    let oninput = move |event: InputEvent| offer_text(&typist, "", &events::value(&event));
    let onpaste = move |event: Event| {
        if let Some(text) = files::pasted(&event).filter(|text| text.len() > LONGEST_SHOWN) {
            event.prevent_default();
            offer_text(&paster, "A long paste", &text);
        }
    };
    let onchange = move |event: Event| {
        files::picked(&event).into_iter().for_each(|file| picker.send(Action::import(file)));
    };
    let picker = html! {
        <label class="button"><input type="file" class="unseen" {onchange} />{ icon("list") }{ say("Choose a file") }</label>
    };
    let source = list.map(|list| &*list.label).filter(|label| !label.is_empty());
    let accept = Button::new("Use this list")
        .class("primary")
        .enabled(state.current(Lane::Dialog).is_some());
    boxed(
        "div",
        "stack",
        [
            html! { <textarea rows="6" aria-label="List of people" placeholder={EXAMPLE} spellcheck="false" autofocus=true {oninput} {onpaste} /> },
            boxed(
                "div",
                "row",
                [
                    picker,
                    text(
                        "span",
                        "muted",
                        source.unwrap_or("or drop one anywhere: text, CSV or a saved puzzle"),
                    ),
                ],
            ),
            panel(state, Lane::Dialog, "Reading", dispatch),
            boxed("div", "row", [accept.view(dispatch.on(Action::Accept))]),
        ],
    )
}
