//! What was understood, before it replaces the puzzle.

use yew::prelude::*;

use crate::link::Mode;
use crate::puzzle::{Puzzle, limits};
use crate::read::ReadError;
use crate::read::import::Import;
use crate::text::{self, Describe, Text, t};
use crate::web::components::common::{Button, Panel, PeopleTable};
use crate::web::hooks::Waiting;
use crate::web::state::Action;
use crate::web::state::cast::Cast;
use crate::web::store;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub read: Option<Result<Import, ReadError>>,
    pub waiting: Option<Waiting>,
    /// The mode in which the puzzle opens.
    pub mode: Mode,
    /// What the button that accepts the puzzle says.
    pub accept: Text,
    /// What stands beside that button.
    #[prop_or_default]
    pub children: Html,
}

/// A listener that opens a puzzle, in this mode if it is small enough for that.
pub fn open_puzzle(puzzle: &Puzzle, mode: Mode) -> Callback<MouseEvent> {
    let is_too_large = mode == Mode::Play && puzzle.people() > limits::TABLED_PEOPLE;
    let mode = if is_too_large { Mode::Watch } else { mode };
    store::on(Action::Visit(puzzle.clone(), mode))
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
    let import = read.as_ref().and_then(|read| read.as_ref().ok());
    let onclick = import.map(|import| open_puzzle(&import.puzzle, *mode));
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
                <Button
                    class="primary"
                    enabled={onclick.is_some()}
                    onclick={onclick.unwrap_or_default()}
                >
                    { accept.clone() }
                </Button>
                { children.clone() }
            </div>
        </>
    }
}
