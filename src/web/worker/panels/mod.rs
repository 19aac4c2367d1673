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

use crate::web::drawing::parts::{flag, say};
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
        <button type="button" {id} aria-disabled={command.is_none().then_some("true")}
            aria-pressed={pressed.map(flag)} data-command={command.map(|command| command.to_string())}>
            { content }
        </button>
    }
}

fn labelled_button(id: &str, command: Option<Command>, label: &str) -> Html {
    button(id.into(), command, None, say(label))
}
