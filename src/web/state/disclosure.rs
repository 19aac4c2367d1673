//! The one gate before the answer.
//!
//! What the solvers have found is private to the state. The view gets it only from here, so what is
//! secret never reaches a component.

use std::rc::Rc;

use super::State;
use super::scale::Scale;
use super::solving::Solving;
use super::work::Wait;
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
        if self.hides_answer() {
            Disclosure::Question
        } else {
            Disclosure::Answer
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
