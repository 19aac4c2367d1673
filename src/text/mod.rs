//! Facts as whole sentences, from a catalogue in `static/locales/`, for the page and the
//! command line alike. Nothing else in the crate builds a sentence.
//!
//! - `catalogue.rs` holds the present language's messages, and `phrases.rs` writes the numbers,
//!   names and lists that go into them.
//! - `story.rs` and `twists.rs` tell a puzzle, and `built_in.rs` gives the built-in puzzles and
//!   the days their words.
//! - `answer.rs`, `explain.rs`, `twist_effects.rs` and `search.rs` give the answer and its reasons.
//! - `breaches.rs` says why a crossing is not allowed, and `game.rs`, `judgement.rs` and `sets.rs`
//!   speak of what a player has done.
//! - `errors.rs` and `reading.rs` say why an input is refused.
//!
//! The library's public errors get their `Display` and `Error` here, in `errors.rs`, so that the
//! modules that define them need no catalogue.
//!
//! Write a message's id as one whole string literal. A release finds the messages of its first
//! download by searching the module for their ids. Only `built_in.rs` puts ids together, and its
//! `is_needed_at_once` says which of those come first.
//!
//! It may use every module but `json`, `cli`, `js` and `web`.

mod answer;
mod breaches;
mod built_in;
mod catalogue;
mod errors;
mod explain;
mod game;
mod judgement;
mod phrases;
mod reading;
mod search;
mod sets;
mod story;
mod twist_effects;
mod twists;

pub use answer::{
    best_schedules, obstacle, outcome, plan_name, plan_not_possible, plan_title, table_wording,
    verdict, ways,
};
pub use breaches::{cause, why_not};
pub use built_in::{
    built_in_puzzle, built_in_title, built_in_words, chapter, day_puzzle, day_words, famous_shelf,
    is_needed_at_once, level, origin, page_puzzle, riddle, themed, with_cast, with_cast_and_words,
    with_translated_names,
};
#[cfg(any(test, feature = "cli", feature = "js", feature = "site"))]
pub use catalogue::source;
pub(crate) use catalogue::t;
pub use catalogue::{add_messages, decimal_mark, grouped, locale, message, set_locale, set_region};
pub use explain::{method, round, sum, tactic};
pub use game::{Story, advice, idea, medal, mistake, refusal, score};
pub use judgement::{claim, judgement};
pub use phrases::{
    amount, brief, count, crossings, duration, goal, list, name, names, total, unit, way,
    write_for_page,
};
pub use search::{algorithm, alike, map_key, position, search_lessons, search_status, torch_bank};
pub use sets::{
    commonest_mistake, effort, first_mistake, grid_csv, intake, marked, marked_outcome, row_name,
    set_name, title_in_set,
};
pub use story::{ask, facts, pace, posed_people, posed_question, story, summary, times};
pub use twist_effects::{cost, costs_left_out, plain_plan, remedy};
pub use twists::{after_removal, draft, homes, rule, rules, scope};

use crate::letter_case;

/// What the catalogue's term `-b` writes at both ends of words that stand out. No name can hold it.
const BOLD: char = '\u{2}';

/// Words for a reader. The page draws them as they are, and a terminal takes [`Self::plain`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text(String);

impl Text {
    /// Words that have passed the checks of a name or of a puzzle's words.
    pub fn verbatim(words: &str) -> Self {
        Self(words.into())
    }

    pub fn plain(&self) -> String {
        self.0.replace(BOLD, "")
    }

    pub fn without_bold(&self) -> Self {
        Self(self.plain())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Its runs of words, and whether each stands out.
    pub fn runs(&self) -> impl Iterator<Item = (&str, bool)> {
        self.0.split(BOLD).zip([false, true].into_iter().cycle())
    }

    /// A clause, such as an error's, as a sentence.
    pub fn sentence(&self) -> Self {
        let (first, rest) = self.0.split_at(self.0.ceil_char_boundary(1));
        t!("sentence", clause = letter_case::uppercase(first) + rest)
    }

    /// These sentences, and then some more.
    pub fn then(self, next: impl Into<Option<Self>>) -> Self {
        match next.into() {
            None => self,
            Some(next) if next.is_empty() => self,
            Some(next) if self.is_empty() => next,
            Some(next) => t!("sentences", first = self, next = next),
        }
    }
}

impl From<&'static str> for Text {
    fn from(words: &'static str) -> Self {
        Self(words.into())
    }
}

/// Sentences, one after another.
impl FromIterator<Text> for Text {
    fn from_iter<I: IntoIterator<Item = Self>>(sentences: I) -> Self {
        let sentences: Vec<String> = sentences
            .into_iter()
            .map(|sentence| sentence.0)
            .filter(|sentence| !sentence.is_empty())
            .collect();
        let Self(gap) = t!("sentences", first = "", next = "");
        Self(sentences.join(&gap))
    }
}

/// A fact that can be put in words without its puzzle.
pub trait Describe {
    fn describe(&self) -> Text;
}

#[cfg(test)]
mod tests;
