//! What is known so far of the puzzle's answer.
//!
//! A quick job is done here at once. Any other stays wanted until the page has had a worker do it.

use std::rc::Rc;

use crate::explain::twists::Remedy;
use crate::game::Board;
use crate::puzzle::{Puzzle, Time, limits};
use crate::solve::positions::Table;
use crate::solve::{Plan, Verdict};
use crate::timeline::{Timeline, Track};
use crate::web::worker::jobs::{FindPartial, Job, Solve, Tabulate};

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
}

/// A job and its output, which is dropped if the job is no longer wanted.
#[derive(Clone, Debug)]
pub enum Action {
    Solved(Solve, Box<[Option<Track>; 3]>),
    FoundPartial(FindPartial, (Track, Option<Remedy>)),
    Tabulated(Tabulate, Option<Table>),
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
        }
    }

    /// Forgets what does not hold for this puzzle, and works out what is quick to.
    pub fn solve(&mut self, puzzle: &Puzzle, needs_table: bool) {
        if puzzle.bare() != self.puzzle.bare() {
            *self = Self::new(puzzle);
        } else if puzzle.torch() != self.puzzle.torch() {
            self.partial = None;
        }
        (self.puzzle, self.needs_table) = (puzzle.nameless(), needs_table);
        if let Some((job, plans)) = done_quickly(self.wanted_plans()) {
            self.apply(Action::Solved(job, plans.into()));
        }
        if let Some((job, partial)) = done_quickly(self.wanted_partial()) {
            self.apply(Action::FoundPartial(job, partial));
        }
        if let Some((job, table)) = done_quickly(self.wanted_table()) {
            self.apply(Action::Tabulated(job, table));
        }
    }

    pub fn apply(&mut self, action: Action) {
        let timeline = |track| Rc::new(Timeline::on_track(&self.puzzle, track));
        match action {
            Action::Solved(job, plans) if Some(&job) == self.wanted_plans().as_ref() => {
                self.plans = Some(plans.map(|track| track.map(timeline)));
            }
            Action::FoundPartial(job, (track, remedy))
                if Some(&job) == self.wanted_partial().as_ref() =>
            {
                (self.partial, self.remedy) = (Some(timeline(track)), remedy);
            }
            Action::Tabulated(job, table) if Some(&job) == self.wanted_table().as_ref() => {
                self.table = table.map(Rc::new);
            }
            _ => {}
        }
    }

    pub fn wanted_plans(&self) -> Option<Solve> {
        self.plans.is_none().then(|| Solve(self.puzzle.bare()))
    }

    pub fn wanted_partial(&self) -> Option<FindPartial> {
        let falls_short = self.verdict().is_some_and(|verdict| !verdict.fits());
        (falls_short && self.partial.is_none()).then(|| FindPartial(self.puzzle.clone()))
    }

    pub fn wanted_table(&self) -> Option<Tabulate> {
        (self.needs_table && self.table.is_none()).then(|| Tabulate(self.puzzle.bare()))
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
            .map(|partial| (partial.end().across, partial.total()))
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
            hidden_best: self.best().filter(|_| hides_target),
        }
    }

    pub fn table(&self) -> Option<&Rc<Table>> {
        self.table.as_ref()
    }
}

fn done_quickly<J: Job>(job: Option<J>) -> Option<(J, J::Output)> {
    let output = job.as_ref()?.run_if_quick()?;
    Some((job?, output))
}
