//! A part of the page that the worker has drawn, or is drawing.

use yew::prelude::*;

use super::{Dispatch, in_sight};
use crate::web::drawing::memo::{Part, memo};
use crate::web::drawing::parts::{Button, boxed, flag, say};
use crate::web::page::browser::{events, morph::morph, scrolling};
use crate::web::page::state::{Action, Dialog, Lane, State, Status};
use crate::web::protocol::{Command, PIECE_BREAK};

pub fn panel(state: &State, lane: Lane, waiting: &'static str, dispatch: &Dispatch) -> Html {
    piece(state, lane, 0, waiting, dispatch)
}

pub fn piece(
    state: &State,
    lane: Lane,
    piece: usize,
    waiting: &'static str,
    dispatch: &Dispatch,
) -> Html {
    let can_retry = lane != Lane::Dialog
        || !matches!(state.dialog, Some(Dialog::Import(_) | Dialog::Check(_) | Dialog::Crowd(..)));
    let id = id(lane, piece);
    in_sight(state, &format!("#{id}"), &|| {
        memo(Panel {
            id: id.clone(),
            status: state.status(lane),
            piece,
            waiting,
            can_retry,
            is_trailing: state.is_trailing(),
            dispatch: dispatch.clone(),
        })
    })
}

#[derive(PartialEq)]
struct Panel {
    id: String,
    status: Status,
    piece: usize,
    waiting: &'static str,
    can_retry: bool,
    /// It is following a slider a few frames behind, which is no reason to hide it.
    is_trailing: bool,
    dispatch: Dispatch,
}

impl Part for Panel {
    fn view(&self) -> Html {
        let (html, failed) = match &self.status.outcome {
            None => ("", None),
            Some(Ok(parcel)) => {
                (parcel.text.split(PIECE_BREAK).nth(self.piece).unwrap_or_default(), None)
            }
            Some(Err(message)) => {
                ("", Some(failure(message, self.can_retry.then_some(&self.dispatch))))
            }
        };
        let dispatch = self.dispatch.clone();
        let onclick = move |event: MouseEvent| {
            if let Some(command) =
                events::data(&event, "data-command").as_deref().and_then(Command::parse)
            {
                if command.shows_in_scene() {
                    scrolling::reveal(".stage");
                }
                dispatch.send(Action::Command(command));
            }
        };
        // The style sheet hides what is out of date, and shows the progress, unless the wait is brief.
        // What is absent still takes a place, since Yew matches children by counting from the end.
        html! {
            <div class={if self.is_trailing { "panel trailing" } else { "panel" }} id={self.id.clone()} aria-busy={flag(self.status.progress.is_some())} {onclick}>
                <Drawn id={self.id.clone()} html={html.to_owned()} />
                { failed.unwrap_or_default() }
                { self.status.progress.filter(|_| !self.is_trailing).map(|percent| boxed("p", "waiting", [say(progress(self.waiting, percent))])).unwrap_or_default() }
            </div>
        }
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    id: String,
    html: String,
}

#[component]
fn Drawn(props: &Props) -> Html {
    let (selector, html) = (format!("#{} > .drawn", props.id), props.html.clone());
    use_effect(move || _ = morph(&selector, &html));
    boxed("div", "drawn", [])
}

pub fn id(lane: Lane, piece: usize) -> String {
    format!("panel-{}-{piece}", lane as usize)
}

pub fn progress(doing: &str, percent: u8) -> String {
    if percent == 0 { format!("{doing}…") } else { format!("{doing}… {percent}%") }
}

pub fn problem(message: &str) -> Html {
    html! { <p class="problem" role="alert">{ say(message) }</p> }
}

pub fn failure(message: &str, dispatch: Option<&Dispatch>) -> Html {
    let retry = dispatch.map(|dispatch| Button::new("Try again").view(dispatch.on(Action::Retry)));
    boxed("div", "row", [problem(message), retry.unwrap_or_default()])
}
