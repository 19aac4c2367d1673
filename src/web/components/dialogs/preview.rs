//! What was understood, before it replaces the puzzle.

use yew::prelude::*;

use crate::format::Note;
use crate::format::import::Import;
use crate::format::link::Mode;
use crate::format::reading::ReadError;
use crate::puzzle::limits;
use crate::text::{self, Describe, Text, t};
use crate::web::components::common::{Button, Panel, PeopleTable};
use crate::web::hooks::Waiting;
use crate::web::state::Action;
use crate::web::state::cast::Cast;
use crate::web::state::route::Dialog;
use crate::web::store;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub read: Option<Result<Import, ReadError>>,
    pub waiting: Option<Waiting>,
    /// The mode in which it opens.
    pub mode: Mode,
    /// What the button that accepts it says.
    pub accept: Text,
    /// What stands beside that button.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Preview(
    Props {
        read,
        waiting,
        mode,
        accept,
        children,
    }: &Props,
) -> Html {
    let mode = *mode;
    let import = read.as_ref().and_then(|read| read.as_ref().ok());
    let onclick = import.map(|Import { puzzle, .. }| {
        let is_too_large = mode == Mode::Play && puzzle.people() > limits::TABLED_PEOPLE;
        store::on(Action::Visit(
            puzzle.clone(),
            if is_too_large { Mode::Watch } else { mode },
        ))
    });
    let has_unused_rule = import.is_some_and(|it| {
        it.notes
            .iter()
            .any(|note| matches!(note, Note::UnusedRule(_)))
    });
    let add_twist = onclick.clone().filter(|_| has_unused_rule).map(|accept| {
        move |event| {
            accept.emit(event);
            store::send(Action::Open(Dialog::Twist(None)));
        }
    });
    html! {
        <>
            <div aria-live="polite">
                <Panel waiting={waiting.clone()} doing={t!("reading")}>
                    if let Some(import) = import {
                        <p>{ text::summary(&import.puzzle) }</p>
                        <PeopleTable cast={Cast::new(import.puzzle.clone())} rows=8 />
                        for note in &import.notes {
                            <p class="note">{ note.describe() }</p>
                        }
                    } else if let Some(Err(error)) = read {
                        <p class="problem" role="alert">{ error.describe().sentence() }</p>
                    }
                </Panel>
            </div>
            <div class="row accept">
                // It stands by the button, so that it cannot be accepted unseen.
                <p class="problem" role="status">{ import.and_then(|it| it.doubt.as_ref()).map(|it| it.fault.describe().sentence()).unwrap_or_default() }</p>
                <Button class="primary" enabled={onclick.is_some()} onclick={onclick.unwrap_or_default()}>{ accept.clone() }</Button>
                if let Some(onclick) = add_twist {
                    <Button icon="add" {onclick}>{ t!("use-and-add-a-twist") }</Button>
                }
                { children.clone() }
            </div>
        </>
    }
}
