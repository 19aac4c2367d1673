//! With a wider bridge or further rules: who shuttles, and who crosses once.

use yew::prelude::*;

use crate::explain::Method;
use crate::explain::comparison::Comparison;
use crate::puzzle::Puzzle;
use crate::solve::Plan;
use crate::text::{self, Text, t};
use crate::web::components::common::{Panel, Party};
use crate::web::hooks::{Status, use_job};
use crate::web::state::cast::Cast;
use crate::web::worker::jobs::Compare;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub cast: Cast,
    pub method: Method,
}

#[component]
pub fn Roles(Props { cast, method }: &Props) -> Html {
    let Status { output, waiting } = use_job(Some(Compare(cast.puzzle.bare())));
    let introduction = match method {
        _ if !cast.puzzle.is_one_way() => t!("roles-both-banks"),
        Method::Recurrence => t!("roles-wide"),
        _ => t!("roles-weighed"),
    };
    html! {
        <Panel {waiting} doing={t!("working-it-out")}>
            if let Some(comparison) = output.as_deref() {
                <p class="prose">{ introduction }</p>
                { columns(cast, comparison) }
                if let Some(remark) = extra_crossings(&cast.puzzle, comparison) {
                    <p class="prose">{ remark }</p>
                }
            }
        </Panel>
    }
}

/// A column for each role, which is hidden if nobody has that role.
fn columns(cast: &Cast, Comparison { roles, .. }: &Comparison) -> Html {
    let unlisted = roles.shuttler_count.saturating_sub(roles.shuttlers.len());
    html! {
        <div class="tactics">
            <div hidden={roles.shuttlers.is_empty()}>
                <h3>{ t!("roles-shuttle") }</h3>
                <ul>
                    for &(person, times) in &roles.shuttlers {
                        <li>
                            <Party people={cast.people(&[person])} />
                            { " " }
                            <span class="muted">{ t!("roles-times", count = times) }</span>
                        </li>
                    }
                    if unlisted > 0 {
                        <li class="muted">{ t!("others", count = unlisted) }</li>
                    }
                </ul>
            </div>
            <div hidden={roles.passengers.is_empty()}>
                <h3>{ t!("roles-once") }</h3>
                <Party ..Party::props(cast, &roles.passengers, roles.passenger_count) />
            </div>
            <div hidden={roles.bystanders.is_empty()}>
                <h3>{ t!("roles-never") }</h3>
                <Party people={cast.people(&roles.bystanders)} />
            </div>
        </div>
    }
}

/// Says whether the best schedule gains by making more crossings than the obvious plan.
fn extra_crossings(puzzle: &Puzzle, comparison: &Comparison) -> Option<Text> {
    let best = comparison.of(Plan::Best)?;
    let obvious = comparison.of(Plan::Obvious)?;
    let gains = best.crossings > obvious.crossings && best.total() < obvious.total();
    Some(if gains {
        t!(
            "roles-more-crossings",
            crossings = best.crossings,
            total = text::total(puzzle, best.total()),
            obvious_crossings = obvious.crossings,
            obvious_total = text::total(puzzle, obvious.total()),
        )
    } else {
        t!("roles-no-extra", crossings = best.crossings)
    })
}
