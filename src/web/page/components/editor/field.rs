//! A text field that keeps what is being typed.

use yew::prelude::*;

use crate::puzzle::{Edit, Setting};
use crate::web::drawing::parts::{flag, say};
use crate::web::page::browser::events;
use crate::web::page::components::Dispatch;
use crate::web::page::state::Action;
use crate::words::sentence;

#[derive(PartialEq, Properties)]
pub struct Props {
    setting: Setting,
    label: AttrValue,
    value: String,
    revision: u32,
    dispatch: Dispatch,
}

/// What was typed, which may say the value in another way, or not be a value at all.
#[derive(Clone)]
struct Draft {
    text: String,
    problem: Option<String>,
    /// The value that it was typed for. `None` for a name, which may come back with a suffix.
    value: Option<String>,
    revision: u32,
}

pub fn field(
    setting: Setting,
    label: AttrValue,
    value: String,
    revision: u32,
    dispatch: &Dispatch,
) -> Html {
    html! { <Field {setting} {label} {value} {revision} dispatch={dispatch.clone()} /> }
}

#[component]
fn Field(props: &Props) -> Html {
    let &Props { setting, revision, .. } = props;
    let stored = use_mut_ref(|| None::<Draft>);
    let redraw = use_force_update();
    let is_outdated = |draft: &mut Draft| {
        draft.revision != revision
            || draft.value.as_ref().is_some_and(|value| *value != props.value)
    };
    stored.borrow_mut().take_if(is_outdated);
    let draft = stored.borrow().clone();
    let problem = draft.as_ref().and_then(|draft| draft.problem.clone());

    let oninput = {
        let (stored, redraw) = (stored.clone(), redraw.clone());
        let (present, dispatch) = (props.value.clone(), props.dispatch.clone());
        Callback::from(move |event: InputEvent| {
            let text = events::value(&event);
            let edit = setting.read(&text);
            let value = edit.as_ref().map_or_else(|_| Some(present.clone()), Edit::number);
            let problem = edit.as_ref().err().map(|cause| sentence(cause));
            *stored.borrow_mut() = Some(Draft { text, problem, value, revision });
            if let Ok(edit) = edit {
                dispatch.send(Action::Edit(edit));
            }
            redraw.force_update();
        })
    };
    let dispatch = props.dispatch.clone();
    let leave = Callback::from(move |drops_problem: bool| {
        stored.borrow_mut().take_if(|draft| drops_problem || draft.problem.is_none());
        dispatch.send(Action::EditDone);
        redraw.force_update();
    });
    let onblur = leave.reform(|_| false);
    let onkeydown = move |event: KeyboardEvent| match &*event.key() {
        "Escape" => leave.emit(true),
        "Enter" => leave.emit(false),
        _ => {}
    };

    let is_name = matches!(setting, Setting::Name(_));
    let text = draft.map_or_else(|| props.value.clone(), |draft| draft.text);
    let problem_id = problem.as_ref().map(|_| AttrValue::from(format!("problem-{}", setting.id())));
    html! {
        <>
            <input type="text" class={if is_name { "name" } else { "number" }} value={text}
                inputmode={(!is_name).then_some("decimal")} autocomplete="off" spellcheck="false"
                aria-label={&props.label} aria-invalid={flag(problem.is_some())} aria-describedby={problem_id.clone()}
                {oninput} {onkeydown} {onblur} />
            if let Some(problem) = problem {
                <p class="problem" id={problem_id} role="alert">{ say(problem) }</p>
            }
        </>
    }
}
