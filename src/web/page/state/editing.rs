//! Changing the puzzle, and bringing up to date all that follows from it.

use std::rc::Rc;

use super::history::{History, Step};
use super::jobs::is_quick;
use super::{Answer, Notice, Scale, State};
use crate::puzzle::{Edit, Puzzle};
use crate::solve::lineup::fastest;
use crate::solve::{self, Verdict};
use crate::web::protocol::Focus;
use crate::words::sentence;

impl State {
    pub(super) fn edit(&mut self, edit: &Edit, is_sliding: bool) {
        // In Play a torch that followed the sliders would give the best total away.
        let before = self.linked_puzzle();
        match before.edited(edit) {
            Ok(puzzle) if puzzle == before => {}
            Ok(puzzle) => {
                let step = self.step(true);
                Rc::make_mut(&mut self.history).record(step, Some(edit));
                // From before the whole edit, since the 2 of a typed 210 may forbid moves that 210 allows.
                let game =
                    self.history.before().filter(|step| step.puzzle.people() == puzzle.people());
                let game = game.and_then(|step| step.game.carried_over(&puzzle));
                self.play.game = game.unwrap_or_default();
                self.revision += u32::from(matches!(edit, Edit::Remove(_)));
                (self.is_sliding, self.motion) =
                    (is_sliding, if is_sliding { self.motion + 1 } else { 0 });
                self.set_puzzle(puzzle);
            }
            Err(error) => self.notice = Some(Notice::Problem(sentence(&error))),
        }
    }

    pub(super) fn rest(&mut self) {
        self.motion = 0;
        self.find_quick_ranges();
    }

    pub(super) fn step(&self, is_edit: bool) -> Step {
        Step { puzzle: self.puzzle().clone(), game: self.play.game.clone(), is_edit }
    }

    pub(super) fn retrace(&mut self, go: fn(&mut History, Step) -> Option<Step>) {
        let present = self.step(false);
        if let Some(Step { puzzle, game, is_edit }) = go(Rc::make_mut(&mut self.history), present) {
            let is_same_game =
                is_edit && self.play.game.made() > 0 && puzzle.people() == self.puzzle().people();
            self.play.game = is_same_game
                .then(|| self.play.game.carried_over(&puzzle))
                .flatten()
                .unwrap_or(game);
            (self.revision, self.is_sliding, self.motion) = (self.revision + 1, false, 0);
            self.set_puzzle(puzzle);
        }
    }

    pub(super) fn set_puzzle(&mut self, puzzle: Puzzle) {
        if self.answer.is_none() || puzzle.bare() != self.puzzle().bare() {
            self.answer = is_quick(&puzzle).then(|| Answer::solve(&puzzle));
            (self.chosen, self.play.table, self.play.wants_review) = (None, None, false);
        }
        self.play.refusal = None;
        let is_new_cast = puzzle.people() != self.puzzle().people() || self.on_sliders.is_empty();
        self.cast = self.cast.recast(puzzle);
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
        self.most_across = match Verdict::new(puzzle, self.best()) {
            Verdict::Short { .. } => is_quick(puzzle).then(|| solve::most_across(puzzle)),
            _ => Some(puzzle.people()),
        };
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
