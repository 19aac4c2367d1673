//! A schedule as an animation: how long each part of it is on screen, and how it ends.
//!
//! `playhead` names an instant of it, `animator` moves that on and obeys the controls, and `frame` is
//! what the scene is given to draw.
//!
//! It may use `puzzle` and `timeline`.

mod animator;
mod frame;
mod playhead;

pub use animator::{Animator, Control, Motion};
pub use frame::{Frame, ShownPosition};
pub use playhead::{Beat, Playhead};

use std::rc::Rc;

use crate::puzzle::Time;
use crate::timeline::Timeline;

/// Seconds that the quickest walk is on screen, so that it can be followed.
const BRIEFEST_WALK: f64 = 0.7;
const HAND_OVER_SECONDS: f64 = 0.95;
const STEP_UP_SECONDS: f64 = 0.55;
const STEP_ASIDE_SECONDS: f64 = 0.5;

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
            Beat::HandOver if self.timeline.changes_hands(crossing) => HAND_OVER_SECONDS,
            Beat::HandOver => 0.0,
            Beat::StepUp => STEP_UP_SECONDS,
            Beat::Walk => {
                let share = self.timeline.duration(crossing).share_of(self.clock.time);
                (share * self.clock.seconds).max(BRIEFEST_WALK)
            }
            Beat::StepAside => STEP_ASIDE_SECONDS,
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
