//! The dialog for making things, a set's pages, and the bar over a set's puzzle.

use std::rc::Rc;

use super::heading::words;
use crate::puzzle::Puzzle;
use crate::sets::{PuzzleSet, SetId};
use crate::text::{self, Text, t};
use crate::web::state::State;
use crate::web::state::dialog::SetPage;
use crate::web::state::progress::{Holding, Progress};
use crate::web::state::sets::SetPlace;

#[derive(Debug, PartialEq)]
pub struct MakeView {
    pub progress: Progress,
    /// The puzzle on the page, with its words, unless a set keeps its answer away.
    pub present: Option<Puzzle>,
}

impl MakeView {
    pub fn new(state: &State) -> Self {
        let present = state.puzzle().with_words(words(state));
        Self {
            progress: state.progress.clone(),
            present: (!state.is_guarded()).then_some(present),
        }
    }
}

#[derive(Debug, PartialEq)]
pub struct SetView {
    pub set: Rc<PuzzleSet>,
    pub holding: Holding,
    pub page: SetPage,
    pub progress: Progress,
    pub present: Option<Puzzle>,
    pub site: Rc<str>,
}

impl SetView {
    pub fn new(state: &State, id: SetId, page: SetPage) -> Option<Self> {
        let (set, holding) = state.progress.puzzle_set(id)?;
        let MakeView { progress, present } = MakeView::new(state);
        let is_allowed = holding == Holding::Own || !SetPage::FOR_SETTER.contains(&page);
        Some(Self {
            set: set.into(),
            holding,
            page: if is_allowed { page } else { SetPage::Overview },
            progress,
            present,
            site: state.route.site.clone(),
        })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct SetBarView {
    pub id: SetId,
    pub name: Text,
    pub progress: Text,
}

impl SetBarView {
    pub fn new(state: &State) -> Option<Self> {
        let SetPlace { set, .. } = state.set_place()?;
        Some(Self {
            id: set.id,
            name: text::set_name(&set),
            progress: how_far(&state.progress, &set),
        })
    }
}

/// How many of a set's puzzles are solved, in words.
pub fn how_far(progress: &Progress, set: &PuzzleSet) -> Text {
    t!(
        "set-progress",
        solved = progress.solved_in_set(set),
        puzzles = set.puzzles.len()
    )
}
