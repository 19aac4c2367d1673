//! The puzzle as it is being edited, by sliders, fields and buttons.
//!
//! `sliders` says who has a slider and how far it reaches, and `undo` keeps the earlier puzzles. What an
//! edit does to the rest of the state is in `reducer/edits.rs`.
//!
//! It may use `cast`, and `text` with the modules below that.

mod sliders;
mod undo;

pub use sliders::{Scale, Sliders};

use std::rc::Rc;

use super::cast::Cast;
use crate::puzzle::{Edit, Puzzle, PuzzleError, Setup, Time};
use crate::read::ReadFault;
use crate::read::setting::{Setting, is_unfinished};
use crate::solve::best_total;
use crate::text;
use undo::{Snapshot, UndoHistory};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Editor {
    pub cast: Cast,
    pub sliders: Sliders,
    /// Whether a slider is held.
    pub is_dragging: bool,
    /// Whether a slider that is held has also moved within the last moment.
    pub is_moving: bool,
    pub typing: Option<Typing>,
    /// Why the last edit by a button was not made.
    pub refusal: Option<PuzzleError>,
    pub undo_history: Rc<UndoHistory>,
}

/// The field that was last typed in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Typing {
    pub setting: Setting,
    /// Whether the field has yet to be left. Until then it shows what was typed, and not the
    /// puzzle's value.
    pub is_under_way: bool,
    /// Why the text was refused. It stays after the field is left.
    pub fault: Option<ReadFault>,
    /// Whether that text may yet become a number, so that its fault waits until the field is left.
    pub is_unfinished: bool,
}

#[derive(Clone, Debug)]
pub enum EditorAction {
    /// An edit by a button.
    Edit(Edit),
    /// An edit by a slider that is held.
    Drag(Edit),
    /// A slider has been still for a moment.
    Rest,
    /// A slider has been let go. Its next move still undoes together with this one.
    Release,
    /// A field's text has changed.
    Type(Setting, String),
    /// Returns the field that is being typed in to the value that it had.
    TakeBackTyping,
    /// A slider or a field was left, so the next edit undoes by itself.
    Finish,
    /// Gives a torch that is just enough a length of its own: the best total, if that is known.
    FixTorch(Option<Time>),
    /// Chooses afresh who in a crowd has a slider.
    ChooseSliders,
    Undo,
    Redo,
}

/// What an edit needs to know of the rest of the page.
#[derive(Clone, Copy, Debug)]
pub struct EditContext {
    /// A length that any edit also gives the torch.
    pub fixed_torch: Option<Time>,
    /// Whether the answer to the puzzle is hidden, before the edit.
    pub is_hidden: bool,
}

/// Where the puzzle comes from after an action. It means nothing if the puzzle is the same as before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Edited,
    /// The puzzle is an earlier one again: after Undo or Redo, or an edit that has come to nothing.
    Restored {
        /// Whether the two puzzles are an edit apart. If not, one was opened in place of the other.
        is_across_edit: bool,
        /// Whether its answer was hidden when it was left.
        must_hide: bool,
    },
}

impl Change {
    fn back_to(snapshot: &Snapshot) -> Self {
        Self::Restored {
            is_across_edit: snapshot.is_across_edit,
            must_hide: snapshot.was_hidden,
        }
    }
}

impl Editor {
    pub fn new(puzzle: Puzzle) -> Self {
        Self::with_history(Cast::new(puzzle), Rc::default())
    }

    fn with_history(cast: Cast, undo_history: Rc<UndoHistory>) -> Self {
        let sliders = Sliders::new(&cast);
        Self {
            cast,
            sliders,
            is_dragging: false,
            is_moving: false,
            typing: None,
            refusal: None,
            undo_history,
        }
    }

    /// Replaces the puzzle, in a way that can be undone.
    pub fn open(&mut self, puzzle: Puzzle, was_hidden: bool) {
        if puzzle != self.cast.puzzle {
            let snapshot = self.snapshot(was_hidden);
            self.undo_history_mut().record(snapshot, None);
            self.cast = Cast::new(puzzle);
        }
        *self = Self::with_history(self.cast.clone(), self.undo_history.clone());
    }

    /// Makes the next edit undo by itself.
    pub fn close_step(&mut self) {
        self.undo_history_mut().close_step();
    }

    pub fn apply(&mut self, action: EditorAction, context: EditContext) -> Change {
        self.is_moving = matches!(action, EditorAction::Drag(_));
        self.is_dragging =
            self.is_moving || (self.is_dragging && matches!(action, EditorAction::Rest));
        match action {
            EditorAction::Edit(edit) => return self.edit(&edit, context),
            EditorAction::Drag(edit) => {
                // A slider that passes its starting point is not going back, so it is always an edit.
                self.edit(&edit, context);
            }
            EditorAction::Rest => {}
            EditorAction::Release => self.sliders = self.sliders.with_room(&self.cast.puzzle),
            EditorAction::Type(setting, text) => return self.type_in(setting, &text, context),
            EditorAction::TakeBackTyping => return self.take_back_typing(),
            EditorAction::Finish => {
                if let Some(typing) = &mut self.typing {
                    typing.is_under_way = false;
                }
                self.close_step();
            }
            EditorAction::FixTorch(best) => {
                let torch = best.or_else(|| usual_torch(&self.cast.puzzle));
                self.edit(&Edit::Torch(torch), context);
                self.close_step();
            }
            EditorAction::ChooseSliders => {
                self.sliders = Sliders::new(&self.cast);
                self.typing = None;
            }
            EditorAction::Undo => return self.undo_or_redo(UndoHistory::undo, context),
            EditorAction::Redo => return self.undo_or_redo(UndoHistory::redo, context),
        }
        Change::Edited
    }

