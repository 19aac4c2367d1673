//! What the twists change: the plain plan that they forbid, and what each one costs.

use yew::prelude::*;

use crate::explain::idea::idea;
use crate::schedule::goes_over;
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
        let table = (puzzle.people() <= MOST_FOR_AN_IDEA).then(|| Table::new(puzzle, &mut |_| ()));
        idea(puzzle, &table?.ok()?, [])
    });
    html! {
        <Panel {waiting} doing={t!("working-it-out")}>
            if let Some(idea) = *idea {
                <p class="note">{ text::idea(puzzle, idea) }</p>
            }
            if let Some(effects) = output {
                <p class="prose">{ text::plain_plan(puzzle, &effects) }</p>
                if let Some((plan, illegal)) = effects.plain.as_ref().zip(effects.forbidden.as_ref()) {
                    <ol class="plain-plan" aria-label={t!("plain-plan")}>
                        for (index, people) in plan.crossings().enumerate() {
                            <li class={(index == illegal.crossing).then_some("forbidden")}>
                                <Icon name={if goes_over(index) { "forward" } else { "back" }} />
                                <Party people={cast.people(people)} />
                            </li>
                        }
                    </ol>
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
