//! What may be told of how good a game's moves are: a hint that was asked for, grades and the review.

use super::State;
use super::disclosure::Disclosure;
use super::game_status::{Ending, GameStatus};
use crate::explain::idea::{Surprise, idea};
use crate::game::{Advice, Grade, Mistake, Review};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameReview {
    pub advice: Option<Advice>,
    pub grades: Option<Vec<Grade>>,
    /// Whether the moves are set beside the best.
    pub is_reviewing: bool,
    /// In a review of moves that someone made: their first mistake, if they have one.
    pub first_mistake: Option<Result<(), Mistake>>,
    /// What the puzzle turns on, once its answer is known.
    pub idea: Option<Surprise>,
}

impl State {
    /// `None` outside Play.
    pub fn game_review(&self, status: &GameStatus) -> Option<GameReview> {
        let session = &self.screen.play()?.session;
        let game = session.shown();
        let knows_answer = self.disclosure() == Disclosure::Answer;
        let is_over = status.ending.is_some_and(|ending| ending != Ending::Lost);
        let is_reviewing = knows_answer && (session.wants_review || is_over);
        let board = self.solving.board(self.hides_target());
        let Some(table) = board.table else {
            return Some(GameReview {
                is_reviewing,
                ..GameReview::default()
            });
        };

        // Grades add up to the time that was lost, and so would give a hidden target away.
        let is_graded = is_reviewing || (status.ending.is_some() && !self.hides_target());
        let review = if is_graded {
            Review::new(game, table)
        } else {
            None
        };
        let has_own_moves = game.shown() < game.made();
        let first_mistake = review
            .as_ref()
            .filter(|_| is_reviewing && has_own_moves)
            .map(|review| {
                review
                    .first_mistake(self.puzzle(), table)
                    .map_or(Ok(()), Err)
            });
        let is_answered =
            knows_answer && matches!(status.ending, Some(Ending::Won(_) | Ending::GivenUp));
        Some(GameReview {
            advice: game.advice(self.puzzle(), table, board.torch),
            grades: review.map(|review| review.grades),
            is_reviewing,
            first_mistake,
            idea: if is_answered {
                idea(self.puzzle(), table, game.groups())
            } else {
                None
            },
        })
    }
}
