//! What ties components to the state, to time, to the workers and to the window.

mod address;
mod jobs;
mod shortcuts;
mod timing;
mod window;

pub use address::use_address;
pub use jobs::{Status, Waiting, use_job, use_solver};
pub use shortcuts::use_shortcuts;
pub use timing::{use_animation_frames, use_debounced, use_held};
pub use window::{use_focus_keeper, use_is_visible, use_media, use_window_events};
use yew::prelude::*;

use super::browser::storage;
use super::state::Dispatch;
use crate::course::LESSONS;

#[hook]
pub fn use_dispatch() -> Dispatch {
    use_context().expect("App provides it")
}

/// By lesson of the course: whether it was solved on an earlier visit, or won on this one.
#[hook]
pub fn use_solved_lessons(won: Option<usize>) -> [bool; LESSONS.len()] {
    let solved = use_state(storage::solved);
    let handle = solved.clone();
    use_effect_with(won, move |&won| {
        if let Some(lesson) = won {
            storage::keep_solved(&LESSONS[lesson]);
            handle.set(std::array::from_fn(|each| each == lesson || handle[each]));
        }
    });
    *solved
}
