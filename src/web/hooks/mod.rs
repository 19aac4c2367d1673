//! What ties components to time, to the workers and to their own elements.

mod elements;
mod jobs;
mod timing;

pub use elements::{use_is_visible, use_size};
pub use jobs::{Status, Waiting, use_job};
pub use timing::{use_animation_frames, use_debounced, use_held, use_last};
