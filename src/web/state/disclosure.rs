//! The one gate before the answer.
//!
//! What the solvers have found is private to the state. The view gets it only from here, so what is
//! secret never reaches a component. Whatever leads to an answer, be it a tab, a link, an edit or
//! an undo, only sets the screen's [`Consent`].

use std::rc::Rc;

use super::State;
use super::editor::Scale;
use super::screen::{Consent, Screen, Watch, Why};
use super::solving::{Solving, Wait};
use crate::game::{Game, Session};
use crate::puzzle::Time;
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
        match &self.screen {
            Screen::Play(play) => self.disclosure_in_game(&play.session),
            Screen::Watch(Watch { consent, .. }) | Screen::Why(Why { consent, .. }) => {
                if self.is_enough(*consent) {
                    Disclosure::Answer
                } else {
                    Disclosure::Question
                }
            }
        }
    }

    /// Whether a consent is enough to show the answer.
    fn is_enough(&self, consent: Consent) -> bool {
        match consent {
            Consent::Withheld => false,
            Consent::Assumed => {
                let game = self.progress.game(self.puzzle());
                game.is_none_or(|game| self.knows_answer(&game))
            }
            Consent::Given => true,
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
        let Some(play) = self.screen.play() else {
            return false;
        };
        let set_guards_answers = self
            .set_place()
            .is_some_and(|place| place.set.guards_answers);
        set_guards_answers && !self.has_won(play.session.own())
    }

    /// Whether the player has had the answer shown, or has found it.
    fn knows_answer(&self, game: &Game) -> bool {
        let best = self.solving.best();
        game.has_looked() || best.is_some_and(|best| game.win(best).is_some())
    }

    pub(super) fn has_won(&self, game: &Game) -> bool {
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

    /// Whether the player is asked how quickly it can be done, and so is given no torch.
    pub fn hides_target(&self) -> bool {
        self.screen.play().is_some_and(|play| play.hides_target)
    }

    /// How long the torch lasts, unless the player is asked how quickly it can be done.
    pub fn target(&self) -> Option<Time> {
        if self.hides_target() {
            None
        } else {
            self.solving.torch()
        }
    }

    /// `None` until it is known and may be shown.
    pub fn best_total(&self) -> Option<Time> {
        match self.disclosure() {
            Disclosure::Question => None,
            Disclosure::BestTotal | Disclosure::Answer => self.solving.best(),
        }
    }

    /// All that has been found so far, if it may be shown.
    pub fn answer(&self) -> Option<&Solving> {
        (self.disclosure() == Disclosure::Answer).then_some(&self.solving)
    }

    /// The obvious plan, if the torch dies on it. One that fits the torch would be an answer.
    pub fn failing_plan(&self) -> Option<&Rc<Timeline>> {
        let obvious = self.solving.timeline(Plan::Obvious)?;
        (obvious.total() > self.target()?).then_some(obvious)
    }

    /// The scale of the torch's slider. `None` until the plans that it must reach past are known.
    pub fn torch_scale(&self) -> Option<Scale> {
        self.solving.verdict()?;
        Some(self.editor.sliders.for_torch(self.solving.longest()))
    }

    /// How the solvers' job stands. `None` once all is known.
    pub fn wait(&self) -> Option<Wait> {
        self.solving.wait()
    }
}
