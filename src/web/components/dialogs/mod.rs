//! The one dialog, and what it can hold.
//!
//! `content` gives the title and the body for each view, and every other file is one such body or a
//! piece of one.
//!
//! - To play: `puzzles`, with `course`, `puzzle_list`, `kept_crowds` and `backup`; and `calendar`.
//! - In a game: `game` and `check`.
//! - To change the puzzle: `twist`, `look`, `everyone`, and `paste` and `crowd` with a `preview`.
//! - To make things: `make`, `made_to_order` and `sets`.
//! - To pass them on: `share` and `export`.
//!
//! It may use `editor`, `pictures`, `worksheets`, `scene` and `common`.

mod backup;
mod calendar;
mod check;
mod content;
mod course;
mod crowd;
mod everyone;
mod export;
mod game;
mod kept_crowds;
mod look;
mod made_to_order;
mod make;
mod paste;
mod preview;
mod puzzle_list;
mod puzzles;
mod sets;
mod share;
mod twist;

use std::mem::{Discriminant, discriminant};
use std::rc::Rc;

use yew::prelude::*;

use super::ViewProps;
use super::common::Button;
use crate::text::t;
use crate::web::browser::{events, modal};
use crate::web::state::Action;
use crate::web::state::dialog::SetPage;
use crate::web::store;
use crate::web::view::Later;
use crate::web::view::dialog::DialogView;

/// The choices that go with a draft, in the form in which the draft keeps them.
fn to_json(choices: &impl serde::Serialize) -> Rc<str> {
    serde_json::to_string(choices).unwrap_or_default().into()
}

/// What stays the same while one page of one dialog is open. A title may change as it is typed.
fn page_of(view: &DialogView) -> (Discriminant<DialogView>, Option<SetPage>) {
    let page = match view {
        DialogView::Set(set) => Some(set.page),
        _ => None,
    };
    (discriminant(view), page)
}

#[component]
pub fn Modal(ViewProps { view }: &ViewProps<Option<Later<DialogView>>>) -> Html {
    let view = view.as_ref().map(Later::get);
    let content = view.as_deref().and_then(content::of);
    let element = use_node_ref();
    let page = if content.is_some() {
        view.as_deref().map(page_of)
    } else {
        None
    };
    use_effect_with((element.clone(), page), |(element, page)| {
        if page.is_some() {
            modal::open(element);
        } else {
            modal::close(element);
        }
    });
    // Only the backdrop is the dialog itself: the sheet covers the rest.
    let onmousedown = move |event: MouseEvent| {
        if events::is_from(&event, "dialog") {
            event.prevent_default();
            store::send(Action::Close);
        }
    };
    // The `close` event comes late, by when another dialog may have been opened.
    let onclose = move |event: Event| {
        if !events::is_from(&event, "[open]") {
            store::send(Action::Close);
        }
    };
    let label = content.as_ref().map(|(title, _)| title.plain());
    html! {
        <dialog ref={element} aria-label={label} {onclose} {onmousedown}>
            if let Some((title, body)) = content {
                <div class="sheet">
                    <div class="row heading">
                        <h2>{ title }</h2>
                        <Button
                            icon="close"
                            label={t!("close")}
                            onclick={store::on(Action::Close)}
                        />
                    </div>
                    { body }
                </div>
            }
        </dialog>
    }
}
