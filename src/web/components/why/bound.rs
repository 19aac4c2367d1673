//! Why nothing is quicker on a bridge for two.

use yew::prelude::*;

use super::charts::{Figures, Label, Line, Meter, Plot};
use crate::explain::bound::{Bound, Floor, Layer};
use crate::puzzle::Time;
use crate::text::{self, Text, brief, t};
use crate::web::components::common::{Button, Panel, Tags, set_to};
use crate::web::hooks::{Status, use_job};
use crate::web::state::cast::Cast;
use crate::web::worker::jobs::FindBound;

/// The share of a chart's height that a label needs.
const LABEL_HEIGHT: f64 = 0.085;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub cast: Cast,
}

#[component]
pub fn LowerBound(Props { cast }: &Props) -> Html {
    let (puzzle, people) = (&cast.puzzle, cast.puzzle.people());
    // The number of pairs that was chosen, and for how many people.
    let chosen = use_state(|| None::<(usize, usize)>);
    let pairs = chosen
        .filter(|&(_, among)| among == people)
        .map(|(pairs, _)| pairs);
    let Status { output, waiting } = use_job(Some(FindBound {
        puzzle: puzzle.bare(),
        pairs,
    }));
    let content = output.map(|bound| {
        let fastest = text::name(puzzle, bound.layers[0].top.person());
        let scale = bound.totals.iter().map(|&(_, total)| total).max().unwrap_or_default();
        let words = |total| if total == bound.best { t!("the-least", time = text::total(puzzle, total)) } else { text::total(puzzle, total) };
        html! {
            <>
                <p class="prose">{ t!("bound-on-trust", crossings = 2 * people - 3, trips = people - 1) }</p>
                <p class="prose">{ t!("bound-pairs", fastest = fastest) }</p>
                <ol class="gauges">
                    for &(pairs, total) in &bound.totals {
                        <Meter key={pairs} value={total} {scale} words={words(total)} stands_out={total == bound.best}>
                            <Button pressed={pairs == bound.pairs} onclick={set_to(&chosen, Some((pairs, people)))}>{ t!("pairs", count = pairs) }</Button>
                        </Meter>
                    }
                </ol>
                <h4>{ t!("bound-counting", pairs = bound.pairs) }</h4>
                <p class="prose">{ t!("bound-area") }</p>
                { staircase(cast, &bound) }
                if cast.is_crowd() {
                    <p class="prose">{ t!("bound-in-general", fastest = fastest) }</p>
                } else {
                    { layers(cast, &bound) }
                }
                <p class="note">
                    { t!("bound-conclusion", area = text::total(puzzle, bound.area), pairs = bound.pairs, best = text::total(puzzle, bound.best)) }
                </p>
            </>
        }
    });
    html! { <Panel {waiting} doing={t!("working-it-out")}>{ content }</Panel> }
}

fn staircase(cast: &Cast, bound: &Bound) -> Html {
    let columns = bound.layers[0].crossings;
    let tallest = bound
        .layers
        .last()
        .map(|layer| layer.top.time())
        .unwrap_or_default();
    let (mut lines, mut labels) = (Vec::new(), Vec::new());
    let (mut floor, mut last_label) = (0.0, -1.0);
    for layer in &bound.layers {
        let (width, top) = (
            layer.crossings as f64 / columns as f64,
            layer.top.time().share_of(tallest),
        );
        let colour = Some(if cast.is_crowd() {
            "blue"
        } else {
            cast.person(layer.top.person()).colour()
        });
        lines.push(Line {
            colour,
            ..Line::new(
                "layer",
                [(0.0, floor), (width, floor), (width, top), (0.0, top)],
            )
        });
        if top - floor > LABEL_HEIGHT && !cast.is_crowd() {
            let words = t!(
                "product",
                count = layer.crossings,
                time = brief(layer.thickness())
            );
            labels.push((
                if width < 0.7 { "beside" } else { "within" },
                (width, floor.midpoint(top)),
                words,
            ));
        }
        if top - last_label > LABEL_HEIGHT {
            labels.push(("y", (0.0, top), brief(layer.top.time())));
            last_label = top;
        }
        floor = top;
    }
    if !cast.is_crowd() {
        let cuts = (1..columns).map(|column| column as f64 / columns as f64);
        lines.extend(cuts.map(|x| Line::new("cut", [(x, 0.0), (x, 1.0)])));
    }
    html! {
        <Plot class="chart" description={t!("staircase")} {lines}>
            for (class, at, words) in labels {
                <Label {class} {at}>{ words }</Label>
            }
            <Label class="x" at={(0.5, 0.0)}>{ t!("staircase-axis", crossings = columns) }</Label>
        </Plot>
    }
}

fn layers(cast: &Cast, bound: &Bound) -> Html {
    let fastest = text::name(&cast.puzzle, bound.layers[0].top.person());
    html! {
        <Figures label={t!("the-layers")} headings={vec![t!("heading-layer"), t!("heading-layer-crossings"), t!("heading-area")]}>
            for layer in bound.layers.iter().rev().filter(|layer| layer.thickness() > Time::ZERO) {
                <tr>
                    <td><Tags people={cast.people(&[layer.top.person()])} /></td>
                    <td>{ t!("floor-at-least", crossings = layer.crossings).then(reason(layer, bound.pairs, &fastest)) }</td>
                    <td class="area">{ t!("layer-area", count = layer.crossings, time = layer.thickness(), area = layer.area()) }</td>
                </tr>
            }
        </Figures>
    }
}

fn reason(layer: &Layer, pairs: usize, fastest: &Text) -> Text {
    match layer.floor {
        Floor::EveryCrossing => t!("floor-every-crossing"),
        Floor::NotOnlyTheFastest => {
            t!(
                "floor-not-only-the-fastest",
                fastest = fastest,
                pairs = pairs
            )
        }
        Floor::TheSlowestCrosses => t!("floor-the-slowest-crosses"),
        Floor::TwoAtATime => t!("floor-two-at-a-time", slow = layer.slow_people),
        Floor::OnlyAsPairs => t!(
            "floor-only-as-pairs",
            slow = layer.slow_people,
            pairs = pairs
        ),
    }
}
