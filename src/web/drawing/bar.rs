//! A timeline as a bar: a segment for each crossing, as long as it lasts.

use std::fmt::Write;

use yew::prelude::*;

use super::cast::{COLOURS, Cast};
use super::memo::{Part, memo};
use super::parts::{badge, boxed, outline, percent, styled, text};
use crate::puzzle::Time;
use crate::schedule::goes_over;
use crate::timeline::Timeline;
use crate::web::shared::Shared;

const MOST_SEGMENTS: usize = 80;
const RAMP_POINTS: u32 = 60;
/// The width of the drawing, in its own units.
const WIDTH: f64 = 1000.0;

/// One plan's track: a bar with some content, and a mark where the torch ends.
pub fn track(total: Time, scale: Time, torch: Option<Time>, content: Vec<Html>) -> Html {
    let share = if scale == Time::ZERO { 1.0 } else { total.share_of(scale) };
    let mark = torch.filter(|&torch| torch <= scale && scale > Time::ZERO);
    let mark = mark.map(|torch| {
        styled("unlit", format!("left:{}", percent(torch.share_of(scale))), Vec::new())
    });
    boxed(
        "div",
        "track",
        [styled("bar", format!("width:{}", percent(share)), content), mark.unwrap_or_default()],
    )
}

/// A row of a `.timeline`: a name, a track and a total.
pub fn labelled_track(
    cast: &Cast,
    name: Html,
    timeline: &Shared<Timeline>,
    scale: Time,
    torch: Option<Time>,
) -> Html {
    let total = text("span", "total", cast.puzzle.lasting(timeline.total()));
    boxed(
        "div",
        "plan",
        [name, track(timeline.total(), scale, torch, vec![segments(cast, timeline)]), total],
    )
}

pub fn segments(cast: &Cast, timeline: &Shared<Timeline>) -> Html {
    memo(Segments { cast: cast.clone(), timeline: timeline.clone() })
}

#[derive(PartialEq)]
struct Segments {
    cast: Cast,
    timeline: Shared<Timeline>,
}

impl Part for Segments {
    /// One path for each colour, since an element for each crossing would not keep up with a drag.
    fn view(&self) -> Html {
        let Self { cast, timeline } = self;
        if cast.is_crowd() || timeline.len() > MOST_SEGMENTS {
            return boxed("div", "segments", [ramp(timeline, cast.puzzle.people())]);
        }
        let room_for_one = if cast.puzzle.people() > 8 { 0.05 } else { 0.024 };
        let (mut paths, mut labels, mut start) =
            ([const { String::new() }; COLOURS.len()], Vec::new(), 0.0);
        for (index, people) in timeline.schedule().crossings().enumerate() {
            let pace = cast.puzzle.pace(people);
            let share = pace.share_of(timeline.total());
            let slowest = people.iter().rfind(|&&person| cast.puzzle.pace(&[person]) == pace);
            let (left, width) =
                ((start * WIDTH) as u32, ((share * WIDTH) as u32).saturating_sub(2).max(1));
            // A way back is only underlined.
            let top = if goes_over(index) { 0 } else { 5 };
            if let Some(&person) = slowest.filter(|_| share > 0.0) {
                _ = write!(
                    paths[cast.drawn()[person as usize].colour_index()],
                    "M{left} {top}h{width}V6H{left}z"
                );
            }
            if share > room_for_one * people.len() as f64 {
                let people = people.iter().map(|&person| &cast.drawn()[person as usize]);
                let style = format!("left:{};width:{}", percent(start), percent(share));
                labels.push(styled(
                    "names",
                    style,
                    vec![boxed("b", "", people.map(|person| badge(person, &person.tag)))],
                ));
            }
            start += share;
        }
        let paths = paths
            .into_iter()
            .zip(COLOURS)
            .map(|(d, colour)| html! { <path data-colour={colour} {d} /> });
        html! {
            <div class="segments" aria-hidden="true">
                <svg viewBox="0 0 1000 6" preserveAspectRatio="none">{ paths.collect::<Html>() }</svg>
                { labels }
            </div>
        }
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
