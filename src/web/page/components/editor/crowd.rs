//! A crowd in summary: how many, and how their times are spread.

use yew::prelude::*;

use crate::puzzle::Puzzle;
use crate::web::drawing::memo::Part;
use crate::web::drawing::parts::{boxed, outline, text};
use crate::words::counted;

const BINS: usize = 24;

/// Holds a bare puzzle, so that only an edit of the times counts them again.
#[derive(PartialEq)]
pub struct Summary {
    pub puzzle: Puzzle,
    pub unit: &'static str,
}

impl Part for Summary {
    fn view(&self) -> Html {
        let times = self.puzzle.times();
        let (fastest, slowest) = times
            .iter()
            .fold((times[0], times[0]), |(low, high), &time| (low.min(time), high.max(time)));
        let mut counts = [0_u32; BINS];
        for &time in times {
            counts[(((time - fastest).share_of(slowest - fastest) * BINS as f64) as usize)
                .min(BINS - 1)] += 1;
        }
        let tallest = f64::from(counts.into_iter().max().unwrap_or(1));
        let steps = counts.into_iter().enumerate().flat_map(|(bin, count)| {
            let (left, right) = (bin as f64 / BINS as f64, (bin as f64 + 0.85) / BINS as f64);
            // Even one person makes a mark.
            let height = if count == 0 { 0.0 } else { (f64::from(count) / tallest).max(0.04) };
            [(left, 0.0), (left, height), (right, height), (right, 0.0)]
        });
        let ends =
            [fastest, slowest].map(|time| text("span", "muted", format!("{time} {}", self.unit)));
        boxed(
            "div",
            "crowd",
            [
                text("h3", "", counted(times.len(), "person")),
                outline("histogram", &steps.collect::<Vec<_>>()),
                boxed("div", "row pager", ends),
                text("p", "muted", "The fastest matter most, since they carry the torch back:"),
            ],
        )
    }
}
