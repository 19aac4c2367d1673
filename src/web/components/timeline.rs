//! Plans as bars on one scale: a segment for each crossing, and a mark where the torch ends.

use yew::prelude::*;

use super::Dispatch;
use super::announcer::narration;
use super::memo::{Part, memo};
use super::parts::{Button, badge, boxed, flag, percent, text};
use crate::puzzle::Time;
use crate::schedule::goes_over;
use crate::timeline::Timeline;
use crate::web::browser::events;
use crate::web::state::{Action, Cast, Cue, Plan, Shared, State};

/// Steps of the scrubber.
const NOTCHES: u32 = 1000;

pub fn timeline(state: &State, dispatch: &Dispatch) -> Html {
    let longest = state.answer.as_ref().map(|answer| answer.longest()).unwrap_or_default();
    let torch = state.torch().unwrap_or_default();
    // A torch far longer than any plan would squeeze them all, so its mark goes off the scale.
    let scale = longest.max(torch.min(longest + longest.scaled(0.5)));
    let chosen = state.answer.as_ref().and_then(|answer| answer.timeline(Plan::Chosen));
    let plans = Plan::SOLVED.into_iter().chain(chosen.map(|_| Plan::Chosen));
    let rows = plans.map(|plan| row(state, plan, scale, dispatch));
    html! {
        <div class="timeline" role="group" aria-label="Plans" style={torch_mark(torch, scale)}>
            { rows.collect::<Html>() }
        </div>
    }
}

/// The style that places the torch's mark in the tracks under it.
pub fn torch_mark(torch: Time, scale: Time) -> Option<String> {
    (torch <= scale && scale > Time::ZERO)
        .then(|| format!("--torch:{}", percent(torch.share_of(scale))))
}

fn row(state: &State, plan: Plan, scale: Time, dispatch: &Dispatch) -> Html {
    let timeline = state.answer.as_ref().and_then(|answer| answer.timeline(plan));
    let is_playing = plan == state.plan;
    let choose = dispatch.on(Action::Plan(plan));
    let name = Button::new(plan.name()).pressed(is_playing).enabled(timeline.is_some());
    let (track, total) = match timeline {
        None if state.answer.is_none() => (Html::default(), Html::default()),
        None => (text("span", "muted", "not possible on this bridge"), Html::default()),
        Some(timeline) => {
            let over =
                if is_playing { scrubber(state, timeline, dispatch) } else { Html::default() };
            let is_late = state.torch().is_some_and(|torch| timeline.total() > torch);
            let total = text(
                "span",
                if is_late { "late" } else { "" },
                state.puzzle().lasting(timeline.total()),
            );
            (bar(&state.cast, timeline, scale, over), total)
        }
    };
    html! {
        <div class="plan" data-playing={flag(is_playing)} title={plan.title()}>
            { name.view(choose.clone()) }
            <div class="track" onclick={(!is_playing && timeline.is_some()).then_some(choose)}>{ track }</div>
            { boxed("span", "total", [total]) }
        </div>
    }
}

fn scrubber(state: &State, timeline: &Timeline, dispatch: &Dispatch) -> Html {
    let place = state.playback.elapsed().share_of(timeline.total());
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
            <i class="playhead" style={format!("left:{}", percent(place))} />
            <input type="range" class="scrubber" aria-label="Timeline" aria-valuetext={narration(state)}
                max={NOTCHES.to_string()} value={((value * f64::from(NOTCHES) + 0.5) as u32).to_string()} {oninput} />
        </>
    }
}

/// A timeline to a scale, with something drawn over it.
pub fn bar(cast: &Cast, timeline: &Shared<Timeline>, scale: Time, over: Html) -> Html {
    let share = if scale == Time::ZERO { 1.0 } else { timeline.total().share_of(scale) };
    html! {
        <div class="bar" style={format!("width:{}", percent(share))}>
            { memo(Segments { cast: cast.clone(), timeline: timeline.clone() }) }
            { over }
        </div>
    }
}

#[derive(PartialEq)]
struct Segments {
    cast: Cast,
    timeline: Shared<Timeline>,
}

impl Part for Segments {
    fn view(&self) -> Html {
        let Self { cast, timeline } = self;
        let times = cast.puzzle.times();
        let segments = timeline.schedule().crossings().enumerate().map(|(index, people)| {
        let duration = timeline.duration(index);
        let slowest = people.iter().rfind(|&&person| times[person as usize] == duration);
        let colour = slowest.map(|&person| cast.person(person).colour());
        let room = duration.share_of(timeline.total()) / people.len() as f64;
        let labels = people.iter().map(|&position| {
            let person = cast.person(position);
            badge(&person, &person.tag)
        });
        // Whole numbers, so that a segment is left alone while its own time stays the same.
        let style = format!("flex-grow:{}", duration.thousandths());
        html! {
            <span data-colour={colour} data-over={flag(goes_over(index))} {style}>{ (room > 0.024).then(|| boxed("b", "", labels)) }</span>
        }
    });
        html! { <div class="segments" aria-hidden="true">{ segments.collect::<Html>() }</div> }
    }
}
