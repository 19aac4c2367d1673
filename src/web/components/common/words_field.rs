//! A field for a title, a story or a remark. Text that is refused stays in it, to be mended.

use yew::prelude::*;

use super::flag;
use crate::puzzle::{PuzzleError, WordsPart};
use crate::text::{Describe, Text, t};
use crate::web::browser::fields;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub part: WordsPart,
    pub value: AttrValue,
    /// A label to use in place of the part's own name.
    #[prop_or_default]
    pub label: Option<Text>,
    /// It is given only text that is inside the limits.
    pub onchange: Callback<String>,
}

#[component]
pub fn WordsField(
    &Props {
        part,
        ref value,
        ref label,
        ref onchange,
    }: &Props,
) -> Html {
    let field = use_node_ref();
    let refusal = use_state_eq(|| None::<PuzzleError>);
    // Yew would rewrite a `value` on every render, and so drop a space that was just typed.
    let element = field.clone();
    let setter = refusal.setter();
    use_effect_with(value.clone(), move |value| {
        if !fields::has_focus(&element) {
            fields::fill(&element, value);
            setter.set(None);
        }
    });
    let onchange = onchange.clone();
    let setter = refusal.setter();
    let oninput = move |event: InputEvent| {
        let checked = part.checked(&fields::value(&event));
        setter.set(checked.as_ref().err().cloned());
        if let Ok(text) = checked {
            onchange.emit(text);
        }
    };
    let label = label
        .clone()
        .unwrap_or_else(|| t!("words-label", part = part.key()));
    let invalid = flag(refusal.is_some());
    html! {
        <>
            if part == WordsPart::Title {
                <input
                    type="text"
                    ref={field}
                    class="words-title"
                    dir="auto"
                    autocomplete="off"
                    aria-label={label.clone()}
                    placeholder={label}
                    aria-invalid={invalid}
                    {oninput}
                />
            } else {
                <textarea
                    ref={field}
                    class="words-text"
                    dir="auto"
                    rows="2"
                    aria-label={label.clone()}
                    placeholder={label}
                    aria-invalid={invalid}
                    {oninput}
                />
            }
            if let Some(refusal) = &*refusal {
                <p class="problem" role="alert">{ refusal.describe().sentence() }</p>
            }
        </>
    }
}
