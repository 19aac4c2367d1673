//! Bringing a list of people: pasted, picked or dropped.

use yew::prelude::*;

use super::typed::{area, with_outcome};
use crate::web::drawing::parts::{Button, boxed, icon, say, text};
use crate::web::page::browser::files;
use crate::web::page::components::Dispatch;
use crate::web::page::state::{Action, Dialog, List, State};

/// A longer paste is treated as a file, since a text area would take seconds to lay it out.
const LONGEST_SHOWN: usize = 50_000;
const EXAMPLE: &str = "1, 2, 5, 10\n\nor  Ann: 1 min\n    Bo: 1:30\n\nor cells from a spreadsheet";

fn holding(label: &str, text: &str) -> Dialog {
    let blob = files::blob_of(text).filter(|_| !text.trim().is_empty());
    Dialog::Import(blob.map(|blob| List::new(label.into(), blob.into())))
}

pub fn import(state: &State, list: Option<&List>, dispatch: &Dispatch) -> Html {
    let [paster, picker] = [dispatch; 2].map(Dispatch::clone);
    let onpaste = move |event: Event| {
        if let Some(text) = files::pasted(&event).filter(|text| text.len() > LONGEST_SHOWN) {
            event.prevent_default();
            paster.send(Action::Dialog(Some(holding("A long paste", &text))));
        }
    };
    let onchange = move |event: Event| {
        if let Some(file) = files::picked(&event) {
            picker.send(Action::import(file));
        }
    };
    let picker = html! {
        <label class="button"><input type="file" class="unseen" {onchange} />{ icon("list") }{ say("Choose a file") }</label>
    };
    let source = list.map(|list| &*list.label).filter(|label| !label.is_empty());
    let parts = vec![
        html! { <div {onpaste}>{ area("List of people", EXAMPLE, |text| holding("", &text), dispatch) }</div> },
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
    ];
    with_outcome(state, parts, Button::new("Use this list"), dispatch)
}
