//! Which schedule the scene plays. How far it has come is the `Player`'s to know.

use std::rc::Rc;

use super::State;
use super::game_view::GameView;
use super::player::{Animation, Clock, Spot};
use crate::format::link::Mode;
use crate::solve::Plan;
use crate::timeline::Timeline;

/// Seconds that the slowest person's crossing is on screen in a game.
const SLOWEST_WALK: f64 = 1.8;

#[derive(Clone, Debug, Default)]
pub struct Playback {
    /// The plan that the user asked for.
    pub picked: Plan,
    /// The timeline of [`Plan::Chosen`]. It counts only while the puzzle is the one that it is for.
    pub chosen: Option<Rc<Timeline>>,
    /// The round of the best schedule that was asked for.
    pub round: Option<usize>,
    /// A position on the map, which the scene shows instead of the animation.
    pub spot: Option<Spot>,
    pub is_running: bool,
}

impl State {
    pub fn timeline(&self, plan: Plan) -> Option<&Rc<Timeline>> {
        match plan {
            Plan::Chosen => self
                .playback
                .chosen
                .as_ref()
                .filter(|chosen| chosen.is_for(self.puzzle())),
            _ => self.solving.timeline(plan),
        }
    }

    /// The plan that is playing.
    pub fn plan(&self) -> Plan {
        match self.playback.picked {
            _ if self.route.landing.is_posed() => Plan::Obvious,
            plan if self.timeline(plan).is_some() => plan,
            _ => Plan::Best,
        }
    }

    pub fn animation(&self) -> Option<Animation> {
        if self.route.mode == Mode::Play {
            let game = GameView::of(self)?;
            let clock = Clock {
                time: *self.puzzle().times().iter().max()?,
                seconds: SLOWEST_WALK,
            };
            return Some(Animation {
                timeline: game.timeline,
                torch: game.torch,
                clock,
            });
        }
        let (timeline, is_posed) = (
            self.timeline(self.plan())?.clone(),
            self.route.landing.is_posed(),
        );
        if is_posed && Some(timeline.total()) <= self.solving.torch() {
            return None; // The obvious plan would be an answer.
        }
        // All of a puzzle's plans share one clock, so that a slower one is seen to be slower.
        let pace_setter = self.timeline(Plan::Best).unwrap_or(&timeline);
        let seconds = (pace_setter.len() as f64 * 1.3).max(if is_posed { 7.0 } else { 12.0 });
        let clock = Clock {
            time: pace_setter.total(),
            seconds,
        };
        // A round that is asked for is shown, even if the torch would not last until then.
        let torch = self
            .solving
            .torch()
            .max(self.playback.round.and(self.solving.best()));
        Some(Animation {
            torch: torch.unwrap_or(timeline.total()),
            timeline,
            clock,
        })
    }
}
