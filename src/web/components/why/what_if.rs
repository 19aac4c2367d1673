//! What if someone were slower, or the bridge wider?

use yew::prelude::*;

use super::charts::{ChartLine, Label, Meter, Plot, ScrollingTable};
use crate::explain::what_if::{CurvePoint, MOST_FOR_CORNERS};
use crate::puzzle::{Puzzle, Time, limits};
use crate::text::{self, Text, brief, duration, t};
use crate::web::components::common::{Badge, Button, Panel, set_to};
use crate::web::hooks::{Status, use_job};
use crate::web::state::cast::Cast;
use crate::web::state::editor::Sliders;
use crate::web::worker::jobs::{Vary, WhatIfCurve};

/// The share of the chart's height that is left free above the curve, and below it.
const MARGIN: f64 = 0.08;
/// The share of the chart's height that the curve may take.
const CURVE_HEIGHT: f64 = 0.84;
/// The share of the chart's height that a label needs.
const LABEL_HEIGHT: f64 = 0.09;
/// The shares of the chart's width that a label needs: beside itself, and for each character.
const LABEL_GAP: f64 = 0.025;
const CHARACTER_WIDTH: f64 = 0.03;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub cast: Cast,
    pub sliders: Sliders,
}

#[component]
pub fn WhatIf(Props { cast, sliders }: &Props) -> Html {
    let puzzle = &cast.puzzle;
    let chosen = use_state(|| None::<u32>);
    let person = match *chosen {
        Some(person) if sliders.people.contains(&person) => person as usize,
        _ => sliders.pivot,
    };
    let end = chart_end(puzzle, person, sliders.scale.end);
    let Status { output, waiting } = use_job(Some(Vary {
        puzzle: puzzle.nameless(),
        person,
        end,
    }));
    let curve = output.as_ref().and_then(|output| output.curve.as_ref());
    html! {
        <Panel {waiting} doing={t!("trying-other-times")}>
            if let Some(curve) = curve {
                <div class="row subjects" role="group" aria-label={t!("whose-time")}>
                    for &each in &sliders.people {
                        <Button
                            pressed={each as usize == person}
                            onclick={set_to(&chosen, Some(each))}
                        >
                            <Badge person={cast.person(each)} />
                        </Button>
                    }
                </div>
                { chart(cast, person, curve) }
                <p class="prose">{ reading(puzzle, person, curve) }</p>
                { as_table(puzzle, &curve.points) }
            }
            if let Some(output) = &output {
                <h4>{ t!("another-bridge") }</h4>
                { capacities(puzzle, &output.by_capacity) }
            }
        </Panel>
    }
}

fn as_table(puzzle: &Puzzle, points: &[CurvePoint]) -> Html {
    let headings = vec![t!("heading-their-time"), t!("heading-best-total")];
    html! {
        <details>
            <summary>{ t!("chart-as-table") }</summary>
            <ScrollingTable label={t!("chart-as-table")} {headings}>
                for &(time, total) in points {
                    <tr>
                        <td class="number">{ duration(puzzle, time) }</td>
                        <td class="number">{ duration(puzzle, total) }</td>
                    </tr>
                }
            </ScrollingTable>
        </details>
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

/// What the curve shows, in words.
fn reading(puzzle: &Puzzle, person: usize, curve: &WhatIfCurve) -> Text {
    let WhatIfCurve {
        points,
        best,
        slowest_allowed,
    } = curve;
    let name = text::name(puzzle, person as u32);
    let torch = duration(puzzle, puzzle.torch().unwrap_or(*best));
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
    let limit = limit.unwrap_or_default();
    if puzzle.people() > MOST_FOR_CORNERS {
        return limit.then(t!("curve-sampled"));
    }
    let has_corners = points.len() > 2;
    let is_ever_flat = points
        .array_windows()
        .any(|[(_, before), (_, after)]| before == after);
    let corners = has_corners.then(|| t!("curve-corners", name = name));
    let flat = is_ever_flat.then(|| t!("curve-flat", goal = text::goal(puzzle), name = name));
    limit.then(corners).then(flat)
}

/// The times to label under the chart: the last, and each other that has the room.
fn labelled_times(points: &[CurvePoint], end: Time) -> Vec<Time> {
    let mut times = Vec::new();
    let mut last_label = -1.0;
    for &(time, _) in points {
        let x = time.share_of(end);
        let room = LABEL_GAP + CHARACTER_WIDTH * brief(time).plain().len() as f64;
        if time == end || (x - last_label > room && 1.0 - x > room) {
            times.push(time);
            last_label = x;
        }
    }
    times
}

fn chart(cast: &Cast, person: usize, curve: &WhatIfCurve) -> Html {
    let puzzle = &cast.puzzle;
    let points = &curve.points;
    let torch = puzzle.torch().unwrap_or(curve.best);
    let (_, least) = points[0];
    let (end, most) = points[points.len() - 1];
    // The torch is drawn unless it is so far off that it would flatten the line.
    let spread = (most - least).max(Time::whole(1));
    let shows_torch = torch + spread >= least && torch <= most + spread;
    let low = if shows_torch { least.min(torch) } else { least };
    let high = if shows_torch { most.max(torch) } else { most };
    let height =
        |total: Time| MARGIN + CURVE_HEIGHT * total.saturating_sub(low).share_of(high - low);
    let at = |(time, total): CurvePoint| (time.share_of(end), height(total));

    let mut lines = Vec::new();
    let mut levels = vec![least, most];
    let torch_y = height(torch);
    if shows_torch {
        let under_torch = [(0.0, 0.0), (0.0, torch_y), (1.0, torch_y), (1.0, 0.0)];
        lines.push(ChartLine::new("fitting", under_torch));
        lines.push(ChartLine::new(
            "torch-line",
            [(0.0, torch_y), (1.0, torch_y)],
        ));
        levels.retain(|&level| (height(level) - torch_y).abs() > LABEL_HEIGHT);
        levels.push(torch);
    }
    levels.dedup();
    let colour = cast.person(person as u32).colour();
    lines.push(ChartLine::new("curve", points.iter().copied().map(at)).coloured(colour));

    let name = text::name(puzzle, person as u32);
    html! {
        <figure>
            <Plot class="chart" description={t!("curve", name = name)} {lines}>
                if shows_torch {
                    <Label class="torch-label" at={(1.0, torch_y)}>
                        { t!("curve-torch", time = brief(torch)) }
                    </Label>
                }
                for level in levels {
                    <Label class="y" at={(0.0, height(level))}>{ brief(level) }</Label>
                }
                for time in labelled_times(points, end) {
                    <Label class="x" at={(time.share_of(end), 0.0)}>{ brief(time) }</Label>
                }
                for &point in points {
                    <Label class="corner" at={at(point)} />
                }
                <Label class="now" at={at((puzzle.times()[person], curve.best))} />
            </Plot>
            <figcaption class="muted">
                { t!("curve-caption", name = name, unit = text::unit(puzzle.unit())) }
            </figcaption>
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
                <Meter
                    value={total.unwrap_or_default()}
                    {scale}
                    words={words(capacity, total)}
                    stands_out={capacity == puzzle.capacity()}
                >
                    { t!("holds", capacity = capacity) }
                </Meter>
            }
        </ol>
    }
}
