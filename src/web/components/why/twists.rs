//! What the twists change: the plain plan that they forbid, and what each one costs.

use yew::prelude::*;

use crate::explain::idea::idea;
use crate::schedule::{Schedule, goes_over};
use crate::solve::positions::Table;
use crate::text::{self, t};
use crate::web::components::common::{Icon, Panel, Party, TwistSentence};
use crate::web::hooks::{Status, use_job};
use crate::web::state::cast::Cast;
use crate::web::worker::jobs::WeighTwists;

/// With more people, the table would hold up a drag.
const MOST_FOR_AN_IDEA: usize = 8;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub cast: Cast,
}

#[component]
pub fn TwistEffects(Props { cast }: &Props) -> Html {
    let puzzle = &cast.puzzle;
    let Status { output, waiting } = use_job(Some(WeighTwists(puzzle.bare())));
    let idea = use_memo(puzzle.bare(), |puzzle| {
        if puzzle.people() > MOST_FOR_AN_IDEA {
            return None;
        }
        let table = Table::new(puzzle, &mut |_| ()).ok()?;
        idea(puzzle, &table, [])
    });
    html! {
        <Panel {waiting} doing={t!("working-it-out")}>
            if let Some(idea) = *idea {
                <p class="note">{ text::idea(puzzle, idea) }</p>
            }
            if let Some(effects) = output {
                <p class="prose">{ text::plain_plan(puzzle, &effects) }</p>
                if let (Some(plan), Some(illegal)) = (&effects.plain, &effects.forbidden) {
                    { plain_plan(cast, plan, illegal.crossing) }
                }
                <ul class="costs">
                    for &(rule, without) in &effects.without {
                        <li>
                            <TwistSentence puzzle={puzzle.clone()} {rule} />
                            <p>{ text::cost(puzzle, effects.best, without) }</p>
                        </li>
                    }
                </ul>
                if let Some(note) = text::costs_left_out(puzzle, &effects) {
                    <p class="note">{ note }</p>
                }
            }
        </Panel>
    }
}

/// The best plan without the twists, with the crossing that they forbid marked.
fn plain_plan(cast: &Cast, plan: &Schedule, forbidden: usize) -> Html {
    let icon = |index| if goes_over(index) { "forward" } else { "back" };
    html! {
        <ol class="plain-plan" aria-label={t!("plain-plan")}>
            for (index, people) in plan.crossings().enumerate() {
                <li class={(index == forbidden).then_some("forbidden")}>
                    <Icon name={icon(index)} />
                    <Party people={cast.people(people)} />
                </li>
            }
        </ol>
    }
}
