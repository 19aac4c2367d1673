//! A box to tick, with its words.

use yew::prelude::*;

use crate::text::Text;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: Text,
    pub checked: bool,
    pub onchange: Callback<Event>,
}

#[component]
pub fn Checkbox(
    Props {
        label,
        checked,
        onchange,
    }: &Props,
) -> Html {
    html! {
        <label class="check">
            <input type="checkbox" checked={*checked} {onchange} />
            { label.clone() }
        </label>
    }
}
