//! Opening another puzzle: from the address, a list or the course.

use std::rc::Rc;

use super::{Notice, Play, State};
use crate::format::link::{self, Link, View};
use crate::game::Game;
use crate::puzzle::Puzzle;
use crate::web::drawing::cast::Cast;
use crate::words::printable;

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
                let link = address.strip_prefix(&*self.site).unwrap_or(address);
                self.notice = Some(Notice::RefusedLink(message, printable(link)));
            }
        }
    }

    pub(super) fn open(&mut self, puzzle: Puzzle, view: View) {
        if puzzle != *self.puzzle() {
            let step = self.step(false);
            Rc::make_mut(&mut self.history).record(step, None);
        }
        (self.typing, self.refusal, self.is_sliding, self.motion) = (None, None, false, 0);
        (self.mode, self.is_embedded) = (view.mode, view.embed);
        (self.dialog, self.notice, self.picked) = (None, None, None);
        (self.slots, self.errand) = (Rc::default(), None);
        (self.play, self.on_sliders) = (Play::default(), Rc::default());
        self.playback.speed = 1.0;
        self.set_cast(if puzzle == *self.puzzle() { self.cast.clone() } else { Cast::new(puzzle) });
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
            let warning = "This puzzle is too long for a link, so it is kept in this browser only. Share can save it as a file.";
            self.notice = Some(Notice::Remark(warning.into()));
        }
    }
}
