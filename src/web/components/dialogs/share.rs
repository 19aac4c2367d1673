//! Passing the puzzle on.

use yew::prelude::*;

use super::Subject;
use crate::format::link;
use crate::web::browser::{address, events, sharing};
use crate::web::components::parts::{Button, boxed, say};

#[component]
pub fn Share(subject: &Subject) -> Html {
    let url = address::base() + &link::write(&subject.puzzle, &subject.view);
    let sheet = sharing::has_share_sheet().then(|| {
        let url = url.clone();
        Button::new("Send…")
            .icon("share")
            .view(Callback::from(move |_| sharing::open_share_sheet(&url)))
    });
    html! { <Copyable label="Link" action="Copy link" text={url} beside={sheet.unwrap_or_default()} /> }
}

#[derive(PartialEq, Properties)]
pub struct CopyableProps {
    pub label: &'static str,
    pub action: &'static str,
    pub text: String,
    pub beside: Html,
}

/// Text with a button that copies it. It is selectable too, since a browser may refuse to copy.
#[component]
pub fn Copyable(props: &CopyableProps) -> Html {
    let outcome = use_state(|| (String::new(), ""));
    let (setter, text) = (outcome.setter(), props.text.clone());
    let copy = Callback::from(move |_| {
        let (setter, copied) = (setter.clone(), text.clone());
        let done = Callback::from(move |is_copied| {
            let message = if is_copied {
                "Copied."
            } else {
                "The browser would not copy it. Select the text, and copy it yourself."
            };
            setter.set((copied.clone(), message));
        });
        sharing::copy(&text, &done);
    });
    let message = if outcome.0 == props.text { outcome.1 } else { "" };
    let status = html! { <span role="status" class="muted">{ say(message) }</span> };
    let button = Button::new(props.action).icon("copy").class("primary").view(copy);
    html! {
        <div class="copyable">
            <textarea readonly=true rows="2" aria-label={props.label} value={props.text.clone()}
                onfocus={|event: FocusEvent| events::select_text(&event)} />
            { boxed("div", "row", [button, props.beside.clone(), status]) }
        </div>
    }
}
