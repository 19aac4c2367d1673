//! Why: the one idea, and the chapters that go deeper. The facts come from `explain`.
//!
//! - The idea is the `decision` with its `balance`, the `roles`, what the `twists` change, or why
//!   everyone is `stuck`.
//! - The chapters are `plans`, `rounds`, `bound`, `what_if` and `search`.
//! - They draw with `charts` and `map`.
//!
//! It may use `workbench`, `editor`, `lazy` and `common`.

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
use decision::{Decision, TippingSlider};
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

/// A card or a chapter.
struct WhyTopic {
    title: Text,
    body: Html,
}

#[component]
fn Reasons(ViewProps { view }: &ViewProps<Rc<ReasonsView>>) -> Html {
    let is_moving = view.is_moving;
    let cards = [main_idea(view), what_twists_change(view)];
    let fold = |chapter: Chapter| {
        let WhyTopic { title, body } = chapter_topic(view, chapter)?;
        let is_open = view.chapter.is_some_and(|open| open.key() == chapter.key());
        Some(html! {
            <Fold key={chapter.key()} {chapter} {title} {is_open} {is_moving}>{ body }</Fold>
        })
    };
    html! {
        <>
            for WhyTopic { title, body } in cards.into_iter().flatten() {
                <section class="card chapter">
                    <h2>{ title }</h2>
                    <Deferred {is_moving}>{ body }</Deferred>
                </section>
            }
            <section class="card deeper">
                <h2>{ t!("go-deeper") }</h2>
                <div>{ for Chapter::ALL.into_iter().filter_map(fold) }</div>
            </section>
        </>
    }
}

fn has_restrictions(puzzle: &Puzzle) -> bool {
    !puzzle.rules().restrictions().is_empty()
}

fn what_twists_change(ReasonsView { cast, .. }: &ReasonsView) -> Option<WhyTopic> {
    has_restrictions(&cast.puzzle).then(|| WhyTopic {
        title: t!("why-twists"),
        body: html! { <TwistEffects cast={cast.clone()} /> },
    })
}

/// `None` if the chapter has nothing to say about this puzzle.
fn chapter_topic(view: &ReasonsView, chapter: Chapter) -> Option<WhyTopic> {
    let method = view.method;
    let puzzle = &view.cast.puzzle;
    let cast = view.cast.clone();
    let is_possible = !matches!(method, Method::Impossible(_));
    let has_choices = is_possible && !matches!(method, Method::AllAtOnce | Method::AlreadyHome);
    Some(match chapter {
        Chapter::Plans if has_choices && puzzle.is_one_way() => WhyTopic {
            title: t!("why-plans"),
            body: plans_and_roles(view),
        },
        Chapter::Rounds if method == Method::Pairs => WhyTopic {
            title: t!("why-rounds"),
            body: html! { <Rounds {cast} chosen={view.round} /> },
        },
        Chapter::Proof if method == Method::Pairs => WhyTopic {
            title: t!("why-proof"),
            body: html! { <LowerBound {cast} /> },
        },
        Chapter::Proof if has_choices || (is_possible && has_restrictions(puzzle)) => WhyTopic {
            title: t!("why-proof"),
            body: argument(puzzle, method),
        },
        Chapter::WhatIf => WhyTopic {
            title: t!("why-what-if"),
            body: html! { <WhatIf {cast} sliders={view.sliders.clone()} /> },
        },
        Chapter::Search(_) => {
            let torch = view.solving.torch();
            let algorithm = view.chapter.and_then(Chapter::algorithm);
            let shown_position = view.shown_position;
            WhyTopic {
                title: t!("why-search"),
                body: html! { <SearchChapter {cast} {torch} {algorithm} {shown_position} /> },
            }
        }
        Chapter::Plans | Chapter::Rounds | Chapter::Proof => return None,
    })
}

fn plans_and_roles(view: &ReasonsView) -> Html {
    let method = view.method;
    let puzzle = &view.cast.puzzle;
    let shows_roles = method == Method::EveryPosition
        && puzzle.twists().is_empty()
        && puzzle.common_time().is_none();
    html! {
        <>
            <Plans cast={view.cast.clone()} solving={view.solving.clone()} />
            if shows_roles {
                <Roles cast={view.cast.clone()} {method} />
            }
        </>
    }
}

fn argument(puzzle: &Puzzle, method: Method) -> Html {
    html! { <p class="prose">{ text::method(puzzle, method) }</p> }
}

/// The first card. `None` where what the twists change is the whole idea.
fn main_idea(view: &ReasonsView) -> Option<WhyTopic> {
    let method = view.method;
    let puzzle = &view.cast.puzzle;
    let cast = view.cast.clone();
    let (title, body) = match method {
        Method::Impossible(_) if cast.is_crowd() => {
            (t!("why-impossible"), argument(puzzle, method))
        }
        Method::Impossible(_) => (
            t!("why-impossible"),
            html! { <Stuck {cast} shown_position={view.shown_position} /> },
        ),
        Method::Pairs => (t!("why-decision"), the_decision(view)),
        Method::EveryPosition if puzzle.is_one_way() => return None,
        Method::Recurrence | Method::EveryPosition => {
            (t!("why-roles"), html! { <Roles {cast} {method} /> })
        }
        Method::AllAtOnce if !puzzle.rules().are_plain() => return None,
        Method::AllAtOnce | Method::AlreadyHome => (t!("why-proof"), argument(puzzle, method)),
    };
    Some(WhyTopic { title, body })
}

fn the_decision(view: &ReasonsView) -> Html {
    // Three people have no two slowest to send over apart from the two fastest.
    let has_a_decision = view.cast.puzzle.people() > 3;
    html! {
        <>
            <p class="prose">{ t!("the-idea") }</p>
            if has_a_decision {
                <TippingSlider
                    cast={view.cast.clone()}
                    sliders={view.sliders.clone()}
                    torch={view.solving.torch()}
                />
            }
            <Decision cast={view.cast.clone()} chosen={view.round} />
        </>
    }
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
            <h3>
                <Button icon="forward" class="quiet" expanded={is_open} onclick={toggle}>
                    { title.clone() }
                </Button>
            </h3>
            if is_open {
                <Deferred {is_moving}>{ children.clone() }</Deferred>
            }
        </section>
    }
}
