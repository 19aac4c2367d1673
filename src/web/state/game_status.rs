//! How the game on show stands. Its rules are in `crate::game`.

use std::rc::Rc;

use super::State;
use super::animation::Motion;
use crate::game::{Refusal, Score, Session, Standing};
use crate::puzzle::{Group, Position};
use crate::timeline::Timeline;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won(Score),
    /// Everyone is across, but the question was how quickly, and it can be done more quickly.
    Finished(Score),
    Lost,
    GivenUp,
    /// The moves are someone else's.
    Replay,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameStatus {
    /// The moves so far.
    pub timeline: Rc<Timeline>,
    pub position: Position,
    pub standing: Standing,
    /// It is told only once the scene has come to it.
    pub ending: Option<Ending>,
    /// Whether it was won before it was opened here, perhaps under another title.
    pub was_won_before: bool,
    pub chosen: Group,
    /// Those whom a hint has named.
    pub suggested: Group,
    /// Whom Cross would send.
    pub next_crossing: Group,
    pub refusal: Option<Refusal>,
    pub can_redo: bool,
    /// Whether the table that hints need has been made.
    pub can_hint: bool,
}

impl State {
    /// `None` unless a game is on.
    pub fn game_status(&self) -> Option<GameStatus> {
        let play = self.screen.play().filter(|_| self.can_be_played())?;
        let session = &play.session;
        let puzzle = self.puzzle();
        let game = session.shown();
        let board = self.solving.board(self.hides_target());
        let standing = game.standing(puzzle, board.torch);
        let ending = self.ending(session, standing);

        let table = board.table;
        Some(GameStatus {
            timeline: Rc::new(Timeline::new(puzzle, game.schedule())),
            position: game.position(puzzle.journeys()),
            standing,
            ending,
            was_won_before: play.was_over && matches!(ending, Some(Ending::Won(_))),
            chosen: game.chosen,
            suggested: table.map(|table| game.suggested(table)).unwrap_or_default(),
            next_crossing: game.next_crossing(table),
            refusal: session.refusal.clone(),
            can_redo: game.can_redo(),
            can_hint: table.is_some(),
        })
    }

    fn ending(&self, session: &Session, standing: Standing) -> Option<Ending> {
        let game = session.shown();
        let elapsed = game.elapsed(self.puzzle());
        let score_within = |time| game.win(time).unwrap_or(game.score());
        let goal = self.goal().unwrap_or(elapsed);
        match standing {
            _ if session.is_replay(self.puzzle()) => Some(Ending::Replay),
            _ if game.shown() > 0 => Some(Ending::GivenUp),
            _ if self.motion == Motion::Crossing => None,
            Standing::Won if elapsed > goal => Some(Ending::Finished(score_within(elapsed))),
            Standing::Won => Some(Ending::Won(score_within(goal))),
            Standing::Lost => Some(Ending::Lost),
            Standing::Playing => None,
        }
    }
}
