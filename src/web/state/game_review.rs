//! What may be told of how good a game's moves are: a hint that was asked for, grades and the review.

use super::State;
use super::disclosure::Disclosure;
use super::game_status::GameStatus;
use crate::explain::idea::{Surprise, idea};
use crate::game::{Advice, Grade, Mistake, Review};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameReview {
    pub advice: Option<Advice>,
    pub grades: Option<Vec<Grade>>,
    /// Whether the moves are set beside the best.
    pub is_reviewing: bool,
    /// `None` except in a review of moves that someone made, and was not just shown.
    pub summary: Option<ReviewSummary>,
    /// What the puzzle turns on, once its answer is known.
    pub idea: Option<Surprise>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewSummary {
    AllBest,
    FirstMistake(Mistake),
}

impl State {
    /// `None` outside Play.
    pub fn game_review(&self, status: &GameStatus) -> Option<GameReview> {
        let session = &self.screen.play()?.session;
        let game = session.shown();
        let puzzle = self.puzzle();
        let knows_answer = self.disclosure() == Disclosure::Answer;
        let is_reviewing = knows_answer && (session.wants_review || status.is_over());
        let mut told = GameReview {
            is_reviewing,
            ..GameReview::default()
        };
        let board = self.solving.board(self.hides_target());
        let Some(table) = board.table else {
            return Some(told);
        };
        told.advice = game.advice(puzzle, table, board.torch);

        // Grades add up to the time that was lost, and so would give a hidden target away.
        let is_graded = is_reviewing || (status.ending.is_some() && !self.hides_target());
        if is_graded && let Some(review) = Review::new(game, table) {
            let has_own_moves = game.shown() < game.made();
            if is_reviewing && has_own_moves {
                let mistake = review.first_mistake(puzzle, table);
                told.summary =
                    Some(mistake.map_or(ReviewSummary::AllBest, ReviewSummary::FirstMistake));
            }
            told.grades = Some(review.grades);
        }
        if knows_answer && status.is_answered() {
            told.idea = idea(puzzle, table, game.groups());
        }
        Some(told)
    }
}
