//! A choice among a few options.

use yew::prelude::*;

use crate::text::Text;
use crate::web::browser::fields;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: Text,
    pub options: Vec<Text>,
    /// The index of the chosen option. `onchange` is given an index too.
    pub chosen: usize,
    pub onchange: Callback<usize>,
}

#[component]
pub fn Select(
    Props {
        label,
        options,
        chosen,
        onchange,
    }: &Props,
) -> Html {
    let element = use_node_ref();
    // Once the user has chosen, the browser no longer follows the `selected` attribute.
    let select = element.clone();
    let chosen = *chosen;
    use_effect(move || fields::choose_option(&select, chosen));
    let onchange = onchange.reform(|event: Event| fields::chosen_option(&event));
    html! {
        <select ref={element} aria-label={label.clone()} {onchange}>
            for (index, option) in options.iter().enumerate() {
                <option selected={index == chosen}>{ option.plain() }</option>
            }
        </select>
    }
}
