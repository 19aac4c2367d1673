//! The scene in its frame. The instant that it shows comes from the animator, frame by frame.

use std::rc::Rc;

use crate::game::Medal;
use crate::puzzle::{Puzzle, Rule, Time};
use crate::text::{Text, crossings, duration, t, total};
use crate::web::state::State;
use crate::web::state::animation::{Frame, ShownPosition};
use crate::web::state::cast::Cast;
use crate::web::state::game_status::{Ending, GameStatus};

#[derive(Clone, Debug, PartialEq)]
pub struct StageView {
    pub cast: Cast,
    pub game: Option<Rc<GameStatus>>,
    /// The rule whose people are lit.
    pub lit: Option<Rule>,
    pub gauge: Option<Gauge>,
    pub medal: Option<Medal>,
    pub is_pursued: bool,
    pub fills_screen: bool,
    pub is_moving: bool,
}

impl StageView {
    pub fn new(state: &State, game: Option<Rc<GameStatus>>) -> Self {
        let medal = match game.as_ref().and_then(|game| game.ending) {
            Some(Ending::Won(score)) => Some(score.medal()),
            _ => None,
        };
        Self {
            cast: state.editor.cast.clone(),
            game,
            lit: state.lit().and_then(|lit| lit.rule(state.puzzle())),
            gauge: Gauge::new(state),
            medal,
            is_pursued: state.is_pursued(),
            fills_screen: state.fills_screen,
            is_moving: state.editor.is_moving,
        }
    }
}

/// How much of the torch is left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gauge {
    /// Without one, the gauge counts up.
    torch: Option<Time>,
    /// While people walk, the reading changes in these steps.
    step: Time,
}

impl Gauge {
    pub fn new(state: &State) -> Option<Self> {
        let torch = state.target();
        let step = state
            .puzzle()
            .common_time()
            .unwrap_or(state.editor.sliders.scale.step);
        (torch.is_some() || state.hides_target()).then_some(Self { torch, step })
    }

    /// The share of the torch that is left, if that is what the gauge reads.
    pub fn share_left(self, frame: &Frame) -> Option<f64> {
        if frame.shown_position.is_some() {
            return None;
        }
        let torch = self.torch?;
        Some(torch.saturating_sub(frame.elapsed).share_of(torch))
    }

    pub fn reading(self, puzzle: &Puzzle, frame: &Frame) -> Text {
        let so_far = |time| t!("gauge-so-far", time = total(puzzle, time));
        match (frame.shown_position, self.torch) {
            (Some(ShownPosition::ToGo(_, time)), _) => {
                t!("gauge-to-go", time = total(puzzle, time))
            }
            (Some(ShownPosition::SoFar(_, time)), _) => so_far(time),
            (None, None) => so_far(frame.elapsed.rounded_up_to(self.step)),
            (None, Some(torch)) => self.time_left(puzzle, frame, torch),
        }
    }

    fn time_left(self, puzzle: &Puzzle, frame: &Frame, torch: Time) -> Text {
        if frame.elapsed > torch {
            return t!("gauge-would-be-out");
        }
        let mut left = torch - frame.elapsed;
        let is_walking = frame.at.share > 0.0;
        if is_walking {
            left = left.rounded_up_to(self.step).min(torch);
        }
        let time = crossings(puzzle, left).unwrap_or_else(|| duration(puzzle, left));
        t!("gauge-left", time = time)
    }
}