    fn edit(&mut self, edit: &Edit, context: EditContext) -> Change {
        self.typing = None;
        self.refusal = None;
        let torch = context.fixed_torch.or(self.cast.puzzle.torch());
        let before = self.cast.puzzle.with_torch(torch);
        match before.edited(edit) {
            Ok(puzzle) if puzzle == before => Change::Edited,
            Ok(puzzle) => self.accept_edit(edit, puzzle, context),
            Err(error) => {
                self.refusal = Some(error);
                Change::Edited
            }
        }
    }

    /// Takes the puzzle that an edit has made, in a way that can be undone.
    fn accept_edit(&mut self, edit: &Edit, mut puzzle: Puzzle, context: EditContext) -> Change {
        let snapshot = Snapshot {
            is_across_edit: true,
            ..self.snapshot(context.is_hidden)
        };
        let history = self.undo_history_mut();
        history.record(snapshot, Some(edit));
        let mut change = Change::Edited;
        if let Some(start) = history.start_of_step() {
            puzzle = with_look_of_name(&start.cast, edit, &puzzle).unwrap_or(puzzle);
            // Edits that cancel out leave nothing to undo.
            if puzzle == start.cast.puzzle {
                change = Change::back_to(start);
                history.abandon_step();
            }
        }
        self.set_cast(self.cast.after(edit, puzzle));
        change
    }

    /// Follows a field key by key. Text that is refused takes back all that the field has changed.
    fn type_in(&mut self, setting: Setting, text: &str, context: EditContext) -> Change {
        let goes_on = |typing: &Typing| typing.is_under_way && typing.setting == setting;
        if !self.typing.as_ref().is_some_and(goes_on) {
            self.close_step();
        }
        let edit = setting.read(text, self.cast.puzzle.unit(), text::decimal_mark());
        let change = match &edit {
            Ok(edit) => self.edit(edit, context),
            Err(_) => self.take_back_typing(),
        };
        let fault = edit.err();
        let is_unfinished = fault
            .as_ref()
            .is_some_and(|fault| is_unfinished(text, fault));
        self.typing = Some(Typing {
            setting,
            is_under_way: true,
            fault,
            is_unfinished,
        });
        change
    }

    fn take_back_typing(&mut self) -> Change {
        let is_under_way = self.typing.take().is_some_and(|typing| typing.is_under_way);
        if is_under_way && let Some(start) = self.undo_history_mut().abandon_step() {
            self.restore(start)
        } else {
            Change::Edited
        }
    }

    fn undo_or_redo(
        &mut self,
        step: fn(&mut UndoHistory, Snapshot) -> Option<Snapshot>,
        context: EditContext,
    ) -> Change {
        self.refusal = None;
        // If a field shows text that was refused, that text is all that is undone.
        if let Some(typing) = self.typing.take()
            && typing.is_under_way
            && typing.fault.is_some()
        {
            return Change::Edited;
        }
        let present = self.snapshot(context.is_hidden);
        match step(self.undo_history_mut(), present) {
            Some(snapshot) => self.restore(snapshot),
            None => Change::Edited,
        }
    }

    fn restore(&mut self, snapshot: Snapshot) -> Change {
        let change = Change::back_to(&snapshot);
        self.set_cast(snapshot.cast);
        change
    }

    fn set_cast(&mut self, cast: Cast) {
        if cast.puzzle.people() != self.cast.puzzle.people() {
            self.sliders = Sliders::new(&cast);
        } else if !self.is_dragging {
            self.sliders = Sliders::for_people(&cast.puzzle, self.sliders.people.clone());
        }
        self.cast = cast;
    }

    fn snapshot(&self, was_hidden: bool) -> Snapshot {
        Snapshot {
            cast: self.cast.clone(),
            is_across_edit: false,
            was_hidden,
        }
    }

    fn undo_history_mut(&mut self) -> &mut UndoHistory {
        Rc::make_mut(&mut self.undo_history)
    }
}

/// If an edit is a name, the puzzle with the look that goes with it. That is worked out from the cast
/// at the `start` of the typing, so that Catherine is no cat for having been Cat on the way.
fn with_look_of_name(start: &Cast, edit: &Edit, renamed: &Puzzle) -> Option<Puzzle> {
    let &Edit::Name(person, ref name) = edit else {
        return None;
    };
    let look = start.look_when_named(person, name)?;
    renamed.edited(&Edit::Look(person, look)).ok()
}

/// The best total, or where there is no schedule, what it would be on the usual bridge.
fn usual_torch(puzzle: &Puzzle) -> Option<Time> {
    let on_usual_bridge = || Puzzle::new(Setup::new(puzzle.times().to_vec())).ok();
    best_total(puzzle).or_else(|| best_total(&on_usual_bridge()?))
}
