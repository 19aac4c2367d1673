//! Requests to see the answer: the question that comes first, and the look that goes on the record.

use crate::game::Turn;
use crate::link::Mode;
use crate::puzzle::Puzzle;
use crate::schedule::{Schedule, replay};
use crate::web::state::State;
use crate::web::state::animation::Control;
use crate::web::state::dialog::{Dialog, Spoiler};
use crate::web::state::screen::Consent;

impl State {
    /// Shows something that gives the answer away, after a question if it would spoil the puzzle.
    pub(super) fn ask(&mut self, spoiler: Spoiler) -> Option<Control> {
        // A set that guards its answers refuses outright, so there is nothing to ask.
        if self.would_answer_spoil() && !self.is_guarded() {
            self.route.dialog = Some(Dialog::Spoiler(spoiler));
            None
        } else {
            self.reveal(spoiler)
        }
    }

    fn would_answer_spoil(&self) -> bool {
        let game = self.progress.game(self.puzzle());
        let has_looked_or_won = game.is_some_and(|game| game.has_looked() || self.has_won(&game));
        let is_no_game = self.mode() == Mode::Play && !self.can_be_played();
        self.hides_answer() && !has_looked_or_won && !is_no_game
    }

    /// The user has agreed to see something that gives the answer away.
    pub(super) fn reveal(&mut self, spoiler: Spoiler) -> Option<Control> {
        if self.is_guarded() {
            self.route.dialog = Some(Dialog::Guarded);
            return None;
        }
        self.route.dialog = None;
        if self.hides_answer() {
            self.agree_to_look();
        }
        match spoiler {
            Spoiler::Mode(mode) => Some(self.switch_to(mode)),
            Spoiler::GiveUp => self.take_turn(Turn::GiveUp),
            Spoiler::Key(pack) => {
                self.route.dialog = Some(Dialog::Worksheets(pack));
                None
            }
            Spoiler::Review => {
                self.session_mut()?.wants_review = true;
                None
            }
            Spoiler::Schedule(moves) => self.review_schedule(&moves),
        }
    }

    /// Shows a schedule that was written elsewhere, with its grades.
    fn review_schedule(&mut self, moves: &Schedule) -> Option<Control> {
        if !self.can_be_played() || replay(self.puzzle(), moves).is_err() {
            return None;
        }
        if self.mode() != Mode::Play {
            self.switch_to(Mode::Play);
        }
        self.session_mut()?.review(moves);
        Some(self.opening_cue())
    }

    pub(super) fn agree_to_look(&mut self) {
        self.screen.set_consent(Consent::Given);
        self.note_look();
    }

    /// Puts a look at the present puzzle's answer on the record.
    pub(super) fn note_look(&mut self) {
        let puzzle = self.puzzle().clone();
        match self.session_mut() {
            Some(session) => {
                session.look(&puzzle);
                self.save_game();
            }
            None => self.progress.note_look(&puzzle),
        }
    }

    /// The consent with which to come to a puzzle that the user is meant to try for themselves.
    /// If they have a game of it, its record decides.
    pub(super) fn consent_to_pose(&self, puzzle: &Puzzle) -> Consent {
        match self.progress.game(puzzle) {
            Some(_) => Consent::Assumed,
            None => Consent::Withheld,
        }
    }
}
