//! What ties components to time, to the workers and to their own elements.
//!
//! `jobs` gets work done, `timing` follows frames and holds values back, and `elements` watches an
//! element's size and whether it is on screen.
//!
//! It may use `browser` and `worker`.

mod elements;
mod jobs;
mod timing;

pub use elements::{use_is_visible, use_size};
pub use jobs::{Status, Waiting, use_job};
pub use timing::{use_animation_frames, use_debounced, use_held, use_last};
