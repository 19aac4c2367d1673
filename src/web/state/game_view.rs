//! A game that is on, with all that follows from it. Its rules are in `crate::game`.

use std::rc::Rc;

use super::State;
use crate::game::{Game, Refusal, Score, Standing};
use crate::puzzle::{Group, Time};
use crate::solve::positions::Table;
use crate::timeline::Timeline;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won(Score),
    Lost,
    GivenUp,
    Replay,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameView {
    pub game: Game,
    pub refusal: Option<Refusal>,
    pub wants_review: bool,
    /// Whether the best total is still to be kept from the player, even after a win.
    pub hides_best: bool,
    pub timeline: Rc<Timeline>,
    pub torch: Time,
    /// `None` until a worker has made it.
    pub table: Option<Rc<Table>>,
    pub standing: Standing,
    /// A win or a loss is told only once the scene has come to it.
    pub ending: Option<Ending>,
}

impl GameView {
    pub fn of(state: &State) -> Option<Self> {
        let State {
            session,
            solving,
            playback,
            ..
        } = state.is_playing().then_some(state)?;
        let (puzzle, game, torch) = (
            state.puzzle(),
            session.shown(),
            solving.board(state.route.hides_target).torch,
        );
        let standing = game.standing(puzzle, torch);
        let ending = match standing {
            _ if session.is_replay(puzzle) => Some(Ending::Replay),
            _ if game.shown() > 0 => Some(Ending::GivenUp),
            _ if playback.is_running => None,
            Standing::Won => Some(Ending::Won(game.win.map_or(game.score, |win| win.score))),
            Standing::Lost => Some(Ending::Lost),
            Standing::Playing => None,
        };
        Some(Self {
            game: game.clone(),
            refusal: session.refusal.clone(),
            wants_review: session.wants_review,
            hides_best: state.route.hides_target && !session.has_seen_answer(),
            timeline: Rc::new(Timeline::new(puzzle, game.schedule())),
            torch,
            table: solving.table().cloned(),
            standing,
            ending,
        })
    }

    /// Whether the player has finished or asked, so that the best may be shown.
    pub fn is_reviewing(&self) -> bool {
        self.wants_review
            || (!self.hides_best && self.ending.is_some_and(|ending| ending != Ending::Lost))
    }

    pub fn next_crossing(&self) -> Group {
        self.game.next_crossing(self.table.as_deref())
    }
}
