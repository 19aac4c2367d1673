//! A puzzle, solved.

use crate::puzzle::Puzzle;
use crate::timeline::Timeline;
use crate::web::protocol::Plan;
use crate::web::shared::Shared;

/// A timeline for each plan that the bridge allows.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer(pub(super) [Option<Shared<Timeline>>; 3]);

impl Answer {
    pub fn solve(puzzle: &Puzzle) -> Self {
        let plans = Plan::schedules(puzzle, &mut |_| ());
        Self::new(plans.map(|schedule| Some(Timeline::new(puzzle, schedule?))))
    }

    /// From the timelines of `Plan::SOLVED`.
    pub fn new(timelines: [Option<Timeline>; 3]) -> Self {
        Self(timelines.map(|timeline| timeline.map(Shared::new)))
    }
}
