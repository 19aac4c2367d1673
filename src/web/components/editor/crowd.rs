//! A crowd in summary: how many, and how their times are spread.

use yew::prelude::*;

use crate::puzzle::Puzzle;
use crate::text::{duration, t};
use crate::web::components::common::clipped_to;

const BINS: usize = 24;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub puzzle: Puzzle,
}

#[component]
pub fn CrowdSummary(Props { puzzle }: &Props) -> Html {
    let times = puzzle.times();
    let (fastest, slowest) = times
        .iter()
        .fold((times[0], times[0]), |(low, high), &time| {
            (low.min(time), high.max(time))
        });
    let mut counts = [0_u32; BINS];
    for &time in times {
        let bin = (time - fastest).share_of(slowest - fastest) * BINS as f64;
        counts[(bin as usize).min(BINS - 1)] += 1;
    }
    let tallest = f64::from(counts.into_iter().max().unwrap_or(1));
    let outline = counts.into_iter().enumerate().flat_map(|(bin, count)| {
        let (left, right) = (bin as f64 / BINS as f64, (bin as f64 + 0.85) / BINS as f64);
        // Even one person makes a mark.
        let height = if count == 0 {
            0.0
        } else {
            (f64::from(count) / tallest).max(0.04)
        };
        [(left, 0.0), (left, height), (right, height), (right, 0.0)]
    });
    html! {
        <div class="crowd">
            <h3>{ t!("people-count", count = times.len()) }</h3>
            <div class="histogram" style={clipped_to(outline)} />
            <div class="row pager">
                <span class="muted">{ duration(puzzle, fastest) }</span>
                <span class="muted">{ duration(puzzle, slowest) }</span>
            </div>
            <p class="muted">{ t!("crowd-fastest") }</p>
        </div>
    }
}
