//! Why: the chapters that explain the answer. The facts come from `explain`; these only draw them.

mod balance;
mod bound;
mod charts;
mod decision;
mod handout;
mod map;
mod plans;
mod roles;
mod twists;
mod what_if;

use yew::prelude::*;

use super::common::{Button, Deferred};
use crate::explain::Method;
use crate::explain::map::{MOST_PEOPLE, Place};
use crate::solve::Verdict;
use crate::text::{self, Text, t};
use crate::web::browser;
use crate::web::state::cast::Cast;
use crate::web::state::scale::Sliders;
use crate::web::state::solving::Solving;
use bound::LowerBound;
use decision::{Decision, Trial};
use handout::Handout;
use map::PositionMap;
use plans::Plans;
use roles::Roles;
use twists::TwistEffects;
use what_if::WhatIf;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub cast: Cast,
    pub solving: Solving,
    pub sliders: Sliders,
    /// The round, or the position on the map, that the scene shows.
    pub round: Option<usize>,
    pub position: Option<Place>,
    pub is_moving: bool,
}

#[component]
pub fn Why(
    &Props { ref cast, ref solving, ref sliders, round, position, is_moving }: &Props,
) -> Html {
    let puzzle = &cast.puzzle;
    let method = match solving.verdict() {
        Some(Verdict::Impossible) => Method::Impossible(puzzle.why_impossible()),
        _ => Method::of(puzzle),
    };
    let is_possible = !matches!(method, Method::Impossible(_));
    let has_choices = is_possible && method != Method::AllAtOnce;
    html! {
        <div class="details">
            <div class="handout"><Deferred {is_moving}><Handout cast={cast.clone()} /></Deferred></div>
            if !puzzle.rules().are_plain() {
                <Chapter title={t!("why-twists")} {is_moving}><TwistEffects cast={cast.clone()} /></Chapter>
            }
            if has_choices {
                <Chapter title={t!("why-plans")} {is_moving}><Plans cast={cast.clone()} solving={solving.clone()} /></Chapter>
            }
            if method == Method::Pairs {
                <Chapter title={t!("why-decision")} {is_moving}>
                    if puzzle.people() > 3 {
                        <Trial cast={cast.clone()} sliders={sliders.clone()} torch={solving.torch()} />
                    }
                    <Decision cast={cast.clone()} chosen={round} />
                </Chapter>
            } else if has_choices && puzzle.twists().is_empty() {
                <Chapter title={t!("why-roles")} {is_moving}><Roles cast={cast.clone()} {method} /></Chapter>
            }
            <Chapter title={if is_possible { t!("why-proof") } else { t!("why-impossible") }} {is_moving}>
                if method == Method::Pairs {
                    <LowerBound cast={cast.clone()} />
                } else {
                    <p class="prose">{ text::method(puzzle, method) }</p>
                }
            </Chapter>
            <Chapter title={t!("why-what-if")} {is_moving}><WhatIf cast={cast.clone()} sliders={sliders.clone()} /></Chapter>
            if is_possible && puzzle.people() <= MOST_PEOPLE {
                <Chapter title={t!("why-map")} {is_moving}><PositionMap cast={cast.clone()} chosen={position} /></Chapter>
            }
            <div class="row unprinted"><Button icon="print" onclick={|_| browser::print()}>{ t!("print-a-handout") }</Button></div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct ChapterProps {
    title: Text,
    is_moving: bool,
    children: Html,
}

#[component]
fn Chapter(ChapterProps { title, is_moving, children }: &ChapterProps) -> Html {
    html! {
        <section class="card chapter">
            <h2>{ title.clone() }</h2>
            <Deferred is_moving={*is_moving}>{ children.clone() }</Deferred>
        </section>
    }
}
