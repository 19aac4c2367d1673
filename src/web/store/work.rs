//! Does the work that the reducer asks for: at once if it is quick, and otherwise by a worker.

use std::any::Any;
use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use yew::platform::spawn_local;

use super::send;
use crate::web::browser::workers::{self, Ticket, Update};
use crate::web::part::part;
use crate::web::state::Action::Shaded;
use crate::web::state::solving::{SolverJob, SolverOutput, SolvingAction, Wait};
use crate::web::worker::jobs::{FindRanges, Job};

/// A job that needs a worker.
enum Slow {
    Work(SolverJob),
    Shading(FindRanges),
}

/// Holds a job's [`Ticket`] once it has one. To drop it cancels the job. The ticket's type is
/// hidden so that the code that cancels a job stays out of the first download too.
type Handle = Rc<OnceCell<Box<dyn Any>>>;

thread_local! {
    static IN_HAND: RefCell<Option<Handle>> = const { RefCell::new(None) };
    static SHADING: RefCell<Option<Handle>> = const { RefCell::new(None) };
}

// A small puzzle needs no worker, and so need not wait for the code that speaks to one.
part!(delegate: fn(Slow) -> Box<dyn Any> = |slow| Box::new(submit(slow)));

/// Cancels the work in hand, and starts this.
pub fn start(work: Option<SolverJob>) {
    drop(IN_HAND.take());
    let Some(work) = work else { return };
    match work.run_if_quick() {
        Some(found) => send(SolvingAction::Done(Box::new((work, found)))),
        None => IN_HAND.set(Some(submit_soon(Slow::Work(work)))),
    }
}

/// Cancels the shading in hand, and starts this. If it fails, the sliders stay unshaded.
pub fn shade(job: Option<FindRanges>) {
    drop(SHADING.take());
    let Some(job) = job else { return };
    match job.run_if_quick() {
        Some(ranges) => send(Shaded(job, ranges.into())),
        None => SHADING.set(Some(submit_soon(Slow::Shading(job)))),
    }
}

fn submit_soon(slow: Slow) -> Handle {
    let handle = Handle::default();
    let unless_dropped = Rc::downgrade(&handle);
    spawn_local(async move {
        let submit = delegate().await.ok();
        let Some(handle) = unless_dropped.upgrade() else {
            return;
        };
        if let Some(submit) = submit {
            _ = handle.set(submit(slow));
        } else if let Slow::Work(_) = slow {
            send(SolvingAction::Waiting(Wait::Failed));
        }
    });
    handle
}

fn submit(slow: Slow) -> Ticket {
    match slow {
        Slow::Shading(job) => submit_shading(job),
        Slow::Work(work) => match work.clone() {
            SolverJob::Plans(job) => submit_work(job, SolverOutput::Plans, work),
            SolverJob::Table(job) => submit_work(job, SolverOutput::Table, work),
            SolverJob::Partial(job) => submit_work(job, SolverOutput::Partial, work),
        },
    }
}

fn submit_work<J: Job>(job: J, found: fn(J::Output) -> SolverOutput, work: SolverJob) -> Ticket {
    workers::submit(Rc::new(job), move |update| {
        send(match update {
            Update::Progress(percent) => SolvingAction::Waiting(Wait::Percent(percent)),
            Update::Failed => SolvingAction::Waiting(Wait::Failed),
            Update::Done(output) => match output.decode() {
                Some(output) => SolvingAction::Done(Box::new((work.clone(), found(output)))),
                None => SolvingAction::Waiting(Wait::Failed),
            },
        });
    })
}

fn submit_shading(job: FindRanges) -> Ticket {
    workers::submit(Rc::new(job.clone()), move |update| {
        if let Update::Done(output) = update
            && let Some(ranges) = output.decode::<Vec<_>>()
        {
            send(Shaded(job.clone(), ranges.into()));
        }
    })
}
