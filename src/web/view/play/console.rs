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
use crate::web::view::verdict::needs_word_on_win;

/// What stands under the scene, beside the verdict.
#[derive(Debug, PartialEq)]
pub struct ConsoleView {
    /// For its rules.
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
        let puzzle = state.puzzle();
        let is_answered = matches!(game.ending, Some(Ending::Won(_) | Ending::GivenUp));
        let is_won = matches!(game.ending, Some(Ending::Won(_) | Ending::Finished(_)));
        let own_remark = Text::verbatim(&puzzle.words().remark);
        let note = match state.lesson() {
            _ if matches!(game.ending, Some(Ending::Won(_))) && !own_remark.is_empty() => {
                Some(own_remark)
            }
            _ if needs_word_on_win(state, game) => Some(t!("same-game")),
            Some(lesson) if is_answered => Some(Text::verbatim(
                &text::built_in_words(&LESSONS[lesson]).remark,
            )),
            _ => review.idea.map(|idea| text::idea(puzzle, idea)),
        };
        Self {
            puzzle: puzzle.clone(),
            summary: (story(state) == Story::Famous("couples")).then(|| t!("twist-couples")),
            lit: state.lit(),
            has_ended: game.ending.is_some(),
            remark: remark(state, game, review),
            note,
            not_kept: (is_won && !state.progress.is_kept()).then(|| state.progress.clone()),
            buttons: buttons(state, game),
        }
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
        let costs_a_try = matches!(refusal, Refusal::Mishap(mishap) if mishap.is_on_bank());
        let words = text::refusal(state.puzzle(), refusal, story(state));
        return Some(Remark::Refusal(
            words.then(costs_a_try.then(|| t!("mishap-costs"))),
        ));
    }
    if let Some(advice) = review.advice {
        return Some(Remark::Hint(text::advice(state.puzzle(), advice)));
    }
    let is_today = state.source() == Some(PuzzleSource::Day(state.today));
    let tomorrow = is_today.then(|| {
        t!("days-solved", count = state.progress.days_solved()).then(t!("next-at-midnight"))
    });
    Some(Remark::Ending(match game.ending? {
        Ending::Won(score) => t!("score", score = text::score(score)).then(tomorrow),
        Ending::Finished(score) => t!("score-finished", score = text::score(score)),
        Ending::GivenUp => tomorrow?,
        Ending::Replay => t!("replay-is-not-yours"),
        Ending::Lost => {
            let first_waste = review
                .grades
                .as_ref()?
                .iter()
                .position(|grade| grade.wasted > Time::ZERO)?;
            t!("game-went-wrong", crossing = first_waste + 1)
        }
    }))
}
