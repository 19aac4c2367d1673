//! The page's clock, and work that waits for a time or for a frame.

use gloo_timers::callback::{Interval, Timeout};
use wasm_bindgen::prelude::*;
use web_sys::window;

/// Work that is waiting for its time. Dropping the timer cancels the work.
#[must_use]
pub struct Timer {
    _timeout: Timeout,
}

impl Timer {
    pub fn start(milliseconds: u32, work: impl FnOnce() + 'static) -> Self {
        Self {
            _timeout: Timeout::new(milliseconds, work),
        }
    }
}

/// Does some work after a while. It cannot be cancelled.
pub fn after(milliseconds: u32, work: impl FnOnce() + 'static) {
    Timeout::new(milliseconds, work).forget();
}

/// Repeats some work for as long as the page runs.
pub fn every(milliseconds: u32, work: impl FnMut() + 'static) {
    std::mem::forget(Interval::new(milliseconds, work));
}

/// Milliseconds since the page began to load.
pub fn now() -> f64 {
    window()
        .and_then(|window| window.performance())
        .map_or(0.0, |clock| clock.now())
}

/// The work is given the time of the frame, on the clock of [`now`].
pub fn on_next_frame(work: impl FnOnce(f64) + 'static) {
    if let Some(window) = window() {
        _ = window.request_animation_frame(Closure::once_into_js(work).unchecked_ref());
    }
}
