//! What is known so far of the puzzle's answer.

mod jobs;
mod shading;

pub use jobs::{SolverJob, SolverOutput, Wait};
pub use shading::{Ranges, Shading};

use std::rc::Rc;

use crate::explain::twists::Remedy;
use crate::game::Board;
use crate::puzzle::{Puzzle, Time, limits};
use crate::solve::positions::Table;
use crate::solve::{Plan, Verdict};
use crate::timeline::Timeline;
use crate::web::worker::jobs::{FindPartial, FindPlans, Tabulate};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solving {
    /// Without its names, on which nothing here depends.
    puzzle: Puzzle,
    /// By [`Plan::SOLVED`].
    plans: Option<[Option<Rc<Timeline>>; 3]>,
    /// What gets the most people across, where not everyone can.
    partial: Option<Rc<Timeline>>,
    remedy: Option<Remedy>,
    needs_table: bool,
    table: Option<Rc<Table>>,
    wait: Wait,
}

#[derive(Clone, Debug)]
pub enum SolvingAction {
    /// What was found is dropped if that work is no longer wanted.
    Done(Box<(SolverJob, SolverOutput)>),
    Waiting(Wait),
    /// Asks again for work that has failed.
    Retry,
}

impl Solving {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self {
            puzzle: puzzle.nameless(),
            plans: None,
            partial: None,
            remedy: None,
            needs_table: false,
            table: None,
            wait: Wait::Percent(0),
        }
    }

    /// Forgets what does not hold for this puzzle.
    pub fn follow(&mut self, puzzle: &Puzzle, needs_table: bool) {
        let wanted = self.wanted();
        if puzzle.bare() != self.puzzle.bare() {
            *self = Self::new(puzzle);
        } else if puzzle.torch() != self.puzzle.torch() {
            self.partial = None;
        }
        self.puzzle = puzzle.nameless();
        self.needs_table = needs_table;
        if self.wanted() != wanted {
            self.wait = Wait::Percent(0);
        }
    }

    pub fn apply(&mut self, action: SolvingAction) {
        match action {
            SolvingAction::Done(done) => {
                let (work, found) = *done;
                if self.wanted() == Some(work) {
                    self.take(found);
                }
            }
            SolvingAction::Waiting(wait) => self.wait = wait,
            SolvingAction::Retry => self.wait = Wait::Percent(0),
        }
    }

    fn take(&mut self, found: SolverOutput) {
        let timeline = |track| Rc::new(Timeline::on_track(&self.puzzle, track));
        match found {
            SolverOutput::Plans(plans) => self.plans = Some(plans.map(|track| track.map(timeline))),
            SolverOutput::Table(table) => self.table = table.map(Rc::new),
            SolverOutput::Partial((track, remedy)) => {
                self.partial = Some(timeline(track));
                self.remedy = remedy;
            }
        }
        self.wait = Wait::Percent(0);
    }

    /// The next thing to find out, if any.
    pub fn wanted(&self) -> Option<SolverJob> {
        let Some(verdict) = self.verdict() else {
            return Some(SolverJob::Plans(FindPlans(self.puzzle.bare())));
        };
        if self.needs_table && self.table.is_none() {
            Some(SolverJob::Table(Tabulate(self.puzzle.bare())))
        } else if !verdict.fits() && self.partial.is_none() {
            Some(SolverJob::Partial(FindPartial(self.puzzle.clone())))
        } else {
            None
        }
    }

    /// `None` once all is known.
    pub fn wait(&self) -> Option<Wait> {
        self.wanted().map(|_| self.wait)
    }

    /// `None` until the puzzle as it now stands is solved.
    pub fn verdict(&self) -> Option<Verdict> {
        self.plans
            .as_ref()
            .map(|_| Verdict::new(&self.puzzle, self.best()))
    }

    pub fn timeline(&self, plan: Plan) -> Option<&Rc<Timeline>> {
        match plan {
            Plan::Most => self.partial.as_ref().filter(|timeline| timeline.len() > 0),
            _ => self.plans.as_ref()?.get(plan as usize)?.as_ref(),
        }
    }

    pub fn best(&self) -> Option<Time> {
        self.timeline(Plan::Best).map(|timeline| timeline.total())
    }

    /// The total of the longest plan.
    pub fn longest(&self) -> Time {
        let timelines = Plan::SOLVED
            .into_iter()
            .filter_map(|plan| self.timeline(plan));
        timelines
            .map(|timeline| timeline.total())
            .max()
            .unwrap_or_default()
    }

    /// How long the torch lasts, once that is known.
    pub fn torch(&self) -> Option<Time> {
        self.puzzle.torch().or(self.best())
    }

    /// How many can get across and in what time, where not everyone can.
    pub fn most_across(&self) -> Option<(usize, Time)> {
        self.partial
            .as_ref()
            .map(|partial| (partial.end().home, partial.total()))
    }

    pub fn remedy(&self) -> Option<&Remedy> {
        self.remedy.as_ref()
    }

    /// There is no limit where the target is hidden, nor where there is no schedule for a torch to follow.
    pub fn board(&self, hides_target: bool) -> Board<'_> {
        Board {
            puzzle: &self.puzzle,
            torch: self
                .torch()
                .filter(|_| !hides_target)
                .unwrap_or(limits::TORCH),
            table: self.table.as_deref(),
        }
    }
}
