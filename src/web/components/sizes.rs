//! A famous family as a table: the fewest crossings for each size and each bridge. A cell opens
//! its puzzle.

use yew::prelude::*;

use super::ViewProps;
use super::common::{Panel, flag};
use crate::built_in::CAPACITIES;
use crate::built_in::famous::FAMOUS;
use crate::puzzle::Time;
use crate::text::{self, Text, t};
use crate::web::browser::scrolling;
use crate::web::hooks::{Status, use_job};
use crate::web::state::Action;
use crate::web::store;
use crate::web::view::sizes::SizesView;
use crate::web::worker::jobs::SolveFamily;

#[component]
pub fn Sizes(ViewProps { view }: &ViewProps<SizesView>) -> Html {
    let family = view.family;
    let Status { output, waiting } = use_job(Some(SolveFamily(family)));
    html! {
        <section class="card sizes">
            <h2>{ t!("sizes") }</h2>
            <Panel {waiting} doing={t!("working-it-out")}>
                if let Some(rows) = output {
                    { table(view, &rows) }
                }
            </Panel>
        </section>
    }
}

/// `rows` has the fewest crossings for each size, and within that for each capacity.
fn table(view: &SizesView, rows: &[Vec<Option<Time>>]) -> Html {
    let capacities = CAPACITIES.count().to_string();
    html! {
        <table>
            <caption class="muted">{ t!("sizes-caption") }</caption>
            <thead>
                <tr>
                    <th scope="col" rowspan="2">{ t!("people") }</th>
                    <th scope="colgroup" colspan={capacities}>{ t!("bridge-holds") }</th>
                </tr>
                <tr>
                    for capacity in CAPACITIES {
                        <th scope="col">{ text::count(capacity) }</th>
                    }
                </tr>
            </thead>
            <tbody>
                for (size, totals) in view.family.sizes().zip(rows) {
                    <tr>
                        <th scope="row">{ label(view, size) }</th>
                        for (capacity, &fewest) in CAPACITIES.zip(totals) {
                            <td>{ cell(view, size, capacity, fewest) }</td>
                        }
                    </tr>
                }
            </tbody>
        </table>
    }
}

fn label(view: &SizesView, size: usize) -> String {
    let [first, second] = view.family.numbers(size);
    format!("{first} + {second}")
}

fn cell(view: &SizesView, size: usize, capacity: usize, fewest: Option<Time>) -> Html {
    let &SizesView {
        place,
        family,
        mode,
        ..
    } = view;
    let is_present = view.present_size == size && view.present_capacity == capacity;
    let is_asked_for = fewest.is_some() && fewest == view.target;
    let is_secret = is_present && view.hides_best && !is_asked_for;
    let (figure, words) = match fewest {
        _ if is_secret => (Text::from("?"), Text::from("?")),
        Some(total) => {
            let count = total.to_whole::<usize>().unwrap_or(0);
            (text::amount(total), t!("crossing-count", count = count))
        }
        None => (t!("no-schedule"), t!("no-schedule")),
    };
    let onclick = move |_| {
        if let Some(puzzle) = family.puzzle(size, capacity) {
            let puzzle = text::with_cast(&FAMOUS[place], &puzzle.with_torch(fewest));
            store::send(Action::VisitFamous(place, puzzle, mode));
            scrolling::to_top("header");
        }
    };
    let is_impossible = fewest.is_none() && !is_secret;
    let spoken = t!(
        "size-cell",
        size = label(view, size),
        capacity = capacity,
        fewest = words
    );
    html! {
        <button
            type="button"
            tabindex="0"
            aria-pressed={flag(is_present)}
            {onclick}
            data-impossible={is_impossible.then_some("")}
            aria-label={spoken}
        >
            { figure }
        </button>
    }
}
