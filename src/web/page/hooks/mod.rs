//! What ties the state to time, the keyboard and the address.

mod address;
mod shortcuts;
mod window;
mod workers;

use gloo_render::request_animation_frame;
use gloo_timers::callback::Timeout;
use yew::prelude::*;

pub use address::use_address;
pub use window::use_window;
pub use workers::use_workers;

use super::browser;
use super::components::Dispatch;
use super::state::{Action, Cue};

/// Seconds. After a longer gap, as in a hidden tab, the walk goes on from where it was.
const LONGEST_FRAME: f64 = 0.1;

/// Ticks once a frame while the playback runs, and asks for no frame otherwise.
#[hook]
pub fn use_frames(is_running: bool, dispatch: &Dispatch) {
    let last_frame = use_mut_ref(|| None::<f64>);
    let dispatch = dispatch.clone();
    // Each tick renders, and each render asks for the next frame.
    use_effect(move || {
        if !is_running {
            last_frame.take();
        }
        let frame = is_running.then(|| {
            request_animation_frame(move |now| {
                let seconds = (now - last_frame.replace(Some(now)).unwrap_or(now)) / 1000.0;
                dispatch.send(Action::Cue(Cue::Tick(seconds.min(LONGEST_FRAME))));
            })
        });
        move || drop(frame)
    });
}

#[hook]
pub fn use_media(query: &'static str) -> bool {
    let matches = use_state(|| browser::matches(query));
    let setter = matches.setter();
    use_memo((), |()| browser::watch_media(query, move |now| setter.set(now)));
    *matches
}

/// Some text, once it has stayed the same for a while.
#[hook]
pub fn use_settled(text: String, milliseconds: u32) -> String {
    let settled = use_state(String::new);
    let setter = settled.setter();
    use_memo(text, |text| {
        let text = text.clone();
        Timeout::new(milliseconds, move || setter.set(text))
    });
    (*settled).clone()
}
