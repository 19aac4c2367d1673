//! What the user is pointing at. A rule and its people light each other up.

use super::State;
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
        match self {
            Self::Rule(place) => puzzle.rules().added().get(place).copied(),
            Self::Person(_) => None,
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

impl State {
    /// What is lit: a rule that the user points at, or else the one that a crossing was refused for,
    /// or else a person whom they point at.
    pub fn lit(&self) -> Option<Attention> {
        if let Some(Attention::Rule(_)) = self.attention {
            return self.attention;
        }
        self.broken_rule().map(Attention::Rule).or(self.attention)
    }

    /// The place among the added rules of the one that a crossing was refused for.
    fn broken_rule(&self) -> Option<usize> {
        let refusal = self.screen.play()?.session.refusal.as_ref()?;
        let broken = refusal.rule()?;
        let added = self.puzzle().rules().added();
        added.iter().position(|&rule| rule == broken)
    }
}
