//! Puzzles and schedules as text.

pub mod link;
