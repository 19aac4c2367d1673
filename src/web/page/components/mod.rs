//! What is drawn. What needs hooks is a component, what need not be drawn on every frame is a
//! `Part`, and the rest are functions.

mod announcer;
mod dialogs;
mod editor;
mod frame;
mod panel;
pub mod play;
mod scene;
mod schedule_table;
mod stage;
mod timeline;
mod transport;
mod watch;
mod why;

pub use announcer::Announcer;
pub use dialogs::dialog;
pub use editor::Editor;
pub use frame::{Footer, Header, intro, notice};
pub use stage::stage;
pub use transport::transport;
pub use watch::watch;
pub use why::why;
use yew::prelude::*;

use super::state::{Action, State};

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
