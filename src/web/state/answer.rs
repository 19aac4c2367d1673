//! The plans that the page can play.

use std::rc::Rc;

use crate::puzzle::{Puzzle, Time};
use crate::schedule::Schedule;
use crate::solve::{self, thumb};
use crate::timeline::Timeline;

/// A value that is shared, and equal only to itself, so that comparing props never walks it.
#[derive(Debug)]
pub struct Shared<T>(Rc<T>);

impl<T> Shared<T> {
    pub fn new(value: T) -> Self {
        Self(Rc::new(value))
    }
}

impl<T> Clone for Shared<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T> PartialEq for Shared<T> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl<T> std::ops::Deref for Shared<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Plan {
    #[default]
    Best,
    Obvious,
    Pairing,
    /// One that came from a link or from the list of all schedules.
    Chosen,
}

impl Plan {
    pub const SOLVED: [Self; 3] = [Self::Best, Self::Obvious, Self::Pairing];

    pub fn name(self) -> &'static str {
        ["Best", "Obvious", "Pairing", "Chosen"][self as usize]
    }

    pub fn title(self) -> &'static str {
        [
            "The best schedule",
            "The obvious plan: the fastest escorts everyone",
            "Always pairing the slowest",
            "The chosen schedule",
        ][self as usize]
    }
}

/// A timeline for each plan that the bridge allows.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer([Option<Shared<Timeline>>; 4]);

impl Answer {
    pub fn solve(puzzle: &Puzzle) -> Self {
        Self::new(puzzle, [solve::best, thumb::obvious, thumb::always_pairing].map(|f| f(puzzle)))
    }

    /// From the schedules of [`Plan::SOLVED`].
    pub fn new(puzzle: &Puzzle, schedules: [Option<Schedule>; 3]) -> Self {
        let [best, obvious, pairing] =
            schedules.map(|schedule| Some(Shared::new(Timeline::new(puzzle, schedule?))));
        Self([best, obvious, pairing, None])
    }

    pub fn choose(&mut self, puzzle: &Puzzle, schedule: Schedule) {
        self.0[Plan::Chosen as usize] = Some(Shared::new(Timeline::new(puzzle, schedule)));
    }

    pub fn timeline(&self, plan: Plan) -> Option<&Shared<Timeline>> {
        self.0[plan as usize].as_ref()
    }

    pub fn total(&self, plan: Plan) -> Option<Time> {
        self.timeline(plan).map(|timeline| timeline.total())
    }

    pub fn longest(&self) -> Time {
        self.0.iter().flatten().map(|timeline| timeline.total()).max().unwrap_or_default()
    }
}
