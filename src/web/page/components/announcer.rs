//! What a screen reader hears: each crossing once, and the verdict once it has settled.

use yew::prelude::*;

use super::stage::verdict_words;
use crate::schedule::{goes_over, way};
use crate::web::drawing::parts::say;
use crate::web::page::hooks::use_settled;
use crate::web::page::state::State;

#[hook]
pub fn use_announcer(state: &State) -> Html {
    // A slider moves the playhead along with it, which is no news.
    let crossing = use_settled((!state.is_sliding).then(|| narration(state)), 150);
    let (_, headline, rest) = verdict_words(state);
    let verdict = use_settled(Some(format!("{headline} {rest}")), 700);
    html! {
        <div class="unseen">
            <p id="said-verdict" aria-live="polite">{ say(verdict) }</p>
            <p id="said-crossing" aria-live="polite">{ say(crossing) }</p>
        </div>
    }
}

/// What is happening in the scene.
pub fn narration(state: &State) -> String {
    let (puzzle, playback, at) = (state.puzzle(), &state.playback, state.playback.at());
    if let Some(spot) = state.spot {
        let across = spot.position.far(puzzle.people()).len();
        return format!(
            "{across} of {} across, with {} to go.",
            puzzle.people(),
            puzzle.lasting(spot.to_go)
        );
    }
    let timeline =
        playback.reel.as_ref().map(|reel| &reel.timeline).filter(|timeline| timeline.len() > 0);
    let Some(timeline) = timeline else { return "Everyone is on the near bank.".into() };
    if at.crossing >= timeline.len() {
        let (across, total) = (timeline.end().across, puzzle.lasting(timeline.total()));
        return format!("After {total}, {across} of {} are across.", puzzle.people());
    }
    let people = timeline.schedule().crossing(at.crossing);
    let who = puzzle.naming(people);
    match (playback.is_dark(), at.share > 0.0) {
        (true, true) => format!("The torch goes out with {who} on the bridge."),
        (true, false) => format!("The torch goes out before {who} can set off."),
        _ => format!(
            "Crossing {}: {who} {} in {}.",
            at.crossing + 1,
            way(goes_over(at.crossing)),
            puzzle.lasting(timeline.duration(at.crossing)),
        ),
    }
}
