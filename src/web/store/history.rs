//! Writes the browser's history, and follows the user's steps through it.

use std::cell::RefCell;

use yew::platform::spawn_local;

use super::{language, packed, send};
use crate::link::{self, Link, LinkError, LinkOptions, Page};
use crate::printable::printable;
use crate::schedule::Schedule;
use crate::text;
use crate::web::browser::timers::{self, Timer};
use crate::web::browser::{address, calendar, database};
use crate::web::state::history::{Arrival, Entry, EntryMark};
use crate::web::state::notice::Notice;
use crate::web::state::{Action, HistoryWrite};

/// Safari throws after 100 writes in a short time. So after a burst, writes are this far apart.
const PAUSE_MS: u32 = 400;
/// How many writes may be made without a pause.
const BURST: f64 = 40.0;
/// How many crowds Back can return to where the browser keeps none.
const MOST_REMEMBERED: usize = 4;
/// The largest crowd to try in the only storage that can be written while leaving, which is small.
const MOST_LEFT_UNWRITTEN: usize = 100_000;

#[derive(Default)]
struct HistoryWriter {
    pending: Option<PendingWrite>,
    /// When the writes so far would have ended, had each waited its turn.
    busy_until: f64,
    /// Whether the present entry is a dialog's own.
    is_at_dialog: bool,
    /// The browser goes back in its own time. Until it has, all writing waits here.
    after_going_back: Option<Vec<(HistoryWrite, Entry)>>,
    /// Puzzles too long for the address, by id, with the latest last.
    remembered: Vec<(u64, Entry)>,
    /// How many long puzzles the browser has yet to store.
    unsaved: usize,
}

/// An entry that waits for a pause, and the timer that will write it.
struct PendingWrite {
    entry: Entry,
    _timer: Timer,
}

thread_local! {
    static HISTORY: RefCell<HistoryWriter> = RefCell::default();
}

pub fn change(write: HistoryWrite, entry: Entry) {
    HISTORY.with_borrow_mut(|history| match &mut history.after_going_back {
        Some(waiting) => waiting.push((write, entry)),
        None => history.change(write, entry),
    });
}

/// The browser has moved to another entry.
pub fn on_pop_state() {
    let waiting = HISTORY.with_borrow_mut(|history| {
        history.pending = None;
        history.is_at_dialog = false;
        history.after_going_back.take()
    });
    match waiting {
        Some(waiting) => {
            for (write, entry) in waiting {
                change(write, entry);
            }
        }
        None => spawn_local(arrive()),
    }
}

fn present_mark() -> EntryMark {
    address::entry_state()
        .map(|state| EntryMark::read(&state))
        .unwrap_or_default()
}

/// Opens what the address stands for, or says why it cannot be opened.
pub async fn arrive() {
    let mark = present_mark();
    let remembered =
        HISTORY.with_borrow(|history| history.recall(address::unlinked_id()?).cloned());
    if let Some(entry) = remembered {
        let arrival = Arrival {
            entry: Entry { mark, ..entry },
            notes: Vec::new(),
            day: None,
        };
        return send(Action::Follow(arrival.into()));
    }
    let link = address::link().await;
    match follow(&link, address::page(), mark).await {
        Ok(action) => send(action),
        Err(error) => {
            let shown = link.strip_prefix(&address::path()).unwrap_or(&link);
            send(Action::RefuseLink(error, printable(shown)));
        }
    }
}

async fn follow(address: &str, page: Page, mark: EntryMark) -> Result<Action, LinkError> {
    // This knows no day's puzzle, and so leaves the generator out of the first download.
    let read = |of_page| Link::read(address, page, of_page, |_| None);
    let link = read(None);
    let is_packed = packed::is_packed(&link);
    if !is_packed && page.famous.is_none() {
        return Ok(Action::Follow(Arrival::new(link?, page, mark)?.into()));
    }
    // The cast of a day or of a page is named in the reader's language.
    language::load_for_link(link.ok().and_then(|link| link.options().locale)).await;
    if is_packed {
        return (packed::unpacker().await?.follow)(address, page, mark);
    }
    let link = read(text::page_puzzle(page))?;
    Ok(Action::Follow(Arrival::new(link, page, mark)?.into()))
}

