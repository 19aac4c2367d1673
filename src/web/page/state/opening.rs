//! Opening another puzzle: from the address, a list or the course.

use std::rc::Rc;

use super::{Notice, Plan, Play, State};
use crate::format::link::{Link, View};
use crate::game::Game;
use crate::puzzle::Puzzle;

impl State {
    pub(super) fn follow(&mut self, address: &str) {
        match Link::parse(address).and_then(|link| Ok((link.notice(), link.open()?))) {
            Ok((remark, (puzzle, view))) => {
                self.open(puzzle, view);
                self.notice = remark.map(Notice::Remark);
            }
            Err(error) => {
                let message = format!(
                    "This link cannot be opened: {error}. The puzzle below is not the link’s."
                );
                self.notice = Some(Notice::Problem(message));
            }
        }
    }

    pub(super) fn open(&mut self, puzzle: Puzzle, view: View) {
        if puzzle != *self.puzzle() {
            Rc::make_mut(&mut self.history).record(&self.cast.puzzle, None);
        }
        (self.revision, self.is_sliding, self.motion) = (self.revision + 1, false, 0);
        (self.mode, self.is_embedded) = (view.mode, view.embed);
        (self.dialog, self.notice, self.plan) = (None, None, Plan::Best);
        self.slots = Rc::default();
        (self.play, self.on_sliders) = (Play::default(), Rc::default());
        self.playback.speed = 1.0;
        self.set_puzzle(puzzle);
        if self.is_playing() {
            self.play.game = Game::resume(&view.moves, view.shown, view.hints);
        } else if !view.moves.is_empty() {
            self.choose(view.moves);
        }
        self.start_playback();
    }

    pub(super) fn visit(&mut self, puzzle: Puzzle, view: View) {
        self.visits += 1;
        self.open(puzzle, View { embed: self.is_embedded, ..view });
    }
}
