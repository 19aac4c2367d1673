//! What is drawn. What needs hooks is a component, what need not be drawn on every frame is a
//! `Part`, and the rest are functions.

mod announcer;
mod dialogs;
mod editor;
mod frame;
pub mod panel;
pub mod play;
mod scene;
mod schedule_table;
mod stage;
mod timeline;
mod transport;
mod watch;
mod why;

pub use announcer::use_announcer;
pub use dialogs::dialog;
pub use editor::Editor;
pub use frame::{Footer, Header, intro, notice};
pub use stage::stage;
pub use transport::transport;
pub use watch::watch;
pub use why::why;
use yew::prelude::*;

use super::browser::scrolling::is_out_of_sight;
use super::state::{Action, State};
use crate::web::drawing::memo::unchanged;
use crate::web::drawing::parts::boxed;

/// A part that is neither updated nor painted while a slider moves, if it is out of sight.
fn in_sight(state: &State, selector: &str, part: &dyn Fn() -> Html) -> Html {
    let is_paused = state.motion > 0 && is_out_of_sight(selector);
    let (class, part) = if is_paused { ("paused", unchanged()) } else { ("", part()) };
    boxed("div", class, [part])
}

/// The way back to the reducer.
#[derive(Clone, PartialEq)]
pub struct Dispatch(UseReducerDispatcher<State>);

impl Dispatch {
    pub fn new(dispatcher: UseReducerDispatcher<State>) -> Self {
        Self(dispatcher)
    }

    pub fn send(&self, action: Action) {
        self.0.dispatch(action);
    }

    /// A listener that sends an action.
    pub fn on<Event>(&self, action: Action) -> Callback<Event> {
        let dispatch = self.clone();
        Callback::from(move |_| dispatch.send(action.clone()))
    }
}
