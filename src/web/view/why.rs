//! Why: the workbench, and the reasons under it. Its chapters work out their own facts, and only
//! while they are open.

use std::rc::Rc;

use super::verdict::VerdictView;
use super::workbench::WorkbenchView;
use crate::explain::Method;
use crate::link::Chapter;
use crate::solve::Verdict;
use crate::web::state::State;
use crate::web::state::animation::ShownPosition;
use crate::web::state::cast::Cast;
use crate::web::state::editor::Sliders;
use crate::web::state::screen::Why;
use crate::web::state::solving::Solving;

#[derive(Debug, PartialEq)]
pub struct WhyView {
    pub workbench: Rc<WorkbenchView>,
    pub reasons: Option<Rc<ReasonsView>>,
}

#[derive(Debug, PartialEq)]
pub struct ReasonsView {
    pub cast: Cast,
    pub sliders: Sliders,
    pub solving: Solving,
    pub method: Method,
    /// The chapter that is open.
    pub chapter: Option<Chapter>,
    /// The round that the scene plays.
    pub round: Option<usize>,
    /// The position that the scene shows.
    pub shown_position: Option<ShownPosition>,
    pub is_moving: bool,
}

impl WhyView {
    pub fn new(state: &State, why: &Why, verdict: VerdictView) -> Self {
        Self {
            workbench: WorkbenchView::new(state, verdict).into(),
            reasons: state
                .answer()
                .map(|solving| ReasonsView::new(state, why, solving).into()),
        }
    }
}

impl ReasonsView {
    fn new(state: &State, why: &Why, solving: &Solving) -> Self {
        let method = match solving.verdict() {
            Some(Verdict::Impossible) => Method::Impossible(state.puzzle().why_impossible()),
            _ => Method::of(state.puzzle()),
        };
        Self {
            cast: state.editor.cast.clone(),
            sliders: state.editor.sliders.clone(),
            solving: solving.clone(),
            method,
            chapter: why.chapter,
            round: why.playback.round,
            shown_position: why.playback.shown_position,
            is_moving: state.editor.is_moving,
        }
    }
}
