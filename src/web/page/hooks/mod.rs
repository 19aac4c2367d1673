//! What ties the state to time, the keyboard and the address.

mod address;
mod shortcuts;
mod window;
mod workers;

use gloo_timers::callback::Timeout;
use yew::prelude::*;

pub use address::use_address;
pub use window::use_window;
pub use workers::use_workers;

use super::browser::{self, frames::Frames};
use super::components::Dispatch;
use super::state::{Action, Cue};

/// Seconds. After a longer gap, as in a hidden tab, the walk goes on from where it was.
const LONGEST_FRAME: f64 = 0.1;
const REST_MS: u32 = 120;

/// Ticks once a frame while the playback runs, and asks for no frame otherwise.
#[hook]
pub fn use_frames(is_running: bool, dispatch: &Dispatch) {
    let dispatch = dispatch.clone();
    let tick =
        move |seconds: f64| dispatch.send(Action::Cue(Cue::Tick(seconds.min(LONGEST_FRAME))));
    // Each tick renders, and each render asks for the next frame.
    use_memo((), |()| Frames::new(tick)).keep_coming(is_running);
}

/// Tells the state when a slider has been still for a moment.
#[hook]
pub fn use_rest(motion: u32, dispatch: &Dispatch) {
    if motion == 0 {
        browser::scrolling::forget_sightings();
    }
    let dispatch = dispatch.clone();
    use_memo(motion, |&motion| {
        (motion > 0).then(|| Timeout::new(REST_MS, move || dispatch.send(Action::SliderStill)))
    });
}

#[hook]
pub fn use_media(query: &'static str) -> bool {
    let matches = use_state(|| browser::matches(query));
    let setter = matches.setter();
    use_memo((), |()| browser::watch_media(query, move |now| setter.set(now)));
    *matches
}

/// The last text that stayed the same for a while.
#[hook]
pub fn use_settled(text: Option<String>, milliseconds: u32) -> String {
    let settled = use_state(String::new);
    let setter = settled.setter();
    use_memo(text, |text| {
        text.clone().map(|text| Timeout::new(milliseconds, move || setter.set(text)))
    });
    (*settled).clone()
}
