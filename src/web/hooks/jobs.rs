//! The one way to get a job done: in the page if they are quick, and otherwise by a worker.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::JsValue;
use yew::prelude::*;

use crate::web::browser::workers::{self, Update};
use crate::web::worker::jobs::Job;
use crate::web::worker::protocol::{Task, decode};

/// How a job stands that a worker has yet to finish.
#[derive(Clone, PartialEq)]
pub enum Waiting {
    /// Per cent.
    Progress(u8),
    /// With the way to try again.
    Failed(Callback<()>),
}

/// Both are `None` when there is no job.
pub struct Status<T> {
    /// Always that of the job as it now stands.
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
    let by_worker = use_worker(
        job.filter(|_| quick.is_none())
            .map(|job| Rc::new(job) as Rc<dyn Task>),
    );
    let decoded = use_memo(by_worker.clone().and_then(Result::ok), |output| {
        output.clone().and_then(decode).map(Rc::new)
    });
    Status {
        output: (*quick).clone().or((*decoded).clone()),
        waiting: by_worker.and_then(Result::err),
    }
}

/// The output, still encoded, or else how the job stands. It knows no job's type, so that its code
/// is in the page only once.
#[hook]
fn use_worker(task: Option<Rc<dyn Task>>) -> Option<Result<JsValue, Waiting>> {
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
