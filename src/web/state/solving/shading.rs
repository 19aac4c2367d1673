//! How slow each person could be, which the sliders shade.
//!
//! That can take seconds to find. The state holds it, so that a change of screen does not start it
//! again ahead of what the new screen is waiting for.

use std::rc::Rc;

use crate::link::Mode;
use crate::puzzle::Time;
use crate::web::state::State;
use crate::web::worker::jobs::FindRanges;

/// For each slider, the slowest time with which everyone gets across, if any will do.
pub type Ranges = Rc<[Option<Time>]>;

#[derive(Clone, Debug, Default)]
pub struct Shading {
    pub job: Option<FindRanges>,
    ranges: Option<Ranges>,
}

impl Shading {
    /// Forgets the ranges, unless they are those of this job.
    pub fn set_job(&mut self, job: Option<FindRanges>) {
        if job != self.job {
            *self = Self { job, ranges: None };
        }
    }

    /// Ranges are dropped if another job is wanted by now.
    pub fn receive(&mut self, job: &FindRanges, ranges: Ranges) {
        if self.job.as_ref() == Some(job) {
            self.ranges = Some(ranges);
        }
    }
}

impl State {
    /// With a torch that follows the best time, every value would be shaded.
    pub fn shows_shading(&self) -> bool {
        self.answer().is_some() && self.mode() != Mode::Play && self.puzzle().torch().is_some()
    }

    pub fn ranges(&self) -> Option<Ranges> {
        if self.shows_shading() {
            self.shading.ranges.clone()
        } else {
            None
        }
    }
}
