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
    /// The typing in whichever field was last typed in, which may be another one.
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
    let is_name = matches!(setting, Setting::Name(_));
    let value = if is_name {
        value.to_string()
    } else {
        value.replace('.', &text::decimal_mark().to_string())
    };
    let typing = typing.as_ref().filter(|typing| typing.setting == setting);
    let is_typing = typing.is_some_and(|typing| typing.is_under_way);
    let fault = match typing {
        // Text that may yet become right is not complained of while it is being typed.
        Some(typing) if is_typing && typing.is_unfinished => None,
        Some(typing) => typing.fault.as_ref(),
        None => None,
    };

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
    let onkeydown = move |event| finish_by_key(&event, is_typing);
    let class = if is_name { "name" } else { "number" };
    // A prerendered page can hold the value only as an attribute.
    let (attribute_value, default_value) = if IS_PRERENDERING {
        (Some(value), None)
    } else {
        (None, Some(value))
    };

    html! {
        <>
            <input
                type="text"
                ref={input}
                {class}
                value={attribute_value}
                ~defaultValue={default_value}
                data-setting=""
                inputmode={(!is_name).then_some("decimal")}
                autocomplete="off"
                spellcheck="false"
                aria-label={label.clone()}
                aria-invalid={flag(is_typing && fault.is_some())}
                aria-describedby={fault.map(|_| "typing-fault")}
                {oninput}
                {onkeydown}
                {onblur}
            />
            if let Some(fault) = fault {
                <p ref={message} class="row problem" id="typing-fault" role="alert">
                    { problem(setting, fault) }
                </p>
            }
        </>
    }
}

fn finish_by_key(event: &KeyboardEvent, is_typing: bool) {
    if events::is_composing(event) {
        return;
    }
    match &*event.key() {
        "Enter" => store::send(EditorAction::Finish),
        "Escape" => {
            if is_typing {
                // The key would also close a dialog.
                event.prevent_default();
            }
            store::send(EditorAction::TakeBackTyping);
        }
        _ => {}
    }
}

/// What is wrong with the text. A number that can be read in two ways gets a button for each.
fn problem(setting: Setting, fault: &ReadFault) -> Html {
    let ReadFault::Amount(AmountError::Ambiguous(number)) = fault else {
        return fault.describe().sentence().into();
    };
    let button = |reading: String| {
        let shown = reading.clone();
        let onclick = move |_| {
            store::send(EditorAction::Type(setting, reading.clone()));
            store::send(EditorAction::Finish);
        };
        html! { <Button {onclick}><span translate="no">{ shown }</span></Button> }
    };
    let buttons = readings(number, text::decimal_mark()).map(button);
    html! { <>{ t!("which-number") }{ for buttons }</> }
}
