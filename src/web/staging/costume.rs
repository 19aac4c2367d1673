//! How someone is drawn, whatever they are doing.

use std::rc::Rc;

use super::crowd::CROWD_FIGURES;
use crate::puzzle::{Look, Puzzle, Time, Weight};
use crate::web::state::cast::{Cast, Person};

/// A build is judged against at most this many people, so that it costs little in a crowd.
const MOST_COMPARED: usize = 1000;

/// How someone looks for their speed, beside the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Build {
    Quick,
    Steady,
    Laden,
    Slow,
}

impl Build {
    pub fn of(time: Time, puzzle: &Puzzle) -> Self {
        let mut fastest = time;
        let mut slowest = time;
        for &other in puzzle.times().iter().take(MOST_COMPARED) {
            fastest = fastest.min(other);
            slowest = slowest.max(other);
        }
        let are_all_similar = slowest < fastest + fastest.scaled(0.5);
        if are_all_similar {
            return Self::Steady;
        }
        match (time - fastest).share_of(slowest) {
            lag if lag < 0.06 => Self::Quick,
            lag if lag < 0.3 => Self::Steady,
            lag if lag < 0.62 => Self::Laden,
            _ => Self::Slow,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Costume {
    pub person: Person,
    /// Their position in the puzzle, unless they are nobody in particular.
    pub position: Option<u32>,
    pub build: Build,
    /// Their width, as a share of the usual.
    pub girth: f64,
    pub weight: Option<Weight>,
}

impl Costume {
    pub fn of_nobody(look: Look) -> Self {
        Self {
            person: Person::nameless(look),
            position: None,
            build: Build::Steady,
            girth: 1.0,
            weight: None,
        }
    }

    pub fn of(cast: &Cast, position: u32) -> Self {
        let puzzle = &cast.puzzle;
        let weights = puzzle.weights().unwrap_or_default();
        let weight = weights.get(position as usize).copied();
        let heaviest = weights.iter().copied().max().unwrap_or_default();
        let lightest = weights.iter().copied().min().unwrap_or_default();
        let girth =
            |own: Weight| 0.6 + own.share_of(heaviest) * 0.8 - lightest.share_of(heaviest) * 0.4;
        Self {
            person: cast.person(position),
            position: Some(position),
            build: Build::of(puzzle.pace(&[position]), puzzle),
            girth: weight.map_or(1.0, girth),
            weight,
        }
    }

    /// The costumes of everyone, or of those who stand for a crowd.
    pub(super) fn all(cast: &Cast) -> Vec<Rc<Self>> {
        if cast.is_crowd() {
            (0..CROWD_FIGURES)
                .map(|role| Self::of_nobody(Look::plain(role)).into())
                .collect()
        } else {
            (0..cast.drawn().len() as u32)
                .map(|position| Self::of(cast, position).into())
                .collect()
        }
    }

    /// Their height, as a share of a grown-up's.
    pub fn stature(&self) -> f64 {
        match self.person.figure() {
            "boy" | "girl" | "teddy" => 0.8,
            "toddler" => 0.64,
            "granny" => 0.94,
            _ => 1.0,
        }
    }
}
