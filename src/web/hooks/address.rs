//! Keeps the address and the state in step.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::format::link::{self, View};
use crate::puzzle::Puzzle;
use crate::web::browser::{self, address, events};
use crate::web::components::Dispatch;
use crate::web::state::{Action, State};

/// Safari throws after 100 writes in 30 seconds. So after a burst, writes are this far apart.
const PAUSE_MS: u32 = 400;
const BURST: f64 = 20.0;

#[derive(Default)]
struct Writer {
    /// What the address stands for. `None` just after it was read.
    seen: Option<(Puzzle, View)>,
    visits: u32,
    pending: Option<Timeout>,
    unwritten: bool,
    /// When the writes so far would have ended, had each waited its turn.
    busy_until: f64,
}

impl Writer {
    fn write(&mut self, is_new_entry: bool) {
        if let Some((puzzle, view)) = &self.seen {
            address::write(&link::write(puzzle, view), is_new_entry);
        }
        self.unwritten = false;
        self.busy_until = self.busy_until.max(browser::now()) + f64::from(PAUSE_MS);
    }

    fn follow(this: &Rc<RefCell<Self>>, state: &State) {
        let mut writer = this.borrow_mut();
        let now = Some((state.puzzle().clone(), state.view()));
        let is_visit = std::mem::replace(&mut writer.visits, state.visits) != state.visits;
        // The address that was opened stays as it was typed until something changes.
        if writer.seen.is_none() || writer.seen == now {
            writer.seen = now;
            return;
        }
        if is_visit && writer.unwritten {
            writer.write(false);
        }
        (writer.seen, writer.pending, writer.unwritten) = (now, None, true);
        let is_busy = writer.busy_until - browser::now() > BURST * f64::from(PAUSE_MS);
        if is_visit || !(is_busy || state.is_sliding) {
            writer.write(is_visit);
        } else {
            let this = this.clone();
            writer.pending = Some(Timeout::new(PAUSE_MS, move || this.borrow_mut().write(false)));
        }
    }
}

#[hook]
pub fn use_address(state: &State, dispatch: &Dispatch) {
    let writer = use_mut_ref(Writer::default);
    Writer::follow(&writer, state);
    let dispatch = dispatch.clone();
    use_memo((), |()| {
        events::listen("popstate", move |_| {
            writer.replace_with(|old| Writer {
                visits: old.visits,
                busy_until: old.busy_until,
                ..Writer::default()
            });
            dispatch.send(Action::Follow(address::read()));
        })
    });
}
