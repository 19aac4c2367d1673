//! The jobs whose outputs the state holds, so that those outlast a change of screen.

use crate::explain::twists::Remedy;
use crate::solve::positions::Table;
use crate::timeline::Track;
use crate::web::worker::jobs::{FindPartial, FindPlans, Job, Tabulate};

#[derive(Clone, Debug, PartialEq)]
pub enum SolverJob {
    Plans(FindPlans),
    Table(Tabulate),
    Partial(FindPartial),
}

/// What each kind of [`SolverJob`] gives.
#[derive(Clone, Debug)]
pub enum SolverOutput {
    /// In the order of `Plan::SOLVED`.
    Plans([Option<Track>; 3]),
    Table(Option<Table>),
    Partial((Track, Option<Remedy>)),
}

/// How a job stands that has given no output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wait {
    Percent(u8),
    Failed,
}

impl SolverJob {
    /// Does the job here and now, unless it needs a worker.
    pub fn run_if_quick(&self) -> Option<SolverOutput> {
        match self {
            Self::Plans(job) => job.run_if_quick().map(SolverOutput::Plans),
            Self::Table(job) => job.run_if_quick().map(SolverOutput::Table),
            Self::Partial(job) => job.run_if_quick().map(SolverOutput::Partial),
        }
    }
}
