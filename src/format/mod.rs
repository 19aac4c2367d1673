//! Puzzles and schedules as text.

pub mod contest;
pub mod export;
pub mod import;
pub mod link;
pub mod notation;
mod note;
pub mod people;
pub mod setting;

pub use note::{Note, Skipped};
