//! A browser's tab without a browser: it sends actions, runs their effects, and keeps a history.

use std::cell::Cell;
use std::collections::HashMap;

use crate::game::{Session, Turn};
use crate::generate::Day;
use crate::link::{self, Page};
use crate::schedule::Schedule;
use crate::testing::schedule;
use crate::web::state::animation::{Animator, Frame};
use crate::web::state::drafts::Drafts;
use crate::web::state::game_status::{Ending, GameStatus};
use crate::web::state::history::{Entry, EntryMark};
use crate::web::state::progress::Progress;
use crate::web::state::route::{Route, Visits};
use crate::web::state::solving::SolvingAction;
use crate::web::state::{Action, Effect, HistoryWrite, State, unpacking};
use crate::web::worker::jobs::Job;

/// The front door of a release. A tab that is opened at a bare fragment has no other pages.
pub const SITE: &str = "https://example.org/puzzle/";
pub const TODAY: Day = Day(355);
pub type Storage = HashMap<String, String>;

thread_local! {
    /// How many pages have been loaded, so that each can number its visits apart from the others.
    static LOADS: Cell<u32> = const { Cell::new(0) };
}

/// An entry of the history, as the browser holds it.
#[derive(Clone)]
pub struct StoredEntry {
    pub address: String,
    pub mark: Option<String>,
}

impl StoredEntry {
    fn of_link(address: &str) -> Self {
        Self {
            address: address.into(),
            mark: None,
        }
    }
}

#[derive(Clone)]
pub struct Tab {
    pub state: State,
    pub animator: Animator,
    pub storage: Storage,
    /// Whether storage refuses every write.
    pub is_full: bool,
    pub history: Vec<StoredEntry>,
    /// The place in the history of the present entry.
    place: usize,
    /// Whether the present entry was added for a dialog.
    is_at_dialog: bool,
}

impl Tab {
    pub fn open(address: &str, storage: &Storage) -> Self {
        Self::load(vec![StoredEntry::of_link(address)], 0, storage)
    }

    pub fn reloaded(&self) -> Self {
        Self::load(self.history.clone(), self.place, &self.storage)
    }

    fn load(history: Vec<StoredEntry>, place: usize, storage: &Storage) -> Self {
        crate::text::write_for_page();
        LOADS.set(LOADS.get() + 1);
        let has_pages = history[place].address.starts_with(SITE);
        let route = Route {
            site: if has_pages { SITE } else { "" }.into(),
            has_pages,
            visits: Visits::new(LOADS.get() * 1000),
            ..Route::default()
        };
        let tab = Self {
            state: State::new(
                route,
                Progress::new(storage.clone()),
                Drafts::default(),
                TODAY,
            ),
            animator: Animator::new(false),
            storage: storage.clone(),
            is_full: false,
            history,
            place,
            is_at_dialog: false,
        };
        tab.go(0)
    }

    pub fn follow(mut self, address: &str) -> Self {
        self.history.truncate(self.place + 1);
        self.history.push(StoredEntry::of_link(address));
        self.go(1)
    }

    pub fn back(self) -> Self {
        self.go(-1)
    }

    /// Steps through the history.
    pub fn go(mut self, steps: isize) -> Self {
        self.place = self
            .place
            .checked_add_signed(steps)
            .expect("Back has left the site");
        self.is_at_dialog = false;
        let StoredEntry { address, mark } = self.history[self.place].clone();
        let mark = mark.map(|mark| EntryMark::read(&mark)).unwrap_or_default();
        let page = address.strip_prefix(SITE).and_then(Page::at);
        let action = unpacking::follow(&address, page.unwrap_or_default(), mark);
        self.then([action.unwrap_or_else(|error| Action::RefuseLink(error, address))])
    }

    pub fn can_go(&self, steps: isize) -> bool {
        self.place
            .checked_add_signed(steps)
            .is_some_and(|place| place < self.history.len())
    }

    pub fn then(mut self, actions: impl IntoIterator<Item = Action>) -> Self {
        for action in actions {
            self.send(&action);
        }
        self
    }

    /// Taps and crosses, as in `AB A`, and waits for the scene.
    pub fn play(self, letters: &str) -> Self {
        self.make(&schedule(letters))
    }

    /// Makes these moves, and waits for the scene.
    pub fn make(mut self, moves: &Schedule) -> Self {
        for people in moves.crossings() {
            let turns = people
                .iter()
                .copied()
                .map(Turn::Toggle)
                .chain([Turn::Cross]);
            self = self.then(turns.map(Action::Turn));
        }
        self.wait(99.0)
    }

    pub fn wait(mut self, seconds: f64) -> Self {
        self.animator.tick(seconds);
        self.report_motion();
        self
    }

    fn send(&mut self, action: &Action) {
        let (state, effects) = self.state.reduce(action);
        self.animator.load(state.animation());
        self.state = state;
        for effect in effects {
            self.run(effect);
        }
        self.report_motion();
    }

    fn report_motion(&mut self) {
        if self.animator.motion() != self.state.motion {
            self.send(&Action::Motion(self.animator.motion()));
        }
    }

    fn run(&mut self, effect: Effect) {
        match effect {
            Effect::History(write, entry) => self.write(write, &entry),
            Effect::Save(values) if self.is_full => {
                self.send(&Action::NotSaved(
                    values.into_iter().map(|(key, _)| key).collect(),
                ));
            }
            Effect::Save(values) => self.storage.extend(values),
            Effect::Cue(control) => self.animator.control(control),
            // A job that needs a worker is left for the test to answer.
            Effect::Solve(Some(job)) => {
                if let Some(output) = job.run_if_quick() {
                    self.send(&SolvingAction::Done((job, output).into()).into());
                }
            }
            Effect::Shade(Some(job)) => {
                if let Some(ranges) = job.run_if_quick() {
                    self.send(&Action::Shaded(job, ranges.into()));
                }
            }
            Effect::Solve(None)
            | Effect::Shade(None)
            | Effect::SaveForTab(..)
            | Effect::LoadLocale
            | Effect::AwaitRest => {}
        }
    }

    fn write(&mut self, write: HistoryWrite, entry: &Entry) {
        match (write, self.is_at_dialog) {
            (HistoryWrite::Push, false) | (HistoryWrite::PushDialog, _) => {
                self.history.truncate(self.place + 1);
                self.history.push(self.history[self.place].clone());
                self.place += 1;
            }
            (HistoryWrite::PopDialog, true) => self.place -= 1,
            _ => {}
        }
        if matches!(
            write,
            HistoryWrite::Push | HistoryWrite::PushDialog | HistoryWrite::PopDialog
        ) {
            self.is_at_dialog = write == HistoryWrite::PushDialog;
        }
        let StoredEntry { address, mark } = &mut self.history[self.place];
        *mark = Some(entry.mark.write());
        if write != HistoryWrite::Mark {
            *address = entry.page.url(&self.state.route.site)
                + &link::write(&entry.puzzle, &entry.options);
        }
    }

    pub fn address(&self) -> &str {
        &self.history[self.place].address
    }

    pub fn frame(&self) -> Frame {
        self.animator.frame(self.state.shown_position())
    }

    pub fn game(&self) -> GameStatus {
        self.state.game_status().expect("no game is on")
    }

    pub fn ending(&self) -> Option<Ending> {
        self.game().ending
    }

    pub fn session(&self) -> &Session {
        &self
            .state
            .screen
            .play()
            .expect("the screen is not Play")
            .session
    }

    /// How many moves the player's own game has.
    pub fn made(&self) -> usize {
        self.session().own().made()
    }
}
