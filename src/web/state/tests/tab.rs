//! A browser's tab without a browser: it sends actions, and runs their effects.

use std::collections::HashMap;

use crate::format::link;
use crate::game::Session;
use crate::generate::Day;
use crate::web::state::drafts::Drafts;
use crate::web::state::game_status::{Ending, GameStatus};
use crate::web::state::player::{Frame, Player};
use crate::web::state::progress::Progress;
use crate::web::state::route::{Arrival, Entry};
use crate::web::state::{Action, Effect, State, Write, solving};

pub const TODAY: Day = Day(355);
pub type Storage = HashMap<String, String>;

#[derive(Clone)]
pub struct Tab {
    pub state: State,
    pub player: Player,
    pub storage: Storage,
    /// Each entry's address and record. The last is the present one.
    pub history: Vec<(String, Option<String>)>,
    has_dialog_entry: bool,
}

impl Tab {
    pub fn open(address: &str, storage: &Storage) -> Self {
        Self::load(vec![(address.into(), None)], storage)
    }

    pub fn reloaded(&self) -> Self {
        Self::load(self.history.clone(), &self.storage)
    }

    fn load(history: Vec<(String, Option<String>)>, storage: &Storage) -> Self {
        let state = State::new("", Progress::new(storage.clone()), Drafts::default(), TODAY);
        let (player, storage) = (Player::new(false), storage.clone());
        Self {
            state,
            player,
            storage,
            history,
            has_dialog_entry: false,
        }
        .arrived()
    }

    pub fn follow(mut self, address: &str) -> Self {
        self.history.push((address.into(), None));
        self.arrived()
    }

    pub fn back(mut self) -> Self {
        self.history.pop();
        if std::mem::take(&mut self.has_dialog_entry) {
            self.then([Action::Close])
        } else {
            self.arrived()
        }
    }

    fn arrived(self) -> Self {
        let (address, record) = self.history.last().expect("Back has left the site").clone();
        let arrival = Arrival::read(&address, record);
        self.then([arrival.map_or_else(
            |error| Action::Refuse(error, address),
            |to| Action::Follow(to.into()),
        )])
    }

    pub fn then(mut self, actions: impl IntoIterator<Item = Action>) -> Self {
        for action in actions {
            let (state, effects) = self.state.reduce(&action);
            self.player.load(state.animation());
            self.state = state;
            for effect in effects {
                self.run(effect);
            }
            self = self.wait(0.0);
        }
        self
    }

    pub fn wait(mut self, seconds: f64) -> Self {
        if seconds > 0.0 {
            self.player.tick(seconds);
        }
        let is_running = self.player.is_running();
        if is_running == self.state.is_running {
            self
        } else {
            self.then([Action::Running(is_running)])
        }
    }

    fn run(&mut self, effect: Effect) {
        let (
            write,
            Entry {
                puzzle,
                view,
                record,
            },
        ) = match effect {
            Effect::Save(key, value) => return self.storage.extend([(key, value)]),
            Effect::Cue(control) => return self.player.control(control),
            Effect::Work(work) => {
                let done = work.and_then(|work| Some((work.clone(), work.run_if_quick()?)));
                let done = done.map(|done| solving::Action::Done(done.into()).into());
                *self = self.clone().then(done);
                return;
            }
            Effect::SaveForTab(..) | Effect::LoadLocale | Effect::AwaitRest => return,
            Effect::History(write, entry) => (write, *entry),
        };
        let dialog_entries = usize::from(self.has_dialog_entry);
        let (dropped, has_dialog_entry) = match write {
            Write::Replace | Write::ReplaceSoon => (1, self.has_dialog_entry),
            Write::PushDialog => (0, true),
            Write::Push => (dialog_entries, false),
            Write::PopDialog => (1 + dialog_entries, false),
        };
        self.has_dialog_entry = has_dialog_entry;
        self.history.truncate(self.history.len() - dropped);
        self.history.push((link::write(&puzzle, &view), record));
    }

    pub fn address(&self) -> &str {
        &self.history.last().unwrap().0
    }

    pub fn frame(&self) -> Frame {
        self.player.frame(self.state.spot())
    }

    pub fn game(&self) -> GameStatus {
        self.state.game_status().unwrap()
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
