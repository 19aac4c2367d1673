//! Real workers and a real clock, connected to the pool that decides what they do.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use gloo_events::EventListener;
use serde::de::DeserializeOwned;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{MessageEvent, WorkerOptions, WorkerType};

use super::root_attribute;
use super::timers::{self, Timer};
use crate::web::worker::pool::{Event, JobId, PATIENCE_MS, Pool, PoolCommand, WorkerId};
use crate::web::worker::protocol::{Reply, Task, buffers, decode};

/// News of a job.
pub enum Update {
    Progress(u8),
    Done(EncodedOutput),
    Failed,
}

/// A job's output, as the worker sent it.
#[derive(Clone, PartialEq)]
pub struct EncodedOutput(JsValue);

impl EncodedOutput {
    pub fn decode<T: DeserializeOwned>(self) -> Option<T> {
        decode(self.0)
    }
}

/// Cancels its job when it is dropped.
pub struct Ticket(JobId);

impl Drop for Ticket {
    fn drop(&mut self) {
        WORKERS.with_borrow_mut(|all| all.jobs.remove(&self.0));
        handle(Event::Cancelled(self.0));
    }
}

pub fn submit(task: Rc<dyn Task>, listener: impl Fn(Update) + 'static) -> Ticket {
    let id = WORKERS.with_borrow_mut(|all| {
        all.submitted += 1;
        let listener = Rc::new(listener);
        all.jobs
            .insert(all.submitted, SubmittedJob { task, listener });
        all.submitted
    });
    handle(Event::Submitted(id));
    Ticket(id)
}

thread_local! {
    static WORKERS: RefCell<Workers> = RefCell::default();
}

#[derive(Default)]
struct Workers {
    pool: Pool,
    running: HashMap<WorkerId, RunningWorker>,
    jobs: HashMap<JobId, SubmittedJob>,
    /// The id of the latest job.
    submitted: JobId,
    /// Tells the pool that time has passed, so that it notices a worker that has fallen silent.
    timer: Option<Timer>,
}

struct SubmittedJob {
    task: Rc<dyn Task>,
    listener: Rc<dyn Fn(Update)>,
}

struct RunningWorker {
    thread: web_sys::Worker,
    _listeners: [EventListener; 2],
}

impl Drop for RunningWorker {
    fn drop(&mut self) {
        self.thread.terminate();
    }
}

/// Tells the pool of an event, and does what it then commands.
fn handle(event: Event) {
    for command in WORKERS.with_borrow_mut(|all| all.pool.handle(event, timers::now())) {
        obey(command);
    }
    WORKERS.with_borrow_mut(|all| {
        if event == Event::TimePassed || all.timer.is_none() {
            let wake = || Timer::start(PATIENCE_MS as u32, || handle(Event::TimePassed));
            all.timer = all.pool.is_active().then(wake);
        }
    });
}

fn obey(command: PoolCommand) {
    match command {
        PoolCommand::Spawn(id) => match spawn(id) {
            Some(worker) => {
                WORKERS.with_borrow_mut(|all| all.running.insert(id, worker));
            }
            None => handle(Event::Crashed(id)),
        },
        PoolCommand::Send(worker, job) => {
            // A job that cannot be sent is never acknowledged, and so fails in time.
            WORKERS.with_borrow(|all| all.send(worker, job));
        }
        PoolCommand::Terminate(id) => {
            WORKERS.with_borrow_mut(|all| all.running.remove(&id));
        }
        PoolCommand::Fail(job) => tell(job, Update::Failed),
    }
}

impl Workers {
    fn send(&self, worker: WorkerId, job: JobId) -> Option<()> {
        let message = self.jobs.get(&job)?.task.to_message()?;
        let thread = &self.running.get(&worker)?.thread;
        thread
            .post_message_with_transfer(&message, &buffers(&message))
            .ok()
    }
}

fn spawn(id: WorkerId) -> Option<RunningWorker> {
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    let thread =
        web_sys::Worker::new_with_options(&root_attribute("data-worker")?, &options).ok()?;
    let listeners = ["message", "error"].map(|kind| {
        EventListener::new(&thread, kind, move |event| {
            let message = event.dyn_ref::<MessageEvent>();
            on_message(id, message.and_then(|message| decode(message.data())));
        })
    });
    Some(RunningWorker {
        thread,
        _listeners: listeners,
    })
}

/// Takes a worker's reply, or `None` when it has crashed.
fn on_message(worker: WorkerId, reply: Option<Reply>) {
    let (event, update) = match reply {
        None | Some(Reply::Failed) => (Event::Crashed(worker), None),
        Some(Reply::Ready) => (Event::Free(worker), None),
        Some(Reply::Progress(0)) => (Event::Acknowledged(worker), None),
        Some(Reply::Progress(percent)) => {
            (Event::Acknowledged(worker), Some(Update::Progress(percent)))
        }
        Some(Reply::Done(output)) => (
            Event::Free(worker),
            Some(Update::Done(EncodedOutput(output))),
        ),
    };
    let job = WORKERS.with_borrow(|all| all.pool.job_of(worker));
    handle(event);
    if let Some(job) = job
        && let Some(update) = update
    {
        tell(job, update);
    }
}

fn tell(job: JobId, update: Update) {
    let listener = WORKERS.with_borrow(|all| Some(all.jobs.get(&job)?.listener.clone()));
    if let Some(listener) = listener {
        listener(update);
    }
}
