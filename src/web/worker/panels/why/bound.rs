//! Why nothing is quicker on a bridge for two.

use yew::prelude::*;

use super::super::button;
use super::charts::{Plot, brief, gauge};
use super::{figures, paragraph};
use crate::explain::bound::{Layer, layers, lower_bound};
use crate::puzzle::Time;
use crate::solve::lineup::Walker;
use crate::solve::pairs::totals_by_pairs;
use crate::web::drawing::cast::Cast;
use crate::web::drawing::parts::{boxed, say, tagged, text};
use crate::web::protocol::Command;
use crate::words::{counted, grouped};

const MOST_BARS: usize = 10;
const MOST_LAYERS_DRAWN: usize = 100;

pub fn chapter(cast: &Cast, walkers: &[Walker], chosen: Option<usize>) -> Vec<Html> {
    let (puzzle, totals) = (&cast.puzzle, totals_by_pairs(walkers));
    let (best_pairs, &best) =
        totals.iter().enumerate().min_by_key(|&(_, total)| total).unwrap_or((0, &Time::ZERO));
    let pairs = chosen.filter(|&pairs| pairs < totals.len()).unwrap_or(best_pairs);
    let fastest = puzzle.label(walkers[0].person() as usize);
    let (crossings, trips) = (grouped(2 * walkers.len() - 3), walkers.len() - 1);
    let (area, best_words) = (puzzle.lasting(lower_bound(walkers, pairs)), puzzle.lasting(best));
    vec![
        paragraph(format!(
            "One step is taken on trust, from Günter Rote’s paper “Crossing the Bridge at Night” (2002): some best schedule always sends two over and one back. So it has {crossings} crossings, {} of them over. The rest is counting.",
            grouped(trips)
        )),
        paragraph(format!(
            "A trip over that leaves {fastest} out is a “pair”. Here is the least total for each number of pairs. Still more pairs would only add time."
        )),
        bars(cast, &totals, best_pairs, pairs),
        text("h3", "", format!("Counting, with {}", counted(pairs, "pair"))),
        paragraph(
            "Stand the crossings side by side, each as tall as it lasts: their area is the total. Now count that area in layers. No schedule can make any layer narrower than it is here.",
        ),
        staircase(cast, walkers, pairs),
        if cast.is_crowd() { crowd_counting(&fastest) } else { counting(cast, walkers, pairs) },
        text(
            "p",
            "note",
            format!(
                "The layers come to {area}, so no schedule with {} is quicker. The least over every number of pairs is {best_words}, and the best schedule takes just that.",
                counted(pairs, "pair")
            ),
        ),
    ]
}

fn bars(cast: &Cast, totals: &[Time], best_pairs: usize, chosen: usize) -> Html {
    let (scale, stride) =
        (totals.iter().copied().max().unwrap_or_default(), totals.len().div_ceil(MOST_BARS));
    let is_shown = |&(pairs, _): &(usize, &Time)| {
        pairs % stride == 0 || [best_pairs, chosen, totals.len() - 1].contains(&pairs)
    };
    boxed(
        "ol",
        "gauges",
        totals.iter().enumerate().filter(is_shown).map(|(pairs, &total)| {
            let label = button(
                format!("pairs-{pairs}"),
                Some(Command::Pairs(pairs)),
                Some(pairs == chosen),
                say(counted(pairs, "pair")),
            );
            let is_least = total == totals[best_pairs];
            let words = cast.puzzle.lasting(total) + if is_least { ", the least" } else { "" };
            gauge(label, total, scale, &words, is_least)
        }),
    )
}

fn staircase(cast: &Cast, walkers: &[Walker], pairs: usize) -> Html {
    let (columns, tallest) = (2 * walkers.len() - 3, walkers[walkers.len() - 1].time());
    let stride = walkers.len().div_ceil(MOST_LAYERS_DRAWN);
    let mut plot = Plot::default();
    let (mut floor, mut last_label) = (0.0, -1.0);
    for layer in layers(walkers, pairs)
        .filter(|layer| layer.slow_people % stride == 0 || layer.slow_people + 2 > walkers.len())
    {
        let (width, top) =
            (layer.crossings as f64 / columns as f64, layer.top.time().share_of(tallest));
        let colour = if cast.is_crowd() { "0" } else { cast.person(layer.top.person()).colour() };
        plot.line("layer", Some(colour), [(0.0, floor), (width, floor), (width, top), (0.0, top)]);
        if top - floor > 0.085 && !cast.is_crowd() {
            let words = format!("{} × {}", layer.crossings, brief(layer.thickness()));
            plot.write(
                if width < 0.7 { "beside" } else { "within" },
                (width, floor.midpoint(top)),
                &words,
            );
        }
        if top - last_label > 0.085 {
            plot.write("y", (0.0, top), &brief(layer.top.time()));
            last_label = top;
        }
        floor = top;
    }
    for x in (1..columns).filter(|_| !cast.is_crowd()).map(|column| column as f64 / columns as f64)
    {
        plot.line("cut", None, [(x, 0.0), (x, 1.0)]);
    }
    plot.write("x", (0.5, 0.0), &format!("{}, longest first", counted(columns, "crossing")));
    plot.view(
        "chart",
        Some("The crossings as columns, cut into layers. The text below gives each layer.".into()),
    )
}

fn counting(cast: &Cast, walkers: &[Walker], pairs: usize) -> Html {
    let fastest = cast.puzzle.label(walkers[0].person() as usize);
    let reason = |layer: &Layer| match (walkers.len() - layer.slow_people, layer.slow_people) {
        (0, _) => "Every crossing has someone in it.".into(),
        (1, _) if pairs == 0 => format!("Every trip over holds someone besides {fastest}."),
        (1, _) => format!(
            "Every trip over holds someone besides {fastest}, and each pair means one return by someone else."
        ),
        (_, 1) => "The slowest must cross.".into(),
        (_, slow) if slow.div_ceil(2) == layer.crossings => {
            format!("The {slow} slowest cross two at a time at best.")
        }
        (_, slow) if pairs == 0 => {
            format!("With no pairs, each of the {slow} slowest needs a trip of their own.")
        }
        (_, slow) => format!(
            "Two of the {slow} slowest cross together only as a pair, which saves at most {}.",
            counted(pairs, "trip")
        ),
    };
    let mut rows: Vec<Html> = layers(walkers, pairs)
        .filter(|layer| layer.thickness() > Time::ZERO)
        .map(|layer| {
            boxed(
                "tr",
                "",
                [
                    boxed("td", "", [tagged(cast, layer.top.person())]),
                    text("td", "", format!("At least {}. {}", layer.crossings, reason(&layer))),
                    text(
                        "td",
                        "area",
                        format!("{} × {} = {}", layer.crossings, layer.thickness(), layer.area()),
                    ),
                ],
            )
        })
        .collect();
    rows.reverse();
    figures("The layers", &["Layer", "Crossings that last so long", "Area"], rows)
}

fn crowd_counting(fastest: &str) -> Html {
    paragraph(format!(
        "With n people and k pairs, all 2n − 3 crossings last as long as {fastest}’s time. At least n − 1 + k hold someone else. And the m slowest need at least m − k crossings, and at least half of m."
    ))
}
