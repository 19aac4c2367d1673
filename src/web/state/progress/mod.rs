//! Games, ticks, days played and sets: the page's copy of what the browser keeps for it.
//!
//! Each has a key of its own, so that two tabs never undo each other. docs/formats.md has the keys.

pub mod file;
mod sets;

use std::collections::HashMap;
use std::rc::Rc;

use crate::built_in::course::{CLASSIC, LESSONS};
use crate::game::{Game, Medal};
use crate::generate::{Day, Pack};
use crate::link::{self, Link, LinkOptions};
use crate::locale::Locale;
use crate::puzzle::{Puzzle, limits};

pub use sets::Holding;

/// Before a puzzle's link, the key of its tick.
const SOLVED: &str = "solved";
/// Before the key of a tick, the key of its medal.
const MEDAL: &str = "medal.";
/// The keys that are settings, and no part of a player's record.
const LANGUAGE: &str = "language";
const PACK: &str = "pack";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    values: Rc<HashMap<String, String>>,
    /// The keys that have changed here, and have yet to be saved.
    unsaved: Vec<String>,
    /// Those that the browser has refused to save.
    refused: Vec<String>,
}

/// The mark of a puzzle that is solved. One from before there were medals has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tick {
    pub medal: Option<Medal>,
}

/// How far the player has come with a day's puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DayState {
    New,
    Begun,
    Solved,
}

