//! Play: what stands over the scene and under it, and the moves so far.
//!
//! `story` stands over the scene, and `console` with its `buttons` under it. `moves` has the moves
//! and their review.
//!
//! It may use `state`, and the parts of `view` that screens share.

mod buttons;
mod console;
mod moves;
mod story;

use std::rc::Rc;

use super::editor::EditorView;
use super::later::FromState;
use super::sets::SetBarView;
use super::sizes::SizesView;
use super::stage::StageView;
use super::verdict::VerdictView;
use crate::built_in::famous::FAMOUS;
use crate::text::{self, Text};
use crate::web::state::State;

pub use buttons::GameButton;
pub use console::{ConsoleView, Remark};
pub use moves::MovesView;
pub use story::StoryView;

#[derive(Debug, PartialEq)]
pub struct PlayView {
    pub set: Option<SetBarView>,
    pub story: StoryView,
    /// Where a famous puzzle comes from.
    pub origin: Option<Text>,
    pub sizes: Option<SizesView>,
    pub stage: Rc<StageView>,
    pub verdict: VerdictView,
    /// `None` if there are too many people for a game.
    pub console: Option<Rc<ConsoleView>>,
    pub moves: Option<Rc<MovesView>>,
    /// `None` in a set, whose puzzles are to be played as they are.
    pub editor: Option<Rc<EditorView>>,
}

impl FromState for PlayView {
    fn from_state(state: &State) -> Self {
        let game = state.game_status().map(Rc::new);
        let mut console = None;
        let mut moves = None;
        if let Some(game) = &game
            && let Some(review) = state.game_review(game)
        {
            console = Some(ConsoleView::new(state, game, &review).into());
            if game.has_moves() {
                moves = Some(MovesView::new(state, game, &review).into());
            }
        }
        let can_be_edited = state.set_place().is_none();
        Self {
            set: SetBarView::new(state),
            story: StoryView::new(state),
            origin: state
                .famous_place()
                .map(|place| text::origin(&FAMOUS[place])),
            sizes: SizesView::new(state),
            verdict: VerdictView::new(state, game.as_deref()),
            console,
            moves,
            stage: StageView::new(state, game).into(),
            editor: can_be_edited.then(|| EditorView::new(state).into()),
        }
    }
}
