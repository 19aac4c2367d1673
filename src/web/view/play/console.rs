//! What the game says to its player.

use super::buttons::{GameButton, buttons};
use crate::built_in::course::LESSONS;
use crate::built_in::famous::FAMOUS;
use crate::game::Refusal;
use crate::puzzle::{Puzzle, Time};
use crate::text::{self, Story, Text, t};
use crate::web::state::attention::Attention;
use crate::web::state::game_review::GameReview;
use crate::web::state::game_status::{Ending, GameStatus};
use crate::web::state::progress::Progress;
use crate::web::state::{PuzzleSource, State};
use crate::web::view::verdict::was_won_elsewhere;

/// What stands under the scene, beside the verdict.
#[derive(Debug, PartialEq)]
pub struct ConsoleView {
    /// The puzzle whose rules are listed.
    pub puzzle: Puzzle,
    /// One sentence for all of its twists, where they are the same rule for each of several people.
    pub summary: Option<Text>,
    pub lit: Option<Attention>,
    pub has_ended: bool,
    pub remark: Option<Remark>,
    /// What the puzzle teaches, or why it is already won.
    pub note: Option<Text>,
    /// After a win, the progress, if the browser has refused to keep it.
    pub not_kept: Option<Progress>,
    pub buttons: Vec<GameButton>,
}

#[derive(Debug, PartialEq)]
pub enum Remark {
    Refusal(Text),
    Hint(Text),
    Ending(Text),
}

impl ConsoleView {
    pub(super) fn new(state: &State, game: &GameStatus, review: &GameReview) -> Self {
        let is_across = matches!(game.ending, Some(Ending::Won(_) | Ending::Finished(_)));
        let has_couples = story(state) == Story::Famous("couples");
        Self {
            puzzle: state.puzzle().clone(),
            summary: has_couples.then(|| t!("twist-couples")),
            lit: state.lit(),
            has_ended: game.ending.is_some(),
            remark: remark(state, game, review),
            note: note(state, game, review),
            not_kept: (is_across && !state.progress.is_kept()).then(|| state.progress.clone()),
            buttons: buttons(state, game),
        }
    }
}

fn note(state: &State, game: &GameStatus, review: &GameReview) -> Option<Text> {
    let own_remark = Text::verbatim(&state.puzzle().words().remark);
    if game.is_won() && !own_remark.is_empty() {
        Some(own_remark)
    } else if was_won_elsewhere(state, game) {
        Some(t!("same-game"))
    } else if game.is_answered()
        && let Some(lesson) = state.lesson()
    {
        let words = text::built_in_words(&LESSONS[lesson]);
        Some(Text::verbatim(&words.remark))
    } else {
        review.idea.map(|idea| text::idea(state.puzzle(), idea))
    }
}

/// A famous puzzle's story speaks of its own figures, and so does not suit a fox and a goose.
fn story(state: &State) -> Story {
    let famous = match state.source() {
        Some(PuzzleSource::Famous(place)) => Some(&FAMOUS[place]),
        Some(PuzzleSource::Lesson(lesson)) => LESSONS[lesson].famous(),
        Some(PuzzleSource::Day(_)) | None => return Story::None,
    };
    match famous.filter(|famous| famous.has_cast_of(state.puzzle())) {
        Some(famous) => Story::Famous(famous.key),
        None => Story::Other,
    }
}

fn remark(state: &State, game: &GameStatus, review: &GameReview) -> Option<Remark> {
    if let Some(refusal) = &game.refusal {
        Some(Remark::Refusal(on_refusal(state, refusal)))
    } else if let Some(advice) = review.advice {
        Some(Remark::Hint(text::advice(state.puzzle(), advice)))
    } else {
        on_ending(state, game.ending?, review).map(Remark::Ending)
    }
}

fn on_refusal(state: &State, refusal: &Refusal) -> Text {
    let words = text::refusal(state.puzzle(), refusal, story(state));
    match refusal {
        Refusal::Mishap(mishap) if mishap.is_on_bank() => words.then(t!("mishap-costs")),
        _ => words,
    }
}

fn on_ending(state: &State, ending: Ending, review: &GameReview) -> Option<Text> {
    match ending {
        Ending::Won(score) => {
            Some(t!("score", score = text::score(score)).then(on_tomorrow(state)))
        }
        Ending::Finished(score) => Some(t!("score-finished", score = text::score(score))),
        Ending::GivenUp => on_tomorrow(state),
        Ending::Replay => Some(t!("replay-is-not-yours")),
        Ending::Lost => {
            let grades = review.grades.as_ref()?;
            let first_waste = grades.iter().position(|grade| grade.wasted > Time::ZERO)?;
            Some(t!("game-went-wrong", crossing = first_waste + 1))
        }
    }
}

/// After today's puzzle, how many days are solved and when the next one comes.
fn on_tomorrow(state: &State) -> Option<Text> {
    if state.day() != Some(state.today) {
        return None;
    }
    let days_solved = t!("days-solved", count = state.progress.days_solved());
    Some(days_solved.then(t!("next-at-midnight")))
}
