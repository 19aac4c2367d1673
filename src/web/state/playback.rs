//! Which schedule the scene plays, and at what pace. Only the animator knows how far it has come.

use std::rc::Rc;

use super::State;
use super::animation::{Animation, Clock, Control, Finale, ShownPosition};
use crate::explain::rounds;
use crate::game::{Game, Standing};
use crate::solve::Plan;
use crate::timeline::Timeline;

/// Seconds that the slowest person's crossing is on screen in a game.
const SLOWEST_WALK: f64 = 1.4;
/// The fewest seconds of walking in the best plan, when the answer is shown.
const ANSWER_SECONDS: f64 = 12.0;
/// The fewest seconds of walking in the best plan, when the puzzle is only posed. It is the obvious
/// plan that plays then, by the same clock.
const POSED_SECONDS: f64 = 6.0;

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
    /// Plays one round of the best schedule.
    Round(usize),
    /// Shows a position in place of the animation.
    Show(ShownPosition),
    Move(Control),
}

impl Playback {
    /// Leaves any round or position that was on show by itself.
    pub fn show_whole_plan(&mut self) {
        self.round = None;
        self.shown_position = None;
    }

    /// Returns what the animator must do.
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
        if plan != Plan::Chosen {
            return solving.timeline(plan);
        }
        let chosen = self.screen.playback()?.chosen.as_ref()?;
        chosen.is_for(self.puzzle()).then_some(chosen)
    }

    /// The plan that is playing, once the answer is shown.
    pub fn plan(&self) -> Plan {
        match self.screen.playback() {
            Some(playback) if self.timeline(playback.picked).is_some() => playback.picked,
            _ => Plan::Best,
        }
    }

    pub fn shown_position(&self) -> Option<ShownPosition> {
        self.screen.playback()?.shown_position
    }

    /// What the scene plays: a game's moves, or a plan.
    pub fn animation(&self) -> Option<Animation> {
        match self.screen.play() {
            Some(play) if self.can_be_played() => self.game_animation(play.session.shown()),
            Some(_) => None,
            None => self.plan_animation(),
        }
    }

    fn game_animation(&self, game: &Game) -> Option<Animation> {
        let puzzle = self.puzzle();
        let torch = self.solving.board(self.hides_target()).torch;
        let clock = Clock {
            time: *puzzle.times().iter().max()?,
            seconds: SLOWEST_WALK,
        };
        let timeline = Timeline::new(puzzle, game.schedule());
        let mut animation = Animation::new(timeline.into(), torch, clock);
        // A game is also lost when the torch ends just as a crossing does.
        if game.standing(puzzle, torch) == Standing::Lost {
            animation.finale = Some(Finale::Darkness);
        }
        Some(animation)
    }

    fn plan_animation(&self) -> Option<Animation> {
        let (timeline, fewest_seconds) = if self.hides_answer() {
            (self.failing_plan()?, POSED_SECONDS)
        } else {
            (self.timeline(self.plan())?, ANSWER_SECONDS)
        };
        // All of a puzzle's plans share one clock, so that a slower one is seen to be slower.
        let pace_setter = self.solving.timeline(Plan::Best).unwrap_or(timeline);
        let clock = Clock {
            time: pace_setter.total(),
            seconds: (pace_setter.len() as f64).max(fewest_seconds),
        };
        let mut torch = self.solving.torch();
        // A round that is asked for is shown, even if the torch would not last until then.
        if self.screen.playback()?.round.is_some() {
            torch = torch.max(self.solving.best());
        }
        Some(Animation::new(
            timeline.clone(),
            torch.unwrap_or(timeline.total()),
            clock,
        ))
    }
}
