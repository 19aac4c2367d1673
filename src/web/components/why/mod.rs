//! Why: the one idea, and the chapters that go deeper. The facts come from `explain`.

mod balance;
mod bound;
mod charts;
mod decision;
mod map;
mod plans;
mod roles;
mod rounds;
mod search;
mod stuck;
mod twists;
mod what_if;

use std::rc::Rc;

use yew::prelude::*;

use super::common::{Button, Deferred};
use super::lazy::{Content, Lazy};
use super::workbench::Workbench;
use crate::explain::Method;
use crate::link::Chapter;
use crate::puzzle::Puzzle;
use crate::text::{self, Text, t};
use crate::web::browser::scrolling;
use crate::web::components::ViewProps;
use crate::web::state::Action;
use crate::web::store;
use crate::web::view::why::{ReasonsView, WhyView};
use bound::LowerBound;
use decision::{Decision, Trial};
use plans::Plans;
use roles::Roles;
use rounds::Rounds;
use search::SearchChapter;
use stuck::Stuck;
use twists::TwistEffects;
use what_if::WhatIf;

#[component]
pub fn Why(ViewProps { view }: &ViewProps<Rc<WhyView>>) -> Html {
    html! {
        <>
            <Workbench view={&view.workbench} />
            <div class="details">
                if let Some(view) = &view.reasons {
                    <Reasons {view} />
                }
                if let Some(sizes) = view.workbench.sizes {
                    <Lazy content={Content::Sizes(sizes)} />
                }
            </div>
        </>
    }
}

#[component]
fn Reasons(ViewProps { view }: &ViewProps<Rc<ReasonsView>>) -> Html {
    let ReasonsView {
        ref cast,
        ref sliders,
        ref solving,
        method,
        chapter: open,
        round,
        shown_position,
        is_moving,
    } = **view;
    let puzzle = &cast.puzzle;
    let is_possible = !matches!(method, Method::Impossible(_));
    let has_choices = is_possible && !matches!(method, Method::AllAtOnce | Method::AlreadyHome);
    let has_restrictions = !puzzle.rules().restrictions().is_empty();
    let twists = has_restrictions.then(|| {
        (
            t!("why-twists"),
            html! { <TwistEffects cast={cast.clone()} /> },
        )
    });
    let chapter = |chapter: Chapter| {
        let (title, body) = match chapter {
            Chapter::Plans if has_choices && puzzle.is_one_way() => (
                t!("why-plans"),
                html! {
                    <>
                        <Plans cast={cast.clone()} solving={solving.clone()} />
                        if method == Method::EveryPosition && puzzle.twists().is_empty() && puzzle.common_time().is_none() {
                            <Roles cast={cast.clone()} {method} />
                        }
                    </>
                },
            ),
            Chapter::Rounds if method == Method::Pairs => (
                t!("why-rounds"),
                html! { <Rounds cast={cast.clone()} chosen={round} /> },
            ),
            Chapter::Proof if method == Method::Pairs => (
                t!("why-proof"),
                html! { <LowerBound cast={cast.clone()} /> },
            ),
            Chapter::Proof if has_choices || (is_possible && has_restrictions) => {
                (t!("why-proof"), argument(puzzle, method))
            }
            Chapter::WhatIf => (
                t!("why-what-if"),
                html! { <WhatIf cast={cast.clone()} sliders={sliders.clone()} /> },
            ),
            Chapter::Search(_) => (
                t!("why-search"),
                html! { <SearchChapter cast={cast.clone()} torch={solving.torch()} algorithm={open.and_then(Chapter::algorithm)} {shown_position} /> },
            ),
            _ => return None,
        };
        let is_open = open.is_some_and(|open| open.key() == chapter.key());
        Some(
            html! { <Fold key={chapter.key()} {chapter} {title} {is_open} {is_moving}>{ body }</Fold> },
        )
    };
    html! {
        <>
            for (title, idea) in main_idea(view).into_iter().chain(twists) {
                <section class="card chapter">
                    <h2>{ title }</h2>
                    <Deferred {is_moving}>{ idea }</Deferred>
                </section>
            }
            <section class="card deeper">
                <h2>{ t!("go-deeper") }</h2>
                <div>{ for Chapter::ALL.into_iter().filter_map(chapter) }</div>
            </section>
        </>
    }
}

fn argument(puzzle: &Puzzle, method: Method) -> Html {
    html! { <p class="prose">{ text::method(puzzle, method) }</p> }
}

/// The title and the body of the first card. `None` where what the twists change is the whole idea.
fn main_idea(view: &ReasonsView) -> Option<(Text, Html)> {
    let ReasonsView { cast, method, .. } = view;
    let puzzle = &cast.puzzle;
    let roles = html! { <Roles cast={cast.clone()} method={*method} /> };
    Some(match method {
        Method::Impossible(_) if cast.is_crowd() => {
            (t!("why-impossible"), argument(puzzle, *method))
        }
        Method::Impossible(_) => (
            t!("why-impossible"),
            html! { <Stuck cast={cast.clone()} shown_position={view.shown_position} /> },
        ),
        Method::Pairs => (
            t!("why-decision"),
            html! {
                <>
                    <p class="prose">{ t!("the-idea") }</p>
                    if puzzle.people() > 3 {
                        <Trial cast={cast.clone()} sliders={view.sliders.clone()} torch={view.solving.torch()} />
                    }
                    <Decision cast={cast.clone()} chosen={view.round} />
                </>
            },
        ),
        Method::Recurrence => (t!("why-roles"), roles),
        Method::EveryPosition if !puzzle.is_one_way() => (t!("why-roles"), roles),
        Method::AlreadyHome => (t!("why-proof"), argument(puzzle, *method)),
        Method::AllAtOnce if puzzle.rules().are_plain() => {
            (t!("why-proof"), argument(puzzle, *method))
        }
        Method::AllAtOnce | Method::EveryPosition => return None,
    })
}

#[derive(PartialEq, Properties)]
struct FoldProps {
    chapter: Chapter,
    title: Text,
    is_open: bool,
    is_moving: bool,
    children: Html,
}

/// A chapter, which is worked out only while it is open.
#[component]
fn Fold(
    &FoldProps {
        chapter,
        ref title,
        is_open,
        is_moving,
        ref children,
    }: &FoldProps,
) -> Html {
    let toggle = store::on(Action::Chapter((!is_open).then_some(chapter)));
    use_effect_with(is_open, |&is_open| {
        if is_open {
            scrolling::to_top(".chapter[data-open]");
        }
    });
    html! {
        <section class="chapter" data-open={is_open.then_some("")}>
            <h3><Button icon="forward" class="quiet" expanded={is_open} onclick={toggle}>{ title.clone() }</Button></h3>
            if is_open {
                <Deferred {is_moving}>{ children.clone() }</Deferred>
            }
        </section>
    }
}
