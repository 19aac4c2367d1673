//! What if someone were slower, or the bridge wider?

use yew::prelude::*;

use super::charts::{Figures, Label, Line, Meter, Plot};
use crate::explain::what_if::{CurvePoint, MOST_FOR_CORNERS};
use crate::puzzle::{Puzzle, Time, limits};
use crate::text::{self, Text, brief, duration, t};
use crate::web::components::common::{Badge, Button, Panel, set_to};
use crate::web::hooks::{Status, use_job};
use crate::web::state::cast::Cast;
use crate::web::state::editor::Sliders;
use crate::web::worker::jobs::{Vary, WhatIfCurve};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub cast: Cast,
    pub sliders: Sliders,
}

#[component]
pub fn WhatIf(Props { cast, sliders }: &Props) -> Html {
    let puzzle = &cast.puzzle;
    let chosen = use_state(|| None::<u32>);
    let person = chosen
        .filter(|person| sliders.people.contains(person))
        .map_or(sliders.pivot, |it| it as usize);
    let end = chart_end(puzzle, person, sliders.scale.end);
    let Status { output, waiting } = use_job(Some(Vary {
        puzzle: puzzle.nameless(),
        person,
        end,
    }));
    html! {
        <Panel {waiting} doing={t!("trying-other-times")}>
            if let Some(curve) = output.as_ref().and_then(|output| output.curve.as_ref()) {
                <div class="row subjects" role="group" aria-label={t!("whose-time")}>
                    for &each in &sliders.people {
                        <Button pressed={each as usize == person} onclick={set_to(&chosen, Some(each))}><Badge person={cast.person(each)} /></Button>
                    }
                </div>
                { chart(cast, person, curve) }
                <p class="prose">{ reading(puzzle, person, curve) }</p>
                <details>
                    <summary>{ t!("chart-as-table") }</summary>
                    <Figures label={t!("chart-as-table")} headings={vec![t!("heading-their-time"), t!("heading-best-total")]}>
                        for &(time, total) in &curve.points {
                            <tr><td class="number">{ duration(puzzle, time) }</td><td class="number">{ duration(puzzle, total) }</td></tr>
                        }
                    </Figures>
                </details>
            }
            if let Some(output) = &output {
                <h4>{ t!("another-bridge") }</h4>
                { capacities(puzzle, &output.by_capacity) }
            }
        </Panel>
    }
}

/// Past the slowest of the others the line is straight, so the chart stops a little after that.
fn chart_end(puzzle: &Puzzle, person: usize, slider_end: Time) -> Time {
    let others = puzzle
        .times()
        .iter()
        .enumerate()
        .filter(|&(other, _)| other != person);
    let slowest = others.map(|(_, &time)| time).max().unwrap_or_default();
    let enough = (slowest + slowest.scaled(0.5) + Time::TICK).rounded_up_to(Time::whole(5));
    if puzzle.times()[person] < enough {
        enough.min(slider_end)
    } else {
        slider_end
    }
}

fn reading(
    puzzle: &Puzzle,
    person: usize,
    WhatIfCurve {
        points,
        best,
        slowest_allowed,
    }: &WhatIfCurve,
) -> Text {
    let (name, torch) = (
        text::name(puzzle, person as u32),
        duration(puzzle, puzzle.torch().unwrap_or(*best)),
    );
    let limit = slowest_allowed.first().map(|slowest| match *slowest {
        None => t!("curve-never-fits", name = name, torch = torch),
        Some(limits::AMOUNT) => t!("curve-always-fits", name = name, torch = torch),
        Some(slowest) => {
            t!(
                "curve-fits-up-to",
                name = name,
                torch = torch,
                time = duration(puzzle, slowest)
            )
        }
    });
    if puzzle.people() > MOST_FOR_CORNERS {
        return limit.unwrap_or_default().then(t!("curve-sampled"));
    }
    let is_ever_flat = points.windows(2).any(|pair| pair[0].1 == pair[1].1);
    (limit.unwrap_or_default())
        .then((points.len() > 2).then(|| t!("curve-corners", name = name)))
        .then(is_ever_flat.then(|| t!("curve-flat", goal = text::goal(puzzle), name = name)))
}

