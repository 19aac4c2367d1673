//! A timeline as a bar: a segment for each crossing, as long as it lasts.

use yew::prelude::*;

use super::cast::Cast;
use super::memo::{Part, memo};
use super::parts::{badge, boxed, flag, outline, percent, text};
use crate::puzzle::Time;
use crate::schedule::goes_over;
use crate::timeline::Timeline;
use crate::web::shared::Shared;

const MOST_SEGMENTS: usize = 80;
const RAMP_POINTS: u32 = 60;

/// The style that places the torch's mark in the tracks under it.
pub fn torch_mark(torch: Time, scale: Time) -> Option<String> {
    (torch <= scale && scale > Time::ZERO)
        .then(|| format!("--torch:{}", percent(torch.share_of(scale))))
}

/// A row of a `.timeline`: a name, a bar and a total.
pub fn labelled_bar(cast: &Cast, name: Html, timeline: &Shared<Timeline>, scale: Time) -> Html {
    boxed(
        "div",
        "plan",
        [
            name,
            boxed("div", "track", [bar(cast, timeline, scale, Html::default())]),
            text("span", "total", cast.puzzle.lasting(timeline.total())),
        ],
    )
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
        if cast.is_crowd() || timeline.len() > MOST_SEGMENTS {
            return boxed("div", "segments", [ramp(timeline, cast.puzzle.people())]);
        }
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

/// Too many crossings to draw, as a shape that rises with how many are across.
fn ramp(timeline: &Timeline, people: usize) -> Html {
    let points = (0..=RAMP_POINTS).map(|point| {
        let share = f64::from(point) / f64::from(RAMP_POINTS);
        let done = timeline.moment(timeline.total().scaled(share)).crossing;
        (share, timeline.after(done).across as f64 / people as f64)
    });
    outline("ramp", &points.chain([(1.0, 0.0), (0.0, 0.0)]).collect::<Vec<_>>())
}
