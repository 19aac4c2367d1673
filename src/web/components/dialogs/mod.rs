//! The one dialog, and what it can hold.

mod puzzles;
mod share;

use yew::prelude::*;

use super::Dispatch;
use super::parts::{Button, boxed, text};
use crate::format::link::View;
use crate::puzzle::Puzzle;
use crate::web::browser::{self, events};
use crate::web::state::{Action, Dialog, State};
use share::Share;

/// What the open dialog is about.
#[derive(Clone, PartialEq, Properties)]
pub struct Subject {
    puzzle: Puzzle,
    view: View,
    dispatch: Dispatch,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    open: Option<(Dialog, Subject)>,
    dispatch: Dispatch,
}

impl Dialogs {
    pub fn props(state: &State, dispatch: &Dispatch) -> Props {
        let subject = || Subject {
            puzzle: state.puzzle().clone(),
            view: state.view(),
            dispatch: dispatch.clone(),
        };
        Props { open: state.dialog.map(|dialog| (dialog, subject())), dispatch: dispatch.clone() }
    }
}

#[component]
pub fn Dialogs(Props { open, dispatch }: &Props) -> Html {
    let is_open = open.is_some();
    use_effect(move || browser::set_dialog_open(is_open));
    let close: Callback<Event> = dispatch.on(Action::Dialog(None));
    // Only the backdrop is the dialog itself: its content covers the rest.
    let closes = close.clone();
    let onmousedown = move |event: MouseEvent| {
        if events::is_from(&event, "dialog") {
            closes.emit(event.into());
        }
    };
    let (title, body) = match open {
        None => ("", Html::default()),
        Some((Dialog::Puzzles, subject)) => ("Puzzles", puzzles::course(subject)),
        Some((Dialog::Share, subject)) => ("Share", html! { <Share ..subject.clone() /> }),
    };
    let dismiss = Button::symbol("close", "Close").view(dispatch.on(Action::Dialog(None)));
    html! {
        <dialog aria-label={title} onclose={close} {onmousedown}>
            { is_open.then(|| boxed("div", "sheet", [boxed("div", "row heading", [text("h2", "", title), dismiss]), body])) }
        </dialog>
    }
}
