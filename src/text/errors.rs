//! The core's errors, as clauses that can follow a place or stand as a sentence.

use std::fmt;

use super::{Describe, Text, cause, t};
use crate::generate::GenerateError;
use crate::link::LinkError;
use crate::puzzle::{AmountError, PuzzleError, TwistError, WordsPart};
use crate::read::ReadError;
use crate::schedule::Illegal;
use crate::solve::positions::{CountError, TooManyPeople};

/// Makes each type an `Error` that is displayed in the words of its [`Describe`].
macro_rules! impl_error {
    ($($error:ty),*) => {$(
        impl fmt::Display for $error {
            fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
                out.write_str(&self.describe().plain())
            }
        }

        impl std::error::Error for $error {}
    )*};
}

impl_error!(
    AmountError,
    PuzzleError,
    Illegal,
    CountError,
    TooManyPeople,
    GenerateError,
    LinkError,
    ReadError,
    TwistError
);

impl Describe for AmountError {
    fn describe(&self) -> Text {
        match self {
            Self::Empty => t!("amount-empty"),
            Self::NotANumber(text) => t!("amount-not-a-number", text = text),
            Self::Negative(text) => t!("amount-negative", text = text),
            Self::TooPrecise(text) => t!("amount-too-precise", text = text),
            Self::TooLarge(text) => t!("amount-too-large", text = text),
            Self::Ambiguous(text) => t!("amount-ambiguous", text = text),
        }
    }
}

impl Describe for PuzzleError {
    fn describe(&self) -> Text {
        let number = |person: usize| (person + 1).to_string();
        match *self {
            Self::Nobody => t!("puzzle-nobody"),
            Self::TooManyPeople => t!("puzzle-too-many-people"),
            Self::TimeTooLong(person) => t!("puzzle-time-too-long", person = number(person)),
            Self::WeightTooGreat(person) => t!("puzzle-weight-too-great", person = number(person)),
            Self::LoadTooGreat => t!("puzzle-load-too-great"),
            Self::TorchTooLong => t!("puzzle-torch-too-long"),
            Self::Capacity => t!("puzzle-capacity"),
            Self::NameTooLong(person) => t!("puzzle-name-too-long", person = number(person)),
            Self::NameUnprintable(person) => t!("puzzle-name-unprintable", person = number(person)),
            Self::NameCount(names, times) => t!("puzzle-name-count", names = names, times = times),
            Self::WeightCount(weights, times) => {
                t!("puzzle-weight-count", weights = weights, times = times)
            }
            Self::LoadWithoutWeights => t!("puzzle-load-without-weights"),
            Self::WeightsWithoutLoad => t!("puzzle-weights-without-load"),
            Self::TooManyToWeigh(people) => t!("puzzle-too-many-to-weigh", people = people),
            Self::Twist(ref error) => error.describe(),
            Self::NotATwist(ref text) => t!("twist-unknown", text = text),
            Self::TooManyTwists => t!("twists-too-many"),
            Self::WordsTooLong(ref part, length) => t!(
                "words-too-long",
                part = t!("words-part", part = part),
                length = length,
                most = WordsPart::from_key(part).map_or(0, WordsPart::most_chars)
            ),
            Self::WordsUnprintable(ref part) => {
                t!("words-unprintable", part = t!("words-part", part = part))
            }
        }
    }
}

impl Describe for Illegal {
    fn describe(&self) -> Text {
        let name = |person| match self.names.iter().find(|&&(named, _)| named == person) {
            Some((_, name)) => Text(name.clone()),
            None => Text::default(),
        };
        t!(
            "illegal",
            crossing = (self.crossing + 1).to_string(),
            cause = cause(&self.cause, &name)
        )
    }
}

impl Describe for CountError {
    fn describe(&self) -> Text {
        match self {
            Self::TooMuchWork => t!("count-too-much-work"),
            Self::NoFormula => t!("count-no-formula"),
            Self::TooManyDigits => t!("count-too-many-digits"),
        }
    }
}

impl Describe for TooManyPeople {
    fn describe(&self) -> Text {
        t!("too-many-to-table", people = self.0)
    }
}

impl Describe for GenerateError {
    fn describe(&self) -> Text {
        match self {
            Self::People(people) => t!("generate-people", people = people),
            Self::CrowdSize => t!("generate-crowd-size"),
            Self::TooFewForMedium => t!("generate-too-few-for-medium"),
            Self::BridgeForOne => t!("generate-bridge-for-one"),
            Self::TooFewForHard => t!("generate-too-few-for-hard"),
            Self::Capacity => t!("puzzle-capacity"),
            Self::Total => t!("generate-total"),
            Self::NotFound(found) => t!("generate-not-found", found = found),
        }
    }
}
