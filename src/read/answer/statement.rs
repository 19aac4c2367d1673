//! What a sentence of an answer says, before it is known who is meant.

use std::ops::Range;

use crate::puzzle::{Amount, Group, Time, Unit};
use crate::read::words::{Cue, Token};
use crate::schedule::goes_over;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Statement {
    Step(WrittenStep),
    /// The time of the whole schedule, with its unit if one is written.
    Total(Time, Option<Unit>),
    /// These people stand on one bank.
    Together(Vec<Mention>),
    /// These people stand on the bank where the torch is.
    WithTorch(Vec<Mention>),
    Sides(Sides),
    /// The drafter has found these people, and no part for them to play.
    Stray(Vec<Mention>),
    /// The drafter has found a motion that is denied, only supposed, or nobody’s.
    StrayMotion,
    /// The drafter has found the torch, and nobody who carries it.
    StrayTorch,
    /// The drafter has found a word such as “not” or “if”, or a stranger.
    Objection,
}

/// Who is on each bank, in the order of the text, which does not say which bank is which.
pub type Sides = [Vec<Mention>; 2];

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

    pub fn number(self) -> Option<Amount> {
        match self {
            Self::Number(number) | Self::Numbered(number) => Some(number),
            Self::Name(_) | Self::OneOf(_) | Self::Ranked { .. } => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Over,
    Back,
}

impl Direction {
    /// Whether the crossing at `index` in a schedule goes in this direction.
    pub fn suits_crossing(self, index: usize) -> bool {
        (self == Self::Over) == goes_over(index)
    }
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

/// A crossing, as the text tells it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrittenStep {
    pub people: Vec<Mention>,
    /// `None` if the words would suit either direction, as “crosses” does.
    pub direction: Option<Direction>,
    pub style: Style,
    /// The indices of its tokens in the sentence.
    pub tokens: Range<usize>,
}

impl WrittenStep {
    pub fn is_back(&self) -> bool {
        self.direction == Some(Direction::Back)
    }

    pub fn is_bare(&self) -> bool {
        self.style == Style::Bare
    }

    pub fn is_sentence(&self) -> bool {
        self.style == Style::Sentence
    }
}

/// What some of a step's words tell of it.
#[derive(Clone, Debug, Default)]
pub struct PartialStep {
    pub people: Vec<Mention>,
    pub direction: Option<Direction>,
}

impl PartialStep {
    pub fn of_people(people: Vec<Mention>) -> Self {
        Self {
            people,
            direction: None,
        }
    }

    pub fn of_direction(direction: Direction) -> Self {
        Self {
            people: Vec::new(),
            direction: Some(direction),
        }
    }

    pub fn of_word(word: &Token) -> Self {
        if word.has(Cue::Back) {
            Self::of_direction(Direction::Back)
        } else if word.has(Cue::Over) {
            Self::of_direction(Direction::Over)
        } else {
            Self::default()
        }
    }

    pub fn combined(parts: Vec<Self>) -> Self {
        parts.into_iter().fold(Self::default(), Self::and)
    }

    /// Adds what later words tell. The last word for a direction counts: “returns to the far side”.
    pub fn and(mut self, later: Self) -> Self {
        self.people.extend(later.people);
        self.direction = later.direction.or(self.direction);
        self
    }

    pub fn into_step(self, style: Style, tokens: Range<usize>) -> WrittenStep {
        WrittenStep {
            people: self.people,
            direction: self.direction,
            style,
            tokens,
        }
    }
}
