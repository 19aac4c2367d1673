//! What was understood of a list, before it replaces the puzzle.

use std::rc::Rc;

use yew::prelude::*;

use crate::format::import::Import;
use crate::format::people::ReadError;
use crate::text::{self, Describe, Text, duration, t};
use crate::web::components::common::{Button, Panel, PeopleTable};
use crate::web::hooks::{Waiting, use_dispatch};
use crate::web::state::cast::Cast;
use crate::web::state::navigation;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub read: Option<Rc<Result<Import, ReadError>>>,
    pub waiting: Option<Waiting>,
    /// What the button that accepts it says.
    pub accept: Text,
    /// What follows the people and the notes.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Preview(Props { read, waiting, accept, children }: &Props) -> Html {
    let dispatch = use_dispatch();
    let import = read.as_deref().and_then(|read| read.as_ref().ok());
    let onclick = import.map(|it| dispatch.on(navigation::Action::Import(it.puzzle.clone())));
    html! {
        <>
            <div aria-live="polite">
                <Panel waiting={waiting.clone()} doing={t!("reading")}>
                    if let Some(import) = import {
                        <p>{ summary(import) }</p>
                        <PeopleTable cast={Cast::new(import.puzzle.clone())} rows=8 />
                        for note in &import.notes {
                            <p class="note">{ note.describe() }</p>
                        }
                        { children.clone() }
                    } else if let Some(Err(error)) = read.as_deref() {
                        <p class="problem" role="alert">{ error.describe().sentence() }</p>
                    }
                </Panel>
            </div>
            <div class="row">
                <Button class="primary" enabled={onclick.is_some()} onclick={onclick.unwrap_or_default()}>{ accept.clone() }</Button>
            </div>
        </>
    }
}

fn summary(Import { puzzle, .. }: &Import) -> Text {
    t!("preview-people", people = puzzle.people(), capacity = puzzle.capacity())
        .then(text::rules(puzzle))
        // A torch that is just enough goes unsaid, since in Play that would be a spoiler.
        .then(puzzle.torch().map(|torch| t!("torch-lasts", time = duration(puzzle, torch))))
}
