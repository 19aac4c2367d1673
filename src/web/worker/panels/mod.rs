//! Parts of the page that the worker draws, as HTML.
//!
//! Their numbers are worked out here anyway, and so their code stays out of the first download.
//! They hold no listeners: a button names its [`Command`], and the page carries it out.

mod preview;
mod qr;
mod schedules;
mod why;

pub use preview::preview;
pub use qr::qr_code;
pub use schedules::{checked, count, list};
pub use why::{chapters, what_if};
use yew::LocalServerRenderer;
use yew::prelude::*;

use crate::web::drawing::cast::Cast;
use crate::web::drawing::parts::{boxed, flag, party, say, text};
use crate::web::protocol::Command;

#[derive(PartialEq, Properties)]
struct Props {
    content: Html,
}

#[component]
fn Panel(props: &Props) -> Html {
    props.content.clone()
}

/// Yew escapes every text and attribute, so that a name stays text.
pub async fn render(content: Html) -> String {
    LocalServerRenderer::<Panel>::with_props(Props { content }).hydratable(false).render().await
}

/// A button. The focus returns to the same `id` when the panel is drawn again.
fn button(id: String, command: Option<Command>, pressed: Option<bool>, content: Html) -> Html {
    html! {
        <button type="button" tabindex="0" {id} aria-disabled={command.is_none().then_some("true")}
            aria-pressed={pressed.map(flag)} data-command={command.map(|command| command.to_string())}>
            { content }
        </button>
    }
}

/// A table's row with someone's name and time, and their weight if they have one.
fn person_row(cast: &Cast, person: usize) -> Html {
    let puzzle = &cast.puzzle;
    let weight = puzzle.weight_limit().map(|limit| limit.weights[person].to_string());
    let numbers = std::iter::once(puzzle.lasting(puzzle.times()[person])).chain(weight);
    let name = boxed("td", "", [party(cast, &[person as u32])]);
    boxed("tr", "", std::iter::once(name).chain(numbers.map(|cell| text("td", "number", cell))))
}

fn labelled_button(id: &str, command: Option<Command>, label: &str) -> Html {
    button(id.into(), command, None, say(label))
}
