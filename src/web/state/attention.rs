//! What the user is pointing at. A rule and its people light each other up.

use crate::puzzle::{Group, Puzzle, Rule};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attention {
    /// By its place among the rules that the puzzle adds.
    Rule(usize),
    Person(u32),
}

impl Attention {
    /// The rule whose people are lit.
    pub fn rule(self, puzzle: &Puzzle) -> Option<Rule> {
        if let Self::Rule(place) = self {
            puzzle.rules().added().get(place).copied()
        } else {
            None
        }
    }

    pub fn lights(self, rule: Rule, puzzle: &Puzzle) -> bool {
        match self {
            Self::Rule(_) => self.rule(puzzle) == Some(rule),
            Self::Person(person) => people_of(rule, puzzle).contains(person),
        }
    }
}

pub fn people_of(rule: Rule, puzzle: &Puzzle) -> Group {
    match rule {
        Rule::Twist(twist) => twist.everyone(),
        Rule::WeightLimit => Group::everyone(puzzle.people()),
    }
}
