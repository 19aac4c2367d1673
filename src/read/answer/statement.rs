//! What a sentence of an answer says, before it is known who is meant.

use std::ops::Range;

use crate::puzzle::{Amount, Group, Time, Unit};
use crate::read::words::{Cue, Token};

/// Someone, as the text refers to them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mention {
    /// By a name or a letter, which gives their position.
    Name(u32),
    /// By their kind, as in “a cannibal”: any one of these.
    OneOf(Group),
    /// By a bare number, which is most likely their time.
    Number(Amount),
    /// As in “person 2”, which is most likely their position.
    Numbered(Amount),
    /// As in “the two slowest”. Only the drafter finds these.
    Ranked { count: usize, is_slowest: bool },
}

impl Mention {
    pub fn is_rank(&self) -> bool {
        matches!(self, Self::Ranked { .. })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Over,
    Back,
}

/// How a step is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// People and nothing else: `AB`.
    Bare,
    /// With an arrow or a sign: `AB ->`.
    Signed,
    Sentence,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub people: Vec<Mention>,
    /// `None` if the words would suit either way, as “crosses” does.
    pub way: Option<Way>,
    pub style: Style,
    /// Its tokens, by their places in the sentence.
    pub tokens: Range<usize>,
}

impl Step {
    pub fn is_back(&self) -> bool {
        self.way == Some(Way::Back)
    }
}

/// What some words of a step tell of it.
#[derive(Clone, Debug, Default)]
pub struct Motion {
    pub people: Vec<Mention>,
    pub way: Option<Way>,
}

impl Motion {
    pub fn of_people(people: Vec<Mention>) -> Self {
        Self { people, way: None }
    }

    pub fn of_way(way: Way) -> Self {
        Self {
            people: Vec::new(),
            way: Some(way),
        }
    }

    pub fn of_word(word: &Token) -> Self {
        if word.has(Cue::Back) {
            Self::of_way(Way::Back)
        } else if word.has(Cue::Over) {
            Self::of_way(Way::Over)
        } else {
            Self::default()
        }
    }

    /// With what later words tell. The last word for a way counts: “returns to the far side”.
    pub fn and(mut self, later: Self) -> Self {
        self.people.extend(later.people);
        self.way = later.way.or(self.way);
        self
    }

    pub fn step(self, style: Style, tokens: Range<usize>) -> Step {
        Step {
            people: self.people,
            way: self.way,
            style,
            tokens,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Statement {
    Step(Step),
    /// The time of the whole schedule, with its unit if one is written.
    Total(Time, Option<Unit>),
    /// These people stand on one bank.
    Together(Vec<Mention>),
    /// These people stand on the bank where the torch is.
    WithTorch(Vec<Mention>),
    /// Who is on each bank, without a word on which bank is which.
    Sides([Vec<Mention>; 2]),
    /// The drafter has found these people, and no part for them to play.
    Stray(Vec<Mention>),
    /// The drafter has found a motion that is denied, only supposed, or nobody’s.
    StrayMotion,
    /// The drafter has found the torch, and nobody who carries it.
    StrayTorch,
    /// The drafter has found a word such as “not” or “if”, or a stranger.
    Objection,
}
