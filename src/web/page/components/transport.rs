//! The controls of playback, over the timeline.

use yew::prelude::*;

use super::Dispatch;
use super::timeline::timeline;
use crate::format::link::Mode;
use crate::web::drawing::memo::{Part, memo};
use crate::web::drawing::parts::{Button, boxed, group};
use crate::web::page::state::{Action, Cue, State};

const SPEEDS: [(f64, &str); 4] = [(0.5, "½×"), (1.0, "1×"), (2.0, "2×"), (4.0, "4×")];

const CROWD_SPEEDS: [(f64, &str); 4] =
    [(1.0, "1×"), (4.0, "4×"), (100.0, "100×"), (10_000.0, "10⁴×")];

pub fn transport(state: &State, dispatch: &Dispatch) -> Html {
    let buttons = memo(Buttons {
        is_running: state.playback.is_running(),
        can_play: state.playback.reel.is_some(),
        speed: state.playback.speed,
        is_crowd: state.cast.is_crowd(),
        dispatch: dispatch.clone(),
    });
    boxed(
        "div",
        "controls",
        [
            buttons,
            if state.mode == Mode::Watch { timeline(state, dispatch) } else { Html::default() },
        ],
    )
}

#[derive(PartialEq)]
struct Buttons {
    is_running: bool,
    can_play: bool,
    speed: f64,
    is_crowd: bool,
    dispatch: Dispatch,
}

impl Part for Buttons {
    fn view(&self) -> Html {
        let cued = |button: Button, cue| {
            button.enabled(self.can_play).view(self.dispatch.on(Action::Cue(cue)))
        };
        let (symbol, label) =
            if self.is_running { ("pause", "Pause animation") } else { ("play", "Play animation") };
        let steps = vec![
            cued(Button::symbol("start", "To the start"), Cue::Before(0)),
            cued(Button::symbol("back", "Step back"), Cue::Back),
            cued(Button::symbol(symbol, label).class("symbol primary"), Cue::Toggle),
            cued(Button::symbol("forward", "Step forward"), Cue::Forward),
            cued(Button::symbol("end", "To the end"), Cue::Before(usize::MAX)),
        ];
        let speeds = if self.is_crowd { CROWD_SPEEDS } else { SPEEDS }.map(|(speed, label)| {
            cued(Button::new(label).pressed((speed - self.speed).abs() < 0.1), Cue::Speed(speed))
        });
        boxed(
            "div",
            "transport",
            [group("row", "Playback", steps), group("switch small", "Speed", speeds.into())],
        )
    }
}
