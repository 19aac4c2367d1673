//! Why nothing is quicker on a bridge for two.

use yew::prelude::*;

use super::charts::{ChartLine, Label, Meter, Plot, ScrollingTable};
use crate::explain::bound::{Bound, Floor, Layer};
use crate::puzzle::{Puzzle, Time};
use crate::text::{self, Text, brief, t};
use crate::web::components::common::{Button, Panel, Tags, set_to};
use crate::web::hooks::{Status, use_job};
use crate::web::state::cast::Cast;
use crate::web::worker::jobs::FindBound;

/// The share of a chart's height that a label needs.
const LABEL_HEIGHT: f64 = 0.085;
/// A layer that takes this share of a chart's width has its label inside it, and not beside it.
const WIDE_LAYER: f64 = 0.7;

/// The number of pairs that the user chose. It holds only while there are as many people.
#[derive(Clone, Copy)]
struct ChosenPairs {
    pairs: usize,
    people: usize,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub cast: Cast,
}

#[component]
pub fn LowerBound(Props { cast }: &Props) -> Html {
    let puzzle = &cast.puzzle;
    let people = cast.puzzle.people();
    let chosen = use_state(|| None::<ChosenPairs>);
    let pairs = match *chosen {
        Some(chosen) if chosen.people == people => Some(chosen.pairs),
        _ => None,
    };
    let Status { output, waiting } = use_job(Some(FindBound {
        puzzle: puzzle.bare(),
        pairs,
    }));
    let choose = |pairs| set_to(&chosen, Some(ChosenPairs { pairs, people }));
    let content = output.map(|bound| argument(cast, &bound, totals(puzzle, &bound, choose)));
    html! { <Panel {waiting} doing={t!("working-it-out")}>{ content }</Panel> }
}

fn argument(cast: &Cast, bound: &Bound, totals: Html) -> Html {
    let puzzle = &cast.puzzle;
    let people = puzzle.people();
    let fastest = text::name(puzzle, bound.layers[0].top.person());
    let premise = t!(
        "bound-on-trust",
        crossings = 2 * people - 3,
        trips = people - 1
    );
    let conclusion = t!(
        "bound-conclusion",
        area = text::total(puzzle, bound.area),
        pairs = bound.pairs,
        best = text::total(puzzle, bound.best)
    );
    html! {
        <>
            <p class="prose">{ premise }</p>
            <p class="prose">{ t!("bound-pairs", fastest = fastest) }</p>
            { totals }
            <h4>{ t!("bound-counting", pairs = bound.pairs) }</h4>
            <p class="prose">{ t!("bound-area") }</p>
            { staircase(cast, bound) }
            if cast.is_crowd() {
                <p class="prose">{ t!("bound-in-general", fastest = fastest) }</p>
            } else {
                { layers(cast, bound) }
            }
            <p class="note">{ conclusion }</p>
        </>
    }
}

/// The least total for each number of pairs, with a button to choose that number.
fn totals(puzzle: &Puzzle, bound: &Bound, choose: impl Fn(usize) -> Callback<MouseEvent>) -> Html {
    let totals = bound.totals.iter().map(|&(_, total)| total);
    let scale = totals.max().unwrap_or_default();
    let words = |total| {
        let time = text::total(puzzle, total);
        if total == bound.best {
            t!("the-least", time = time)
        } else {
            time
        }
    };
    html! {
        <ol class="gauges">
            for &(pairs, total) in &bound.totals {
                <Meter
                    key={pairs}
                    value={total}
                    {scale}
                    words={words(total)}
                    stands_out={total == bound.best}
                >
                    <Button pressed={pairs == bound.pairs} onclick={choose(pairs)}>
                        { t!("pairs", count = pairs) }
                    </Button>
                </Meter>
            }
        </ol>
    }
}

/// The layers on top of each other, each as wide as its crossings and as tall as its time.
fn staircase(cast: &Cast, bound: &Bound) -> Html {
    let columns = bound.layers[0].crossings;
    let tallest = bound
        .layers
        .last()
        .map(|layer| layer.top.time())
        .unwrap_or_default();
    let mut lines = Vec::new();
    let mut labels = Vec::new();
    let mut floor = 0.0;
    let mut last_label = f64::NEG_INFINITY;
    for layer in &bound.layers {
        let width = layer.crossings as f64 / columns as f64;
        let top = layer.top.time().share_of(tallest);
        let colour = if cast.is_crowd() {
            "blue"
        } else {
            cast.person(layer.top.person()).colour()
        };
        let corners = [(0.0, floor), (width, floor), (width, top), (0.0, top)];
        lines.push(ChartLine::new("layer", corners).coloured(colour));
        if top - floor > LABEL_HEIGHT && !cast.is_crowd() {
            let class = if width < WIDE_LAYER {
                "beside"
            } else {
                "within"
            };
            let time = brief(layer.thickness());
            let words = t!("product", count = layer.crossings, time = time);
            labels.push((class, (width, floor.midpoint(top)), words));
        }
        if top - last_label > LABEL_HEIGHT {
            labels.push(("y", (0.0, top), brief(layer.top.time())));
            last_label = top;
        }
        floor = top;
    }
    if !cast.is_crowd() {
        let cuts = (1..columns).map(|column| column as f64 / columns as f64);
        lines.extend(cuts.map(|x| ChartLine::new("cut", [(x, 0.0), (x, 1.0)])));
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
    let headings = vec![
        t!("heading-layer"),
        t!("heading-layer-crossings"),
        t!("heading-area"),
    ];
    let row = |layer: &Layer| {
        let at_least = t!("floor-at-least", crossings = layer.crossings);
        let area = t!(
            "layer-area",
            count = layer.crossings,
            time = layer.thickness(),
            area = layer.area()
        );
        html! {
            <tr>
                <td><Tags people={cast.people(&[layer.top.person()])} /></td>
                <td>{ at_least.then(reason(layer, bound.pairs, &fastest)) }</td>
                <td class="area">{ area }</td>
            </tr>
        }
    };
    let from_the_top = bound.layers.iter().rev();
    let rows = from_the_top
        .filter(|layer| layer.thickness() > Time::ZERO)
        .map(row);
    html! { <ScrollingTable label={t!("the-layers")} {headings}>{ for rows }</ScrollingTable> }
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
