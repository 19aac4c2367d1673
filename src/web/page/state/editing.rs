//! Changing the puzzle, and bringing up to date all that follows from it.

use std::rc::Rc;

use super::history::History;
use super::jobs::is_quick;
use super::{Answer, Notice, Scale, State};
use crate::puzzle::{Edit, Puzzle};
use crate::schedule::replay;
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
                Rc::make_mut(&mut self.history).record(&self.cast.puzzle, Some(edit));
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

    pub(super) fn retrace(&mut self, step: fn(&mut History, &Puzzle) -> Option<Puzzle>) {
        if let Some(puzzle) = step(Rc::make_mut(&mut self.history), &self.cast.puzzle) {
            (self.revision, self.is_sliding, self.motion) = (self.revision + 1, false, 0);
            self.set_puzzle(puzzle);
        }
    }

    pub(super) fn set_puzzle(&mut self, puzzle: Puzzle) {
        if self.answer.is_none() || puzzle.bare() != self.puzzle().bare() {
            self.answer = is_quick(&puzzle).then(|| Answer::solve(&puzzle));
            (self.chosen, self.play.table) = (None, None);
        }
        let mut game = std::mem::take(&mut self.play.game);
        if puzzle.people() == self.puzzle().people() && replay(&puzzle, &game.schedule()).is_ok() {
            game.forget_future();
            self.play.game = game;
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