fn chart(
    cast: &Cast,
    person: usize,
    &WhatIfCurve {
        ref points, best, ..
    }: &WhatIfCurve,
) -> Html {
    let (puzzle, torch) = (&cast.puzzle, cast.puzzle.torch().unwrap_or(best));
    let ((_, least), (end, most)) = (points[0], points[points.len() - 1]);
    // The torch is drawn unless it is so far off that it would flatten the line.
    let spread = (most - least).max(Time::whole(1));
    let shows_torch = torch + spread >= least && torch <= most + spread;
    let (low, high) = if shows_torch {
        (least.min(torch), most.max(torch))
    } else {
        (least, most)
    };
    let height = |total: Time| 0.08 + 0.84 * total.saturating_sub(low).share_of(high - low);
    let at = |(time, total): CurvePoint| (time.share_of(end), height(total));

    let (mut lines, mut levels, y) = (Vec::new(), vec![least, most], height(torch));
    if shows_torch {
        lines.push(Line::new(
            "fitting",
            [(0.0, 0.0), (0.0, y), (1.0, y), (1.0, 0.0)],
        ));
        lines.push(Line::new("torch-line", [(0.0, y), (1.0, y)]));
        levels.retain(|&level| (height(level) - y).abs() > 0.09);
        levels.push(torch);
    }
    levels.dedup();
    let colour = Some(cast.person(person as u32).colour());
    lines.push(Line {
        colour,
        ..Line::new("curve", points.iter().copied().map(at))
    });

    let mut last_label = -1.0;
    let ticks = points.iter().map(|&(time, _)| time).filter(|&time| {
        let (x, room) = (
            time.share_of(end),
            0.025 + 0.03 * brief(time).plain().len() as f64,
        );
        let has_room = time == end || (x - last_label > room && 1.0 - x > room);
        last_label = if has_room { x } else { last_label };
        has_room
    });
    let (ticks, name) = (ticks.collect::<Vec<_>>(), text::name(puzzle, person as u32));
    html! {
        <figure>
            <Plot class="chart" description={t!("curve", name = name)} {lines}>
                if shows_torch {
                    <Label class="torch-label" at={(1.0, y)}>{ t!("curve-torch", time = brief(torch)) }</Label>
                }
                for level in levels {
                    <Label class="y" at={(0.0, height(level))}>{ brief(level) }</Label>
                }
                for time in ticks {
                    <Label class="x" at={(time.share_of(end), 0.0)}>{ brief(time) }</Label>
                }
                for &point in points {
                    <Label class="corner" at={at(point)} />
                }
                <Label class="now" at={at((puzzle.times()[person], best))} />
            </Plot>
            <figcaption class="muted">{ t!("curve-caption", name = name, unit = text::unit(puzzle.unit())) }</figcaption>
        </figure>
    }
}

fn capacities(puzzle: &Puzzle, totals: &[(usize, Option<Time>)]) -> Html {
    let scale = totals
        .iter()
        .filter_map(|&(_, total)| total)
        .max()
        .unwrap_or_default();
    let words = |capacity, total: Option<Time>| {
        let total = total.map_or_else(|| t!("impossible"), |total| text::total(puzzle, total));
        if capacity == puzzle.capacity() {
            t!("as-now", total = total)
        } else {
            total
        }
    };
    html! {
        <ol class="gauges">
            for &(capacity, total) in totals {
                <Meter value={total.unwrap_or_default()} {scale} words={words(capacity, total)} stands_out={capacity == puzzle.capacity()}>
                    { t!("holds", capacity = capacity) }
                </Meter>
            }
        </ol>
    }
}