/// The page is being closed or reloaded.
pub fn on_leave() {
    let entry = super::state().entry();
    let is_behind = HISTORY.with_borrow(HistoryWriter::is_behind);
    if is_behind && entry.puzzle.people() <= MOST_LEFT_UNWRITTEN {
        let fragment =
            fragment(&entry).unwrap_or_else(|| link::write(&entry.puzzle, &entry.options));
        address::leave_unwritten(&fragment);
    }
}

impl HistoryWriter {
    /// Whether something has yet to be written or stored.
    fn is_behind(&self) -> bool {
        self.pending.is_some() || self.after_going_back.is_some() || self.unsaved > 0
    }

    fn has_used_burst(&self) -> bool {
        self.busy_until - timers::now() > BURST * f64::from(PAUSE_MS)
    }

    fn change(&mut self, write: HistoryWrite, entry: Entry) {
        match write {
            HistoryWrite::Push => {
                if !std::mem::take(&mut self.is_at_dialog) {
                    self.flush();
                    address::duplicate_entry();
                }
                let is_new_visit = present_mark().visit() != entry.mark.visit();
                self.write(&entry, is_new_visit);
            }
            HistoryWrite::PushDialog => {
                self.flush();
                self.is_at_dialog = address::duplicate_entry().is_some();
                self.write(&entry, false);
            }
            HistoryWrite::PopDialog if self.is_at_dialog => {
                self.is_at_dialog = false;
                self.pending = None;
                self.after_going_back = Some(vec![(HistoryWrite::Replace, entry)]);
                address::go_back();
            }
            HistoryWrite::Replace if self.has_used_burst() => self.postpone(entry),
            HistoryWrite::PopDialog | HistoryWrite::Replace => self.write(&entry, false),
            HistoryWrite::Mark => _ = address::write_state(&entry.mark.write()),
            HistoryWrite::ReplaceSoon => self.postpone(entry),
        }
    }

    fn postpone(&mut self, entry: Entry) {
        let timer = Timer::start(PAUSE_MS, || HISTORY.with_borrow_mut(Self::flush));
        self.pending = Some(PendingWrite {
            entry,
            _timer: timer,
        });
    }

    fn flush(&mut self) {
        if let Some(pending) = self.pending.take() {
            self.write(&pending.entry, false);
        }
    }

    /// Writes over the present entry. A new visit must not take the id of a crowd before it.
    fn write(&mut self, entry: &Entry, is_new_visit: bool) {
        let fragment = fragment(entry).unwrap_or_else(|| self.store(entry.clone(), is_new_visit));
        address::write(entry.page, &fragment, Some(&entry.mark.write()));
        self.pending = None;
        self.busy_until = self.busy_until.max(timers::now()) + f64::from(PAUSE_MS);
    }

    fn recall(&self, id: u64) -> Option<&Entry> {
        self.remembered
            .iter()
            .find(|(other, _)| *other == id)
            .map(|(_, entry)| entry)
    }

    /// Keeps a puzzle that is too long to spell out, and returns a fragment that stands for it.
    fn store(&mut self, entry: Entry, is_new_visit: bool) -> String {
        let id = match address::unlinked_id() {
            Some(id) if !is_new_visit => id,
            _ => calendar::milliseconds_since_1970(),
        };
        if self.recall(id) != Some(&entry) {
            self.remember(id, entry.clone());
            self.save(id, entry);
        }
        format!("#{}={id}", link::UNLINKED)
    }

    fn remember(&mut self, id: u64, entry: Entry) {
        self.remembered.retain(|(other, _)| *other != id);
        if self.remembered.len() == MOST_REMEMBERED {
            self.remembered.remove(0);
        }
        self.remembered.push((id, entry));
    }

    fn save(&mut self, id: u64, entry: Entry) {
        self.unsaved += 1;
        spawn_local(async move {
            let saved = database::save(id, || link::write(&entry.puzzle, &entry.options)).await;
            HISTORY.with_borrow_mut(|history| history.unsaved -= 1);
            if saved.is_none() {
                send(Action::Notify(Some(Notice::NotStored)));
            }
        });
    }
}

/// An entry's fragment, which leaves out the moves if they do not fit. `None` if the puzzle itself
/// is too long for an address.
fn fragment(entry: &Entry) -> Option<String> {
    let Entry {
        puzzle, options, ..
    } = entry;
    let without_moves = LinkOptions {
        moves: Schedule::default(),
        shown: 0,
        ..options.clone()
    };
    link::write_safely(puzzle, options).or_else(|| link::write_safely(puzzle, &without_moves))
}
