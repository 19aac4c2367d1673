//! Games, ticks and days played: the page's copy of what the browser keeps for it.
//!
//! Each has a key of its own, so that two tabs never undo each other. docs/formats.md has the keys.

use std::collections::HashMap;
use std::rc::Rc;

use crate::course::{CLASSIC, LESSONS};
use crate::format::Locale;
use crate::format::link::{self, Link, Pack, View};
use crate::game::{Game, Medal};
use crate::generate::Day;
use crate::puzzle::{Puzzle, limits};

/// Before the key of a tick, the key of its medal.
const MEDAL: &str = "medal.";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    values: Rc<HashMap<String, String>>,
    /// What has changed here, and has yet to be saved.
    unsaved: Vec<(String, String)>,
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
        ["new", "begun", "solved"][self as usize]
    }
}

impl Progress {
    pub fn new(stored: HashMap<String, String>) -> Self {
        Self {
            values: stored.into(),
            unsaved: Vec::new(),
        }
    }

    /// Takes up what other tabs have saved.
    pub fn catch_up(&mut self, stored: HashMap<String, String>) {
        Rc::make_mut(&mut self.values).extend(stored);
    }

    pub fn take_unsaved(&mut self) -> Vec<(String, String)> {
        std::mem::take(&mut self.unsaved)
    }

    fn set(&mut self, key: String, value: String) {
        if self.values.get(&key) != Some(&value) {
            Rc::make_mut(&mut self.values).insert(key.clone(), value.clone());
            self.unsaved.push((key, value));
        }
    }

    /// A game belongs to the times and the rules, whatever the names and the torch.
    fn game_key(puzzle: &Puzzle) -> String {
        format!("game{}", puzzle.bare().to_link())
    }

    pub fn game(&self, puzzle: &Puzzle) -> Option<Game> {
        let key = (puzzle.people() <= limits::TABLED_PEOPLE).then(|| Self::game_key(puzzle))?;
        Game::from_record(self.values.get(&key)?, puzzle)
    }

    /// A game in which nothing has happened is not worth a key.
    pub fn keep(&mut self, puzzle: &Puzzle, game: &Game) {
        let (key, record) = (Self::game_key(puzzle), game.to_record());
        if self.values.contains_key(&key) || record != Game::default().to_record() {
            self.set(key, record);
        }
    }

    /// Takes a game from its record, unless one is kept already.
    pub fn restore(&mut self, puzzle: &Puzzle, record: &str) {
        if puzzle.people() <= limits::TABLED_PEOPLE && self.game(puzzle).is_none() {
            Game::from_record(record, puzzle).inspect(|game| self.keep(puzzle, game));
        }
    }

    /// Notes a look at the answer to a puzzle other than the present one.
    pub fn note_look(&mut self, puzzle: &Puzzle) {
        let mut game = self.game(puzzle).unwrap_or_default();
        game.score.has_seen_answer = true;
        self.keep(puzzle, &game);
    }

    pub fn is_solved(&self, lesson: usize) -> bool {
        self.values.contains_key(&lesson_key(lesson))
    }

    pub fn tick(&mut self, lesson: usize, medal: Medal) {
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
        let stored = self.values.get(&format!("{MEDAL}{key}"))?;
        Medal::ALL.into_iter().find(|medal| medal.key() == stored)
    }

    pub fn lesson_medal(&self, lesson: usize) -> Option<Medal> {
        self.medal(&lesson_key(lesson))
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
        Link::parse(self.values.get("pack")?)
            .ok()?
            .open()
            .ok()?
            .1
            .pack
    }

    pub fn keep_pack(&mut self, pack: Pack) {
        let view = View {
            pack: Some(pack),
            is_bare: true,
            ..View::default()
        };
        self.set("pack".into(), link::write(&Puzzle::classic(), &view));
    }

    /// Whether a key is one of a player's record, with a value that it can have.
    pub fn is_record(key: &str, value: &str) -> bool {
        let is_day = |key: &str| {
            key.strip_prefix("day")
                .is_some_and(|it| it.parse::<u16>().is_ok())
        };
        let is_lesson = |key: &str| (0..LESSONS.len()).any(|it| lesson_key(it) == key);
        if let Some(link) = key.strip_prefix("game") {
            Puzzle::from_link(link).is_ok_and(|it| {
                it.people() <= limits::TABLED_PEOPLE && Game::from_record(value, &it).is_some()
            })
        } else if let Some(key) = key.strip_prefix(MEDAL) {
            (is_day(key) || is_lesson(key)) && Medal::ALL.iter().any(|it| it.key() == value)
        } else {
            (is_day(key)
                && [DayState::Begun, DayState::Solved]
                    .iter()
                    .any(|it| it.key() == value))
                || (is_lesson(key) && value == "1")
        }
    }

    pub fn records(&self) -> impl Iterator<Item = (&String, &String)> {
        self.values
            .iter()
            .filter(|(key, value)| Self::is_record(key, value))
    }

    /// Takes what is not here, and a win where there is none.
    pub fn merge(&mut self, records: HashMap<String, String>) {
        let is_win = |value: &str| value == DayState::Solved.key() || value.contains("&won=");
        for (key, value) in records {
            if self
                .values
                .get(&key)
                .is_none_or(|own| is_win(&value) && !is_win(own))
            {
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

    pub fn set_day(&mut self, day: Day, state: DayState) {
        self.set(day_key(day), state.key().into());
    }

    pub fn locale(&self) -> Option<Locale> {
        Locale::from_tag(self.values.get("language")?)
    }

    pub fn choose_locale(&mut self, locale: Locale) {
        self.set("language".into(), locale.key().into());
    }

    pub fn note_visit(&mut self) {
        self.set("visited".into(), "1".into());
    }

    /// Whether the front door's riddle has had its answer, which someone who is still playing it
    /// has not.
    pub fn knows_classic(&self) -> bool {
        let classic = Puzzle::classic();
        let was_answered = self.values.contains_key("visited") || self.is_solved(CLASSIC);
        self.game(&classic)
            .map_or(was_answered, |game| game.score.has_seen_answer)
    }
}

fn lesson_key(lesson: usize) -> String {
    format!("solved{}", LESSONS[lesson].link)
}

fn day_key(day: Day) -> String {
    format!("day{}", day.number())
}
