//! What a button in one of the worker's panels asks of the page, as the text of an attribute.

use std::fmt;

use crate::format::link;
use crate::schedule::Schedule;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// Plays a schedule.
    Choose(Schedule),
    /// Turns to a page of the list of schedules.
    Page(usize),
    /// Changes whether a list's first number is taken as its count.
    SkipFirst,
}

impl Command {
    pub fn shows_in_scene(&self) -> bool {
        matches!(self, Self::Choose(_))
    }

    pub fn parse(text: &str) -> Option<Self> {
        let (verb, object) = text.split_once(' ')?;
        let number = || object.parse().ok();
        Some(match verb {
            "choose" => Self::Choose(link::read_moves(object)?),
            "page" => Self::Page(number()?),
            "skip" => Self::SkipFirst,
            _ => return None,
        })
    }
}

impl fmt::Display for Command {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Choose(schedule) => write!(out, "choose {}", link::write_moves(schedule)),
            Self::Page(page) => write!(out, "page {page}"),
            Self::SkipFirst => write!(out, "skip first"),
        }
    }
}
