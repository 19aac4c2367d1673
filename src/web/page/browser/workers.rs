//! A pool of workers, kept busy with exactly the jobs that the state wants.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};
use yew::Callback;

use super::{now, root_attribute};
use crate::web::page::state::{Lane, Request};
use crate::web::protocol::{Parcel, Reply};

/// Most jobs end sooner than a worker starts. So a job gets this long before its worker is ended
/// for being out of date, or another is started for those that wait behind it.
const PATIENCE_MS: u32 = 150;
/// A worker that has not acknowledged its job by now has died without a word.
const SILENCE_MS: f64 = 3000.0;
/// One that has not loaded by now is tried afresh.
const LOADING_MS: f64 = 30_000.0;
const MOST_IDLE: usize = 2;
const DIED: &str = "The background solver stopped, or could not be loaded.";

pub type Task = (Lane, Request);

struct Hand {
    worker: Worker,
    task: Option<Task>,
    is_ready: bool,
    has_acknowledged: bool,
    since: f64,
    _listeners: [EventListener; 2],
}

impl Drop for Hand {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

#[derive(Default)]
struct Pool {
    hands: Vec<Hand>,
    wanted: Vec<Task>,
    /// Deaths since a job was last done. The first is met with a fresh worker, and no fuss.
    deaths: u32,
    patrol: Option<Timeout>,
    deliver: Callback<(Task, Reply)>,
}

#[derive(Clone)]
pub struct Workers(Rc<RefCell<Pool>>);

impl Workers {
    pub fn new(deliver: Callback<(Task, Reply)>) -> Self {
        Self(Rc::new(RefCell::new(Pool { deliver, ..Pool::default() })))
    }

    pub fn want(&self, tasks: Vec<Task>) {
        self.0.borrow_mut().wanted = tasks;
        self.assign();
    }

    fn assign(&self) {
        let pool = &mut *self.0.borrow_mut();
        let is_stuck =
            pool.hands.iter().all(|hand| hand.is_ready && hand.is_older_than(PATIENCE_MS.into()));
        let mut needs_hand = false;
        for task in &pool.wanted {
            let is_in_lane = |hand: &Hand| hand.task.as_ref().is_some_and(|held| held.0 == task.0);
            if !pool.hands.iter().any(is_in_lane) {
                match pool.hands.iter_mut().find(|hand| hand.is_ready && hand.task.is_none()) {
                    Some(hand) => hand.take(task),
                    None => needs_hand = is_stuck,
                }
            }
        }
        if needs_hand {
            let hand = self.hire();
            pool.deaths += u32::from(hand.is_none());
            pool.hands.extend(hand);
        }
        let is_busy = !pool.wanted.is_empty() || pool.hands.iter().any(|hand| hand.task.is_some());
        if is_busy && pool.patrol.is_none() {
            let this = self.clone();
            pool.patrol = Some(Timeout::new(PATIENCE_MS, move || this.patrol()));
        }
    }

    /// Ends the workers whose jobs are out of date, those that have died, and spare ones.
    fn patrol(&self) {
        let mut guard = self.0.borrow_mut();
        let Pool { hands, wanted, deaths, patrol, deliver } = &mut *guard;
        *patrol = None;
        if hands.iter().any(Hand::is_dead) {
            // Whatever ended it may have ended the idle ones too, which would not show until tried.
            hands.retain(|hand| hand.task.is_some() && hand.has_acknowledged);
            *deaths += 1;
        }
        let mut idle = 0;
        hands.retain(|hand| {
            idle += usize::from(hand.task.is_none());
            match &hand.task {
                None => idle <= MOST_IDLE,
                Some(task) => wanted.contains(task) || !hand.is_older_than(PATIENCE_MS.into()),
            }
        });
        let is_held = |task: &mut Task| hands.iter().any(|hand| hand.task.as_ref() == Some(task));
        let given_up: Vec<Task> =
            wanted.extract_if(.., |task| *deaths > 1 && !is_held(task)).collect();
        *deaths = if given_up.is_empty() { *deaths } else { 0 };
        let deliver = deliver.clone();
        drop(guard);
        for task in given_up {
            deliver.emit((task, Reply::Failed(DIED.into())));
        }
        self.assign();
    }

    fn hire(&self) -> Option<Hand> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = Worker::new_with_options(&root_attribute("data-worker")?, &options).ok()?;
        let listeners = ["message", "error"].map(|kind| {
            let (this, from) = (self.clone(), worker.clone());
            EventListener::new(&worker, kind, move |event| {
                let message = event.dyn_ref::<MessageEvent>().map(MessageEvent::data);
                this.hear(&from, message.as_ref().and_then(Reply::read));
            })
        });
        Some(Hand {
            worker,
            task: None,
            is_ready: false,
            has_acknowledged: false,
            since: now(),
            _listeners: listeners,
        })
    }

    /// Takes a worker's reply, or `None` when it has died.
    fn hear(&self, from: &Worker, reply: Option<Reply>) {
        let mut pool = self.0.borrow_mut();
        let Some(index) = pool.hands.iter().position(|hand| hand.worker == *from) else { return };
        let Some(reply) = reply else {
            pool.hands.remove(index);
            pool.deaths += 1;
            drop(pool);
            return self.patrol();
        };
        let hand = &mut pool.hands[index];
        (hand.is_ready, hand.has_acknowledged) = (true, true);
        let task =
            if matches!(reply, Reply::Progress(_)) { hand.task.clone() } else { hand.task.take() };
        if matches!(reply, Reply::Done(_) | Reply::File(_) | Reply::Failed(_)) {
            pool.wanted.retain(|wanted| Some(wanted) != task.as_ref());
            pool.deaths = 0;
        }
        let deliver = pool.deliver.clone();
        drop(pool);
        if let Some(task) = task.filter(|_| reply != Reply::Progress(0)) {
            deliver.emit((task, reply));
        }
        self.assign();
    }
}

impl Hand {
    fn is_older_than(&self, milliseconds: f64) -> bool {
        now() - self.since >= milliseconds
    }

    fn is_dead(&self) -> bool {
        !self.has_acknowledged
            && self.is_older_than(if self.is_ready { SILENCE_MS } else { LOADING_MS })
    }

    fn take(&mut self, task: &Task) {
        let Request { job, puzzle, looks, timeline } = &task.1;
        let mut parcel = Parcel::default();
        parcel.put_puzzle(puzzle);
        parcel.put(looks);
        timeline.as_ref().inspect(|timeline| parcel.put_schedule(timeline.schedule()));
        if let Ok(message) = serde_wasm_bindgen::to_value(&(job, parcel)) {
            _ = self.worker.post_message(&message);
        }
        (self.task, self.has_acknowledged, self.since) = (Some(task.clone()), false, now());
    }
}
