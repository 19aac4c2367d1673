//! The one dialog, and what it can hold.

mod copyable;
mod export;
mod import;
mod puzzles;
mod share;
mod typed;

pub use typed::crowd_button;
use yew::prelude::*;

use super::Dispatch;
use super::editor::Everyone;
use crate::web::drawing::parts::{Button, boxed, text};
use crate::web::page::browser::events;
use crate::web::page::state::{Action, Dialog, State};

pub fn dialog(state: &State, dispatch: &Dispatch) -> Html {
    let (title, body) = match &state.dialog {
        None => ("", None),
        Some(Dialog::Puzzles) => ("Puzzles", Some(puzzles::puzzles(state, dispatch))),
        Some(Dialog::Share(sharing)) => ("Share", Some(share::share(state, *sharing, dispatch))),
        Some(Dialog::Check(_)) => ("Check a schedule", Some(typed::check(state, dispatch))),
        Some(Dialog::Import(list)) => {
            ("Bring a list", Some(import::import(state, list.as_ref(), dispatch)))
        }
        Some(Dialog::Crowd(..)) => ("A random crowd", Some(typed::crowd(state, dispatch))),
        Some(Dialog::Everyone) => {
            let (cast, typing, refusal) =
                (state.cast.clone(), state.typing.clone(), state.refusal.clone());
            (
                "Everyone",
                Some(html! { <Everyone {cast} {typing} {refusal} dispatch={dispatch.clone()} /> }),
            )
        }
        Some(Dialog::Export) => ("Export", Some(export::export(state, dispatch))),
    };
    let sheet = body.map(|body| {
        let close = Button::symbol("close", "Close").view(dispatch.on(Action::Dialog(None)));
        boxed("div", "sheet", [boxed("div", "row heading", [text("h2", "", title), close]), body])
    });
    // Only the backdrop is the dialog itself: the sheet covers the rest.
    let closer = dispatch.clone();
    let onmousedown = move |event: MouseEvent| {
        if events::is_from(&event, "dialog") {
            event.prevent_default();
            closer.send(Action::Dialog(None));
        }
    };
    // The event comes late, by when another dialog may have been opened.
    let closer = dispatch.clone();
    let onclose = move |event: Event| {
        if !events::is_from(&event, "[open]") {
            closer.send(Action::Dialog(None));
        }
    };
    html! {
        <dialog aria-label={title} {onclose} {onmousedown}>{ sheet }</dialog>
    }
}
