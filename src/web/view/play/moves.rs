//! The moves so far, and their review.

use std::rc::Rc;

use crate::game::Grade;
use crate::puzzle::Time;
use crate::solve::Plan;
use crate::text::{self, Text, t};
use crate::timeline::Timeline;
use crate::web::state::State;
use crate::web::state::cast::Cast;
use crate::web::state::game_review::{GameReview, ReviewSummary};
use crate::web::state::game_status::{Ending, GameStatus};

#[derive(Debug, PartialEq)]
pub struct MovesView {
    pub cast: Cast,
    pub title: Text,
    /// Whether the review is on, where the player can switch it.
    pub review_switch: Option<bool>,
    /// The moves, and in a review the best schedule, each with its name.
    pub bars: Vec<(Text, Rc<Timeline>)>,
    /// The time that fills a bar's whole width.
    pub scale: Time,
    pub torch: Option<Time>,
    pub summary: Option<Text>,
    pub moves: Rc<Timeline>,
    pub grades: Option<Vec<Grade>>,
}

impl MovesView {
    pub(super) fn new(state: &State, game: &GameStatus, review: &GameReview) -> Self {
        let (title, whose) = match game.ending {
            Some(Ending::Replay) => (t!("the-moves"), t!("replay")),
            Some(Ending::GivenUp) => (t!("your-moves"), t!("grade-shown")),
            _ => (t!("your-moves"), t!("yours")),
        };
        let mut bars = vec![(whose, game.timeline.clone())];
        if let Some(best) = state.timeline(Plan::Best)
            && review.is_reviewing
            && best.end() != game.timeline.end()
        {
            bars.push((text::plan_name(Plan::Best), best.clone()));
        }
        let torch = state.target();
        let longest = bars.iter().map(|(_, timeline)| timeline.total()).max();
        // Once a game is over, its review cannot be switched off.
        let is_review_fixed = game.is_over() && review.is_reviewing;
        let has_switch = !state.is_guarded() && !is_review_fixed;
        Self {
            cast: state.editor.cast.clone(),
            title,
            review_switch: has_switch.then_some(review.is_reviewing),
            bars,
            scale: longest.max(torch).unwrap_or_default(),
            torch,
            summary: review.summary.map(|summary| match summary {
                ReviewSummary::AllBest => t!("review-all-best"),
                ReviewSummary::FirstMistake(mistake) => text::mistake(state.puzzle(), &mistake),
            }),
            moves: game.timeline.clone(),
            grades: review.grades.clone(),
        }
    }
}
