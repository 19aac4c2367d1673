//! Choosing what the scene plays.

use super::{Clock, Cue, Plan, Reel, State};
use crate::format::link::Mode;
use crate::schedule::Schedule;
use crate::timeline::Timeline;
use crate::web::protocol::Focus;
use crate::web::shared::Shared;

impl State {
    pub(super) fn start_playback(&mut self) {
        (self.focus, self.spot) = (Focus::default(), None);
        self.follow_game();
        self.playback.cue(match self.mode {
            Mode::Watch => Cue::ALL_THROUGH,
            Mode::Play => Cue::Before(usize::MAX),
            Mode::Why => Cue::Before(0),
        });
    }

    pub(super) fn load_reel(&mut self) {
        if self.answer.is_some() && self.timeline(self.plan).is_none() {
            self.plan = Plan::Best;
        }
        self.playback.load(if self.mode == Mode::Play { self.game_reel() } else { self.reel() });
    }

    fn reel(&self) -> Option<Reel> {
        let clock = Clock::for_plans(self.timeline(Plan::Best)?);
        // A round that is asked for is shown, even if the torch would not last until then.
        let torch = self.torch().max(self.focus.round.and(self.best()))?;
        Some(Reel { timeline: self.timeline(self.plan)?.clone(), torch, clock })
    }
    pub(super) fn choose(&mut self, schedule: Schedule) {
        (self.plan, self.chosen) =
            (Plan::Chosen, Some(Shared::new(Timeline::new(self.puzzle(), schedule))));
    }
}
