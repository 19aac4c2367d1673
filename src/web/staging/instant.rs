//! Works out the still for an instant.

use super::crossing::StagedCrossing;
use super::still::NIGHT;
use super::{Actor, Journey, Mood, Staging, Still};
use crate::schedule::{Banks, goes_over};
use crate::timeline::{first_holder, holder_among};
use crate::web::layout::{mix, swing};
use crate::web::state::animation::{Animation, Beat, Frame, Playhead};

/// People shiver once no more than this share of the torch is left.
const LOW_FUEL: f64 = 0.25;
const PURSUERS: usize = 3;

impl Staging {
    pub fn still(&self, frame: &Frame) -> Still {
        // A position that is picked on the map is shown in place of the film.
        let animation = match frame.shown_position {
            Some(_) => None,
            None => frame.animation.as_ref(),
        };
        let mut still = self.before_anyone_moves(frame, animation);
        if let Some(animation) = animation {
            burn_torch(&mut still, frame.elapsed.share_of(animation.torch));
            self.move_party(&mut still, animation, frame.playhead);
        }
        if self.is_pursued {
            let burnt = 1.0 - still.fuel;
            still.pursuers = (0..PURSUERS)
                .map(|rank| self.pursuer(rank, burnt))
                .collect();
        }
        still.watch_the_torch();
        if !self.cast.puzzle.is_one_way() {
            self.show_journeys(&mut still);
        }
        if animation.is_some()
            && let Some((finale, share)) = frame.finale
        {
            self.finish(&mut still, finale, share);
        }
        still
    }

    /// Everyone where they stand before the frame's crossing.
    fn before_anyone_moves(&self, frame: &Frame, animation: Option<&Animation>) -> Still {
        let puzzle = &self.cast.puzzle;
        if self.cast.is_crowd() {
            self.crowd_at_rest(animation, frame.playhead)
        } else if let Some(shown) = frame.shown_position {
            let position = shown.position();
            let holder = holder_among(puzzle, position.with_torch(puzzle.people()).people());
            self.at_rest(&|role| !position.near().contains(role as u32), holder)
        } else if let Some(Animation { timeline, .. }) = animation {
            let banks = timeline.banks_after(frame.playhead.crossing);
            let holder = timeline.holder_after(frame.playhead.crossing);
            self.at_rest(&|role| banks.is_far(role), holder)
        } else {
            let banks = Banks::start(puzzle);
            self.at_rest(&|role| banks.is_far(role), first_holder(puzzle))
        }
    }

    /// Everyone in their place, facing the middle of the scene.
    pub(super) fn at_rest(&self, is_across: &dyn Fn(usize) -> bool, holder: Option<u32>) -> Still {
        let roles = 0..self.costumes.len();
        Still {
            actors: roles
                .map(|role| self.waiting(role, is_across(role)))
                .collect(),
            pursuers: Vec::new(),
            counts: Vec::new(),
            holder: holder.map(|holder| holder as usize),
            passing: None,
            fuel: 1.0,
            flame: 1.0,
            darkness: NIGHT,
            spotlight: None,
            sag: 0.0,
            fireworks: None,
        }
    }

    pub(super) fn waiting(&self, role: usize, is_across: bool) -> Actor {
        let at = self.layout.bank(is_across).places[role].at;
        Actor {
            role,
            is_across,
            at,
            size: self.layout.size_at(at),
            faces_right: at.x < 0.0,
            ..Actor::default()
        }
    }

    pub(super) fn is_in_place(&self, actor: &Actor) -> bool {
        actor.at == self.layout.bank(actor.is_across).places[actor.role].at
    }

    fn move_party(&self, still: &mut Still, animation: &Animation, playhead: Playhead) {
        let index = playhead.crossing;
        let is_crossing = index < animation.timeline.len() && !playhead.is_between_crossings();
        if is_crossing && let Some(holder) = still.holder {
            let people = animation.timeline.schedule().crossing(index);
            let seconds = animation.seconds(index, Beat::Walk);
            let crossing = StagedCrossing::new(self, holder, people, goes_over(index), seconds);
            crossing.stage(still, playhead.beat, playhead.share);
        }
    }

    /// Those who wait face the way that they must go, and those who are home turn from the bridge,
    /// unless they hold the torch.
    fn show_journeys(&self, still: &mut Still) {
        let journeys = self.cast.puzzle.journeys();
        for actor in &mut still.actors {
            if !self.is_in_place(actor) {
                continue;
            }
            let is_home = journeys.is_home(actor.role as u32, actor.is_across);
            if is_home {
                actor.journey = Some(Journey::Done);
                actor.mood = Mood::Content;
            } else {
                actor.journey = Some(Journey::Ahead);
            }
            if actor.stride.is_none() && still.passing.is_none() {
                let turns_from_bridge = is_home && still.holder != Some(actor.role);
                actor.faces_right = actor.is_across == turns_from_bridge;
            }
        }
    }

    /// One of the pursuers, once this share of the torch has burnt. Rank 0 leads.
    fn pursuer(&self, rank: usize, burnt: f64) -> Actor {
        let layout = &self.layout;
        let behind = 0.17 * rank as f64;
        let share = mix(0.34 - behind, 1.0 - behind, burnt);
        let step = swing(burnt * 9.0 + behind * 2.0);
        Actor {
            role: rank,
            at: layout.pursuit(share),
            lean: 7.0 + 5.0 * step,
            size: layout.size * mix(0.55, 0.9, share),
            faces_right: layout.pursuit(1.0).x > layout.pursuit(0.0).x,
            stride: Some(0.6 * step),
            mood: Mood::Dismayed,
            ..Actor::default()
        }
    }
}

fn burn_torch(still: &mut Still, burnt: f64) {
    still.fuel = 1.0 - burnt;
    still.flame = mix(0.62, 1.0, still.fuel);
    if still.fuel <= LOW_FUEL {
        for actor in &mut still.actors {
            actor.mood = Mood::Shivering;
        }
    }
}
