//! Keeps a button from acting on a state that has passed.
//!
//! Yew pauses after 16 ms of drawing, and a browser may deliver a press in the pause. The button
//! would then still have the label and the action that it had before the last press.

use std::pin::pin;
use std::task::{Context, Waker};

use gloo_events::EventListener;

use super::events;

/// Has Yew draw all that it owes before it hears that a button was pressed.
pub fn finish_before_presses() -> Option<EventListener> {
    events::capture("click", |event| {
        // A script may click while Yew is drawing, and a drawing cannot start inside another.
        if event.is_trusted() && events::is_from(event, "button, button *") {
            finish();
        }
    })
}

/// The first poll does all the drawing. The future only goes on to wait for the pause to end.
fn finish() {
    _ = pin!(yew::scheduler::flush()).poll(&mut Context::from_waker(Waker::noop()));
}
