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
        let exists = |plan: &Plan| self.answer.is_none() || self.timeline(*plan).is_some();
        let picked = self.picked.filter(exists);
        // Where not everyone gets across, Watch shows those who can.
        let shows_most = self.mode == Mode::Watch && self.timeline(Plan::Most).is_some();
        let usual = if shows_most { Plan::Most } else { Plan::Best };
        (self.picked, self.plan) = (picked, picked.unwrap_or(usual));
        self.playback.load(if self.mode == Mode::Play { self.game_reel() } else { self.reel() });
    }

    fn reel(&self) -> Option<Reel> {
        let timeline = self.timeline(self.plan)?.clone();
        let clock = Clock::for_plans(self.timeline(Plan::Best).unwrap_or(&timeline));
        // A round that is asked for is shown, even if the torch would not last until then.
        let torch = self.torch().max(self.focus.round.and(self.best())).unwrap_or(timeline.total());
        Some(Reel { timeline, torch, clock })
    }

    pub(super) fn choose(&mut self, schedule: Schedule) {
        self.picked = Some(Plan::Chosen);
        self.chosen = Some(Shared::new(Timeline::new(self.puzzle(), schedule)));
    }
}
