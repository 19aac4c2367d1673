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
    /// `None` until the scene has shown the end.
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

impl GameStatus {
    pub fn is_won(&self) -> bool {
        matches!(self.ending, Some(Ending::Won(_)))
    }

    /// Whether it has ended with the answer, which the player either found or was shown.
    pub fn is_answered(&self) -> bool {
        self.is_won() || self.ending == Some(Ending::GivenUp)
    }

    /// Whether it has ended for good. A game that is lost can still be undone and played on.
    pub fn is_over(&self) -> bool {
        !matches!(self.ending, None | Some(Ending::Lost))
    }

    pub fn has_moves(&self) -> bool {
        self.timeline.len() > 0
    }
}

impl State {
    /// `None` unless a game is on.
    pub fn game_status(&self) -> Option<GameStatus> {
        if !self.can_be_played() {
            return None;
        }
        let play = self.screen.play()?;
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
        if session.is_replay(self.puzzle()) {
            return Some(Ending::Replay);
        }
        if game.shown() > 0 {
            return Some(Ending::GivenUp);
        }
        if self.motion == Motion::Crossing {
            return None;
        }
        let elapsed = game.elapsed(self.puzzle());
        let goal = self.goal().unwrap_or(elapsed);
        let score_within = |time| game.win(time).unwrap_or(game.score());
        match standing {
            Standing::Won if elapsed > goal => Some(Ending::Finished(score_within(elapsed))),
            Standing::Won => Some(Ending::Won(score_within(goal))),
            Standing::Lost => Some(Ending::Lost),
            Standing::Playing => None,
        }
    }
}
