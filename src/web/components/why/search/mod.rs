//! Watching a computer search: four searches to step through, and how they compare.
//!
//! `stepper` has the buttons and the keys, `map` and `lists` show where the search is, and `comparison`
//! has what each search comes to.
//!
//! It may use the `map` and `charts` of `why`, and `common`.

mod comparison;
mod lists;
mod map;
mod stepper;

use std::rc::Rc;

use yew::prelude::*;

use crate::explain::map::{MOST_POSITIONS, Map};
use crate::explain::search::{Algorithm, MOST_STEPPED, Search};
use crate::link::Chapter;
use crate::puzzle::{Time, limits};
use crate::text::{self, t};
use crate::web::browser::timers::Timer;
use crate::web::components::common::{AlikeNote, Button};
use crate::web::state::Action;
use crate::web::state::animation::ShownPosition;
use crate::web::state::cast::Cast;
use crate::web::state::playback::PlaybackAction;
use crate::web::state::stepper::{Command, Stepper};
use crate::web::store;
use comparison::Comparison;
use lists::Lists;
use map::SearchMap;

/// How long each step is shown while a search runs by itself.
const STEP_MS: u32 = 700;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub cast: Cast,
    pub torch: Option<Time>,
    pub algorithm: Option<Algorithm>,
    pub shown_position: Option<ShownPosition>,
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
    let stepper = use_reducer_eq(Stepper::default);
    let tells_apart = use_state(|| None);
    let people = cast.puzzle.people();
    let alike = cast.alike(*tells_apart);
    let map = use_memo((cast.puzzle.clone(), alike.clone()), |(puzzle, alike)| {
        Map::new(puzzle, alike).map(Rc::new)
    });
    let can_be_stepped = people <= MOST_STEPPED || map.is_some();
    let algorithm = if can_be_stepped { algorithm } else { None };
    let asked = (
        cast.puzzle.clone(),
        alike.clone(),
        algorithm,
        torch,
        stepper.steps,
    );
    let search = use_memo(asked, |(puzzle, alike, algorithm, torch, steps)| {
        let search = Search::new(puzzle, alike, (*algorithm)?, *torch, *steps);
        Some(Rc::new(search))
    });

    let taken = search.as_deref().map_or(0, Search::steps);
    let is_running = search
        .as_deref()
        .is_some_and(|search| stepper.is_running_in(search));
    let send = Callback::from({
        let shown = (*search).clone();
        move |command| {
            if let Some(shown) = &shown {
                stepper.dispatch((command, shown.clone()));
            }
        }
    });
    let tick = send.reform(|()| Command::Tick);
    use_effect_with((is_running, taken), move |_| {
        let timer = is_running.then(|| Timer::start(STEP_MS, move || tick.emit(())));
        move || drop(timer)
    });
    use_effect_with((*search).clone(), |search| {
        if let Some(search) = search {
            let node = search.in_hand();
            let shown = ShownPosition::SoFar(node.position, node.cost);
            store::send(PlaybackAction::Show(shown));
        }
    });
    html! {
        <div id="search" class="stack mapped">
            <p class="prose">{ t!("search-introduction") }</p>
            <AlikeNote cast={cast.clone()} tells_apart={tells_apart.clone()} />
            if let Some(search) = &*search {
                <div class="stack" onkeydown={stepper::arrow_keys(send.clone())}>
                    { algorithm_tabs(&send, search.algorithm) }
                    <p class="muted">
                        { t!("algorithm-rule", algorithm = search.algorithm.key()) }
                    </p>
                    <div class="searching">
                        if let Some(map) = &*map {
                            <SearchMap cast={cast.clone()} {map} {search} {shown_position} />
                        } else {
                            <p class="muted">{ t!("map-too-many", most = MOST_POSITIONS) }</p>
                        }
                        <Lists cast={cast.clone()} {search} />
                    </div>
                    { stepper::controls(&send, search, is_running) }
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

fn algorithm_tabs(send: &Callback<Command>, chosen: Algorithm) -> Html {
    let choose = |algorithm| {
        let send = send.clone();
        move |_| {
            store::send(Action::Chapter(Some(Chapter::Search(algorithm))));
            send.emit(Command::Restart);
        }
    };
    html! {
        <div class="switch tabs" role="group" aria-label={t!("which-search")}>
            for each in Algorithm::ALL {
                <Button pressed={each == chosen} onclick={choose(each)}>
                    { text::algorithm(each) }
                </Button>
            }
        </div>
    }
}
