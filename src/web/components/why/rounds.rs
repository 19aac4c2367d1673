//! The decision made round by round, and the recurrence that it amounts to.

use yew::prelude::*;

use super::decision::Props;
use crate::explain::rounds::RoundStep;
use crate::puzzle::Puzzle;
use crate::text::{self, Text, t};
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
    let steps = output.as_deref().map_or(&[][..], Vec::as_slice);
    let total = steps
        .last()
        .map(|step| text::total(&cast.puzzle, step.elapsed));
    html! {
        <Panel {waiting} doing={t!("working-it-out")}>
            if let Some(total) = total {
                <p class="prose">{ t!("rounds-add-up", total = total) }</p>
                { list(cast, steps, chosen) }
                <pre translate="no">{ t!("recurrence") }</pre>
            }
        </Panel>
    }
}

fn list(cast: &Cast, steps: &[RoundStep], chosen: Option<usize>) -> Html {
    html! {
        <ol class="rounds">
            for (place, step) in steps.iter().enumerate() {
                if let Some(skipped) = skipped(&cast.puzzle, &steps[..place], step) {
                    <li class="muted">{ skipped }</li>
                }
                <li>{ round_button(cast, step, chosen == Some(step.index)) }</li>
            }
        </ol>
    }
}

/// A crowd's rounds are not all listed. This tells of those that are left out just before a step.
fn skipped(puzzle: &Puzzle, earlier: &[RoundStep], step: &RoundStep) -> Option<Text> {
    let before = earlier.last()?;
    if before.index + 1 >= step.index {
        return None;
    }
    let count = step.index - before.index - 1;
    let time = text::total(puzzle, step.elapsed - step.time - before.elapsed);
    Some(t!("rounds-skipped", count = count, time = time))
}

fn round_button(cast: &Cast, step: &RoundStep, pressed: bool) -> Html {
    let onclick =
        store::on(PlaybackAction::Round(step.index)).reform(|_| scrolling::up_to(".stage"));
    let so_far = text::total(&cast.puzzle, step.elapsed);
    html! {
        <Button {pressed} {onclick}>
            <span class="muted">{ t!("round", number = step.index + 1) }</span>
            <span class="what">
                <Party people={cast.people(&step.who())} />
                { " " }
                { text::tactic(step) }
            </span>
            <span class="sum">{ text::sum(&step.paces()) }</span>
            <span class="total">{ t!("so-far", time = so_far) }</span>
        </Button>
    }
}