impl DayState {
    pub fn key(self) -> &'static str {
        match self {
            Self::New => "new",
            Self::Begun => "begun",
            Self::Solved => "solved",
        }
    }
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

    /// What to write. Whenever there is anything, what was refused is tried again with it.
    pub fn take_unsaved(&mut self) -> Vec<(String, String)> {
        let mut keys = std::mem::take(&mut self.unsaved);
        if !keys.is_empty() {
            self.refused.retain(|key| !keys.contains(key));
            keys.append(&mut self.refused);
        }
        let with_value = |key: String| Some((key.clone(), self.values.get(&key)?.clone()));
        keys.into_iter().filter_map(with_value).collect()
    }

    pub fn note_refused(&mut self, keys: Vec<String>) {
        self.refused.extend(keys);
    }

    /// Whether every game, tick and medal will still be there after a reload.
    pub fn is_kept(&self) -> bool {
        self.refused
            .iter()
            .all(|key| [LANGUAGE, PACK, sets::PLAYER_NAME].contains(&key.as_str()))
    }

    fn set(&mut self, key: String, value: String) {
        if self.values.get(&key) != Some(&value) {
            Rc::make_mut(&mut self.values).insert(key.clone(), value);
            self.unsaved.push(key);
        }
    }

    /// A game belongs to the times and the rules, whatever the names and the torch.
    fn game_key(puzzle: &Puzzle) -> Option<String> {
        let can_be_played = puzzle.people() <= limits::TABLED_PEOPLE;
        can_be_played.then(|| format!("game{}", puzzle.bare().to_link()))
    }

    /// Empty if there is no game of this puzzle.
    pub fn record(&self, puzzle: &Puzzle) -> &str {
        Self::game_key(puzzle)
            .and_then(|key| self.values.get(&key))
            .map_or("", String::as_str)
    }

    pub fn game(&self, puzzle: &Puzzle) -> Option<Game> {
        Game::from_record(self.record(puzzle), puzzle).filter(Game::is_begun)
    }

    /// A game in which nothing has happened is not worth a key.
    pub fn keep(&mut self, puzzle: &Puzzle, game: &Game) {
        if let Some(key) = Self::game_key(puzzle)
            && game.is_begun()
        {
            self.set(key, game.to_record());
        }
    }

    /// Takes a game from its record, unless one is kept already.
    pub fn restore(&mut self, puzzle: &Puzzle, record: &str) {
        if self.game(puzzle).is_none() {
            self.merge_game(puzzle, record);
        }
    }

    /// Adds a record of the same player's to the game that is kept.
    pub fn merge_game(&mut self, puzzle: &Puzzle, record: &str) {
        if let Some(other) = Game::from_record(record, puzzle) {
            let mut game = self.game(puzzle).unwrap_or_default();
            game.merge(&other, puzzle);
            self.keep(puzzle, &game);
        }
    }

    pub fn note_look(&mut self, puzzle: &Puzzle) {
        let mut game = self.game(puzzle).unwrap_or_default();
        game.look(puzzle);
        self.keep(puzzle, &game);
    }

    pub fn is_solved(&self, lesson: usize) -> bool {
        self.values.contains_key(&lesson_key(lesson))
    }

    /// For a lesson, a famous puzzle or one in a set, under any words and names.
    pub fn tick(&self, puzzle: &Puzzle) -> Option<Tick> {
        let key = tick_key(puzzle);
        self.values.contains_key(&key).then(|| Tick {
            medal: self.medal(&key),
        })
    }

    pub fn solve(&mut self, puzzle: &Puzzle, medal: Medal) {
        self.award(&tick_key(puzzle), "1", medal);
    }

    pub fn solve_lesson(&mut self, lesson: usize, medal: Medal) {
        self.award(&lesson_key(lesson), "1", medal);
    }

    pub fn solve_day(&mut self, day: Day, medal: Medal) {
        self.award(&day_key(day), DayState::Solved.key(), medal);
    }

    /// A tick from before there were medals stays a plain one.
    fn award(&mut self, key: &str, tick: &str, medal: Medal) {
        if self.values.get(key).is_none_or(|it| it != tick) {
            self.set(key.into(), tick.into());
            self.set(format!("{MEDAL}{key}"), medal.key().into());
        }
    }

    fn medal(&self, key: &str) -> Option<Medal> {
        read_medal(self.values.get(&format!("{MEDAL}{key}"))?)
    }

    pub fn day_medal(&self, day: Day) -> Option<Medal> {
        self.medal(&day_key(day))
    }

    pub fn days_solved(&self) -> usize {
        self.values
            .iter()
            .filter(|(key, value)| key.starts_with("day") && *value == DayState::Solved.key())
            .count()
    }

    /// The worksheets that were last made.
    pub fn pack(&self) -> Option<Pack> {
        Link::spelled_out(self.values.get(PACK)?)
            .ok()?
            .options()
            .pack
    }

    pub fn keep_pack(&mut self, pack: Pack) {
        let view = LinkOptions {
            pack: Some(pack),
            is_bare: true,
            ..LinkOptions::default()
        };
        self.set(PACK.into(), link::write(&Puzzle::classic(), &view));
    }

    /// Whether a key is one of a player's record, with a value that it can have.
    pub fn is_record(key: &str, value: &str) -> bool {
        let is_day = |key: &str| {
            key.strip_prefix("day")
                .is_some_and(|it| it.parse::<u16>().is_ok())
        };
        let is_tick = |key: &str| {
            let link = key.strip_prefix(SOLVED);
            link.and_then(Puzzle::spelled_out)
                .is_some_and(|it| tick_key(&it) == key)
        };
        if sets::read_record(key, value).is_some() {
            true
        } else if let Some(link) = key.strip_prefix("game") {
            Puzzle::spelled_out(link).is_some_and(|it| {
                it.people() <= limits::TABLED_PEOPLE && Game::from_record(value, &it).is_some()
            })
        } else if let Some(key) = key.strip_prefix(MEDAL) {
            (is_day(key) || is_tick(key)) && read_medal(value).is_some()
        } else {
            (is_day(key)
                && [DayState::Begun, DayState::Solved]
                    .iter()
                    .any(|it| it.key() == value))
                || (is_tick(key) && value == "1")
        }
    }

    pub fn records(&self) -> impl Iterator<Item = (&String, &String)> {
        self.values
            .iter()
            .filter(|(key, value)| Self::is_record(key, value))
    }

    /// Adds records that have been checked. Of two games it keeps the further, of two medals the
    /// better, and of two copies of a set the later.
    pub fn merge(&mut self, records: HashMap<String, String>) {
        for (key, value) in records {
            if let Some(link) = key.strip_prefix("game") {
                if let Some(puzzle) = Puzzle::spelled_out(link) {
                    self.merge_game(&puzzle, &value);
                }
                continue;
            }
            if let Some((set, holding)) = sets::read_record(&key, &value) {
                self.merge_set(set, holding);
                continue;
            }
            let is_better = match self.values.get(&key) {
                None => true,
                Some(own) if key.starts_with(MEDAL) => read_medal(&value) > read_medal(own),
                Some(_) => value == DayState::Solved.key(),
            };
            if is_better {
                self.set(key, value);
            }
        }
    }

    /// The first unsolved lesson from this one on, or else the first of all.
    pub fn next_lesson(&self, from: usize) -> Option<usize> {
        (from..LESSONS.len())
            .chain(0..from)
            .find(|&lesson| !self.is_solved(lesson))
    }

    pub fn day(&self, day: Day) -> DayState {
        let is_stored = |state: &DayState| {
            self.values
                .get(&day_key(day))
                .is_some_and(|it| it == state.key())
        };
        [DayState::Begun, DayState::Solved]
            .into_iter()
            .find(is_stored)
            .unwrap_or(DayState::New)
    }

    pub fn begin_day(&mut self, day: Day) {
        if self.day(day) == DayState::New {
            self.set(day_key(day), DayState::Begun.key().into());
        }
    }

    pub fn locale(&self) -> Option<Locale> {
        Locale::from_tag(self.values.get(LANGUAGE)?)
    }

    pub fn choose_locale(&mut self, locale: Locale) {
        self.set(LANGUAGE.into(), locale.key().into());
    }

    /// Whether storage says that the classic was answered, though it has no record of the game.
    pub fn was_classic_answered(&self) -> bool {
        self.values.contains_key("visited") || self.is_solved(CLASSIC)
    }
}

fn read_medal(key: &str) -> Option<Medal> {
    Medal::ALL.into_iter().find(|medal| medal.key() == key)
}

fn lesson_key(lesson: usize) -> String {
    format!("{SOLVED}{}", LESSONS[lesson].link)
}

fn tick_key(puzzle: &Puzzle) -> String {
    format!("{SOLVED}{}", puzzle.nameless().to_link())
}

fn day_key(day: Day) -> String {
    format!("day{}", day.number())
}
