//! Play: what stands over the scene and under it, and the moves so far.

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
use crate::web::state::{PuzzleSource, State};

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
        let reviewed = game
            .as_deref()
            .and_then(|game| Some((game, state.game_review(game)?)));
        let begun = reviewed
            .as_ref()
            .filter(|(game, _)| game.timeline.len() > 0);
        Self {
            set: SetBarView::new(state),
            story: StoryView::new(state),
            origin: match state.source() {
                Some(PuzzleSource::Famous(place)) => Some(text::origin(&FAMOUS[place])),
                _ => None,
            },
            sizes: SizesView::new(state),
            verdict: VerdictView::new(state, game.as_deref()),
            console: reviewed
                .as_ref()
                .map(|(game, review)| ConsoleView::new(state, game, review).into()),
            moves: begun.map(|(game, review)| MovesView::new(state, game, review).into()),
            stage: StageView::new(state, game).into(),
            editor: state
                .set_place()
                .is_none()
                .then(|| EditorView::new(state).into()),
        }
    }
}
