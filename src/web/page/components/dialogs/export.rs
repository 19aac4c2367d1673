//! Taking the schedule, or the puzzle, away.

use yew::prelude::*;

use super::copyable::copyable;
use crate::web::drawing::parts::{Button, boxed};
use crate::web::page::components::Dispatch;
use crate::web::page::components::panel::panel;
use crate::web::page::state::{Action, Lane, State};
use crate::web::protocol::{Format, Job};

pub fn download(state: &State, format: Format, label: &str, dispatch: &Dispatch) -> Html {
    let job = Job::Download(format, state.plan);
    let label = if state.errand.as_ref() == Some(&job) { "Preparing…" } else { label };
    Button::new(label).icon("download").view(dispatch.on(Action::Errand(job)))
}

pub fn export(state: &State, dispatch: &Dispatch) -> Html {
    let text = match state.current(Lane::Dialog) {
        Some(parcel) => {
            copyable(state, "Schedule as text", "Copy as text", parcel.text.clone(), None, dispatch)
        }
        None => panel(state, Lane::Dialog, "Writing it out", dispatch),
    };
    let formats = [
        (Format::Text, "Download text"),
        (Format::Csv, "Download CSV"),
        (Format::Json, "Download JSON"),
        (Format::Puzzle, "Save the puzzle"),
    ];
    let downloads = formats.map(|(format, label)| download(state, format, label, dispatch));
    boxed("div", "stack export", [text, boxed("div", "row", downloads)])
}
