//! The verdict on a written schedule, in words.

use super::{Describe, Text, duration, outcome, t};
use crate::format::answer::{Answer, Fault, Unreadable};
use crate::game::Judgement;
use crate::puzzle::Puzzle;

/// What the schedule comes to, or what is wrong with it.
pub fn judgement(puzzle: &Puzzle, judgement: &Judgement) -> Text {
    match (&judgement.answer.fault, judgement.outcome) {
        (Some(Fault::Illegal(illegal)), _) => illegal.describe().sentence(),
        (Some(Fault::Unreadable(cause)), _) => cause.describe().sentence(),
        (None, legal) => legal
            .map(|it| outcome(puzzle, it, judgement.torch))
            .unwrap_or_default(),
    }
}

/// How the total that the text claims compares with the real one. It is empty without both.
pub fn claim(puzzle: &Puzzle, judgement: &Judgement) -> Text {
    match judgement.answer.claimed.zip(judgement.outcome) {
        Some((claimed, real)) if claimed == real.total => {
            t!("claim-right", claimed = duration(puzzle, claimed))
        }
        Some((claimed, real)) => t!(
            "claim-wrong",
            claimed = duration(puzzle, claimed),
            total = duration(puzzle, real.total)
        ),
        None => Text::default(),
    }
}

/// Which of several attempts was judged.
pub fn attempt(answer: &Answer) -> Text {
    t!(
        "answer-attempt",
        line = answer.starts.get(answer.chosen).unwrap_or(&1).to_string()
    )
}

impl Describe for Unreadable {
    fn describe(&self) -> Text {
        match self {
            Self::Empty => t!("answer-empty"),
            Self::TooLong => t!("answer-too-long"),
            Self::Stranger { line, word } => {
                t!("answer-stranger", line = line.to_string(), word = word)
            }
            Self::Unclear { line, text } => {
                t!("answer-unclear", line = line.to_string(), text = text)
            }
            Self::SharedTime { line } => t!("answer-shared-time", line = line.to_string()),
        }
    }
}
