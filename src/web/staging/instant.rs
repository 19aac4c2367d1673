//! Works out the still for an instant, and where its torch and its labels go.

use super::crossing::StagedCrossing;
use super::{Actor, Arms, Journey, Label, Mood, PlacedLabel, Staging, Still};
use crate::schedule::{Banks, goes_over};
use crate::timeline::{first_holder, holder_among};
use crate::web::layout::{LabelBox, Point, keep_apart, mix, swing};
use crate::web::state::animation::{Animation, Beat, Frame};

/// People shiver once no more than this share of the torch is left.
const LOW_FUEL: f64 = 0.25;
/// How dark it is outside the torch's pool.
pub(super) const NIGHT: f64 = 0.46;
const PURSUERS: usize = 3;

impl Staging {
    pub fn still(&self, frame: &Frame) -> Still {
        let puzzle = &self.cast.puzzle;
        let animation = frame
            .animation
            .as_ref()
            .filter(|_| frame.shown_position.is_none());
        let mut still = if self.cast.is_crowd() {
            self.crowd_at_rest(animation, frame.playhead)
        } else if let Some(shown_position) = frame.shown_position {
            let with_torch = shown_position.position().with_torch(puzzle.people());
            let holder = holder_among(puzzle, with_torch.people());
            let near = shown_position.position().near();
            self.at_rest(&|role| !near.contains(role as u32), holder)
        } else if let Some(Animation { timeline, .. }) = animation {
            let banks = timeline.banks_after(frame.playhead.crossing);
            let holder = timeline.holder_after(frame.playhead.crossing);
            self.at_rest(&|role| banks.is_far(role), holder)
        } else {
            let banks = Banks::start(puzzle);
            self.at_rest(&|role| banks.is_far(role), first_holder(puzzle))
        };
        if let Some(animation) = animation {
            self.play(&mut still, animation, frame);
        }
        self.pursue(&mut still);
        still.watch_the_torch();
        if !puzzle.is_one_way() {
            self.show_journeys(&mut still);
        }
        if let Some((finale, share)) = frame.finale.filter(|_| animation.is_some()) {
            self.finish(&mut still, finale, share);
        }
        still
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
            holder: holder.map(|it| it as usize),
            taker: None,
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

    fn play(&self, still: &mut Still, animation: &Animation, frame: &Frame) {
        let playhead = frame.playhead;
        still.fuel = 1.0 - frame.elapsed.share_of(animation.torch);
        still.flame = mix(0.62, 1.0, still.fuel);
        if still.fuel <= LOW_FUEL {
            for actor in &mut still.actors {
                actor.mood = Mood::Shivering;
            }
        }
        if playhead.crossing < animation.timeline.len()
            && !playhead.is_between_crossings()
            && let Some(holder) = still.holder
        {
            let people = animation.timeline.schedule().crossing(playhead.crossing);
            let seconds = animation.seconds(playhead.crossing, Beat::Walk);
            let is_over = goes_over(playhead.crossing);
            StagedCrossing::new(self, holder, people, is_over, seconds).stage(
                still,
                playhead.beat,
                playhead.share,
            );
        }
    }

    /// Those who wait face the way that they must go, and those who are home turn from the bridge.
    fn show_journeys(&self, still: &mut Still) {
        let journeys = self.cast.puzzle.journeys();
        let is_in_place =
            |actor: &&mut Actor| actor.at == self.waiting(actor.role, actor.is_across).at;
        for actor in still.actors.iter_mut().filter(is_in_place) {
            let is_home = journeys.is_home(actor.role as u32, actor.is_across);
            let has_torch = still.holder == Some(actor.role);
            actor.journey = Some(if is_home {
                Journey::Done
            } else {
                Journey::Ahead
            });
            if actor.stride.is_none() && still.taker.is_none() {
                actor.faces_right = actor.is_across == (is_home && !has_torch);
            }
            if is_home {
                actor.mood = Mood::Content;
            }
        }
    }

    fn pursue(&self, still: &mut Still) {
        let burnt = 1.0 - still.fuel;
        let pursuer = |rank: usize| {
            let behind = 0.17 * rank as f64;
            let share = mix(0.34 - behind, 1.0 - behind, burnt);
            let at = self.layout.pursuit(share);
            let step = swing(burnt * 9.0 + behind * 2.0);
            Actor {
                role: rank,
                at,
                lean: 7.0 + 5.0 * step,
                size: self.layout.size * mix(0.55, 0.9, share),
                faces_right: self.layout.pursuit(1.0).x > self.layout.pursuit(0.0).x,
                stride: Some(0.6 * step),
                mood: Mood::Dismayed,
                ..Actor::default()
            }
        };
        if self.is_pursued {
            still.pursuers = (0..PURSUERS).map(pursuer).collect();
        }
    }

    /// The foot of the flame.
    pub fn torch(&self, still: &Still) -> Point {
        let in_hand = |actor: &Actor| {
            let size = actor.size * self.costumes[actor.role].stature();
            let hand = match actor.arms {
                Arms::Up => Point::new(19.0, -55.0),
                _ => Point::new(20.0, -31.0),
            };
            // For so slight a lean, an arc is as good as straight.
            let lean = actor.lean.to_radians();
            let ahead = (hand.x - hand.y * lean) * size * actor.facing();
            let feet = actor.feet();
            feet.shifted(ahead, (hand.y + hand.x * lean) * size - 13.0 * actor.size)
        };
        let Some(holder) = still.holder else {
            // It stands in the ground, at the end of the bridge.
            let size = self.layout.size;
            return self
                .layout
                .near
                .bridge_end
                .shifted(-14.0 * size, -20.0 * size);
        };
        let held = in_hand(&still.actors[holder]);
        match still.taker {
            Some((taker, share)) => held.toward(in_hand(&still.actors[taker]), share),
            None => held,
        }
    }

    /// Where each label goes. Those of people who have left their places give way to the others.
    pub fn placed_labels(&self, still: &Still) -> Vec<PlacedLabel> {
        let mut labels = Vec::new();
        for is_in_place in [true, false] {
            for actor in &still.actors {
                let label = &self.labels[actor.role];
                if self.is_in_place(actor) == is_in_place && !label.lines.is_empty() {
                    labels.push(PlacedLabel::new(label.clone(), actor.at, Some(actor.role)));
                }
            }
        }
        for &(at, count) in &still.counts {
            labels.push(PlacedLabel::new(Label::count(count).into(), at, None));
        }
        let mut boxes: Vec<LabelBox> = labels.iter().map(|label| label.bounds).collect();
        keep_apart(&mut boxes, &self.layout);
        for (label, bounds) in labels.iter_mut().zip(boxes) {
            label.bounds = bounds;
        }
        labels
    }

    fn is_in_place(&self, actor: &Actor) -> bool {
        actor.at == self.layout.bank(actor.is_across).places[actor.role].at
    }
}
