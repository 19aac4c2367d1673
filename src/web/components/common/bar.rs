//! A timeline as a bar: a segment for each crossing, as long as it lasts.

use std::fmt::Write;
use std::rc::Rc;

use yew::prelude::*;

use super::{Tags, clipped_to, percent};
use crate::puzzle::{COLOURS, Time};
use crate::schedule::goes_over;
use crate::text;
use crate::timeline::Timeline;
use crate::web::state::cast::Cast;

/// A longer timeline is drawn as a ramp.
const MOST_SEGMENTS: usize = 80;
const RAMP_POINTS: u32 = 60;
/// The width of the drawing, in its own units.
const WIDTH: f64 = 1000.0;
/// The gap after each segment, in the drawing's units.
const GAP: u32 = 2;
/// The share of the bar that one person's tag needs. With many people, each needs more.
const TAG_WIDTH: f64 = 0.024;
const WIDE_TAG_WIDTH: f64 = 0.05;
const MOST_WITH_NARROW_TAGS: usize = 8;

#[derive(PartialEq, Properties)]
pub struct PlanRowProps {
    pub cast: Cast,
    pub timeline: Rc<Timeline>,
    pub scale: Time,
    pub torch: Option<Time>,
    /// The plan's name.
    pub children: Html,
}

/// A row of a `.timeline`: a name, a bar and a total.
#[component]
pub fn PlanRow(
    PlanRowProps {
        cast,
        timeline,
        scale,
        torch,
        children,
    }: &PlanRowProps,
) -> Html {
    html! {
        <div class="plan">
            { children.clone() }
            <Bar total={timeline.total()} scale={*scale} torch={*torch}>
                <Segments cast={cast.clone()} {timeline} />
            </Bar>
            <span class="total">{ text::total(&cast.puzzle, timeline.total()) }</span>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct BarProps {
    pub total: Time,
    /// The time that fills the whole width.
    pub scale: Time,
    pub torch: Option<Time>,
    pub children: Html,
}

/// A bar as long as its total, on a track that marks where the torch ends.
#[component]
pub fn Bar(
    &BarProps {
        total,
        scale,
        torch,
        ref children,
    }: &BarProps,
) -> Html {
    let share = if scale == Time::ZERO {
        1.0
    } else {
        total.share_of(scale)
    };
    let width = format!("width:{}", percent(share));
    let unlit = match torch {
        Some(torch) if torch <= scale && scale > Time::ZERO => {
            Some(format!("left:{}", percent(torch.share_of(scale))))
        }
        _ => None,
    };
    html! {
        <div class="track">
            <div class="bar" style={width}>{ children.clone() }</div>
            if let Some(style) = unlit {
                <div class="unlit" {style} />
            }
        </div>
    }
}

#[derive(Clone, PartialEq, Properties)]
pub struct SegmentsProps {
    pub cast: Cast,
    pub timeline: Rc<Timeline>,
}

/// One path for each colour, since an element for each crossing would not keep up with a drag.
#[component]
pub fn Segments(SegmentsProps { cast, timeline }: &SegmentsProps) -> Html {
    let puzzle = &cast.puzzle;
    if cast.is_crowd() || timeline.len() > MOST_SEGMENTS {
        let style = ramp(timeline, puzzle.people());
        return html! { <div class="segments"><div class="ramp" {style} /></div> };
    }
    let tag_width = if puzzle.people() > MOST_WITH_NARROW_TAGS {
        WIDE_TAG_WIDTH
    } else {
        TAG_WIDTH
    };
    let mut paths = [const { String::new() }; COLOURS.len()];
    let mut labelled = Vec::new();
    let mut start = 0.0;
    for (index, people) in timeline.schedule().crossings().enumerate() {
        let share = puzzle.pace(people).share_of(timeline.total());
        let slowest = people.iter().max_by_key(|&&person| puzzle.pace(&[person]));
        if share > 0.0
            && let Some(&slowest) = slowest
        {
            let path = &mut paths[cast.person(slowest).look.colour];
            add_segment(path, start, share, goes_over(index));
        }
        if share > tag_width * people.len() as f64 {
            let style = format!("left:{};width:{}", percent(start), percent(share));
            labelled.push((people, style));
        }
        start += share;
    }
    html! {
        <div class="segments" aria-hidden="true">
            <svg viewBox="0 0 1000 6" preserveAspectRatio="none">
                for (d, colour) in paths.into_iter().zip(COLOURS) {
                    <path data-colour={colour} {d} />
                }
            </svg>
            for (people, style) in labelled {
                <div class="names" {style}><b><Tags people={cast.people(people)} /></b></div>
            }
        </div>
    }
}

/// Adds a crossing's rectangle to an SVG path. `start` and `share` are shares of the whole bar.
fn add_segment(path: &mut String, start: f64, share: f64, goes_over: bool) {
    let left = (start * WIDTH) as u32;
    let width = ((share * WIDTH) as u32).saturating_sub(GAP).max(1);
    // A way back is only underlined.
    let top = if goes_over { 0 } else { 5 };
    _ = write!(path, "M{left} {top}h{width}V6H{left}z");
}

/// Too many crossings to draw, as a shape that rises with how many are across.
fn ramp(timeline: &Timeline, people: usize) -> String {
    let points = (0..=RAMP_POINTS).map(|point| {
        let share = f64::from(point) / f64::from(RAMP_POINTS);
        let done = timeline.moment(timeline.total().scaled(share)).crossing;
        (share, timeline.after(done).home as f64 / people as f64)
    });
    clipped_to(points.chain([(1.0, 0.0), (0.0, 0.0)]))
}
