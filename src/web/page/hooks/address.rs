//! Keeps the address and the state in step.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::format::link::{self, View};
use crate::puzzle::Puzzle;
use crate::web::page::browser::{self, address, database, events};
use crate::web::page::components::Dispatch;
use crate::web::page::state::{Action, Notice, State};

/// Safari throws after 100 writes in 30 seconds. So after a burst, writes are this far apart.
const PAUSE_MS: u32 = 400;
const BURST: f64 = 20.0;
/// How many crowds Back can return to where the browser keeps none.
const MOST_UNLINKED: usize = 4;
const NOT_KEPT: &str = "This puzzle is too long for a link, and the browser would not keep it, so a reload would lose it. Share can save it as a file.";

#[derive(Default)]
struct Writer {
    /// What the address stands for. `None` just after it was read.
    seen: Option<(Puzzle, View)>,
    visits: u32,
    pending: Option<Timeout>,
    unwritten: bool,
    /// When the writes so far would have ended, had each waited its turn.
    busy_until: f64,
    unlinked: Vec<(u64, Puzzle, View)>,
    notify: Callback<Notice>,
}

impl Writer {
    /// The fragment for what was last seen, unless the puzzle is too long for one.
    fn fragment(&self) -> Option<String> {
        let (puzzle, view) = self.seen.as_ref()?;
        let without_moves = View { mode: view.mode, embed: view.embed, ..View::default() };
        link::write_safely(puzzle, view).or_else(|| link::write_safely(puzzle, &without_moves))
    }

    fn write(&mut self, is_new_entry: bool) {
        if let Some((puzzle, view)) = self.seen.clone() {
            let fragment =
                self.fragment().unwrap_or_else(|| self.store(puzzle, view, is_new_entry));
            address::write(&fragment, is_new_entry);
        }
        (self.unwritten, self.pending) = (false, None);
        self.busy_until = self.busy_until.max(browser::now()) + f64::from(PAUSE_MS);
    }

    /// Keeps a puzzle that is too long to spell out, and returns an address that stands for it.
    fn store(&mut self, puzzle: Puzzle, view: View, is_new_entry: bool) -> String {
        let id = address::unlinked_id().filter(|_| !is_new_entry);
        let (is_new, id) = (id.is_none(), id.unwrap_or(js_sys::Date::now() as u64));
        self.unlinked.retain(|(other, ..)| *other != id);
        if self.unlinked.len() == MOST_UNLINKED {
            self.unlinked.remove(0);
        }
        self.unlinked.push((id, puzzle.clone(), view.clone()));
        let notify = self.notify.clone();
        spawn_local(async move {
            if database::save(id, &link::write(&puzzle, &view)).await.is_none() && is_new {
                notify.emit(Notice::Problem(NOT_KEPT.into()));
            }
        });
        format!("#{}={id}", link::UNLINKED)
    }

    /// What to do now that the user has changed the address.
    async fn read(this: &RefCell<Self>) -> Action {
        let remembered = {
            let mut writer = this.borrow_mut();
            (writer.pending, writer.unwritten) = (None, false);
            writer.unlinked.iter().find(|(id, ..)| Some(*id) == address::unlinked_id()).cloned()
        };
        let action = match remembered {
            Some((_, puzzle, view)) => Action::Recall(puzzle, view),
            None => Action::Follow(address::link().await),
        };
        this.borrow_mut().seen = None;
        action
    }

    fn follow(this: &Rc<RefCell<Self>>, state: &State) {
        let mut writer = this.borrow_mut();
        let now = Some((state.linked_puzzle(), state.view()));
        let is_visit = std::mem::replace(&mut writer.visits, state.visits) != state.visits;
        // An address that opened stays as it was typed until something changes.
        let is_refused = matches!(state.notice, Some(Notice::RefusedLink(..)));
        if writer.seen.is_none() && !is_refused {
            writer.seen = now;
            return;
        }
        if writer.seen != now {
            if is_visit && writer.unwritten {
                writer.write(false);
            }
            (writer.seen, writer.pending, writer.unwritten) = (now, None, true);
        }
        let is_busy = writer.busy_until - browser::now() > BURST * f64::from(PAUSE_MS);
        if writer.unwritten && (is_visit || !(is_busy || state.is_sliding)) {
            writer.write(is_visit);
        } else if writer.unwritten && writer.pending.is_none() {
            let this = this.clone();
            writer.pending = Some(Timeout::new(PAUSE_MS, move || this.borrow_mut().write(false)));
        }
    }
}

#[hook]
pub fn use_address(state: &State, dispatch: &Dispatch) {
    let notifier = dispatch.clone();
    let notify = Callback::from(move |notice| notifier.send(Action::Notice(Some(notice))));
    let writer = use_mut_ref(|| Writer { notify, ..Writer::default() });
    Writer::follow(&writer, state);
    let dispatch = dispatch.clone();
    use_memo((), |()| {
        let leaving = writer.clone();
        let on_leaving = events::listen("pagehide", move |_| {
            let writer = leaving.borrow();
            if let Some(fragment) = writer.fragment().filter(|_| writer.unwritten) {
                address::leave_unwritten(&fragment);
            }
        });
        let on_change = events::listen("popstate", move |_| {
            let (writer, dispatch) = (writer.clone(), dispatch.clone());
            spawn_local(async move { dispatch.send(Writer::read(&writer).await) });
        });
        [on_leaving, on_change]
    });
}
