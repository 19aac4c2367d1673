//! Writes the browser's history, and follows the user's steps through it.

use std::cell::RefCell;

use gloo_timers::callback::Timeout;
use yew::platform::spawn_local;

use super::send;
use crate::format::link::{self, View};
use crate::printable::printable;
use crate::schedule::Schedule;
use crate::web::browser::{self, address, database};
use crate::web::state::notice::Notice;
use crate::web::state::route::{Arrival, Entry};
use crate::web::state::{Action, Write};

/// Safari throws after 100 writes in a short time. So after a burst, writes are this far apart.
const PAUSE_MS: u32 = 400;
const BURST: f64 = 40.0;
/// How many crowds Back can return to where the browser keeps none.
const MOST_REMEMBERED: usize = 4;
/// The largest crowd to try in the only storage that can be written while leaving, which is small.
const MOST_LEFT_UNWRITTEN: usize = 100_000;

#[derive(Default)]
struct History {
    /// The entry that waits for a pause, and the timer that will write it.
    pending: Option<(Entry, Timeout)>,
    /// When the writes so far would have ended, had each waited its turn.
    busy_until: f64,
    /// While a dialog has an entry of its own, the address of the one beneath.
    beneath_dialog: Option<String>,
    /// The browser goes back in its own time. Until it has, all writing waits here.
    after_going_back: Option<Vec<(Write, Entry)>>,
    /// Puzzles too long for the address, by id, and how many the browser has yet to store.
    remembered: Vec<(u64, Entry)>,
    unsaved: usize,
}

thread_local! {
    static HISTORY: RefCell<History> = RefCell::default();
}

pub fn change(write: Write, entry: Entry) {
    HISTORY.with_borrow_mut(|history| match &mut history.after_going_back {
        Some(waiting) => waiting.push((write, entry)),
        None => history.change(write, entry),
    });
}

/// The browser has moved to another entry.
pub fn on_pop_state() {
    let (waiting, beneath_dialog) = HISTORY.with_borrow_mut(|history| {
        history.pending = None;
        (
            history.after_going_back.take(),
            history.beneath_dialog.take(),
        )
    });
    if let Some(waiting) = waiting {
        for (write, entry) in waiting {
            change(write, entry);
        }
    } else if beneath_dialog == Some(address::read()) {
        send(Action::Close);
    } else {
        spawn_local(arrive());
    }
}

pub async fn arrive() {
    let (id, record) = (address::unlinked_id(), address::entry_state());
    if let Some(entry) = HISTORY.with_borrow(|history| history.recall(id?).cloned()) {
        return send(Action::Follow(
            Arrival {
                entry,
                notes: Vec::new(),
                day: None,
            }
            .into(),
        ));
    }
    let link = address::link().await;
    send(match Arrival::read(&link, record) {
        Ok(arrival) => Action::Follow(arrival.into()),
        Err(error) => Action::Refuse(
            error,
            printable(link.strip_prefix(&address::site()).unwrap_or(&link)),
        ),
    });
}

/// The page is being closed or reloaded.
pub fn on_leave() {
    let is_behind = |history: &History| {
        history.pending.is_some() || history.after_going_back.is_some() || history.unsaved > 0
    };
    let entry = super::state().entry();
    if HISTORY.with_borrow(is_behind) && entry.puzzle.people() <= MOST_LEFT_UNWRITTEN {
        address::leave_unwritten(
            &fragment(&entry).unwrap_or_else(|| link::write(&entry.puzzle, &entry.view)),
        );
    }
}

impl History {
    fn change(&mut self, write: Write, entry: Entry) {
        match write {
            Write::Push => {
                if self.beneath_dialog.take().is_none() {
                    self.flush();
                    address::repeat();
                }
                self.write(&entry, true);
            }
            Write::PushDialog => {
                self.flush();
                self.beneath_dialog = address::repeat().map(|()| address::read());
                self.write(&entry, false);
            }
            Write::PopDialog if self.beneath_dialog.is_some() => {
                (self.beneath_dialog, self.pending) = (None, None);
                self.after_going_back = Some(vec![(Write::Replace, entry)]);
                address::go_back();
            }
            Write::Replace if self.busy_until - browser::now() > BURST * f64::from(PAUSE_MS) => {
                self.postpone(entry);
            }
            Write::PopDialog | Write::Replace => self.write(&entry, false),
            Write::ReplaceSoon => self.postpone(entry),
        }
    }

    fn postpone(&mut self, entry: Entry) {
        self.pending = Some((
            entry,
            Timeout::new(PAUSE_MS, || HISTORY.with_borrow_mut(Self::flush)),
        ));
    }

    fn flush(&mut self) {
        if let Some((entry, _)) = self.pending.take() {
            self.write(&entry, false);
        }
    }

    /// Writes over the present entry. A new place must not take the id of a crowd before it.
    fn write(&mut self, entry: &Entry, is_new_place: bool) {
        let fragment = fragment(entry).unwrap_or_else(|| self.store(entry.clone(), is_new_place));
        address::write(&fragment, entry.record.as_deref());
        self.pending = None;
        self.busy_until = self.busy_until.max(browser::now()) + f64::from(PAUSE_MS);
    }

    fn recall(&self, id: u64) -> Option<&Entry> {
        self.remembered
            .iter()
            .find(|(other, _)| *other == id)
            .map(|(_, entry)| entry)
    }

    /// Keeps a puzzle that is too long to spell out, and returns a fragment that stands for it.
    fn store(&mut self, entry: Entry, is_new_place: bool) -> String {
        let known_id = address::unlinked_id().filter(|_| !is_new_place);
        let id = known_id.unwrap_or(js_sys::Date::now() as u64);
        if self.recall(id) != Some(&entry) {
            self.remembered.retain(|(other, _)| *other != id);
            self.remembered
                .drain(..(self.remembered.len() + 1).saturating_sub(MOST_REMEMBERED));
            self.remembered.push((id, entry.clone()));
            self.unsaved += 1;
            spawn_local(async move {
                let saved = database::save(id, || link::write(&entry.puzzle, &entry.view)).await;
                HISTORY.with_borrow_mut(|history| history.unsaved -= 1);
                if saved.is_none() && known_id.is_none() {
                    send(Action::Notify(Some(Notice::NotStored)));
                }
            });
        }
        format!("#{}={id}", link::UNLINKED)
    }
}

/// `None` if the puzzle is too long for an address.
fn fragment(Entry { puzzle, view, .. }: &Entry) -> Option<String> {
    let without_moves = View {
        moves: Schedule::default(),

        shown: 0,
        ..*view
    };
    link::write_safely(puzzle, view).or_else(|| link::write_safely(puzzle, &without_moves))
}
