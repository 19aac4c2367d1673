//! Opening another puzzle: from the address, a list or the course.

use std::rc::Rc;

use super::{Notice, Plan, Play, State};
use crate::format::link::{self, Link, Mode, View};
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
                // The puzzle on show may be the very one that was meant as a challenge.
                if address.contains("mode=play") {
                    self.mode = Mode::Play;
                    self.start_playback();
                }
            }
        }
    }

    pub(super) fn open(&mut self, puzzle: Puzzle, view: View) {
        if puzzle != *self.puzzle() {
            let step = self.step(false);
            Rc::make_mut(&mut self.history).record(step, None);
        }
        (self.revision, self.is_sliding, self.motion) = (self.revision + 1, false, 0);
        (self.mode, self.is_embedded) = (view.mode, view.embed);
        (self.dialog, self.notice, self.plan) = (None, None, Plan::Best);
        (self.slots, self.errand) = (Rc::default(), None);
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
        if link::write_safely(self.puzzle(), &View::default()).is_none() {
            let warning = "This puzzle is too long for a link, so a reload would lose it. Share can save it as a file.";
            self.notice = Some(Notice::Remark(warning.into()));
        }
    }
}
