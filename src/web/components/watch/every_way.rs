//! How many schedules fit the torch, and the list of them.

use std::rc::Rc;

use yew::prelude::*;

use crate::puzzle::{Alike, Puzzle, limits};
use crate::text::{self, Describe, t};
use crate::timeline::Timeline;
use crate::web::browser::scrolling;
use crate::web::components::common::{AlikeNote, Button, Crossings, Deferred, Panel, set_to};
use crate::web::hooks::{Status, use_job};
use crate::web::state::cast::Cast;
use crate::web::state::playback::PlaybackAction;
use crate::web::store;
use crate::web::worker::jobs::{CountSchedules, CountWays, ListSchedules};

const PAGE: usize = 8;
/// The most digits that still read as part of a sentence.
const INLINE_DIGITS: usize = 30;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub cast: Cast,
    /// What the scene is playing.
    pub playing: Option<Rc<Timeline>>,
    pub is_moving: bool,
}

#[component]
pub fn EveryWay(
    Props {
        cast,
        playing,
        is_moving,
    }: &Props,
) -> Html {
    let tells_apart = use_state(|| None);
    let is_listed = cast.puzzle.people() <= limits::TABLED_PEOPLE;
    let alike = cast.alike(if is_listed { *tells_apart } else { Some(true) });
    html! {
        <section class="card">
            <h2>{ t!("every-way") }</h2>
            <Deferred is_moving={*is_moving}>
                <Count puzzle={cast.puzzle.nameless()} alike={alike.clone()} />
                if is_listed {
                    <Ways puzzle={cast.puzzle.bare()} alike={alike.clone()} />
                    <AlikeNote cast={cast.clone()} {tells_apart} />
                    <List cast={cast.clone()} {alike} playing={playing.clone()} />
                }
            </Deferred>
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct CountProps {
    puzzle: Puzzle,
    alike: Alike,
}

#[component]
fn Count(CountProps { puzzle, alike }: &CountProps) -> Html {
    let Status { output, waiting } = use_job(Some(CountSchedules(puzzle.clone(), alike.clone())));
    let count = match output.as_deref() {
        None => Html::default(),
        Some(Err(error)) => html! { <p>{ error.describe().sentence() }</p> },
        Some(Ok(None)) => html! { <p id="count">{ t!("count-infinite") }</p> },
        Some(Ok(Some(digits))) => finite_count(puzzle, digits),
    };
    html! { <Panel {waiting} doing={t!("counting")}>{ count }</Panel> }
}

fn finite_count(puzzle: &Puzzle, digits: &str) -> Html {
    let torch = match puzzle.torch() {
        Some(torch) => t!("torch-of", time = text::total(puzzle, torch)),
        None if digits == "0" => {
            return html! {
                <p id="count">{ t!("count-impossible", goal = text::goal(puzzle)) }</p>
            };
        }
        None => t!("torch-just-enough"),
    };
    let grouped = text::grouped(digits);
    if digits.len() <= INLINE_DIGITS {
        // A number too large to hold is a plural like any other large one.
        let count = digits.parse().unwrap_or(usize::MAX);
        let sentence = t!("count", count = count, digits = grouped, torch = torch);
        return html! { <p id="count">{ sentence }</p> };
    }
    html! {
        <>
            <p id="count">{ t!("count-huge", digits = digits.len(), torch = torch) }</p>
            <details>
                <summary>{ t!("every-digit") }</summary>
                <p class="muted" translate="no">{ grouped }</p>
            </details>
        </>
    }
}

#[component]
fn Ways(CountProps { puzzle, alike }: &CountProps) -> Html {
    let Status { output, waiting } = use_job(Some(CountWays(puzzle.clone(), alike.clone())));
    let sentence = match output.as_deref() {
        Some(Some((_, Some(orders)))) if !alike.is_empty() => Some(text::best_schedules(orders)),
        Some(Some((ways, orders))) => Some(text::ways(*ways, orders.as_deref())),
        Some(None) | None => None,
    };
    html! {
        <Panel {waiting} doing={t!("counting")}>
            if let Some(sentence) = sentence {
                <p id="ways">{ sentence }</p>
            }
        </Panel>
    }
}

#[derive(PartialEq, Properties)]
struct ListProps {
    cast: Cast,
    alike: Alike,
    playing: Option<Rc<Timeline>>,
}

#[component]
fn List(
    ListProps {
        cast,
        alike,
        playing,
    }: &ListProps,
) -> Html {
    let puzzle = cast.puzzle.nameless();
    // Another puzzle starts again at its first page.
    let listed = (puzzle.clone(), alike.clone());
    let turned = use_state(|| (listed.clone(), 0));
    let skipped = match &*turned {
        (turned_in, skipped) if *turned_in == listed => *skipped,
        _ => 0,
    };
    let Status { output, waiting } = use_job(Some(ListSchedules {
        puzzle: puzzle.clone(),
        alike: alike.clone(),
        skipped,
        wanted: PAGE + 1,
    }));
    let found = output.as_deref().map_or(&[][..], Vec::as_slice);
    let shown = &found[..found.len().min(PAGE)];
    let has_more = found.len() > PAGE;

    let turn_to = |first: usize| set_to(&turned, (listed.clone(), first));
    let choose = |schedule| {
        let timeline = Rc::new(Timeline::new(&puzzle, schedule));
        store::on(PlaybackAction::Choose(timeline)).reform(|_| scrolling::up_to(".stage"))
    };
    let is_playing = |schedule| {
        playing
            .as_ref()
            .is_some_and(|playing| playing.schedule().is_like(schedule, alike))
    };
    let range = t!(
        "listed-range",
        first = skipped + 1,
        last = skipped + shown.len()
    );
    html! {
        <Panel {waiting} doing={t!("listing")}>
            <ol class="listed">
                for (total, schedule) in shown {
                    <li>
                        <Button pressed={is_playing(schedule)} onclick={choose(schedule.clone())}>
                            <strong>{ text::total(&puzzle, *total) }</strong>
                            <Crossings cast={cast.clone()} schedule={schedule.clone()} />
                        </Button>
                    </li>
                }
            </ol>
            if skipped > 0 || has_more {
                <div class="row pager">
                    <Button enabled={skipped > 0} onclick={turn_to(skipped.saturating_sub(PAGE))}>
                        { t!("previous") }
                    </Button>
                    <span class="muted">{ range }</span>
                    <Button enabled={has_more} onclick={turn_to(skipped + PAGE)}>
                        { t!("next") }
                    </Button>
                </div>
            }
        </Panel>
    }
}
