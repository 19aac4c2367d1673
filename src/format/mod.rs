//! Puzzles and schedules as text.

pub mod contest;
pub mod export;
pub mod link;
pub mod notation;
pub mod people;
pub mod setting;
