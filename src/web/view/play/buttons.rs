//! Which buttons a game has, as it stands.

use crate::game::Standing;
use crate::generate::Level;
use crate::puzzle::Puzzle;
use crate::sets::SetId;
use crate::text::{self, Text, t};
use crate::web::state::game_status::{Ending, GameStatus};
use crate::web::state::sets::SetPlace;
use crate::web::state::sharing::{SharedLink, Sharing};
use crate::web::state::{PuzzleSource, State};
use crate::web::view::share::result;
use crate::web::view::verdict::needs_word_on_win;

#[derive(Clone, Debug, PartialEq)]
pub enum GameButton {
    Cross {
        words: Text,
        is_enabled: bool,
    },
    Undo {
        is_enabled: bool,
    },
    Hint {
        is_enabled: bool,
    },
    More,
    /// It starts again, by one name or another.
    Restart {
        words: Text,
        is_primary: bool,
    },
    NextLesson(usize),
    NextFamous(usize),
    NextInSet(SetId, usize),
    HandIn(SetId),
    /// A new one, like this one.
    AnotherPuzzle {
        level: Level,
        has_twists: bool,
    },
    SendResult {
        words: Text,
        link: Box<SharedLink>,
    },
    HowMuchQuicker,
    SeeTheReason,
}

pub(super) fn buttons(state: &State, game: &GameStatus) -> Vec<GameButton> {
    let undo = GameButton::Undo {
        is_enabled: game.timeline.len() > 0,
    };
    let hint = GameButton::Hint {
        is_enabled: game.can_hint,
    };
    let try_again = |is_primary| GameButton::Restart {
        words: t!("try-again"),
        is_primary,
    };
    let send_result = || GameButton::SendResult {
        words: result(state, game).unwrap_or_default(),
        link: state.shared_link(Sharing::Challenge).into(),
    };
    let is_in_set = state.set_place().is_some();
    match game.ending {
        None => vec![cross(state.puzzle(), game), undo, hint, GameButton::More],
        Some(Ending::Lost) => vec![try_again(true), undo, hint, GameButton::More],
        Some(Ending::Finished(_)) if state.is_guarded() => vec![try_again(true), GameButton::More],
        Some(Ending::Finished(_)) if state.best_total().is_none() => {
            vec![
                try_again(true),
                GameButton::HowMuchQuicker,
                GameButton::More,
            ]
        }
        // A set has its hand-in, beside which a single result would only mislead.
        Some(Ending::Finished(_)) if is_in_set => vec![try_again(true), GameButton::More],
        Some(Ending::Won(_)) if is_in_set => vec![
            next_puzzle(state),
            GameButton::SeeTheReason,
            GameButton::More,
        ],
        Some(Ending::Finished(_)) => vec![try_again(true), send_result(), GameButton::More],
        Some(Ending::Won(_)) if needs_word_on_win(state, game) => {
            let play_again = GameButton::Restart {
                words: t!("play-again"),
                is_primary: false,
            };
            vec![next_puzzle(state), play_again, GameButton::More]
        }
        Some(Ending::Won(_)) => {
            vec![
                next_puzzle(state),
                send_result(),
                GameButton::SeeTheReason,
                GameButton::More,
            ]
        }
        Some(Ending::GivenUp) => vec![next_puzzle(state), try_again(false), undo],
        Some(Ending::Replay) => vec![GameButton::Restart {
            words: t!("play-it-yourself"),
            is_primary: true,
        }],
    }
}

fn cross(puzzle: &Puzzle, game: &GameStatus) -> GameButton {
    let party = game.next_crossing.to_vec();
    let words = if party.is_empty() || puzzle.common_time().is_some() {
        t!("cross")
    } else {
        t!(
            "cross-in",
            time = text::duration(puzzle, puzzle.pace(&party))
        )
    };
    GameButton::Cross {
        words,
        is_enabled: game.standing == Standing::Playing && !party.is_empty(),
    }
}

fn next_puzzle(state: &State) -> GameButton {
    let progress = &state.progress;
    if let Some(SetPlace { set, place }) = state.set_place() {
        return match progress.next_in_set(&set, place + 1) {
            Some(next) if next != place => GameButton::NextInSet(set.id, next),
            _ => GameButton::HandIn(set.id),
        };
    }
    let next = match state.source() {
        Some(PuzzleSource::Lesson(place)) => {
            let next = progress.next_lesson(place + 1);
            next.filter(|&it| it != place).map(GameButton::NextLesson)
        }
        Some(PuzzleSource::Famous(place)) => {
            let next = progress.next_in_set(&text::famous_shelf(), place + 1);
            next.filter(|&it| it != place).map(GameButton::NextFamous)
        }
        Some(PuzzleSource::Day(_)) | None => None,
    };
    next.unwrap_or_else(|| GameButton::AnotherPuzzle {
        level: match state.source() {
            Some(PuzzleSource::Day(day)) => day.level(),
            _ => Level::usual_for(state.puzzle().people()),
        },
        has_twists: !state.puzzle().rules().are_plain(),
    })
}
