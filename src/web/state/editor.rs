//! The puzzle as it is being edited, with its undo history.

use std::rc::Rc;

use super::cast::Cast;
use super::scale::Sliders;
use super::undo::{History, Step};
use crate::format::reading::Fault;
use crate::format::setting::{Setting, is_unfinished};
use crate::puzzle::{Edit, Puzzle, PuzzleError, Setup, Time};
use crate::solve::best_total;
use crate::text;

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
    pub history: Rc<History>,
}

/// The field that was last typed in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Typing {
    pub setting: Setting,
    /// While it is, the field shows what was typed and not the puzzle's value.
    pub is_under_way: bool,
    /// Why the text was refused. It stays after the field is left.
    pub fault: Option<Fault>,
    /// Whether that text may yet become a number, so that its fault waits until the field is left.
    pub is_unfinished: bool,
}

#[derive(Clone, Debug)]
pub enum Action {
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

impl Editor {
    pub fn new(puzzle: Puzzle) -> Self {
        Self::with_history(Cast::new(puzzle), Rc::default())
    }

    fn with_history(cast: Cast, history: Rc<History>) -> Self {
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
    pub fn open(&mut self, puzzle: Puzzle) {
        if puzzle != self.cast.puzzle {
            let step = self.step(false);
            self.history_mut().record(step, None);
            self.cast = Cast::new(puzzle);
        }
        *self = Self::with_history(self.cast.clone(), self.history.clone());
    }

    pub fn forget_history(&mut self) {
        self.history = Rc::default();
    }

    /// Makes the next edit undo by itself.
    pub fn close_step(&mut self) {
        self.history_mut().close_step();
    }

    /// An edit also gives the torch the length `fixed_torch`, if there is one. The result is
    /// `false` where undo or redo has gone to a puzzle that was opened, and not made by an edit.
    pub fn apply(&mut self, action: Action, fixed_torch: Option<Time>) -> bool {
        self.is_moving = matches!(action, Action::Drag(_));
        self.is_dragging = self.is_moving || (self.is_dragging && matches!(action, Action::Rest));
        match action {
            Action::Rest => {}
            Action::Edit(edit) | Action::Drag(edit) => self.edit(&edit, fixed_torch),
            Action::Release => self.sliders = self.sliders.with_room(&self.cast.puzzle),
            Action::Type(setting, text) => self.type_in(setting, &text, fixed_torch),
            Action::TakeBackTyping => self.take_back_typing(),
            Action::Finish => {
                self.typing
                    .iter_mut()
                    .for_each(|typing| typing.is_under_way = false);
                self.close_step();
            }
            Action::FixTorch(best) => {
                let torch = best.or_else(|| usual_torch(&self.cast.puzzle));
                self.edit(&Edit::Torch(torch), None);
                self.close_step();
            }
            Action::ChooseSliders => (self.sliders, self.typing) = (Sliders::new(&self.cast), None),
            Action::Undo => return self.retrace(History::undo),
            Action::Redo => return self.retrace(History::redo),
        }
        true
    }

    fn edit(&mut self, edit: &Edit, fixed_torch: Option<Time>) {
        (self.typing, self.refusal) = (None, None);
        let before = self
            .cast
            .puzzle
            .with_torch(fixed_torch.or(self.cast.puzzle.torch()));
        let puzzle = match before.edited(edit) {
            Ok(puzzle) if puzzle == before => return,
            Ok(puzzle) => puzzle,
            Err(error) => return self.refusal = Some(error),
        };
        let step = self.step(true);
        let history = self.history_mut();
        history.record(step, Some(edit));
        if history
            .before()
            .is_some_and(|step| step.cast.puzzle == puzzle)
        {
            history.abandon_step();
        }
        self.set_cast(self.cast.after(edit, puzzle));
    }

    /// Follows a field key by key. Text that is refused takes back all that the field has changed.
    fn type_in(&mut self, setting: Setting, text: &str, fixed_torch: Option<Time>) {
        let goes_on = |typing: &Typing| typing.is_under_way && typing.setting == setting;
        if !self.typing.as_ref().is_some_and(goes_on) {
            self.close_step();
        }
        let edit = setting.read(text, self.cast.puzzle.unit(), text::locale());
        match &edit {
            Ok(edit) => self.edit(edit, fixed_torch),
            Err(_) => self.take_back_typing(),
        }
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
    }

    fn take_back_typing(&mut self) {
        if self.typing.take().is_some_and(|typing| typing.is_under_way)
            && let Some(step) = self.history_mut().abandon_step()
        {
            self.set_cast(step.cast);
        }
    }

    fn retrace(&mut self, go: fn(&mut History, Step) -> Option<Step>) -> bool {
        self.refusal = None;
        if self
            .typing
            .take()
            .is_some_and(|typing| typing.is_under_way && typing.fault.is_some())
        {
            return true; // The refused text is what is undone.
        }
        let present = self.step(false);
        let Some(step) = go(self.history_mut(), present) else {
            return true;
        };
        self.set_cast(step.cast);
        step.is_edit
    }

    fn set_cast(&mut self, cast: Cast) {
        if cast.puzzle.people() != self.cast.puzzle.people() {
            self.sliders = Sliders::new(&cast);
        } else if !self.is_dragging {
            self.sliders = Sliders::for_people(&cast.puzzle, self.sliders.people.clone());
        }
        self.cast = cast;
    }

    fn step(&self, is_edit: bool) -> Step {
        Step {
            cast: self.cast.clone(),
            is_edit,
        }
    }

    fn history_mut(&mut self) -> &mut History {
        Rc::make_mut(&mut self.history)
    }
}

/// The best total, or where there is no schedule, what it would be on the usual bridge.
fn usual_torch(puzzle: &Puzzle) -> Option<Time> {
    let on_usual_bridge = || Puzzle::new(Setup::new(puzzle.times().to_vec())).ok();
    best_total(puzzle).or_else(|| best_total(&on_usual_bridge()?))
}
