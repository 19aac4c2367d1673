//! What the scene shows at one instant.

use super::playhead::Playhead;
use super::{Animation, Finale};
use crate::puzzle::{Position, Time};
use crate::timeline::Moment;

/// The instant that the scene shows.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Frame {
    pub animation: Option<Animation>,
    pub playhead: Playhead,
    /// The playhead by the puzzle's clock.
    pub at: Moment,
    pub elapsed: Time,
    pub is_running: bool,
    /// Once the animation has come to its finale, the share of it that has been shown.
    pub finale: Option<(Finale, f64)>,
    /// While a refused crossing is acted out, the share of that which has been shown.
    pub act: Option<f64>,
    pub shown_position: Option<ShownPosition>,
    pub speed: f64,
}

impl Frame {
    /// Whether the torch has run out.
    pub fn is_dark(&self) -> bool {
        matches!(self.finale, Some((Finale::Darkness, _)))
    }
}

/// A position that the scene shows by itself, with a time that goes with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShownPosition {
    /// The time is the least that it takes from there.
    ToGo(Position, Time),
    /// The time is what it took to get there, as when a search has it in hand.
    SoFar(Position, Time),
}

impl ShownPosition {
    pub fn position(self) -> Position {
        let (Self::ToGo(position, _) | Self::SoFar(position, _)) = self;
        position
    }
}
