//! Changing the puzzle, and bringing up to date all that follows from it.

use std::rc::Rc;

use super::history::{History, Step};
use super::jobs::is_quick;
use super::{Answer, Scale, State};
use crate::format::setting::Setting;
use crate::puzzle::{Edit, Puzzle, Setup};
use crate::solve;
use crate::solve::lineup::fastest;
use crate::timeline::Timeline;
use crate::web::drawing::cast::Cast;
use crate::web::protocol::Focus;
use crate::web::shared::Shared;
use crate::words::sentence;

/// The field that was last typed in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Typing {
    pub setting: Setting,
    /// While it is, the field shows what was typed and not the puzzle's value.
    pub is_under_way: bool,
    /// Why the text was refused. It stays after the field is left.
    pub problem: Option<String>,
}

impl State {
    pub(super) fn edit(&mut self, edit: &Edit, is_sliding: bool) {
        // In Play a torch that followed the sliders would give the best total away.
        let before = self.linked_puzzle();
        (self.typing, self.refusal) = (None, None);
        match before.edited(edit) {
            Ok(puzzle) if puzzle == before => {}
            Ok(puzzle) => {
                let (step, history) = (self.step(true), Rc::make_mut(&mut self.history));
                history.record(step, Some(edit));
                // From before the whole edit, since the 2 of a typed 210 may forbid moves that 210 allows.
                let first =
                    history.before().filter(|it| it.cast.puzzle.people() == puzzle.people());
                let game = first.and_then(|step| step.game.carried_over(&puzzle));
                self.play.game = game.unwrap_or_default();
                if first.is_some_and(|step| step.cast.puzzle == puzzle) {
                    history.abandon_step();
                }
                (self.is_sliding, self.motion) =
                    (is_sliding, if is_sliding { self.motion + 1 } else { 0 });
                self.set_cast(self.cast.after(edit, puzzle));
            }
            Err(error) => self.refusal = Some(sentence(&error)),
        }
    }

    /// Follows a field key by key. Text that is refused takes back all that the field has changed.
    pub(super) fn type_in(&mut self, setting: Setting, text: &str) {
        if !self.typing.as_ref().is_some_and(|it| it.is_under_way && it.setting == setting) {
            Rc::make_mut(&mut self.history).close_step();
        }
        let edit = setting.read(text, self.puzzle().unit());
        match &edit {
            Ok(edit) => self.edit(edit, false),
            Err(_) => self.take_back_typing(),
        }
        let problem = edit.err().map(|cause| sentence(&cause));
        self.typing = Some(Typing { setting, is_under_way: true, problem });
    }

    pub(super) fn take_back_typing(&mut self) {
        if self.typing.take().is_some_and(|typing| typing.is_under_way)
            && let Some(step) = Rc::make_mut(&mut self.history).abandon_step()
        {
            self.play.game = step.game;
            self.set_cast(step.cast);
        }
    }

    /// Gives a torch that is just enough a length of its own.
    pub(super) fn fix_torch(&mut self) {
        // Where there is no schedule, it lasts as long as it would on the usual bridge.
        let on_usual_bridge = || Puzzle::new(Setup::new(self.puzzle().times().to_vec())).ok();
        let torch = (self.best().or_else(|| solve::best_total(self.puzzle())))
            .or_else(|| solve::best_total(&on_usual_bridge()?));
        self.edit(&Edit::Torch(torch), false);
        Rc::make_mut(&mut self.history).close_step();
    }

    pub(super) fn rest(&mut self) {
        self.motion = 0;
        self.find_quick_ranges();
    }

    pub(super) fn step(&self, is_edit: bool) -> Step {
        Step { cast: self.cast.clone(), game: self.play.game.clone(), is_edit }
    }

    pub(super) fn retrace(&mut self, go: fn(&mut History, Step) -> Option<Step>) {
        self.refusal = None;
        if self.typing.take().is_some_and(|it| it.is_under_way && it.problem.is_some()) {
            return; // The refused text is what is undone.
        }
        let present = self.step(false);
        if let Some(Step { cast, game, is_edit }) = go(Rc::make_mut(&mut self.history), present) {
            let puzzle = &cast.puzzle;
            let is_same_game =
                is_edit && self.play.game.made() > 0 && puzzle.people() == self.puzzle().people();
            self.play.game =
                is_same_game.then(|| self.play.game.carried_over(puzzle)).flatten().unwrap_or(game);
            (self.is_sliding, self.motion) = (false, 0);
            self.set_cast(cast);
        }
    }

    pub(super) fn set_cast(&mut self, cast: Cast) {
        let puzzle = &cast.puzzle;
        if self.answer.is_none() || puzzle.bare() != self.puzzle().bare() {
            self.answer = is_quick(puzzle).then(|| Answer::solve(puzzle));
            (self.chosen, self.play.table, self.play.wants_review) = (None, None, false);
        }
        self.play.refusal = None;
        let is_new_cast = puzzle.people() != self.puzzle().people() || self.on_sliders.is_empty();
        self.cast = cast;
        if is_new_cast {
            (self.focus, self.subject) = (Focus::default(), None);
            self.on_sliders = self.cast.on_sliders().into();
        }
        self.page = 0;
        self.leave_spot();
        if !self.is_sliding {
            self.pivot =
                fastest(self.puzzle(), 2).last().map_or(0, |walker| walker.person() as usize);
            self.people_scale = Scale::for_people(self.puzzle(), &self.on_sliders);
            self.torch_scale = Scale::default();
        }
        self.follow_answer();
    }

    /// Brings up to date all that depends on the answer.
    pub(super) fn follow_answer(&mut self) {
        let puzzle = self.puzzle();
        self.partial = (self.falls_short() && is_quick(puzzle))
            .then(|| Shared::new(Timeline::new(puzzle, solve::partial(puzzle, &mut |_| ()))));
        if !self.is_sliding {
            self.stretch_torch_scale();
        }
        self.find_quick_ranges();
        self.follow_game();
    }

    pub(super) fn stretch_torch_scale(&mut self) {
        let needed = Scale::for_torch(self.puzzle(), self.longest(), self.people_scale);
        if needed.end > self.torch_scale.end {
            self.torch_scale = needed;
        }
    }
}
