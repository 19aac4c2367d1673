//! What each search finds, and how much work that takes.

use yew::prelude::*;

use crate::explain::search::{Algorithm, End};
use crate::puzzle::{Alike, Puzzle, Time};
use crate::text::{self, t};
use crate::web::components::common::Panel;
use crate::web::components::why::charts::ScrollingTable;
use crate::web::hooks::{Status, use_job};
use crate::web::worker::jobs::CompareSearches;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub puzzle: Puzzle,
    pub alike: Alike,
    pub torch: Option<Time>,
}

#[component]
pub fn Comparison(
    &Props {
        ref puzzle,
        ref alike,
        torch,
    }: &Props,
) -> Html {
    let Status { output, waiting } = use_job(Some(CompareSearches {
        puzzle: puzzle.bare(),
        alike: alike.clone(),
        torch,
    }));
    let headings = vec![
        t!("heading-search"),
        t!("heading-total"),
        t!("heading-crossings"),
        t!("heading-opened"),
    ];
    html! {
        <Panel {waiting} doing={t!("searching")}>
            if let Some(&results) = output.as_deref() {
                <ScrollingTable label={t!("searches-compared")} {headings}>
                    for (algorithm, (end, steps)) in Algorithm::ALL.into_iter().zip(results) {
                        { row(puzzle, algorithm, end, steps) }
                    }
                </ScrollingTable>
                <p class="muted">{ t!("searches-and-torch") }</p>
                <p class="prose">{ text::search_lessons(puzzle, results) }</p>
            }
        </Panel>
    }
}

fn row(puzzle: &Puzzle, algorithm: Algorithm, end: End, steps: usize) -> Html {
    html! {
        <tr>
            <td>{ text::algorithm(algorithm) }</td>
            if let End::Found { total, crossings } = end {
                <td class="number">{ text::total(puzzle, total) }</td>
                <td class="number">{ text::count(crossings) }</td>
            } else if end == End::Stopped {
                <td colspan="2" class="muted">{ t!("stopped-at-limit") }</td>
            } else {
                <td colspan="2" class="muted">{ t!("found-nothing") }</td>
            }
            <td class="number">{ text::count(steps) }</td>
        </tr>
    }
}
