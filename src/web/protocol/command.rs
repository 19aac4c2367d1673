//! What a button in one of the worker's panels asks of the page, as the text of an attribute.

use std::fmt;

use super::Plan;
use crate::format::link;
use crate::puzzle::Time;
use crate::schedule::Schedule;
use crate::solve::positions::Position;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// Plays a schedule.
    Choose(Schedule),
    Plan(Plan),
    /// Plays a round of the best schedule.
    Round(usize),
    Show(Spot),
    /// Turns to a page of the list of schedules.
    Page(usize),
    /// Sets the number of pairs that the lower bound is counted for.
    Pairs(usize),
    /// Sets whose time the what-if chart varies.
    Subject(usize),
    /// Changes whether a list's first number is taken as its count.
    SkipFirst,
}

/// A position on the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub position: Position,
    pub to_go: Time,
}

impl Command {
    pub fn shows_in_scene(&self) -> bool {
        matches!(self, Self::Choose(_) | Self::Plan(_) | Self::Round(_) | Self::Show(_))
    }

    pub fn parse(text: &str) -> Option<Self> {
        let mut words = text.split(' ');
        let (verb, object) = (words.next()?, words.next()?);
        let number = object.parse::<usize>().ok();
        Some(match verb {
            "choose" => Self::Choose(link::read_moves(object)?),
            "plan" => Self::Plan(*Plan::SOLVED.get(number?)?),
            "round" => Self::Round(number?),
            "show" => Self::Show(Spot {
                position: Position::at(number?),
                to_go: words.next()?.parse().ok()?,
            }),
            "page" => Self::Page(number?),
            "pairs" => Self::Pairs(number?),
            "subject" => Self::Subject(number?),
            "skip" => Self::SkipFirst,
            _ => return None,
        })
    }
}

impl fmt::Display for Command {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Choose(schedule) => write!(out, "choose {}", link::write_moves(schedule)),
            Self::Plan(plan) => write!(out, "plan {}", *plan as usize),
            Self::Round(round) => write!(out, "round {round}"),
            Self::Show(spot) => write!(out, "show {} {}", spot.position.index(), spot.to_go),
            Self::Page(page) => write!(out, "page {page}"),
            Self::Pairs(pairs) => write!(out, "pairs {pairs}"),
            Self::Subject(person) => write!(out, "subject {person}"),
            Self::SkipFirst => write!(out, "skip first"),
        }
    }
}
