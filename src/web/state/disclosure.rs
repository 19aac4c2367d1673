//! The one gate before the answer.
//!
//! What the solvers have found is private to the state. The view gets it only from here, so what is
//! secret never reaches a component.

use std::rc::Rc;

use super::State;
use super::scale::Scale;
use super::solving::Solving;
use super::work::Wait;
use crate::game::Game;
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
        if self.route.landing.is_posed() {
            return Disclosure::Question;
        }
        let game = self.session.own();
        if !self.is_playing() || self.knows_answer(game) {
            Disclosure::Answer
        } else if !self.hides_target()
            && (self.has_won(game) || self.session.is_replay(self.puzzle()))
        {
            Disclosure::BestTotal
        } else {
            Disclosure::Question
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

    pub fn hides_target(&self) -> bool {
        self.route.hides_target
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
