//! The puzzle's sliders and fields.

use crate::link::Mode;
use crate::puzzle::{PuzzleError, Time};
use crate::web::state::State;
use crate::web::state::attention::Attention;
use crate::web::state::cast::Cast;
use crate::web::state::editor::{Editor, Scale, Sliders, Typing};
use crate::web::state::solving::Ranges;

#[derive(Clone, Debug, PartialEq)]
pub struct EditorView {
    pub cast: Cast,
    pub sliders: Sliders,
    /// `None` while the target is hidden.
    pub torch: Option<TorchView>,
    /// What to shade on the people's sliders, once that is known.
    pub ranges: Option<Ranges>,
    pub typing: Option<Typing>,
    pub refusal: Option<PuzzleError>,
    pub attention: Option<Attention>,
    pub undo_buttons: UndoButtons,
    pub placing: Placing,
}

/// Where the editor stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placing {
    Open,
    /// In a fold, on a screen where it is not the main thing.
    Folded,
    /// Beside the riddle from which it was filled.
    Draft,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UndoButtons {
    pub can_undo: bool,
    pub can_redo: bool,
}

impl UndoButtons {
    fn of(editor: &Editor) -> Self {
        Self {
            can_undo: editor.undo_history.can_undo(),
            can_redo: editor.undo_history.can_redo(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TorchView {
    /// `None` while it is just enough for a best total that is not known.
    pub length: Option<Time>,
    /// The length from which it is enough, and its slider is shaded.
    pub enough: Option<Time>,
    /// `None` while the slider should keep the scale that it has.
    pub scale: Option<Scale>,
    /// Whether it lasts as long as the best schedule. A player is not told.
    pub follows: Option<bool>,
}

impl TorchView {
    fn new(state: &State) -> Self {
        let has_own_length = state.puzzle().torch().is_some();
        // The scale must not change under a thumb that may be on this very slider.
        let keeps_scale = state.editor.is_dragging && has_own_length;
        Self {
            length: state.target(),
            enough: if state.shows_shading() {
                state.best_total()
            } else {
                None
            },
            scale: if keeps_scale {
                None
            } else {
                state.torch_scale()
            },
            follows: (state.mode() != Mode::Play).then_some(!has_own_length),
        }
    }
}

impl EditorView {
    pub fn new(state: &State) -> Self {
        let editor = &state.editor;
        let is_folded = state.mode() == Mode::Play || state.route.is_embedded;
        // While a dialog is open, what is typed or refused belongs to its fields.
        let is_covered = state.route.dialog.is_some();
        Self {
            cast: editor.cast.clone(),
            sliders: editor.sliders.clone(),
            torch: (!state.hides_target()).then(|| TorchView::new(state)),
            ranges: state.ranges(),
            typing: if is_covered {
                None
            } else {
                editor.typing.clone()
            },
            refusal: if is_covered {
                None
            } else {
                editor.refusal.clone()
            },
            attention: state.attention,
            undo_buttons: UndoButtons::of(editor),
            placing: if is_folded {
                Placing::Folded
            } else {
                Placing::Open
            },
        }
    }

    /// A draft is not solved, so nothing in it is shaded.
    pub fn of_draft(editor: &Editor) -> Self {
        let puzzle = &editor.cast.puzzle;
        let sum_of_times = puzzle.times().iter().copied().sum();
        Self {
            cast: editor.cast.clone(),
            sliders: editor.sliders.clone(),
            torch: Some(TorchView {
                length: puzzle.torch(),
                enough: None,
                scale: (!editor.is_dragging).then(|| editor.sliders.for_torch(sum_of_times)),
                follows: Some(puzzle.torch().is_none()),
            }),
            ranges: None,
            typing: editor.typing.clone(),
            refusal: editor.refusal.clone(),
            attention: None,
            undo_buttons: UndoButtons::of(editor),
            placing: Placing::Draft,
        }
    }
}
