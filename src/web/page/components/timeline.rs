//! Plans as bars on one scale: a segment for each crossing, and a mark where the torch ends.

use yew::prelude::*;

use super::Dispatch;
use super::announcer::narration;
use crate::puzzle::Time;
use crate::timeline::Timeline;
use crate::web::drawing::bar::{segments, track};
use crate::web::drawing::memo::unchanged;
use crate::web::drawing::parts::{Button, flag, percent, styled, text};
use crate::web::page::browser::events;
use crate::web::page::state::{Action, Cue, Plan, State};

/// Steps of the scrubber.
const NOTCHES: u32 = 1000;
/// In pixels, as in the style sheet.
const THUMB_WIDTH: f64 = 24.0;

pub fn timeline(state: &State, dispatch: &Dispatch) -> Html {
    let longest = state.longest();
    let torch = state.torch().unwrap_or_default();
    // A torch far longer than any plan would squeeze them all, so its mark goes off the scale.
    let scale = longest.max(torch.min(longest + longest.scaled(0.5)));
    let is_shown = |plan: &Plan| Plan::SOLVED.contains(plan) || state.timeline(*plan).is_some();
    let plans = Plan::ALL.into_iter().filter(is_shown);
    let rows = plans.map(|plan| row(state, plan, scale, dispatch));
    let key = state
        .cast
        .is_crowd()
        .then(|| text("p", "muted", "Each bar rises with how many are across."));
    let class = if state.timeline(Plan::Most).is_some() { "timeline tight" } else { "timeline" };
    html! {
        <div {class} role="group" aria-label="Plans">
            <>{ rows.collect::<Html>() }</>
            { key.unwrap_or_default() }
        </div>
    }
}

fn row(state: &State, plan: Plan, scale: Time, dispatch: &Dispatch) -> Html {
    let (timeline, is_playing) = (state.timeline(plan), plan == state.plan);
    let choose = dispatch.on(Action::Plan(plan));
    let name = Button::new(plan.name()).pressed(is_playing).enabled(timeline.is_some());
    let (track, total) = match timeline {
        None => (
            text(
                "div",
                "track muted",
                if state.answer.is_some() { "not possible on this bridge" } else { "" },
            ),
            Html::default(),
        ),
        Some(timeline) => {
            let over =
                if is_playing { scrubber(state, timeline, dispatch) } else { Html::default() };
            let is_late = state.torch().is_some_and(|torch| timeline.total() > torch);
            let total = text(
                "span",
                if is_late { "total late" } else { "total" },
                state.puzzle().lasting(timeline.total()),
            );
            // The bar's length follows a drag at once, and its many small parts when the drag rests.
            let segments = if state.is_hurried()
                && state.puzzle().weight_limit().is_none()
                && !state.cast.is_crowd()
            {
                unchanged()
            } else {
                segments(&state.cast, timeline)
            };
            (track(timeline.total(), scale, state.torch(), vec![segments, over]), total)
        }
    };
    // The whole row chooses the plan, and its button is the way there by keyboard.
    let (by_row, by_button) =
        if is_playing { (None, choose) } else { (timeline.map(|_| choose), Callback::noop()) };
    html! {
        <div class="plan" key={plan.key()} data-playing={flag(is_playing)} title={plan.title()} onclick={by_row}>
            { vec![name.view(by_button), track, total] }
        </div>
    }
}

fn scrubber(state: &State, timeline: &Timeline, dispatch: &Dispatch) -> Html {
    let place = state.playback.elapsed().share_of(timeline.total());
    // An iPhone drags a range only from inside its thumb, so the whole bar follows the pointer.
    let seeker = dispatch.clone();
    let onpointermove = move |event: PointerEvent| {
        if event.buttons() == 1 {
            seeker.send(Action::Cue(Cue::Seek(events::share_along(&event, THUMB_WIDTH))));
        }
    };
    let dispatch = dispatch.clone();
    let oninput = Callback::from(move |event: InputEvent| {
        let notch = events::value(&event).parse::<u32>().unwrap_or_default();
        dispatch.send(Action::Cue(Cue::Seek(f64::from(notch) / f64::from(NOTCHES))));
    });
    // A value that changed on every frame would be read out on every frame.
    let crossing_start =
        timeline.after(state.playback.at().crossing).elapsed.share_of(timeline.total());
    let value = if state.playback.is_running() { crossing_start } else { place };
    html! {
        <>
            { styled("playhead", format!("left:{}", percent(place)), Vec::new()) }
            <input type="range" class="scrubber" aria-label="Timeline" aria-valuetext={narration(state)}
                max={NOTCHES.to_string()} value={((value * f64::from(NOTCHES) + 0.5) as u32).to_string()} {oninput} {onpointermove} />
        </>
    }
}
