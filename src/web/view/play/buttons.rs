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
use crate::web::view::verdict::was_won_elsewhere;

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
    /// Starts the game again. Its words depend on how the game has ended.
    Restart {
        words: Text,
        is_primary: bool,
    },
    NextLesson(usize),
    NextFamous(usize),
    NextInSet(SetId, usize),
    HandIn(SetId),
    /// Generates a puzzle like the present one.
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
        is_enabled: game.has_moves(),
    };
    let hint = GameButton::Hint {
        is_enabled: game.can_hint,
    };
    match game.ending {
        None => vec![cross(state.puzzle(), game), undo, hint, GameButton::More],
        Some(Ending::Lost) => vec![
            primary_restart(t!("try-again")),
            undo,
            hint,
            GameButton::More,
        ],
        Some(Ending::Finished(_)) => after_slow_finish(state, game),
        Some(Ending::Won(_)) => after_win(state, game),
        Some(Ending::GivenUp) => vec![next_puzzle(state), restart(t!("try-again")), undo],
        Some(Ending::Replay) => vec![primary_restart(t!("play-it-yourself"))],
    }
}

fn after_slow_finish(state: &State, game: &GameStatus) -> Vec<GameButton> {
    let mut buttons = vec![primary_restart(t!("try-again"))];
    if state.best_total().is_none() && !state.is_guarded() {
        buttons.push(GameButton::HowMuchQuicker);
    } else if state.set_place().is_none() {
        buttons.push(send_result(state, game));
    }
    buttons.push(GameButton::More);
    buttons
}

fn after_win(state: &State, game: &GameStatus) -> Vec<GameButton> {
    let next = next_puzzle(state);
    if state.set_place().is_some() {
        vec![next, GameButton::SeeTheReason, GameButton::More]
    } else if was_won_elsewhere(state, game) {
        vec![next, restart(t!("play-again")), GameButton::More]
    } else {
        vec![
            next,
            send_result(state, game),
            GameButton::SeeTheReason,
            GameButton::More,
        ]
    }
}

fn restart(words: Text) -> GameButton {
    GameButton::Restart {
        words,
        is_primary: false,
    }
}

fn primary_restart(words: Text) -> GameButton {
    GameButton::Restart {
        words,
        is_primary: true,
    }
}

/// A set goes without this button. It has its hand-in, beside which a single result would only mislead.
fn send_result(state: &State, game: &GameStatus) -> GameButton {
    GameButton::SendResult {
        words: result(state, game).unwrap_or_default(),
        link: state.shared_link(Sharing::Challenge).into(),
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
    match state.source() {
        Some(PuzzleSource::Lesson(place)) => match progress.next_lesson(place + 1) {
            Some(next) if next != place => GameButton::NextLesson(next),
            _ => another_puzzle(state),
        },
        Some(PuzzleSource::Famous(place)) => {
            match progress.next_in_set(&text::famous_shelf(), place + 1) {
                Some(next) if next != place => GameButton::NextFamous(next),
                _ => another_puzzle(state),
            }
        }
        Some(PuzzleSource::Day(_)) | None => another_puzzle(state),
    }
}

fn another_puzzle(state: &State) -> GameButton {
    let puzzle = state.puzzle();
    let level = match state.day() {
        Some(day) => day.level(),
        None => Level::usual_for(puzzle.people()),
    };
    GameButton::AnotherPuzzle {
        level,
        has_twists: !puzzle.rules().are_plain(),
    }
}
