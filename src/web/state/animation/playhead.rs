//! An instant of an animation, by its crossing and its beat.

use crate::timeline::Moment;

/// The parts of a crossing, in their order. The puzzle's clock runs only during the walk.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd)]
pub enum Beat {
    /// The torch changes hands, unless whoever has it is to cross.
    #[default]
    HandOver,
    StepUp,
    Walk,
    StepAside,
}

/// An instant: `share` of the way through a beat of the crossing at index `crossing`.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Playhead {
    pub crossing: usize,
    pub beat: Beat,
    pub share: f64,
}

impl Playhead {
    /// The instant at which everyone stands in their place, before a crossing.
    pub fn before(crossing: usize) -> Self {
        Self {
            crossing,
            ..Self::default()
        }
    }

    pub fn is_between_crossings(self) -> bool {
        self == Self::before(self.crossing)
    }

    /// The start of the beat that follows.
    pub fn next_beat(self) -> Self {
        let beat = match self.beat {
            Beat::HandOver => Beat::StepUp,
            Beat::StepUp => Beat::Walk,
            Beat::Walk => Beat::StepAside,
            Beat::StepAside => return Self::before(self.crossing + 1),
        };
        Self {
            beat,
            share: 0.0,
            ..self
        }
    }

    /// The same instant by the puzzle's clock.
    pub fn moment(self) -> Moment {
        match self.beat {
            Beat::HandOver | Beat::StepUp => Moment::before(self.crossing),
            Beat::Walk => Moment {
                crossing: self.crossing,
                share: self.share,
            },
            Beat::StepAside => Moment::before(self.crossing + 1),
        }
    }

    pub fn earlier(self, other: Self) -> Self {
        if self < other { self } else { other }
    }
}

impl From<Moment> for Playhead {
    fn from(Moment { crossing, share }: Moment) -> Self {
        if share > 0.0 {
            Self {
                crossing,
                beat: Beat::Walk,
                share,
            }
        } else {
            Self::before(crossing)
        }
    }
}
