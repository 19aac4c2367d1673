//! A text field for one of the puzzle's numbers or names.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::format::setting::Setting;
use crate::web::drawing::parts::{flag, say};
use crate::web::page::browser::events;
use crate::web::page::components::Dispatch;
use crate::web::page::state::{Action, Typing};

#[derive(PartialEq, Properties)]
pub struct Props {
    setting: Setting,
    label: AttrValue,
    value: String,
    typing: Option<Typing>,
    dispatch: Dispatch,
}

pub fn field(
    setting: Setting,
    label: AttrValue,
    value: String,
    typing: Option<&Typing>,
    dispatch: &Dispatch,
) -> Html {
    let typing = typing.filter(|typing| typing.setting == setting).cloned();
    html! { <Field {setting} {label} {value} {typing} dispatch={dispatch.clone()} /> }
}

#[component]
fn Field(props: &Props) -> Html {
    let Props { setting, dispatch, typing, .. } = props;
    let is_typing = typing.as_ref().is_some_and(|typing| typing.is_under_way);
    let problem = typing.as_ref().and_then(|typing| typing.problem.as_ref());

    // Yew would rewrite a `value` on every render, and a late render would drop the newest keys.
    let input = use_node_ref();
    let (redraw, value, element) = (use_force_update(), props.value.clone(), input.clone());
    use_effect(move || {
        if let Some(input) = element.cast::<HtmlInputElement>().filter(|_| !is_typing) {
            input.set_value(&value);
        }
    });

    let oninput = {
        let (setting, dispatch) = (*setting, dispatch.clone());
        move |event: InputEvent| {
            dispatch.send(Action::Type(setting, events::value(&event)));
            redraw.force_update();
        }
    };
    let onkeydown = {
        let dispatch = dispatch.clone();
        move |event: KeyboardEvent| match &*event.key() {
            _ if event.is_composing() => {}
            "Enter" => dispatch.send(Action::EditDone),
            "Escape" => {
                if is_typing {
                    event.prevent_default(); // It would also close a dialog.
                }
                dispatch.send(Action::TakeBackTyping);
            }
            _ => {}
        }
    };

    let is_name = matches!(setting, Setting::Name(_));
    let problem_id = problem.map(|_| AttrValue::from(format!("problem-{}", setting.id())));
    html! {
        <>
            <input type="text" ref={input} class={if is_name { "name" } else { "number" }} data-setting=""
                inputmode={(!is_name).then_some("decimal")} autocomplete="off" spellcheck="false"
                aria-label={&props.label} aria-invalid={flag(is_typing && problem.is_some())}
                aria-describedby={problem_id.clone()} {oninput} {onkeydown} onblur={dispatch.on(Action::EditDone)} />
            if let Some(problem) = problem {
                <p class="problem" id={problem_id} role="alert">{ say(problem) }</p>
            }
        </>
    }
}
