//! A text field for one of the puzzle's numbers or names.

use yew::prelude::*;

use crate::puzzle::AmountError;
use crate::read::ReadFault;
use crate::read::setting::{Setting, readings};
use crate::text::{self, Describe, Text, t};
use crate::web::browser::{events, fields, scrolling};
use crate::web::components::IS_PRERENDERING;
use crate::web::components::common::{Button, flag};
use crate::web::state::editor::{EditorAction, Typing};
use crate::web::store;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub setting: Setting,
    pub label: Text,
    pub value: AttrValue,
    /// Of whichever field was last typed in.
    pub typing: Option<Typing>,
}

#[component]
pub fn Field(
    &Props {
        setting,
        ref label,
        ref value,
        ref typing,
    }: &Props,
) -> Html {
    let input = use_node_ref();
    let redraw = use_force_update();
    let decimal_mark = text::decimal_mark();
    let is_name = matches!(setting, Setting::Name(_));
    let value = if is_name {
        value.to_string()
    } else {
        value.replace('.', &decimal_mark.to_string())
    };
    let typing = typing.as_ref().filter(|typing| typing.setting == setting);
    let is_typing = typing.is_some_and(|typing| typing.is_under_way);
    let fault = typing.filter(|typing| !(is_typing && typing.is_unfinished));
    let fault = fault.and_then(|typing| typing.fault.as_ref());
    let reading = |text: String| {
        let shown = text.clone();
        let onclick = move |_| {
            store::send(EditorAction::Type(setting, text.clone()));
            store::send(EditorAction::Finish);
        };
        html! { <Button {onclick}><span translate="no">{ shown }</span></Button> }
    };
    let problem = fault.map(|fault| match fault {
        ReadFault::Amount(AmountError::Ambiguous(text)) => {
            html! { <>{ t!("which-number") }{ for readings(text, decimal_mark).map(reading) }</> }
        }
        _ => fault.describe().sentence().into(),
    });

    // Yew would rewrite a `value` on every render, and a late render would drop the newest keys.
    let element = input.clone();
    let shown = value.clone();
    use_effect(move || {
        if !is_typing {
            fields::fill(&element, &shown);
        }
    });

    let message = use_node_ref();
    use_effect_with((message.clone(), fault.cloned()), |(message, _)| {
        scrolling::reveal(message);
    });

    let oninput = store::with(move |event: InputEvent| {
        // On a busy page, typing and its undoing may leave the props as they were.
        redraw.force_update();
        EditorAction::Type(setting, fields::value(&event))
    });
    let onblur = store::on(EditorAction::Finish);
    let onkeydown = move |event: KeyboardEvent| match &*event.key() {
        _ if events::is_composing(&event) => {}
        "Enter" => store::send(EditorAction::Finish),
        "Escape" => {
            if is_typing {
                event.prevent_default(); // It would also close a dialog.
            }
            store::send(EditorAction::TakeBackTyping);
        }
        _ => {}
    };

    html! {
        <>
            <input type="text" ref={input} class={if is_name { "name" } else { "number" }} value={IS_PRERENDERING.then(|| value.clone())} ~defaultValue={(!IS_PRERENDERING).then_some(value)} data-setting=""
                inputmode={(!is_name).then_some("decimal")} autocomplete="off" spellcheck="false" aria-label={label.clone()}
                aria-invalid={flag(is_typing && fault.is_some())} aria-describedby={fault.map(|_| "typing-fault")}
                {oninput} {onkeydown} {onblur} />
            if let Some(problem) = problem {
                <p ref={message} class="row problem" id="typing-fault" role="alert">{ problem }</p>
            }
        </>
    }
}
