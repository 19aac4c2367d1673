//! Games, ticks, days played, sets and settings: the page's copy of what the browser keeps for it.
//!
//! Each has a key of its own, so that two tabs never undo each other. docs/formats.md has the keys.
//! This file has the copy itself and the settings. `games`, `ticks` and `sets` each have their own
//! keys, and `file` takes those to another device.
//!
//! It may use `sets`, `link` and the modules below those.

pub mod file;
mod games;
mod sets;
mod ticks;

pub use sets::Holding;
pub use ticks::DayState;

use std::collections::HashMap;
use std::rc::Rc;

use crate::generate::Pack;
use crate::link::{self, Link, LinkOptions};
use crate::locale::Locale;
use crate::puzzle::Puzzle;

// The keys that are settings, and no part of a player's record.
const LANGUAGE: &str = "language";
const PACK: &str = "pack";
const PLAYER_NAME: &str = "name";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    values: Rc<HashMap<String, String>>,
    /// The keys that have changed here, and have yet to be saved.
    unsaved: Vec<String>,
    /// The keys that the browser has refused to save.
    refused: Vec<String>,
}

impl Progress {
    pub fn new(stored: HashMap<String, String>) -> Self {
        Self {
            values: stored.into(),
            ..Self::default()
        }
    }

    /// Takes up what other tabs have saved.
    pub fn catch_up(&mut self, mut stored: HashMap<String, String>) {
        // Where a write was refused, storage still has the value from before.
        stored.retain(|key, _| !self.refused.contains(key));
        Rc::make_mut(&mut self.values).extend(stored);
    }

    /// The keys and values to write. Whenever there are any, those that were refused are tried again too.
    pub fn take_unsaved(&mut self) -> Vec<(String, String)> {
        let mut keys = std::mem::take(&mut self.unsaved);
        if !keys.is_empty() {
            self.refused.retain(|key| !keys.contains(key));
            keys.append(&mut self.refused);
        }
        let with_value = |key: String| {
            let value = self.get(&key)?;
            Some((key, value.into()))
        };
        keys.into_iter().filter_map(with_value).collect()
    }

    pub fn note_refused(&mut self, keys: Vec<String>) {
        self.refused.extend(keys);
    }

    /// Whether every game, tick and medal will still be there after a reload.
    pub fn is_kept(&self) -> bool {
        let is_setting = |key: &String| [LANGUAGE, PACK, PLAYER_NAME].contains(&key.as_str());
        self.refused.iter().all(is_setting)
    }

    fn get(&self, key: &str) -> Option<&str> {
        self.values.get(key).map(String::as_str)
    }

    fn set(&mut self, key: String, value: String) {
        if self.values.get(&key) != Some(&value) {
            Rc::make_mut(&mut self.values).insert(key.clone(), value);
            self.unsaved.push(key);
        }
    }

    pub fn locale(&self) -> Option<Locale> {
        Locale::from_tag(self.get(LANGUAGE)?)
    }

    pub fn choose_locale(&mut self, locale: Locale) {
        self.set(LANGUAGE.into(), locale.key().into());
    }

    /// The worksheets that were last made.
    pub fn pack(&self) -> Option<Pack> {
        Link::spelled_out(self.get(PACK)?).ok()?.options().pack
    }

    /// A pack is stored as the link that opens it.
    pub fn keep_pack(&mut self, pack: Pack) {
        let options = LinkOptions {
            pack: Some(pack),
            is_bare: true,
            ..LinkOptions::default()
        };
        self.set(PACK.into(), link::write(&Puzzle::classic(), &options));
    }

    /// The name that was last typed for a hand-in.
    pub fn player_name(&self) -> &str {
        self.get(PLAYER_NAME).unwrap_or_default()
    }

    pub fn keep_player_name(&mut self, name: String) {
        self.set(PLAYER_NAME.into(), name);
    }
}
