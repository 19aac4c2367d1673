//! The one gate before the answer.
//!
//! What the solvers have found is private to the state. The view gets it only from here, so what is
//! secret never reaches a component. Whatever leads to an answer, be it a tab, a link, an edit or
//! an undo, only sets the screen's [`Consent`].

use std::rc::Rc;

use super::State;
use super::animation::Control;
use super::dialog::{Dialog, Spoiler};
use super::editor::Scale;
use super::screen::{Consent, Screen, Watch, Why};
use super::solving::{Solving, Wait};
use crate::game::{Game, Session, Turn};
use crate::link::Mode;
use crate::puzzle::{Puzzle, Time};
use crate::solve::Plan;
use crate::timeline::Timeline;

/// How much of the answer may be shown, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Disclosure {
    /// Only what is asked.
    Question,
    /// The best total as well, but not how it is reached.
    BestTotal,
    Answer,
}

impl State {
    pub fn disclosure(&self) -> Disclosure {
        let is_shown = match &self.screen {
            Screen::Play(play) => return self.disclosure_in_game(&play.session),
            Screen::Watch(Watch { consent, .. }) | Screen::Why(Why { consent, .. }) => {
                match consent {
                    Consent::Withheld => false,
                    Consent::Assumed => self
                        .progress
                        .game(self.puzzle())
                        .is_none_or(|game| self.knows_answer(&game)),
                    Consent::Given => true,
                }
            }
        };
        if is_shown {
            Disclosure::Answer
        } else {
            Disclosure::Question
        }
    }

    fn disclosure_in_game(&self, session: &Session) -> Disclosure {
        let is_over = self.has_won(session.own()) || session.is_replay(self.puzzle());
        if self.knows_answer(session.own()) {
            Disclosure::Answer
        } else if is_over && !self.hides_target() {
            Disclosure::BestTotal
        } else {
            Disclosure::Question
        }
    }

    pub(super) fn hides_answer(&self) -> bool {
        self.disclosure() < Disclosure::Answer
    }

    /// Whether the puzzle's set keeps its answer away, as it has yet to be won.
    pub fn is_guarded(&self) -> bool {
        self.set_place().is_some_and(|it| it.set.guards_answers)
            && self
                .screen
                .play()
                .is_some_and(|it| !self.has_won(it.session.own()))
    }

    /// Shows something that gives the answer away, after a question if it would spoil the puzzle.
    pub(super) fn ask(&mut self, spoiler: Spoiler) -> Option<Control> {
        let is_solved = self
            .progress
            .game(self.puzzle())
            .is_some_and(|game| game.has_looked() || self.has_won(&game));
        let is_no_game = self.mode() == Mode::Play && !self.can_be_played();
        if self.hides_answer() && !is_solved && !is_no_game && !self.is_guarded() {
            self.route.dialog = Some(Dialog::Spoiler(spoiler));
            None
        } else {
            self.reveal(spoiler)
        }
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
            Spoiler::Schedule(moves) => self.review(&moves),
        }
    }

    pub(super) fn agree_to_look(&mut self) {
        self.screen.set_consent(Consent::Given);
        self.note_look();
    }

    /// The consent with which to come to a puzzle that the user is meant to try for themselves.
    /// If they have a game of it, its record decides.
    pub(super) fn guarded(&self, puzzle: &Puzzle) -> Consent {
        match self.progress.game(puzzle) {
            Some(_) => Consent::Assumed,
            None => Consent::Withheld,
        }
    }

    /// Whether the player has had the answer shown, or has found it.
    fn knows_answer(&self, game: &Game) -> bool {
        game.has_looked()
            || self
                .solving
                .best()
                .is_some_and(|best| game.win(best).is_some())
    }

    fn has_won(&self, game: &Game) -> bool {
        self.goal().is_some_and(|goal| game.win(goal).is_some())
    }

    /// The time within which a game is won.
    pub(super) fn goal(&self) -> Option<Time> {
        if self.hides_target() {
            self.solving.best()
        } else {
            self.solving.torch()
        }
    }

    pub fn hides_target(&self) -> bool {
        self.screen.play().is_some_and(|play| play.hides_target)
    }

    /// How long the torch lasts, unless the player is asked how quickly it can be done.
    pub fn target(&self) -> Option<Time> {
        self.solving.torch().filter(|_| !self.hides_target())
    }

    pub fn best_total(&self) -> Option<Time> {
        self.solving
            .best()
            .filter(|_| self.disclosure() >= Disclosure::BestTotal)
    }

    /// All that has been found so far, if it may be shown.
    pub fn answer(&self) -> Option<&Solving> {
        (self.disclosure() == Disclosure::Answer).then_some(&self.solving)
    }

    /// The obvious plan, if the torch dies on it. Otherwise it would be an answer.
    pub fn failing_plan(&self) -> Option<&Rc<Timeline>> {
        let obvious = self.solving.timeline(Plan::Obvious)?;
        (obvious.total() > self.target()?).then_some(obvious)
    }

    /// `None` until the plans that it must reach past are known.
    pub fn torch_scale(&self) -> Option<Scale> {
        self.solving.verdict()?;
        Some(self.editor.sliders.for_torch(self.solving.longest()))
    }

    pub fn wait(&self) -> Option<Wait> {
        self.solving.wait()
    }
}
