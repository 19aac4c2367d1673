//! How much of the torch is left.

use yew::prelude::*;

use crate::text::{crossings, duration, t, total};
use crate::web::components::common::{Icon, percent};
use crate::web::state::State;
use crate::web::state::player::{Frame, Spot};

pub fn gauge(state: &State, frame: &Frame) -> Html {
    let Some(torch) = state.solving.torch() else {
        return Html::default();
    };
    let (puzzle, hides_torch) = (
        state.puzzle(),
        state.is_playing() && state.route.hides_target,
    );
    // While people walk, the reading counts down in these steps.
    let step = || {
        puzzle
            .common_time()
            .unwrap_or(state.editor.sliders.scale.step)
    };
    let left = torch.saturating_sub(frame.elapsed);
    let shown = if frame.at.share > 0.0 {
        left.rounded_up_to(step()).min(torch)
    } else {
        left
    };
    let reading = match frame.spot {
        Some(Spot::ToGo(_, time)) => t!("gauge-to-go", time = duration(puzzle, time)),
        Some(Spot::SoFar(_, time)) => t!("gauge-so-far", time = duration(puzzle, time)),
        None if hides_torch => {
            t!(
                "gauge-so-far",
                time = total(puzzle, frame.elapsed.rounded_up_to(step()))
            )
        }
        None if frame.elapsed > torch => t!("gauge-would-be-out"),
        None => t!(
            "gauge-left",
            time = crossings(puzzle, shown).unwrap_or_else(|| duration(puzzle, shown))
        ),
    };
    html! {
        <div class="gauge" aria-hidden="true">
            <Icon name="flame" />
            if frame.spot.is_none() && !hides_torch {
                <i style={format!("--left:{}", percent(left.share_of(torch)))} />
            }
            { reading }
        </div>
    }
}
