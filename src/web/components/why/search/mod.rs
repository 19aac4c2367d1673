//! Watching a computer search: four searches to step through, and how they compare.

mod comparison;
mod lists;
mod map;

use std::rc::Rc;

use yew::prelude::*;

use crate::explain::map::{MOST_POSITIONS, Map};
use crate::explain::search::{Algorithm, MOST_STEPPED, Search};
use crate::link::Chapter;
use crate::puzzle::{Time, limits};
use crate::text::{self, t};
use crate::web::browser::timers::Timer;
use crate::web::components::common::{AlikeNote, Button, set_to};
use crate::web::state::Action;
use crate::web::state::animation::ShownPosition;
use crate::web::state::cast::Cast;
use crate::web::state::playback::PlaybackAction;
use crate::web::store;
use comparison::Comparison;
use lists::Lists;
use map::SearchMap;

const STEP_MS: u32 = 700;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub cast: Cast,
    pub torch: Option<Time>,
    pub algorithm: Option<Algorithm>,
    pub shown_position: Option<ShownPosition>,
}

/// How many steps a search is asked for. After an edit it takes as many again.
#[derive(Clone, Copy, Default, PartialEq)]
struct Stepper {
    steps: usize,
    is_running: bool,
}

#[component]
pub fn SearchChapter(
    &Props {
        ref cast,
        torch,
        algorithm,
        shown_position,
    }: &Props,
) -> Html {
    let stepper = use_state_eq(Stepper::default);
    let tells_apart = use_state(|| None);
    let people = cast.puzzle.people();
    let alike = cast.alike(*tells_apart);
    let map = use_memo((cast.puzzle.clone(), alike.clone()), |(puzzle, alike)| {
        Map::new(puzzle, alike).map(Rc::new)
    });
    let algorithm = algorithm.filter(|_| people <= MOST_STEPPED || map.is_some());
    let search = use_memo(
        (
            cast.puzzle.clone(),
            alike.clone(),
            algorithm,
            torch,
            stepper.steps,
        ),
        |(puzzle, alike, algorithm, torch, steps)| {
            algorithm
                .map(|algorithm| Rc::new(Search::new(puzzle, alike, algorithm, *torch, *steps)))
        },
    );
    let (taken, has_ended) =
        Option::as_ref(&search).map_or((0, true), |search| (search.steps(), search.end.is_some()));
    let is_running = stepper.is_running && !has_ended;
    let (back, forward) = (taken.saturating_sub(1), taken + 1);
    let stop_at = |steps| {
        set_to(
            &stepper,
            Stepper {
                steps,
                is_running: false,
            },
        )
    };
    let toggle = Stepper {
        steps: if has_ended { 0 } else { taken },
        is_running: !is_running,
    };

    let run_on = set_to(
        &stepper,
        Stepper {
            steps: forward,
            is_running: true,
        },
    );
    use_effect_with((is_running, taken), move |_| {
        let timer = is_running.then(|| Timer::start(STEP_MS, move || run_on.emit(())));
        move || drop(timer)
    });
    use_effect_with((*search).clone(), |search| {
        if let Some(node) = search.as_ref().map(|search| search.in_hand()) {
            store::send(PlaybackAction::Show(ShownPosition::SoFar(
                node.position,
                node.cost,
            )));
        }
    });
    let choose = |algorithm| {
        let restart = stop_at(0);
        move |event| {
            store::send(Action::Chapter(Some(Chapter::Search(algorithm))));
            restart.emit(event);
        }
    };
    // Here the arrows step the search, and not the animation.
    let setter = stepper.setter();
    let onkeydown = move |event: KeyboardEvent| {
        let steps = match (event.key().as_str(), event.shift_key()) {
            _ if event.alt_key() || event.meta_key() => return,
            ("ArrowLeft", false) => back,
            ("ArrowRight", false) => forward,
            ("ArrowLeft", true) => 0,
            ("ArrowRight", true) => usize::MAX,
            _ => return,
        };
        event.prevent_default();
        event.stop_propagation();
        setter.set(Stepper {
            steps,
            is_running: false,
        });
    };
    html! {
        <div id="search" class="stack mapped">
            <p class="prose">{ t!("search-introduction") }</p>
            <AlikeNote cast={cast.clone()} tells_apart={tells_apart.clone()} />
            if let Some(search) = &*search {
                <div class="stack" {onkeydown}>
                    <div class="switch tabs" role="group" aria-label={t!("which-search")}>
                        for each in Algorithm::ALL {
                            <Button pressed={each == search.algorithm} onclick={choose(each)}>{ text::algorithm(each) }</Button>
                        }
                    </div>
                    <p class="muted">{ t!("algorithm-rule", algorithm = search.algorithm.key()) }</p>
                    <div class="searching">
                        if let Some(map) = &*map {
                            <SearchMap cast={cast.clone()} {map} {search} {shown_position} />
                        } else {
                            <p class="muted">{ t!("map-too-many", most = MOST_POSITIONS) }</p>
                        }
                        <Lists cast={cast.clone()} {search} />
                    </div>
                    <div class="stepper">
                        <div class="row">
                            <Button icon="start" label={t!("restart-search")} enabled={search.steps() > 1} onclick={stop_at(0)} />
                            <Button icon="back" label={t!("search-back")} enabled={search.steps() > 1} onclick={stop_at(back)} />
                            <Button icon={if is_running { "pause" } else { "play" }} onclick={set_to(&stepper, toggle)}
                                label={if is_running { t!("pause-search") } else { t!("play-search") }} />
                            <Button class="primary" enabled={search.end.is_none()} onclick={stop_at(forward)}>{ t!("next-step") }</Button>
                            <Button icon="end" label={t!("finish-search")} enabled={search.end.is_none()} onclick={stop_at(usize::MAX)} />
                        </div>
                        <p role="status">{ text::search_status(search) }</p>
                    </div>
                </div>
            } else if people <= limits::TABLED_PEOPLE {
                <p class="muted">{ t!("search-table-alone", most = MOST_STEPPED) }</p>
            }
            if people <= limits::TABLED_PEOPLE || map.is_some() {
                <Comparison puzzle={cast.puzzle.clone()} {alike} {torch} />
            } else {
                <p>{ t!("search-too-many") }</p>
            }
        </div>
    }
}
