//! What is known so far of the puzzle's answer.
//!
//! [`Solving`] names the job that it wants next, the reducer asks for that with an effect, and the
//! output comes back as an action. `jobs` lists those jobs. `shading` does the same for the sliders'
//! shading, whose job runs beside them.
//!
//! It may use `worker`, `game` and the modules below those.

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
    /// The puzzle without its names, on which nothing here depends.
    puzzle: Puzzle,
    plans: Option<Plans>,
    /// What gets the most people across, where not everyone can.
    partial: Option<Rc<Timeline>>,
    remedy: Option<Remedy>,
    /// Whether a game is on, whose hints and grades need the table.
    needs_table: bool,
    table: Option<Rc<Table>>,
    wait: Wait,
}

/// A plan is `None` if the bridge does not allow it.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Plans {
    best: Option<Rc<Timeline>>,
    obvious: Option<Rc<Timeline>>,
    pairing: Option<Rc<Timeline>>,
}

#[derive(Clone, Debug)]
pub enum SolvingAction {
    /// A job has ended. Its output is dropped if another job is wanted by now.
    Done(Box<(SolverJob, SolverOutput)>),
    Waiting(Wait),
    /// Asks again for a job that has failed.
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
    pub fn set_puzzle(&mut self, puzzle: &Puzzle, needs_table: bool) {
        let job_before = self.next_job();
        if puzzle.bare() != self.puzzle.bare() {
            *self = Self::new(puzzle);
        } else if puzzle.torch() != self.puzzle.torch() {
            self.partial = None;
        }
        self.puzzle = puzzle.nameless();
        self.needs_table = needs_table;
        if self.next_job() != job_before {
            self.wait = Wait::Percent(0);
        }
    }

    pub fn apply(&mut self, action: SolvingAction) {
        match action {
            SolvingAction::Done(done) => {
                let (job, output) = *done;
                if self.next_job() == Some(job) {
                    self.receive(output);
                }
            }
            SolvingAction::Waiting(wait) => self.wait = wait,
            SolvingAction::Retry => self.wait = Wait::Percent(0),
        }
    }

    fn receive(&mut self, output: SolverOutput) {
        let timeline = |track| Rc::new(Timeline::on_track(&self.puzzle, track));
        match output {
            SolverOutput::Plans(tracks) => {
                let [best, obvious, pairing] = tracks.map(|track| track.map(timeline));
                self.plans = Some(Plans {
                    best,
                    obvious,
                    pairing,
                });
            }
            SolverOutput::Table(table) => self.table = table.map(Rc::new),
            SolverOutput::Partial((track, remedy)) => {
                self.partial = Some(timeline(track));
                self.remedy = remedy;
            }
        }
        self.wait = Wait::Percent(0);
    }

    /// The next thing to find out, if any.
    pub fn next_job(&self) -> Option<SolverJob> {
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
        self.next_job().map(|_| self.wait)
    }

    /// `None` until the puzzle as it now stands is solved.
    pub fn verdict(&self) -> Option<Verdict> {
        let is_solved = self.plans.is_some();
        is_solved.then(|| Verdict::new(&self.puzzle, self.best()))
    }

    pub fn timeline(&self, plan: Plan) -> Option<&Rc<Timeline>> {
        match plan {
            Plan::Best => self.plans.as_ref()?.best.as_ref(),
            Plan::Obvious => self.plans.as_ref()?.obvious.as_ref(),
            Plan::Pairing => self.plans.as_ref()?.pairing.as_ref(),
            Plan::Most => self.partial.as_ref().filter(|timeline| timeline.len() > 0),
            Plan::Chosen => None,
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

    /// What a game is played on. Its torch has no limit where the target is hidden, nor where there is
    /// no schedule for a torch to follow.
    pub fn board(&self, hides_target: bool) -> Board<'_> {
        let torch = match self.torch() {
            Some(torch) if !hides_target => torch,
            _ => limits::TORCH,
        };
        Board {
            puzzle: &self.puzzle,
            torch,
            table: self.table.as_deref(),
        }
    }
}
