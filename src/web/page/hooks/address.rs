//! Keeps the address and the state in step.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::format::link::{self, View};
use crate::puzzle::Puzzle;
use crate::web::page::browser::{self, address, events};
use crate::web::page::components::Dispatch;
use crate::web::page::state::{Action, State};

/// Safari throws after 100 writes in 30 seconds. So after a burst, writes are this far apart.
const PAUSE_MS: u32 = 400;
const BURST: f64 = 20.0;
/// How many crowds Back can return to.
const MOST_UNLINKED: usize = 4;

#[derive(Default)]
struct Writer {
    /// What the address stands for. `None` just after it was read.
    seen: Option<(Puzzle, View)>,
    visits: u32,
    pending: Option<Timeout>,
    unwritten: bool,
    /// When the writes so far would have ended, had each waited its turn.
    busy_until: f64,
    unlinked: Vec<(String, Puzzle, View)>,
}

impl Writer {
    fn write(&mut self, is_new_entry: bool) {
        if let Some((puzzle, view)) = self.seen.clone() {
            let without_moves = || {
                link::write_safely(
                    &puzzle,
                    &View { mode: view.mode, embed: view.embed, ..View::default() },
                )
            };
            let link = link::write_safely(&puzzle, &view).or_else(without_moves);
            address::write(
                &link.unwrap_or_else(|| self.stand_in(puzzle, view, is_new_entry)),
                is_new_entry,
            );
        }
        self.unwritten = false;
        self.busy_until = self.busy_until.max(browser::now()) + f64::from(PAUSE_MS);
    }

    /// An address for a puzzle that is too long to spell out, good until the page is closed.
    fn stand_in(&mut self, puzzle: Puzzle, view: View, is_new_entry: bool) -> String {
        let present = address::read();
        self.unlinked.retain(|(fragment, ..)| is_new_entry || !present.ends_with(fragment));
        if self.unlinked.len() == MOST_UNLINKED {
            self.unlinked.remove(0);
        }
        let fragment = format!("#{}={}", link::UNLINKED, (browser::now() * 10.0) as u64);
        self.unlinked.push((fragment.clone(), puzzle, view));
        fragment
    }

    /// What to do now that the user has changed the address.
    fn read(&mut self) -> Action {
        (self.seen, self.pending, self.unwritten) = (None, None, false);
        let address = address::read();
        match self.unlinked.iter().find(|(fragment, ..)| address.ends_with(fragment)) {
            Some((_, puzzle, view)) => Action::Recall(puzzle.clone(), view.clone()),
            None => Action::Follow(address),
        }
    }

    fn follow(this: &Rc<RefCell<Self>>, state: &State) {
        let mut writer = this.borrow_mut();
        let now = Some((state.linked_puzzle(), state.view()));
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
            let action = writer.borrow_mut().read();
            dispatch.send(action);
        })
    });
}
