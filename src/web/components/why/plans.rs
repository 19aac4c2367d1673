//! The best plan beside the two rules of thumb, and where each rule loses its time.

use std::cmp::Ordering;

use yew::prelude::*;

use super::charts::ScrollingTable;
use crate::explain::comparison::Comparison;
use crate::puzzle::{Puzzle, Time};
use crate::solve::Plan;
use crate::text::{self, Text, t};
use crate::web::browser::scrolling;
use crate::web::components::common::{Button, Panel, PlanRow};
use crate::web::hooks::{Status, Waiting, use_job};
use crate::web::state::cast::Cast;
use crate::web::state::playback::PlaybackAction;
use crate::web::state::solving::Solving;
use crate::web::store;
use crate::web::worker::jobs::Compare;

const ORDER: [Plan; 3] = [Plan::Obvious, Plan::Pairing, Plan::Best];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub cast: Cast,
    pub solving: Solving,
}

#[component]
pub fn Plans(Props { cast, solving }: &Props) -> Html {
    let puzzle = &cast.puzzle;
    let Status { output, waiting } = use_job(Some(Compare(puzzle.bare())));
    // The bars need the solver's timelines too.
    let waiting = match waiting {
        None if solving.verdict().is_none() => Some(Waiting::Progress(0)),
        waiting => waiting,
    };
    let comparison = if waiting.is_some() { None } else { output };
    html! {
        <Panel {waiting} doing={t!("working-it-out")}>
            if let Some(comparison) = comparison {
                <p class="prose">{ t!("plans-two-rules") }</p>
                <div class="timeline">
                    for plan in ORDER {
                        { bar(cast, solving, plan) }
                    }
                </div>
                <p class="prose losses">{ losses(puzzle, &comparison) }</p>
                { table(puzzle, &comparison) }
                <p class="muted">{ t!("plans-ferrying") }</p>
            }
        </Panel>
    }
}

fn bar(cast: &Cast, solving: &Solving, plan: Plan) -> Html {
    let timeline = solving.timeline(plan);
    let onclick = store::on(PlaybackAction::Plan(plan)).reform(|_| scrolling::up_to(".stage"));
    let name =
        html! { <Button enabled={timeline.is_some()} {onclick}>{ text::plan_name(plan) }</Button> };
    html! {
        if let Some(timeline) = timeline {
            <PlanRow
                cast={cast.clone()}
                {timeline}
                scale={solving.longest()}
                torch={solving.torch()}
            >
                { name }
            </PlanRow>
        } else {
            <div class="plan">
                { name }
                <span class="muted">{ text::plan_not_possible(&cast.puzzle) }</span>
            </div>
        }
    }
}

fn table(puzzle: &Puzzle, comparison: &Comparison) -> Html {
    let headings = vec![
        t!("heading-plan"),
        t!("heading-crossings"),
        t!("heading-carrying"),
        t!("heading-ferrying"),
        t!("heading-total"),
    ];
    let rows = ORDER
        .into_iter()
        .filter_map(|plan| Some((plan, comparison.of(plan)?)));
    html! {
        <ScrollingTable label={t!("plans-table")} {headings}>
            for (plan, spending) in rows {
                <tr>
                    <td class="number">{ text::plan_name(plan) }</td>
                    <td class="number">{ text::count(spending.crossings) }</td>
                    for time in [spending.carrying, spending.ferrying, spending.total()] {
                        <td class="number">{ text::total(puzzle, time) }</td>
                    }
                </tr>
            }
        </ScrollingTable>
    }
}

fn losses(puzzle: &Puzzle, comparison: &Comparison) -> Text {
    loss(puzzle, comparison, Plan::Obvious).then(loss(puzzle, comparison, Plan::Pairing))
}

/// Where a rule of thumb loses its time.
fn loss(puzzle: &Puzzle, comparison: &Comparison, plan: Plan) -> Text {
    let subject = t!("rule-of-thumb", plan = plan.key());
    let (Some(own), Some(best)) = (comparison.of(plan), comparison.of(Plan::Best)) else {
        let rules = if puzzle.twists().is_empty() {
            "weights"
        } else {
            "twists"
        };
        return t!("loss-not-allowed", plan = subject, rules = rules);
    };
    let difference = |one: Time, other: Time| text::total(puzzle, one.max(other) - one.min(other));
    let carrying = difference(own.carrying, best.carrying);
    let ferrying = difference(own.ferrying, best.ferrying);
    let lost = text::total(puzzle, own.total() - best.total());
    match (
        own.carrying.cmp(&best.carrying),
        own.ferrying.cmp(&best.ferrying),
    ) {
        _ if own.total() == best.total() => t!("loss-none", plan = subject),
        (_, Ordering::Equal) => t!("loss-carrying", plan = subject, lost = lost),
        (Ordering::Equal, _) => t!("loss-ferrying", plan = subject, lost = lost),
        (_, Ordering::Less) => t!(
            "loss-carrying-less-ferrying",
            plan = subject,
            lost = lost,
            carrying = carrying,
            ferrying = ferrying
        ),
        (Ordering::Less, _) => t!(
            "loss-ferrying-less-carrying",
            plan = subject,
            lost = lost,
            carrying = carrying,
            ferrying = ferrying
        ),
        (Ordering::Greater, Ordering::Greater) => t!(
            "loss-both",
            plan = subject,
            lost = lost,
            carrying = carrying,
            ferrying = ferrying
        ),
    }
}
