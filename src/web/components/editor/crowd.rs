//! A crowd in summary: how many, and how their times are spread.

use yew::prelude::*;

use crate::puzzle::{Puzzle, Time};
use crate::text::{duration, t};
use crate::web::components::common::clipped_to;

const BINS: usize = 24;
/// The share of a bin's width that its bar fills.
const BAR_WIDTH: f64 = 0.85;
/// The least share of the height that a bar has, so that even one person makes a mark.
const LOWEST_BAR: f64 = 0.04;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub puzzle: Puzzle,
}

#[component]
pub fn CrowdSummary(Props { puzzle }: &Props) -> Html {
    let times = puzzle.times();
    let fastest = times.iter().copied().min().unwrap_or_default();
    let slowest = times.iter().copied().max().unwrap_or_default();
    html! {
        <div class="crowd">
            <h3>{ t!("people-count", count = times.len()) }</h3>
            <div class="histogram" style={histogram(times, fastest, slowest)} />
            <div class="row pager">
                <span class="muted">{ duration(puzzle, fastest) }</span>
                <span class="muted">{ duration(puzzle, slowest) }</span>
            </div>
            <p class="muted">{ t!("crowd-fastest") }</p>
        </div>
    }
}

/// The style that cuts a box to the shape of a histogram.
fn histogram(times: &[Time], fastest: Time, slowest: Time) -> String {
    let mut counts = [0_u32; BINS];
    for &time in times {
        let bin = (time - fastest).share_of(slowest - fastest) * BINS as f64;
        counts[(bin as usize).min(BINS - 1)] += 1;
    }
    let tallest = f64::from(counts.into_iter().max().unwrap_or(1));
    let outline = counts.into_iter().enumerate().flat_map(|(bin, count)| {
        let left = bin as f64 / BINS as f64;
        let right = (bin as f64 + BAR_WIDTH) / BINS as f64;
        let height = if count == 0 {
            0.0
        } else {
            (f64::from(count) / tallest).max(LOWEST_BAR)
        };
        [(left, 0.0), (left, height), (right, height), (right, 0.0)]
    });
    clipped_to(outline)
}
