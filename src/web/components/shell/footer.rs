//! The keyboard's shortcuts, and the promise that answers are exact.

use yew::prelude::*;

use crate::link::Mode;
use crate::text::t;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub mode: Mode,
}

#[component]
pub fn Footer(Props { mode }: &Props) -> Html {
    let keys = match mode {
        Mode::Play => [
            t!("keys-choose"),
            t!("keys-digits"),
            t!("keys-cross"),
            t!("keys-undo-move"),
        ],
        _ => [
            t!("keys-toggle"),
            t!("keys-step"),
            t!("keys-ends"),
            t!("keys-undo-edit"),
        ],
    };
    html! {
        <footer>
            <ul class="keys">
                for key in keys {
                    <li>{ key }</li>
                }
            </ul>
            <p>{ t!("promise") }</p>
        </footer>
    }
}
