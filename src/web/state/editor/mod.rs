//! The puzzle as it is being edited, with its undo history.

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
    /// Whether it has also moved within the last moment.
    pub is_moving: bool,
    pub typing: Option<Typing>,
    /// Why the last edit by a button was not made.
    pub refusal: Option<PuzzleError>,
    pub history: Rc<UndoHistory>,
}

/// The field that was last typed in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Typing {
    pub setting: Setting,
    /// While it is, the field shows what was typed and not the puzzle's value.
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
pub struct Circumstances {
    /// A length that any edit also gives the torch.
    pub fixed_torch: Option<Time>,
    /// Whether the answer to the puzzle is hidden, before the edit.
    pub is_hidden: bool,
}

/// How an action has changed the puzzle, if it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Edit,
    /// Back, or forward again, to the puzzle of a [`Snapshot`].
    Return {
        is_edit: bool,
        was_hidden: bool,
    },
}

impl Change {
    fn back_to(step: &Snapshot) -> Self {
        Self::Return {
            is_edit: step.is_edit,
            was_hidden: step.was_hidden,
        }
    }
}

impl Editor {
    pub fn new(puzzle: Puzzle) -> Self {
        Self::with_history(Cast::new(puzzle), Rc::default())
    }

    fn with_history(cast: Cast, history: Rc<UndoHistory>) -> Self {
        let sliders = Sliders::new(&cast);
        Self {
            cast,
            sliders,
            is_dragging: false,
            is_moving: false,
            typing: None,
            refusal: None,
            history,
        }
    }

    /// Replaces the puzzle, in a way that can be undone.
    pub fn open(&mut self, puzzle: Puzzle, was_hidden: bool) {
        if puzzle != self.cast.puzzle {
            let step = self.step(false, was_hidden);
            self.history_mut().record(step, None);
            self.cast = Cast::new(puzzle);
        }
        *self = Self::with_history(self.cast.clone(), self.history.clone());
    }

    /// Makes the next edit undo by itself.
    pub fn close_step(&mut self) {
        self.history_mut().close_step();
    }

    pub fn apply(&mut self, action: EditorAction, now: Circumstances) -> Change {
        self.is_moving = matches!(action, EditorAction::Drag(_));
        self.is_dragging =
            self.is_moving || (self.is_dragging && matches!(action, EditorAction::Rest));
        match action {
            EditorAction::Edit(edit) => return self.edit(&edit, now),
            // A slider that passes its starting point is not going back.
            EditorAction::Drag(edit) => _ = self.edit(&edit, now),
            EditorAction::Rest => {}
            EditorAction::Release => self.sliders = self.sliders.with_room(&self.cast.puzzle),
            EditorAction::Type(setting, text) => return self.type_in(setting, &text, now),
            EditorAction::TakeBackTyping => return self.take_back_typing(),
            EditorAction::Finish => {
                if let Some(typing) = &mut self.typing {
                    typing.is_under_way = false;
                }
                self.close_step();
            }
            EditorAction::FixTorch(best) => {
                let torch = best.or_else(|| usual_torch(&self.cast.puzzle));
                self.edit(&Edit::Torch(torch), now);
                self.close_step();
            }
            EditorAction::ChooseSliders => {
                self.sliders = Sliders::new(&self.cast);
                self.typing = None;
            }
            EditorAction::Undo => return self.retrace(UndoHistory::undo, now),
            EditorAction::Redo => return self.retrace(UndoHistory::redo, now),
        }
        Change::Edit
    }

    fn edit(&mut self, edit: &Edit, now: Circumstances) -> Change {
        self.typing = None;
        self.refusal = None;
        let before = self
            .cast
            .puzzle
            .with_torch(now.fixed_torch.or(self.cast.puzzle.torch()));
        let puzzle = match before.edited(edit) {
            Ok(puzzle) if puzzle == before => return Change::Edit,
            Ok(puzzle) => puzzle,
            Err(error) => {
                self.refusal = Some(error);
                return Change::Edit;
            }
        };
        let step = self.step(true, now.is_hidden);
        let history = self.history_mut();
        history.record(step, Some(edit));
        let start = history.before().map(|step| &step.cast);
        let puzzle = start
            .and_then(|start| with_look_of_name(start, edit, &puzzle))
            .unwrap_or(puzzle);
        let cancels_out = start.is_some_and(|start| start.puzzle == puzzle);
        let abandoned = if cancels_out {
            history.abandon_step()
        } else {
            None
        };
        self.set_cast(self.cast.after(edit, puzzle));
        abandoned.as_ref().map_or(Change::Edit, Change::back_to)
    }

    /// Follows a field key by key. Text that is refused takes back all that the field has changed.
    fn type_in(&mut self, setting: Setting, text: &str, now: Circumstances) -> Change {
        let goes_on = |typing: &Typing| typing.is_under_way && typing.setting == setting;
        if !self.typing.as_ref().is_some_and(goes_on) {
            self.close_step();
        }
        let edit = setting.read(text, self.cast.puzzle.unit(), text::decimal_mark());
        let change = match &edit {
            Ok(edit) => self.edit(edit, now),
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
        let step = if is_under_way {
            self.history_mut().abandon_step()
        } else {
            None
        };
        self.return_to(step)
    }

    fn retrace(
        &mut self,
        go: fn(&mut UndoHistory, Snapshot) -> Option<Snapshot>,
        now: Circumstances,
    ) -> Change {
        self.refusal = None;
        if self
            .typing
            .take()
            .is_some_and(|typing| typing.is_under_way && typing.fault.is_some())
        {
            return Change::Edit; // The refused text is what is undone.
        }
        let present = self.step(false, now.is_hidden);
        let step = go(self.history_mut(), present);
        self.return_to(step)
    }

    fn return_to(&mut self, step: Option<Snapshot>) -> Change {
        let Some(step) = step else {
            return Change::Edit;
        };
        let change = Change::back_to(&step);
        self.set_cast(step.cast);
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

    fn step(&self, is_edit: bool, was_hidden: bool) -> Snapshot {
        Snapshot {
            cast: self.cast.clone(),
            is_edit,
            was_hidden,
        }
    }

    fn history_mut(&mut self) -> &mut UndoHistory {
        Rc::make_mut(&mut self.history)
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
