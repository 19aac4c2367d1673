//! What is found in a block of an answer.

use crate::format::words::{Cue, Token};

/// Words that are a step, or may be one.
#[derive(Clone, Debug)]
pub struct Step {
    /// Its offset in the text.
    pub at: usize,
    /// By position, or past the last position, by their place among the roll's aliases.
    pub people: Vec<u32>,
    pub goes_over: Option<bool>,
    pub standing: Standing,
}

/// How far it can be believed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// People and nothing else: `AB`.
    Bare,
    /// With an arrow, or in a table.
    Signed,
    /// In a sentence.
    Told,
    /// In a sentence that leaves who is meant to be inferred.
    Inferred,
    /// In a sentence that may only say what is to come.
    Foretold,
    /// With a negation, or someone who is not accounted for.
    Contradicted,
    /// No step, but perhaps one that was missed.
    Loose,
    /// No step, but words that may break a rule: a throw, a torch left behind.
    Objection,
}

impl Step {
    pub fn of(spans: &[Token], goes_over: Option<bool>, standing: Standing) -> Option<Self> {
        let at = spans.iter().find(|it| it.is_someone())?.at;
        Some(Self {
            at,
            people: people(spans),
            goes_over,
            standing,
        })
    }

    pub fn signed(at: usize, people: Vec<u32>, goes_over: Option<bool>) -> Self {
        Self {
            at,
            people,
            goes_over,
            standing: Standing::Signed,
        }
    }

    pub fn remark(at: usize, standing: Standing) -> Self {
        Self {
            at,
            people: Vec::new(),
            goes_over: None,
            standing,
        }
    }

    pub fn is_step(&self) -> bool {
        !matches!(self.standing, Standing::Loose | Standing::Objection)
    }

    /// Whether these are some of its people. Only so many are compared, which bounds the work.
    pub fn includes(&self, people: &[u32]) -> bool {
        people
            .iter()
            .take(100)
            .all(|who| self.people.iter().take(100).any(|it| it == who))
    }
}

pub fn people(spans: &[Token]) -> Vec<u32> {
    spans.iter().filter_map(Token::person).collect()
}

/// Which way some words go. A word outweighs an arrow, which may only point at a duration.
pub fn direction(spans: &[Token]) -> Option<bool> {
    let is_worded = |cue| spans.iter().any(|it| it.has(cue) && !it.has(Cue::Arrow));
    let is_way = |&index: &usize| {
        let points_on = spans
            .get(index + 1)
            .is_none_or(|it| it.is_someone() || it.is_mark("(,;.:|"));
        spans[index].has(Cue::Arrow) && (spans[index].has(Cue::Back) || points_on)
    };
    let by_word = [(Cue::Back, false), (Cue::Over, true)]
        .into_iter()
        .find(|way| is_worded(way.0));
    by_word
        .map(|way| way.1)
        .or_else(|| Some(spans[(0..spans.len()).find(is_way)?].has(Cue::Over)))
}
