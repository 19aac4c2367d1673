//! Which lessons, puzzles and days are solved, and with what medal.

use super::Progress;
use crate::built_in::course::{CLASSIC, LESSONS};
use crate::game::Medal;
use crate::generate::Day;
use crate::puzzle::Puzzle;

/// A tick's key is this, and then its puzzle's link.
const SOLVED: &str = "solved";
/// The value of every tick.
const TICKED: &str = "1";
/// A day's key is this, and then its number.
const DAY: &str = "day";
/// A medal's key is this, and then the key of its tick or day.
const MEDAL: &str = "medal.";
/// Storage may have this key for someone who has answered the classic, though nothing writes it.
const VISITED: &str = "visited";

/// The mark of a puzzle that is solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tick {
    /// `None` if the tick was stored without one.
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
    /// For a lesson, a famous puzzle or one in a set, under any words and names.
    pub fn tick(&self, puzzle: &Puzzle) -> Option<Tick> {
        let key = tick_key(puzzle);
        self.get(&key)?;
        Some(Tick {
            medal: self.medal(&key),
        })
    }

    pub fn solve(&mut self, puzzle: &Puzzle, medal: Medal) {
        self.award(&tick_key(puzzle), TICKED, medal);
    }

    pub fn is_solved(&self, lesson: usize) -> bool {
        self.get(&lesson_key(lesson)).is_some()
    }

    pub fn solve_lesson(&mut self, lesson: usize, medal: Medal) {
        self.award(&lesson_key(lesson), TICKED, medal);
    }

    /// The first unsolved lesson from this one on, or else the first of all.
    pub fn next_lesson(&self, from: usize) -> Option<usize> {
        let mut lessons = (from..LESSONS.len()).chain(0..from);
        lessons.find(|&lesson| !self.is_solved(lesson))
    }

    /// Whether storage says that the classic was answered, though it has no record of the game.
    pub fn was_classic_answered(&self) -> bool {
        self.get(VISITED).is_some() || self.is_solved(CLASSIC)
    }

    pub fn day(&self, day: Day) -> DayState {
        self.get(&day_key(day))
            .map_or(DayState::New, read_day_state)
    }

    pub fn begin_day(&mut self, day: Day) {
        if self.day(day) == DayState::New {
            self.set(day_key(day), DayState::Begun.key().into());
        }
    }

    pub fn solve_day(&mut self, day: Day, medal: Medal) {
        self.award(&day_key(day), DayState::Solved.key(), medal);
    }

    pub fn day_medal(&self, day: Day) -> Option<Medal> {
        self.medal(&day_key(day))
    }

    pub fn days_solved(&self) -> usize {
        let days = self.values.iter().filter(|(key, _)| key.starts_with(DAY));
        days.filter(|(_, value)| read_day_state(value) == DayState::Solved)
            .count()
    }

    /// Only the first win earns a medal, so a tick that has none stays a plain one.
    fn award(&mut self, key: &str, value: &str, medal: Medal) {
        if self.get(key) != Some(value) {
            self.set(key.into(), value.into());
            self.set(medal_key(key), medal.key().into());
        }
    }

    fn medal(&self, key: &str) -> Option<Medal> {
        read_medal(self.get(&medal_key(key))?)
    }

    /// Takes a tick, a day or a medal from another device, if it is better than the one here.
    pub(super) fn merge_tick(&mut self, key: String, value: String) {
        let is_better = match self.get(&key) {
            None => true,
            Some(own) if key.starts_with(MEDAL) => read_medal(&value) > read_medal(own),
            Some(_) => read_day_state(&value) == DayState::Solved,
        };
        if is_better {
            self.set(key, value);
        }
    }
}

/// Whether a key is that of a tick, a day or a medal, with a value that it can have.
pub(super) fn is_record(key: &str, value: &str) -> bool {
    if let Some(key) = key.strip_prefix(MEDAL) {
        (is_day_key(key) || is_tick_key(key)) && read_medal(value).is_some()
    } else if is_day_key(key) {
        read_day_state(value) != DayState::New
    } else {
        is_tick_key(key) && value == TICKED
    }
}

fn read_medal(value: &str) -> Option<Medal> {
    Medal::ALL.into_iter().find(|medal| medal.key() == value)
}

fn read_day_state(value: &str) -> DayState {
    let mut stored = [DayState::Begun, DayState::Solved].into_iter();
    stored
        .find(|state| state.key() == value)
        .unwrap_or(DayState::New)
}

fn lesson_key(lesson: usize) -> String {
    format!("{SOLVED}{}", LESSONS[lesson].link)
}

fn tick_key(puzzle: &Puzzle) -> String {
    format!("{SOLVED}{}", puzzle.nameless().to_link())
}

fn is_tick_key(key: &str) -> bool {
    let puzzle = key.strip_prefix(SOLVED).and_then(Puzzle::spelled_out);
    puzzle.is_some_and(|puzzle| tick_key(&puzzle) == key)
}

fn day_key(day: Day) -> String {
    format!("{DAY}{}", day.number())
}

fn is_day_key(key: &str) -> bool {
    key.strip_prefix(DAY)
        .is_some_and(|number| number.parse::<u16>().is_ok())
}

fn medal_key(key: &str) -> String {
    format!("{MEDAL}{key}")
}
