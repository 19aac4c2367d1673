//! A schedule as a film: the parts of each crossing, and how long each is on screen.

mod animator;

pub use animator::{Animator, Control, Frame, Motion, ShownPosition};

use std::rc::Rc;

use crate::puzzle::Time;
use crate::timeline::{Moment, Timeline};

/// Seconds that the quickest walk is on screen, so that it can be followed.
const BRIEFEST_WALK: f64 = 0.7;

#[derive(Clone, Debug, PartialEq)]
pub struct Animation {
    pub timeline: Rc<Timeline>,
    pub torch: Time,
    pub clock: Clock,
    /// `None` for a schedule that stops with people still to cross, and light to cross by.
    pub finale: Option<Finale>,
}

/// `time` in the puzzle takes `seconds` on screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clock {
    pub time: Time,
    pub seconds: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finale {
    Cheer,
    Darkness,
}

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

/// An instant of the film: `share` of the way through a beat of the crossing at index `crossing`.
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

impl Animation {
    /// A schedule ends in darkness if it outlasts the torch, and in cheers if it gets everyone over.
    pub fn new(timeline: Rc<Timeline>, torch: Time, clock: Clock) -> Self {
        let finale = if timeline.total() > torch {
            Some(Finale::Darkness)
        } else {
            timeline.is_finished().then_some(Finale::Cheer)
        };
        Self {
            timeline,
            torch,
            clock,
            finale,
        }
    }

    /// Where the schedule ends, or the light does.
    pub fn end(&self) -> Playhead {
        self.timeline.moment(self.torch).into()
    }

    /// How long a beat of a crossing is on screen.
    pub fn seconds(&self, crossing: usize, beat: Beat) -> f64 {
        match beat {
            Beat::HandOver if self.timeline.changes_hands(crossing) => 0.95,
            Beat::HandOver => 0.0,
            Beat::StepUp => 0.55,
            Beat::Walk => {
                let share = self.timeline.duration(crossing).share_of(self.clock.time);
                (share * self.clock.seconds).max(BRIEFEST_WALK)
            }
            Beat::StepAside => 0.5,
        }
    }

    /// The instant at a share of the whole time.
    pub fn playhead(&self, share: f64) -> Playhead {
        if share > 0.0 {
            let elapsed = self.timeline.total().scaled(share);
            self.timeline.moment(elapsed).into()
        } else {
            Playhead::default()
        }
    }

    /// The share of the whole time that has passed. It is all of it once the light has gone.
    pub fn share(&self, playhead: Playhead) -> f64 {
        if playhead >= self.end() {
            return 1.0;
        }
        let elapsed = self.timeline.elapsed(playhead.moment());
        elapsed.share_of(self.timeline.total())
    }
}
