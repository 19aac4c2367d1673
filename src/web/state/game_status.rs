//! How the game on show stands, with as much of its review as may be told. Its rules are in
//! `crate::game`.

use std::rc::Rc;

use super::State;
use super::disclosure::Disclosure;
use crate::explain::idea::{Surprise, idea};
use crate::game::{Advice, Grade, Mistake, Refusal, Review, Score, Session, Standing};
use crate::puzzle::Group;
use crate::solve::positions::Position;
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
    pub advice: Option<Advice>,
    pub can_redo: bool,
    /// Whether the table that hints need has been made.
    pub can_hint: bool,
    pub grades: Option<Vec<Grade>>,
    /// Whether the moves are set beside the best.
    pub is_reviewing: bool,
    /// In a review of moves that someone made: their first mistake, if they have one.
    pub first_mistake: Option<Result<(), Mistake>>,
    /// What the puzzle turns on, once its answer is known.
    pub idea: Option<Surprise>,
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

        let knows_answer = self.disclosure() == Disclosure::Answer;
        let is_over = ending.is_some_and(|ending| ending != Ending::Lost);
        let is_reviewing = knows_answer && (session.wants_review || is_over);
        // Grades add up to the time that was lost, and so would give a hidden target away.
        let is_graded = is_reviewing || (ending.is_some() && !self.hides_target());
        let table = board.table;
        let review = table
            .filter(|_| is_graded)
            .and_then(|table| Review::new(game, table));
        let first_mistake = match (&review, table) {
            (Some(review), Some(table)) if is_reviewing && game.shown() < game.made() => {
                Some(review.first_mistake(puzzle, table).map_or(Ok(()), Err))
            }
            _ => None,
        };
        let is_answered = knows_answer && matches!(ending, Some(Ending::Won(_) | Ending::GivenUp));
        Some(GameStatus {
            timeline: Rc::new(Timeline::new(puzzle, game.schedule())),
            position: game.position(puzzle.people()),
            standing,
            ending,
            was_won_before: play.was_over && matches!(ending, Some(Ending::Won(_))),
            chosen: game.chosen,
            suggested: table.map(|table| game.suggested(table)).unwrap_or_default(),
            next_crossing: game.next_crossing(table),
            refusal: session.refusal.clone(),
            advice: table.and_then(|table| game.advice(puzzle, table, board.torch)),
            can_redo: game.can_redo(),
            can_hint: table.is_some(),
            grades: review.map(|review| review.grades),
            is_reviewing,
            first_mistake,
            idea: table
                .filter(|_| is_answered)
                .and_then(|table| idea(table, game.groups())),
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
            _ if self.is_running => None,
            Standing::Won if elapsed > goal => Some(Ending::Finished(score_within(elapsed))),
            Standing::Won => Some(Ending::Won(score_within(goal))),
            Standing::Lost => Some(Ending::Lost),
            Standing::Playing => None,
        }
    }
}
