//! Which schedule the scene plays. How far it has come is the `Player`'s to know.

use std::rc::Rc;

use super::State;
use super::animation::{Animation, Clock, Control, Finale, ShownPosition};
use crate::explain::rounds;
use crate::game::Standing;
use crate::solve::Plan;
use crate::timeline::Timeline;

/// Seconds that the slowest person's crossing is on screen in a game.
const SLOWEST_WALK: f64 = 1.4;

#[derive(Clone, Debug, Default)]
pub struct Playback {
    /// The plan that the user asked for.
    pub picked: Plan,
    /// The timeline of [`Plan::Chosen`]. It counts only while the puzzle is the one that it is for.
    pub chosen: Option<Rc<Timeline>>,
    /// The round of the best schedule that was asked for.
    pub round: Option<usize>,
    /// A position on the map, which the scene shows instead of the animation.
    pub shown_position: Option<ShownPosition>,
}

#[derive(Clone, Debug)]
pub enum PlaybackAction {
    Plan(Plan),
    /// A schedule from the list of all that fit.
    Choose(Rc<Timeline>),
    Round(usize),
    Show(ShownPosition),
    Move(Control),
}

impl Playback {
    /// The result is what the player must do.
    pub fn apply(&mut self, action: PlaybackAction) -> Control {
        self.shown_position = None;
        match action {
            PlaybackAction::Plan(plan) => {
                self.picked = plan;
                self.round = None;
                Control::PLAY_ALL
            }
            PlaybackAction::Choose(timeline) => {
                self.chosen = Some(timeline);
                self.apply(PlaybackAction::Plan(Plan::Chosen))
            }
            PlaybackAction::Round(round) => {
                self.picked = Plan::Best;
                self.round = Some(round);
                Control::Play(round * rounds::CROSSINGS, (round + 1) * rounds::CROSSINGS)
            }
            PlaybackAction::Show(shown_position) => {
                self.shown_position = Some(shown_position);
                Control::Start
            }
            PlaybackAction::Move(control) => control,
        }
    }
}

impl State {
    /// `None` for any plan while the answer is hidden.
    pub fn timeline(&self, plan: Plan) -> Option<&Rc<Timeline>> {
        let solving = self.answer()?;
        match plan {
            Plan::Chosen => self
                .screen
                .playback()?
                .chosen
                .as_ref()
                .filter(|chosen| chosen.is_for(self.puzzle())),
            _ => solving.timeline(plan),
        }
    }

    /// The plan that is playing, once the answer is shown.
    pub fn plan(&self) -> Plan {
        let picked = self.screen.playback().map(|playback| playback.picked);
        picked
            .filter(|&plan| self.timeline(plan).is_some())
            .unwrap_or(Plan::Best)
    }

    pub fn shown_position(&self) -> Option<ShownPosition> {
        self.screen.playback()?.shown_position
    }

    pub fn animation(&self) -> Option<Animation> {
        if let Some(play) = self.screen.play() {
            let game = self.can_be_played().then(|| play.session.shown())?;
            let torch = self.solving.board(self.hides_target()).torch;
            let clock = Clock {
                time: *self.puzzle().times().iter().max()?,
                seconds: SLOWEST_WALK,
            };
            let timeline = Timeline::new(self.puzzle(), game.schedule());
            let mut animation = Animation::new(timeline.into(), torch, clock);
            // A game is also lost when the torch ends just as a crossing does.
            if game.standing(self.puzzle(), torch) == Standing::Lost {
                animation.finale = Some(Finale::Darkness);
            }
            return Some(animation);
        }
        let is_posed = self.answer().is_none();
        let timeline = if is_posed {
            self.failing_plan()
        } else {
            self.timeline(self.plan())
        }?
        .clone();
        // All of a puzzle's plans share one clock, so that a slower one is seen to be slower.
        let pace_setter = self.solving.timeline(Plan::Best).unwrap_or(&timeline);
        let seconds = (pace_setter.len() as f64).max(if is_posed { 6.0 } else { 12.0 });
        let clock = Clock {
            time: pace_setter.total(),
            seconds,
        };
        // A round that is asked for is shown, even if the torch would not last until then.
        let torch = self
            .solving
            .torch()
            .max(self.screen.playback()?.round.and(self.solving.best()));
        let torch = torch.unwrap_or(timeline.total());
        Some(Animation::new(timeline, torch, clock))
    }
}
