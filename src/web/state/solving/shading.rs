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
    /// Ranges are dropped if their job is no longer wanted.
    pub fn take(&mut self, job: &FindRanges, ranges: Ranges) {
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
        self.shading.ranges.clone().filter(|_| self.shows_shading())
    }

    /// Forgets ranges that do not hold for the puzzle as it now stands.
    pub(in crate::web::state) fn follow_with_shading(&mut self) {
        // Each range takes several solves, so with many people the shading waits for a drag to rest.
        if self.editor.is_moving && self.editor.cast.is_many() {
            return;
        }
        let puzzle = self.puzzle();
        let job = if self.shows_shading() && self.solving.verdict().is_some() {
            FindRanges::new(puzzle, &self.editor.sliders.people, puzzle.torch())
        } else {
            None
        };
        if job != self.shading.job {
            self.shading = Shading { job, ranges: None };
        }
    }
}
