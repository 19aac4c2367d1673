//! The plans on one scale.

use unicode_width::UnicodeWidthStr;
use yew::prelude::*;

use super::{Canvas, MARGIN, WIDTH, legend, paragraph};
use crate::puzzle::Time;
use crate::schedule::goes_over;
use crate::text::{self, t};
use crate::timeline::Timeline;
use crate::web::state::cast::Cast;
use crate::web::view::share::AnswerPictures;

const ROW: f64 = 92.0;
const BAR: f64 = 44.0;
const MOST_SEGMENTS: usize = 200;

pub fn draw(cast: &Cast, answer: &AnswerPictures) -> Html {
    let puzzle = &cast.puzzle;
    let plans = &answer.plans;
    let scale = plans
        .iter()
        .map(|(_, it)| it.total())
        .max()
        .unwrap_or_default();
    let x = |time: Time| MARGIN + time.share_of(scale) * (WIDTH - 2.0 * MARGIN);
    let bottom = 24.0 + ROW * plans.len() as f64;
    let torch = answer.torch.filter(|&torch| torch <= scale);
    let (key, height) = paragraph(
        "muted",
        &t!("timeline-key").then(legend(cast)),
        15.0,
        bottom + 34.0,
    );
    html! {
        <Canvas puzzle={cast.puzzle.clone()} height={height + 8.0} title={t!("timeline")}>
            for (row, (plan, timeline)) in plans.iter().enumerate() {
                <g transform={format!("translate(0 {})", 24.0 + ROW * row as f64)}>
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
            { key }
        </Canvas>
    }
}

fn segments(cast: &Cast, timeline: &Timeline, x: &dyn Fn(Time) -> f64) -> Html {
    let number = |value: f64| format!("{value:.1}");
    if timeline.len() > MOST_SEGMENTS {
        return html! { <rect class="whole" x={number(MARGIN)} y="36" width={number(x(timeline.total()) - MARGIN)} height={number(BAR)} /> };
    }
    let segment = |(index, people): (usize, &[u32])| {
        let (left, right) = (
            x(timeline.after(index).elapsed),
            x(timeline.after(index + 1).elapsed),
        );
        let slowest = people
            .iter()
            .max_by_key(|&&person| cast.puzzle.pace(&[person]))
            .map(|&it| cast.person(it));
        let everyone = cast.people(people);
        let labels = [
            everyone.iter().map(|it| &*it.name).collect::<Vec<_>>(),
            everyone.iter().map(|it| &*it.tag).collect(),
        ];
        let label = labels
            .into_iter()
            .filter(|names| !names.contains(&""))
            .map(|it| it.join("+"))
            .find(|it| it.width() as f64 * 9.5 + 4.0 <= right - left);
        let (top, height) = if goes_over(index) {
            (36.0, BAR)
        } else {
            (36.0 + BAR / 2.0, BAR / 2.0)
        };
        html! {
            <g data-colour={slowest.map(|it| it.colour())}>
                <rect class="segment" x={number(left)} y={number(top)} width={number(right - left)} height={number(height)} rx="4" />
                if let Some(label) = label {
                    <text class="on-colour" x={number(f64::midpoint(left, right))} y={number(top + height / 2.0 + 5.0)}>{ label }</text>
                }
            </g>
        }
    };
    timeline
        .schedule()
        .crossings()
        .enumerate()
        .map(segment)
        .collect()
}
