//! The decision made round by round, and the recurrence that it amounts to.

use yew::prelude::*;

use super::decision::Props;
use crate::explain::rounds::RoundStep;
use crate::text::{self, t};
use crate::web::browser::scrolling;
use crate::web::components::common::{Button, Panel, Party};
use crate::web::hooks::{Status, use_job};
use crate::web::state::cast::Cast;
use crate::web::state::playback::PlaybackAction;
use crate::web::store;
use crate::web::worker::jobs::OutlineRounds;

#[component]
pub fn Rounds(&Props { ref cast, chosen }: &Props) -> Html {
    let Status { output, waiting } = use_job(Some(OutlineRounds(cast.puzzle.bare())));
    let total = output
        .as_ref()
        .and_then(|steps| steps.last())
        .map(|step| text::total(&cast.puzzle, step.elapsed));
    html! {
        <Panel {waiting} doing={t!("working-it-out")}>
            if let Some((steps, total)) = output.zip(total) {
                <p class="prose">{ t!("rounds-add-up", total = total) }</p>
                { list(cast, &steps, chosen) }
                <pre translate="no">{ t!("recurrence") }</pre>
            }
        </Panel>
    }
}

fn list(cast: &Cast, steps: &[RoundStep], chosen: Option<usize>) -> Html {
    let puzzle = &cast.puzzle;
    let earlier = std::iter::once(None).chain(steps.iter().map(Some));
    let skipped = |before: Option<&RoundStep>, step: &RoundStep| {
        let before = before.filter(|before| before.index + 1 < step.index)?;
        let time = text::total(puzzle, step.elapsed - step.time - before.elapsed);
        Some(t!(
            "rounds-skipped",
            count = step.index - before.index - 1,
            time = time
        ))
    };
    html! {
        <ol class="rounds">
            for (step, before) in steps.iter().zip(earlier) {
                if let Some(skipped) = skipped(before, step) {
                    <li class="muted">{ skipped }</li>
                }
                <li>
                    <Button pressed={chosen == Some(step.index)}
                        onclick={store::on(PlaybackAction::Round(step.index)).reform(|_| scrolling::up_to(".stage"))}>
                        <span class="muted">{ t!("round", number = step.index + 1) }</span>
                        <span class="what"><Party people={cast.people(&step.who())} />{ " " }{ text::tactic(step) }</span>
                        <span class="sum">{ text::sum(&step.paces()) }</span>
                        <span class="total">{ t!("so-far", time = text::total(puzzle, step.elapsed)) }</span>
                    </Button>
                </li>
            }
        </ol>
    }
}
