//! The scene in its frame. The instant that it shows comes from the player, frame by frame.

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
        let torch = self.torch.filter(|_| frame.shown_position.is_none())?;
        Some(torch.saturating_sub(frame.elapsed).share_of(torch))
    }

    pub fn reading(self, puzzle: &Puzzle, frame: &Frame) -> Text {
        match (frame.shown_position, self.torch) {
            (Some(ShownPosition::ToGo(_, time)), _) => {
                t!("gauge-to-go", time = total(puzzle, time))
            }
            (Some(ShownPosition::SoFar(_, time)), _) => {
                t!("gauge-so-far", time = total(puzzle, time))
            }
            (None, None) => {
                t!(
                    "gauge-so-far",
                    time = total(puzzle, frame.elapsed.rounded_up_to(self.step))
                )
            }
            (None, Some(torch)) if frame.elapsed > torch => t!("gauge-would-be-out"),
            (None, Some(torch)) => {
                let mut left = torch - frame.elapsed;
                if frame.at.share > 0.0 {
                    left = left.rounded_up_to(self.step).min(torch);
                }
                let time = crossings(puzzle, left).unwrap_or_else(|| duration(puzzle, left));
                t!("gauge-left", time = time)
            }
        }
    }
}
