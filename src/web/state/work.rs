//! The jobs whose results the state holds. The reducer asks for one with an effect, and hears of
//! it by an action.

use crate::explain::twists::Remedy;
use crate::solve::positions::Table;
use crate::timeline::Track;
use crate::web::worker::jobs::{FindPartial, Job, Solve, Tabulate};

#[derive(Clone, Debug, PartialEq)]
pub enum Work {
    Plans(Solve),
    Table(Tabulate),
    Partial(FindPartial),
}

/// What each kind of [`Work`] gives.
#[derive(Clone, Debug)]
pub enum Found {
    Plans([Option<Track>; 3]),
    Table(Option<Table>),
    Partial((Track, Option<Remedy>)),
}

/// How work stands that has not ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wait {
    Percent(u8),
    Failed,
}

impl Work {
    /// Does it here and now, unless it needs a worker.
    pub fn run_if_quick(&self) -> Option<Found> {
        match self {
            Self::Plans(job) => job.run_if_quick().map(Found::Plans),
            Self::Table(job) => job.run_if_quick().map(Found::Table),
            Self::Partial(job) => job.run_if_quick().map(Found::Partial),
        }
    }
}
