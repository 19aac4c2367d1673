//! Watch: the workbench, and the cards under it.

use std::rc::Rc;

use super::verdict::VerdictView;
use super::workbench::WorkbenchView;
use crate::solve::Plan;
use crate::web::state::State;
use crate::web::state::animation::Animation;
use crate::web::state::cast::Cast;
use crate::web::state::solving::Solving;

#[derive(Debug, PartialEq)]
pub struct WatchView {
    pub workbench: Rc<WorkbenchView>,
    pub cards: Option<Rc<CardsView>>,
}

impl WatchView {
    pub fn new(state: &State, verdict: VerdictView) -> Self {
        let cards = match state.answer() {
            Some(solving) if !state.route.is_embedded => {
                Some(CardsView::new(state, solving).into())
            }
            _ => None,
        };
        Self {
            workbench: WorkbenchView::new(state, verdict).into(),
            cards,
        }
    }
}

/// The schedule that is playing, and all the others that fit.
#[derive(Debug, PartialEq)]
pub struct CardsView {
    pub cast: Cast,
    pub plan: Plan,
    pub animation: Option<Animation>,
    pub is_solved: bool,
    pub is_moving: bool,
}

impl CardsView {
    fn new(state: &State, solving: &Solving) -> Self {
        Self {
            cast: state.editor.cast.clone(),
            plan: state.plan(),
            animation: state.animation(),
            is_solved: solving.verdict().is_some(),
            is_moving: state.editor.is_moving,
        }
    }
}
