//! The puzzle's sliders and fields.

use crate::link::Mode;
use crate::puzzle::{PuzzleError, Time};
use crate::web::state::State;
use crate::web::state::attention::Attention;
use crate::web::state::cast::Cast;
use crate::web::state::editor::{Editor, Scale, Sliders, Typing};
use crate::web::state::solving::{Ranges, Solving};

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placing {
    Open,
    /// Where it is not the main thing.
    Folded,
    /// Beside the riddle from which it was filled.
    Draft,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UndoButtons {
    pub can_undo: bool,
    pub can_redo: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TorchView {
    /// `None` while it is just enough for a best total that is not known.
    pub length: Option<Time>,
    /// The length from which it is enough, and its slider is shaded.
    pub enough: Option<Time>,
    /// `None` while it should stay as it was.
    pub scale: Option<Scale>,
    /// Whether it lasts as long as the best schedule. A player is not told.
    pub follows: Option<bool>,
}

impl UndoButtons {
    fn of(editor: &Editor) -> Self {
        Self {
            can_undo: editor.undo_history.can_undo(),
            can_redo: editor.undo_history.can_redo(),
        }
    }
}

impl EditorView {
    pub fn new(state: &State) -> Self {
        let editor = &state.editor;
        let puzzle = state.puzzle();
        let is_game = state.mode() == Mode::Play;
        let has_own_torch = puzzle.torch().is_some();
        let shaded_by = state.answer().filter(|_| state.shows_shading());
        let torch = TorchView {
            length: state.target(),
            enough: shaded_by.and_then(Solving::best),
            // It does not change under the thumb.
            scale: state
                .torch_scale()
                .filter(|_| !(editor.is_dragging && has_own_torch)),
            follows: (!is_game).then_some(!has_own_torch),
        };
        // While a dialog is open, what is typed or refused belongs to its fields.
        let is_covered = state.route.dialog.is_some();
        Self {
            cast: editor.cast.clone(),
            sliders: editor.sliders.clone(),
            torch: (!state.hides_target()).then_some(torch),
            ranges: state.ranges(),
            typing: editor.typing.clone().filter(|_| !is_covered),
            refusal: editor.refusal.clone().filter(|_| !is_covered),
            attention: state.attention,
            undo_buttons: UndoButtons::of(editor),
            placing: if is_game || state.route.is_embedded {
                Placing::Folded
            } else {
                Placing::Open
            },
        }
    }

    /// A draft is not solved, so nothing in it is shaded.
    pub fn of_draft(editor: &Editor) -> Self {
        let puzzle = &editor.cast.puzzle;
        let everyone = puzzle.times().iter().copied().sum();
        Self {
            cast: editor.cast.clone(),
            sliders: editor.sliders.clone(),
            torch: Some(TorchView {
                length: puzzle.torch(),
                enough: None,
                scale: (!editor.is_dragging).then(|| editor.sliders.for_torch(everyone)),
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
