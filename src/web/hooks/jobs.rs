//! The one way to get a job done: in the page if it is quick, and otherwise by a worker.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use crate::web::browser::workers::{self, EncodedOutput, Update};
use crate::web::worker::jobs::Job;
use crate::web::worker::protocol::Task;

/// How a job stands that a worker has yet to finish.
#[derive(Clone, PartialEq)]
pub enum Waiting {
    /// The job is this many per cent done.
    Progress(u8),
    /// The job has failed, and the callback tries it again.
    Failed(Callback<()>),
}

/// How a job stands. Both fields are `None` when there is no job.
pub struct Status<T> {
    /// The output of the present job, and never that of an earlier one.
    pub output: Option<Rc<T>>,
    pub waiting: Option<Waiting>,
}

/// A job's output. When the job changes, or the component goes, the work on it is cancelled.
#[hook]
pub fn use_job<J>(job: Option<J>) -> Status<J::Output>
where
    J: Job,
{
    let quick = use_memo(job.clone(), |job| job.as_ref()?.run_if_quick().map(Rc::new));
    let slow_job = if quick.is_some() { None } else { job };
    let (encoded, waiting) = match use_worker(slow_job.map(|job| Rc::new(job) as Rc<dyn Task>)) {
        Some(Ok(encoded)) => (Some(encoded), None),
        Some(Err(waiting)) => (None, Some(waiting)),
        None => (None, None),
    };
    let decoded = use_memo(encoded, |encoded| encoded.clone()?.decode().map(Rc::new));
    Status {
        output: (*quick).clone().or((*decoded).clone()),
        waiting,
    }
}

/// The output, still encoded, or else how the job stands. It knows no job's type, so that its code
/// is in the page only once.
#[hook]
fn use_worker(task: Option<Rc<dyn Task>>) -> Option<Result<EncodedOutput, Waiting>> {
    let attempt = use_state(|| 0_u32);
    let retry = use_callback(*attempt, {
        let attempt = attempt.setter();
        move |(), made| attempt.set(made + 1)
    });
    let redraw = use_force_update();
    // Each job has news of its own, so that of an earlier job can never be shown.
    let news = use_memo((task.clone(), *attempt), |_| {
        RefCell::new(Err(Waiting::Progress(0)))
    });
    let latest = news.clone();
    use_effect_with((task.clone(), *attempt), move |(task, _)| {
        let ticket = task.clone().map(|task| {
            workers::submit(task, move |update| {
                *latest.borrow_mut() = match update {
                    Update::Progress(percent) => Err(Waiting::Progress(percent)),
                    Update::Done(output) => Ok(output),
                    Update::Failed => Err(Waiting::Failed(retry.clone())),
                };
                redraw.force_update();
            })
        });
        move || drop(ticket)
    });
    task.map(|_| news.borrow().clone())
}
