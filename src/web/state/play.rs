//! The game in Play. Its rules are in `crate::game`.

use std::rc::Rc;

use super::State;
use crate::course;
use crate::game::{Game, Refusal, Standing, Turn};
use crate::puzzle::{Time, limits};
use crate::solve::positions::Table;
use crate::timeline::Timeline;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Play {
    pub game: Game,
    /// Why the last turn was not allowed.
    pub refusal: Option<Refusal>,
    pub wants_review: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Action {
    Turn(Turn),
    ToggleReview,
}

/// A game that is on, with all that follows from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameView {
    pub play: Play,
    pub timeline: Rc<Timeline>,
    /// A torch that is just enough sets no limit where there is no schedule.
    pub torch: Time,
    /// `None` until a worker has made it.
    pub table: Option<Rc<Table>>,
    pub standing: Standing,
    pub is_won: bool,
    /// The puzzle's place in the course, once it is won.
    pub won_lesson: Option<usize>,
}

impl GameView {
    /// Whether the player has finished or asked, so that the best may be shown.
    pub fn is_reviewing(&self) -> bool {
        self.play.wants_review || self.play.game.shown() > 0 || self.is_won
    }
}

impl State {
    pub fn game(&self) -> Option<GameView> {
        let (puzzle, game) = (self.puzzle(), &self.play.game);
        self.is_playing().then(|| {
            let torch = self.solving.torch().unwrap_or(limits::TORCH);
            let is_won = game.is_won(puzzle, torch);
            GameView {
                play: self.play.clone(),
                timeline: Rc::new(Timeline::new(puzzle, game.schedule())),
                torch,
                table: self.solving.table().cloned(),
                standing: game.standing(puzzle, torch),
                is_won,
                won_lesson: is_won
                    .then(|| course::place_of(&puzzle.with_torch(Some(torch))))
                    .flatten(),
            }
        })
    }

    pub(super) fn take_turn(&mut self, action: Action) {
        let Some(before) = self.game() else { return };
        let (play, puzzle) = (&mut self.play, &self.editor.cast.puzzle);
        let Action::Turn(turn) = action else { return play.wants_review ^= true };
        play.refusal =
            play.game.take_turn(turn, puzzle, before.torch, before.table.as_deref()).err();
        play.wants_review &= turn != Turn::Restart;
        if play.game.made() != before.play.game.made() {
            self.playback.follow_moves(before.play.game.made(), play.game.made());
            self.editor.close_step();
        }
    }
}
