//! Getting jobs done: in the page if they are quick, and otherwise by a worker.

use std::rc::Rc;

use wasm_bindgen::JsValue;
use yew::prelude::*;

use crate::web::browser::workers::{self, Update};
use crate::web::state::Dispatch;
use crate::web::state::solving::{self, Solving};
use crate::web::worker::jobs::Job;
use crate::web::worker::protocol::{Request, decode};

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
    let finished = use_state(|| None::<(J, Rc<J::Output>)>);
    let by_worker = finished.as_ref().filter(|(done, _)| Some(done) == job.as_ref());
    let output = (*quick).clone().or(by_worker.map(|(_, output)| output.clone()));
    let setter = finished.setter();
    let on_done = move |job, output| setter.set(Some((job, Rc::new(output))));
    let waiting = use_worker(task(job.filter(|_| output.is_none()), on_done));
    Status { output, waiting }
}

/// Has workers do the jobs that the state wants. Says how the first that is wanted stands.
#[hook]
pub fn use_solver(solving: &Solving, dispatch: &Dispatch) -> Option<Waiting> {
    let [first, second, third] = [dispatch; 3].map(Dispatch::clone);
    let plans = task(solving.wanted_plans(), move |job, plans| {
        first.send(solving::Action::Solved(job, plans.into()));
    });
    let table = task(solving.wanted_table(), move |job, table| {
        second.send(solving::Action::Tabulated(job, table));
    });
    let partial = task(solving.wanted_partial(), move |job, partial| {
        third.send(solving::Action::FoundPartial(job, partial));
    });
    use_worker(plans.or(table).or(partial))
}

/// Any job, and what takes its output. That gives `None` if the output cannot be decoded.
struct Task {
    request: Request,
    deliver: Box<dyn Fn(JsValue) -> Option<()>>,
}

fn task<J: Job>(job: Option<J>, on_done: impl Fn(J, J::Output) + 'static) -> Option<Task> {
    job.map(|job| Task {
        request: job.clone().into(),
        deliver: Box::new(move |output| decode(output).map(|output| on_done(job.clone(), output))),
    })
}

#[hook]
fn use_worker(task: Option<Task>) -> Option<Waiting> {
    let attempt = use_state(|| 0_u32);
    let retry = use_callback(*attempt, {
        let attempt = attempt.setter();
        move |(), made| attempt.set(made + 1)
    });
    let news = use_state(|| None::<(Request, Waiting)>);
    let request = task.as_ref().map(|task| task.request.clone());

    let setter = news.setter();
    use_effect_with((request.clone(), *attempt), move |_| {
        let forget = setter.clone();
        let ticket = task.map(|Task { request, deliver }| {
            workers::submit(request.clone(), move |update| {
                let waiting = match update {
                    Update::Progress(percent) => Waiting::Progress(percent),
                    Update::Done(output) if deliver(output.clone()).is_some() => return,
                    Update::Done(_) | Update::Failed => Waiting::Failed(retry.clone()),
                };
                setter.set(Some((request.clone(), waiting)));
            })
        });
        move || {
            if ticket.is_some() {
                forget.set(None);
            }
        }
    });

    let current = news.as_ref().filter(|(about, _)| Some(about) == request.as_ref());
    request.map(|_| current.map_or(Waiting::Progress(0), |(_, waiting)| waiting.clone()))
}
