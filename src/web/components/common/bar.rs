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

const MOST_SEGMENTS: usize = 80;
const RAMP_POINTS: u32 = 60;
/// The width of the drawing, in its own units.
const WIDTH: f64 = 1000.0;

#[derive(PartialEq, Properties)]
pub struct PlanRowProps {
    pub cast: Cast,
    pub timeline: Rc<Timeline>,
    pub scale: Time,
    pub torch: Option<Time>,
    /// Its name.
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
    html! {
        <div class="track">
            <div class="bar" style={format!("width:{}", percent(share))}>{ children.clone() }</div>
            if let Some(torch) = torch.filter(|&torch| torch <= scale && scale > Time::ZERO) {
                <div class="unlit" style={format!("left:{}", percent(torch.share_of(scale)))} />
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
        return html! { <div class="segments"><div class="ramp" style={ramp(timeline, puzzle.people())} /></div> };
    }
    let room_for_one = if puzzle.people() > 8 { 0.05 } else { 0.024 };
    let mut paths = [const { String::new() }; COLOURS.len()];
    let (mut labelled, mut start) = (Vec::new(), 0.0);
    for (index, people) in timeline.schedule().crossings().enumerate() {
        let share = puzzle.pace(people).share_of(timeline.total());
        let slowest = people.iter().max_by_key(|&&person| puzzle.pace(&[person]));
        if let Some(&person) = slowest.filter(|_| share > 0.0) {
            let (left, width) = (
                (start * WIDTH) as u32,
                ((share * WIDTH) as u32).saturating_sub(2).max(1),
            );
            // A way back is only underlined.
            let top = if goes_over(index) { 0 } else { 5 };
            _ = write!(
                paths[cast.person(person).look.colour],
                "M{left} {top}h{width}V6H{left}z"
            );
        }
        if share > room_for_one * people.len() as f64 {
            labelled.push((
                people,
                format!("left:{};width:{}", percent(start), percent(share)),
            ));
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

/// Too many crossings to draw, as a shape that rises with how many are across.
fn ramp(timeline: &Timeline, people: usize) -> String {
    let points = (0..=RAMP_POINTS).map(|point| {
        let share = f64::from(point) / f64::from(RAMP_POINTS);
        let done = timeline.moment(timeline.total().scaled(share)).crossing;
        (share, timeline.after(done).home as f64 / people as f64)
    });
    clipped_to(points.chain([(1.0, 0.0), (0.0, 0.0)]))
}
