//! The plans on one scale.

use yew::prelude::*;

use super::canvas::{Canvas, FOOT, INNER_WIDTH, MARGIN, Paragraph};
use crate::puzzle::Time;
use crate::schedule::goes_over;
use crate::text::{self, Text, t};
use crate::timeline::Timeline;
use crate::web::layout::text_width;
use crate::web::state::cast::Cast;
use crate::web::view::share::AnswerPictures;

/// The room above the first plan.
const TOP: f64 = 24.0;
/// The height that each plan takes.
const ROW: f64 = 92.0;
/// The distance from the top of a plan's row to its bar.
const BAR_TOP: f64 = 36.0;
const BAR_HEIGHT: f64 = 44.0;
/// The size that styles/pictures.css gives to a segment's label.
const LABEL_FONT_SIZE: f64 = 14.0;
/// A plan with more crossings is drawn as one bar.
const MOST_SEGMENTS: usize = 200;

pub fn draw(cast: &Cast, answer: &AnswerPictures) -> Html {
    let puzzle = &cast.puzzle;
    let plans = &answer.plans;
    let scale = plans
        .iter()
        .map(|(_, timeline)| timeline.total())
        .max()
        .unwrap_or_default();
    let x = |time: Time| MARGIN + time.share_of(scale) * INNER_WIDTH;
    let bottom = TOP + ROW * plans.len() as f64;
    let torch = answer.torch.filter(|&torch| torch <= scale);
    let key = Paragraph::new(
        "muted",
        &t!("timeline-key").then(tag_key(cast)),
        15.0,
        bottom + 34.0,
    );
    html! {
        <Canvas puzzle={cast.puzzle.clone()} height={key.bottom + FOOT} title={t!("timeline")}>
            for (row, (plan, timeline)) in plans.iter().enumerate() {
                <g transform={format!("translate(0 {})", TOP + ROW * row as f64)}>
                    <text class="headline" x={MARGIN.to_string()} y="24" font-size="19">
                        { t!("plan-and-total", plan = text::plan_name(*plan), total = text::total(puzzle, timeline.total())).plain() }
                    </text>
                    { segments(cast, timeline, &x) }
                </g>
            }
            if let Some(torch) = torch {
                <path class="torch-line" d={format!("M{:.1} 48V{}", x(torch), bottom + 6.0)} />
                <text class="brand" x={format!("{:.1}", x(torch).max(200.0))} y={(bottom + 22.0).to_string()} font-size="15" text-anchor="end">
                    { t!("curve-torch", time = text::total(puzzle, torch)).plain() }
                </text>
            }
            { key.html }
        </Canvas>
    }
}

/// Whose name each tag stands for, unless the tags are the names.
fn tag_key(cast: &Cast) -> Text {
    cast.drawn()
        .iter()
        .filter(|person| person.tag != person.name)
        .map(|person| t!("tag-is", tag = &*person.tag, name = &*person.name))
        .collect()
}

/// `x` gives the place of a time on the scale.
fn segments(cast: &Cast, timeline: &Timeline, x: &dyn Fn(Time) -> f64) -> Html {
    if timeline.len() > MOST_SEGMENTS {
        let width = x(timeline.total()) - MARGIN;
        return html! { <rect class="whole" x={number(MARGIN)} y={BAR_TOP.to_string()} width={number(width)} height={number(BAR_HEIGHT)} /> };
    }
    let crossings = timeline.schedule().crossings().enumerate();
    crossings
        .map(|(index, party)| {
            let left = x(timeline.after(index).elapsed);
            let right = x(timeline.after(index + 1).elapsed);
            segment(cast, party, goes_over(index), left, right)
        })
        .collect()
}

/// One crossing, in the colour of its slowest. A return is half as high.
fn segment(cast: &Cast, party: &[u32], is_over: bool, left: f64, right: f64) -> Html {
    let slowest = party
        .iter()
        .max_by_key(|&&person| cast.puzzle.pace(&[person]));
    let height = if is_over {
        BAR_HEIGHT
    } else {
        BAR_HEIGHT / 2.0
    };
    let top = BAR_TOP + BAR_HEIGHT - height;
    html! {
        <g data-colour={slowest.map(|&person| cast.person(person).colour())}>
            <rect class="segment" x={number(left)} y={number(top)} width={number(right - left)} height={number(height)} rx="4" />
            if let Some(label) = label_that_fits(cast, party, right - left) {
                <text class="on-colour" x={number(f64::midpoint(left, right))} y={number(top + height / 2.0 + 5.0)}>{ label }</text>
            }
        </g>
    }
}

/// The party's names, or else its tags, if either fit in a width.
fn label_that_fits(cast: &Cast, party: &[u32], width: f64) -> Option<String> {
    let people = cast.people(party);
    let names: Vec<&str> = people.iter().map(|person| &*person.name).collect();
    let tags: Vec<&str> = people.iter().map(|person| &*person.tag).collect();
    [names, tags]
        .into_iter()
        .filter(|words| !words.contains(&""))
        .map(|words| words.join("+"))
        .find(|label| text_width(label) * LABEL_FONT_SIZE + 4.0 <= width)
}

fn number(value: f64) -> String {
    format!("{value:.1}")
}
