//! Play. Until the player asks or finishes, nothing here depends on the best schedule.

mod controls;
mod moves;

pub use controls::GameControls;
pub use moves::Moves;
