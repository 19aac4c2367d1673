//! The verdict on a written schedule, in words.

use super::{Describe, Text, duration, outcome, t};
use crate::judge::{Judgement, Rejection};
use crate::puzzle::Puzzle;
use crate::read::answer::Doubt;

/// What the schedule comes to, or what is wrong with it.
pub fn judgement(puzzle: &Puzzle, judgement: &Judgement) -> Text {
    match &judgement.result {
        Ok(_) if judgement.attempt.says_none => claim_of_none(judgement),
        Ok(legal) => outcome(puzzle, *legal, judgement.torch),
        Err(Rejection::Illegal(illegal)) => illegal.describe().sentence(),
        Err(Rejection::Unreadable(doubt)) => doubt.describe().sentence(),
    }
}

/// The page may not know the best total, so its absence does not show that the claim is right.
fn claim_of_none(judgement: &Judgement) -> Text {
    let reply = judgement.best.map(|best| match judgement.torch {
        Some(torch) if best > torch => t!("claim-none-in-time"),
        _ => t!("claim-none-wrong"),
    });
    t!("claim-none").then(reply)
}

/// How the total that the text claims compares with the real one. It is empty without both.
pub fn claim(puzzle: &Puzzle, judgement: &Judgement) -> Text {
    let (Some(claimed), Some(real)) = (judgement.attempt.claimed, judgement.outcome()) else {
        return Text::default();
    };
    let is_right = claimed == real.total;
    let claimed = duration(puzzle, claimed);
    if is_right {
        t!("claim-right", claimed = claimed)
    } else {
        t!(
            "claim-wrong",
            claimed = claimed,
            total = duration(puzzle, real.total)
        )
    }
}

impl Describe for Doubt {
    fn describe(&self) -> Text {
        match self {
            Self::NoSteps => t!("answer-empty"),
            Self::TooLong => t!("answer-too-long"),
            Self::WhoIsCounted => t!("answer-who-is-counted"),
            Self::SeveralAttempts => t!("answer-several"),
            Self::NotParsed { line, word } => {
                t!("answer-not-parsed", line = line.to_string(), word = word)
            }
            Self::Unclear { line, text } => {
                t!("answer-unclear", line = line.to_string(), text = text)
            }
        }
    }
}
