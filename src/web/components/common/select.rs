//! A choice among a few options.

use web_sys::HtmlSelectElement;
use yew::prelude::*;

use crate::text::Text;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: Text,
    pub options: Vec<Text>,
    /// By its place among the options, here and in `onchange`.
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
    let (shown, chosen) = (element.clone(), *chosen);
    use_effect(move || {
        shown
            .cast::<HtmlSelectElement>()
            .inspect(|select| select.set_selected_index(chosen as i32));
    });
    let onchange = onchange.reform(|event: Event| {
        event
            .target_unchecked_into::<HtmlSelectElement>()
            .selected_index()
            .max(0) as usize
    });
    html! {
        <select ref={element} aria-label={label.clone()} {onchange}>
            for (index, option) in options.iter().enumerate() {
                <option selected={index == chosen}>{ option.plain() }</option>
            }
        </select>
    }
}
