//! The one decision: do the two slowest go together, or escorted?

use std::cmp::Ordering;

use yew::prelude::*;

use super::balance::balance;
use crate::explain::rounds;
use crate::puzzle::Time;
use crate::read::setting::Setting;
use crate::solve::pairs::Round;
use crate::text::{self, Text, duration, t};
use crate::web::components::common::{Badge, Panel, flag};
use crate::web::components::editor::{Shade, Slider};
use crate::web::hooks::{Status, use_job};
use crate::web::state::cast::Cast;
use crate::web::state::editor::Sliders;
use crate::web::worker::jobs::{FindRanges, OutlineRounds};

#[derive(PartialEq, Properties)]
pub struct TippingProps {
    pub cast: Cast,
    pub sliders: Sliders,
    pub torch: Option<Time>,
}

/// A second slider for the second fastest, right by the balance that it tips.
#[component]
pub fn TippingSlider(
    TippingProps {
        cast,
        sliders,
        torch,
    }: &TippingProps,
) -> Html {
    let puzzle = &cast.puzzle;
    let position = sliders.pivot as u32;
    let job = FindRanges::new(puzzle, &[position], *torch);
    let range = use_job(if cast.is_crowd() { None } else { job }).output;
    let shade = range.map_or(Shade::Hidden, |range| Shade::of_range(range[0]));
    let person = cast.person(position);
    let value = puzzle.pace(&[position]);
    let label = t!("tip-the-balance", name = &*person.name);
    let class = classes!("trial", sliders.scale.is_wide().then_some("wide"));
    html! {
        <div {class} data-colour={person.colour()}>
            <span class="muted">{ label.clone() }</span>
            <Badge {person} />
            <Slider
                setting={Setting::Time(sliders.pivot)}
                {label}
                {value}
                scale={sliders.scale}
                {shade}
                goal={text::goal(puzzle)}
            />
            <span class="total">{ duration(puzzle, value) }</span>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub cast: Cast,
    /// The index of the round that the scene shows.
    pub chosen: Option<usize>,
}

#[component]
pub fn Decision(&Props { ref cast, chosen }: &Props) -> Html {
    let Status { output, waiting } = use_job(Some(OutlineRounds(cast.puzzle.bare())));
    let steps = output.as_deref().map_or(&[][..], Vec::as_slice);
    // The finish has no decision, so it shows that of the round before it.
    let round = steps
        .iter()
        .take_while(|step| step.index <= chosen.unwrap_or(0))
        .filter_map(|step| step.round)
        .last();
    html! {
        <Panel {waiting} doing={t!("working-it-out")}>
            if let Some(round) = round {
                { tactics(cast, round) }
            } else if output.is_some() {
                <p class="prose">{ t!("decision-three") }</p>
            }
        </Panel>
    }
}

fn tactics(cast: &Cast, round: Round) -> Html {
    let puzzle = &cast.puzzle;
    // The catalogue calls people by these letters, from the fastest to the slowest.
    let [a, b, y, z] = [
        round.fastest,
        round.second,
        round.second_slowest,
        round.slowest,
    ]
    .map(|walker| text::name(puzzle, walker.person()));
    let slower = round.together().max(round.escorted());
    let lead = duration(puzzle, slower - round.time());
    let outcome = match round.together().cmp(&round.escorted()) {
        Ordering::Less => t!("together-wins", lead = lead),
        Ordering::Equal => t!("tactics-tie"),
        Ordering::Greater => t!("escorted-wins", lead = lead),
    };
    let tactic = |together: bool, title: Text, story: Text| {
        let paces = rounds::paces(round, together);
        let sum = t!(
            "duration",
            time = text::sum(&paces),
            unit = puzzle.unit().symbol()
        );
        html! {
            <div data-stands-out={flag(rounds::total(&paces) == round.time())}>
                <h3>{ title }</h3>
                <p class="muted">{ story }</p>
                <p class="sum">{ sum }</p>
            </div>
        }
    };
    let together_story = t!("together-story", a = a, b = b, y = y, z = z);
    let escorted_story = t!("escorted-story", a = a, y = y, z = z);
    html! {
        <>
            <figure class="balance">
                { balance(cast, round) }
                <figcaption id="decision">{ outcome }</figcaption>
            </figure>
            <div class="tactics">
                { tactic(true, t!("together"), together_story) }
                { tactic(false, t!("escorted"), escorted_story) }
            </div>
            <p class="prose">{ t!("tactics-compared", a = a, b = b, y = y, z = z) }</p>
        </>
    }
}
