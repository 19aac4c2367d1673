//! What a screen reader hears: each crossing once, and the verdict once it has settled.

use yew::prelude::*;

use super::use_frame;
use crate::web::components::ViewProps;
use crate::web::hooks::use_debounced;
use crate::web::view::narration::narration;
use crate::web::view::shell::Announcement;

/// How long each must stay the same before it is read out.
const VERDICT_PAUSE_MS: u32 = 700;
const CROSSING_PAUSE_MS: u32 = 150;

#[component]
pub fn Announcer(ViewProps { view }: &ViewProps<Announcement>) -> Html {
    let frame = use_frame();
    let crossing = view
        .crossings_of
        .as_ref()
        .map(|puzzle| narration(puzzle, &frame));
    let verdict = use_debounced(view.verdict.clone(), VERDICT_PAUSE_MS).unwrap_or_default();
    let crossing = use_debounced(crossing, CROSSING_PAUSE_MS).unwrap_or_default();
    html! {
        <div class="unseen">
            <p id="said-verdict" aria-live="polite">{ verdict }</p>
            <p id="said-crossing" aria-live="polite">{ crossing }</p>
        </div>
    }
}
