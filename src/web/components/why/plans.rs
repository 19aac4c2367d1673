//! Three plans, one scale.

use yew::prelude::*;

use super::charts::Figures;
use crate::explain::comparison::{Comparison, Spending};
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
    let waiting = waiting.or(solving.verdict().is_none().then_some(Waiting::Progress(0)));
    let name = |plan| {
        html! {
            <Button enabled={solving.timeline(plan).is_some()} onclick={store::on(PlaybackAction::Plan(plan)).reform(|_| scrolling::up_to(".stage"))}>
                { text::plan_name(plan) }
            </Button>
        }
    };
    let headings = vec![
        t!("heading-plan"),
        t!("heading-crossings"),
        t!("heading-carrying"),
        t!("heading-ferrying"),
        t!("heading-total"),
    ];
    html! {
        <Panel waiting={waiting.clone()} doing={t!("working-it-out")}>
            if let Some(comparison) = output.filter(|_| waiting.is_none()) {
                <p class="prose">{ t!("plans-two-rules") }</p>
                <div class="timeline">
                    for plan in ORDER {
                        if let Some(timeline) = solving.timeline(plan) {
                            <PlanRow cast={cast.clone()} {timeline} scale={solving.longest()} torch={solving.torch()}>{ name(plan) }</PlanRow>
                        } else {
                            <div class="plan">{ name(plan) }<span class="muted">{ text::plan_not_possible(puzzle) }</span></div>
                        }
                    }
                </div>
                <p class="prose losses">{ loss(puzzle, &comparison, Plan::Obvious).then(loss(puzzle, &comparison, Plan::Pairing)) }</p>
                <Figures label={t!("plans-table")} {headings}>
                    for (plan, spending) in ORDER.into_iter().filter_map(|plan| Some((plan, comparison.of(plan)?))) {
                        <tr>
                            <td class="number">{ text::plan_name(plan) }</td>
                            <td class="number">{ text::count(spending.crossings) }</td>
                            for time in [spending.carrying, spending.ferrying, spending.total()] {
                                <td class="number">{ text::total(puzzle, time) }</td>
                            }
                        </tr>
                    }
                </Figures>
                <p class="muted">{ t!("plans-ferrying") }</p>
            }
        </Panel>
    }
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
    let beyond = |one: Spending, other: Spending| {
        [
            one.carrying.saturating_sub(other.carrying),
            one.ferrying.saturating_sub(other.ferrying),
        ]
    };
    let (extra, saved) = (beyond(own, best), beyond(best, own));
    let [carrying, ferrying] = [0, 1].map(|part| text::total(puzzle, extra[part].max(saved[part])));
    let lost = text::total(puzzle, own.total() - best.total());
    match (extra, saved) {
        _ if own.total() == best.total() => t!("loss-none", plan = subject),
        ([_, Time::ZERO], [_, Time::ZERO]) => t!("loss-carrying", plan = subject, lost = lost),
        ([Time::ZERO, _], [Time::ZERO, _]) => t!("loss-ferrying", plan = subject, lost = lost),
        ([_, Time::ZERO], _) => t!(
            "loss-carrying-less-ferrying",
            plan = subject,
            lost = lost,
            carrying = carrying,
            ferrying = ferrying
        ),
        ([Time::ZERO, _], _) => t!(
            "loss-ferrying-less-carrying",
            plan = subject,
            lost = lost,
            carrying = carrying,
            ferrying = ferrying
        ),
        _ => t!(
            "loss-both",
            plan = subject,
            lost = lost,
            carrying = carrying,
            ferrying = ferrying
        ),
    }
}
