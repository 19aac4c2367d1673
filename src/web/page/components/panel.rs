//! A part of the page that the worker has drawn, or is drawing.

use yew::prelude::*;

use super::{Dispatch, in_sight};
use crate::web::drawing::memo::{Part, memo};
use crate::web::drawing::parts::{Button, boxed, flag, say};
use crate::web::page::browser::{events, scrolling};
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
    let id = format!("panel-{}-{piece}", lane as usize);
    in_sight(state, &format!("#{id}"), &|| {
        memo(Panel {
            id: id.clone(),
            status: state.status(lane),
            piece,
            waiting,
            can_retry,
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
    dispatch: Dispatch,
}

impl Part for Panel {
    fn view(&self) -> Html {
        let content = match &self.status.outcome {
            None => Html::default(),
            Some(Ok(parcel)) => Html::from_html_unchecked(
                parcel
                    .text
                    .split(PIECE_BREAK)
                    .nth(self.piece)
                    .unwrap_or_default()
                    .to_owned()
                    .into(),
            ),
            Some(Err(message)) => failure(message, self.can_retry.then_some(&self.dispatch)),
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
        // The style sheet fades what is out of date, and shows the progress, unless the wait is brief.
        html! {
            <div class="panel" id={self.id.clone()} aria-busy={flag(self.status.progress.is_some())} {onclick}>
                { boxed("div", "drawn", [content]) }
                { self.status.progress.map(|percent| boxed("p", "waiting", [say(progress(self.waiting, percent))])) }
            </div>
        }
    }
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
