//! Does the work that the reducer asks for: at once if it is quick, and otherwise by a worker.

use std::cell::RefCell;
use std::rc::Rc;

use super::send;
use crate::web::browser::workers::{self, Ticket, Update};
use crate::web::state::Action::Shaded;
use crate::web::state::solving::Action;
use crate::web::state::work::{Found, Wait, Work};
use crate::web::worker::jobs::{FindRanges, Job};
use crate::web::worker::protocol::decode;

thread_local! {
    static IN_HAND: RefCell<Option<Ticket>> = const { RefCell::new(None) };
    static SHADING: RefCell<Option<Ticket>> = const { RefCell::new(None) };
}

/// Cancels the work in hand, and starts this.
pub fn start(work: Option<Work>) {
    drop(IN_HAND.take());
    let Some(work) = work else { return };
    if let Some(found) = work.run_if_quick() {
        return send(Action::Done(Box::new((work, found))));
    }
    let ticket = match work.clone() {
        Work::Plans(job) => submit(job, Found::Plans, work),
        Work::Table(job) => submit(job, Found::Table, work),
        Work::Partial(job) => submit(job, Found::Partial, work),
    };
    IN_HAND.set(Some(ticket));
}

fn submit<J: Job>(job: J, found: fn(J::Output) -> Found, work: Work) -> Ticket {
    workers::submit(Rc::new(job), move |update| {
        send(match update {
            Update::Progress(percent) => Action::Waiting(Wait::Percent(percent)),
            Update::Failed => Action::Waiting(Wait::Failed),
            Update::Done(output) => match decode(output) {
                Some(output) => Action::Done(Box::new((work.clone(), found(output)))),
                None => Action::Waiting(Wait::Failed),
            },
        });
    })
}

/// Cancels the shading in hand, and starts this. If it fails, the sliders stay unshaded.
pub fn shade(job: Option<FindRanges>) {
    drop(SHADING.take());
    let Some(job) = job else { return };
    if let Some(ranges) = job.run_if_quick() {
        return send(Shaded(job, ranges.into()));
    }
    let ticket = workers::submit(Rc::new(job.clone()), move |update| {
        if let Update::Done(output) = update
            && let Some(ranges) = decode::<Vec<_>>(output)
        {
            send(Shaded(job.clone(), ranges.into()));
        }
    });
    SHADING.set(Some(ticket));
}
