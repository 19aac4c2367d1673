//! A set's puzzles to choose from, with their ticks: as cards on a shelf, or as stops on a path.
//! The famous puzzles, the course's chapters and people's own sets are all shown by it.

use std::rc::Rc;

use yew::prelude::*;

use crate::built_in::famous::FAMOUS;
use crate::game::Medal;
use crate::puzzle::Puzzle;
use crate::recognise;
use crate::sets::PuzzleSet;
use crate::text::{self, t};
use crate::web::components::common::flag;
use crate::web::components::scene::lineup;
use crate::web::state::cast::Cast;
use crate::web::state::progress::Progress;

/// Stops to a row, on a phone and on a wider screen.
const NARROW: usize = 3;
const WIDE: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Shelf,
    /// A path, with the number of its first stop.
    Path(usize),
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub set: Rc<PuzzleSet>,
    pub shape: Shape,
    pub progress: Progress,
    /// The place of the one to play next.
    #[prop_or_default]
    pub next: Option<usize>,
    /// It is given the place of the one that is chosen, and the click.
    pub onchoose: Callback<(usize, MouseEvent)>,
}

#[component]
pub fn PuzzleList(props: &Props) -> Html {
    let stops = props
        .set
        .posed()
        .enumerate()
        .map(|(place, puzzle)| stop(props, place, &puzzle));
    match props.shape {
        Shape::Shelf => html! { <ul class="shelf">{ for stops }</ul> },
        Shape::Path(_) => html! { <ol class="trail">{ for stops }</ol> },
    }
}

fn stop(props: &Props, place: usize, puzzle: &Puzzle) -> Html {
    let tick = props.progress.tick(puzzle);
    let medal = tick.and_then(|tick| tick.medal);
    let is_next = props.next == Some(place);
    let button = |picture: Html, famous: Option<&'static str>| {
        html! {
            <button
                type="button"
                tabindex="0"
                data-solved={flag(tick.is_some())}
                data-medal={medal.map(Medal::key)}
                data-famous={famous}
                title={medal.map(|medal| text::medal(medal).plain())}
                aria-current={is_next.then_some("step")}
                onclick={props.onchoose.reform(move |event| (place, event))}
            >
                { picture }
                { text::title_in_set(puzzle, place) }
                if tick.is_some() {
                    <span class="unseen">{ t!("solved") }</span>
                } else if is_next {
                    <small aria-hidden="true">{ t!("up-next") }</small>
                }
            </button>
        }
    };
    match props.shape {
        Shape::Shelf => {
            let famous = recognise::famous(puzzle).map(|place| FAMOUS[place].key);
            html! { <li>{ button(lineup(&Cast::new(puzzle.clone())), famous) }</li> }
        }
        Shape::Path(first) => {
            let narrow = Winding::new(place, NARROW);
            let wide = Winding::new(place, WIDE);
            let style = format!("--narrow:{};--wide:{}", narrow.grid_area, wide.grid_area);
            let number =
                html! { <i aria-hidden="true" data-number={(first + place).to_string()} /> };
            html! {
                <li {style} data-narrow={narrow.way_on} data-wide={wide.way_on}>
                    { button(number, None) }
                </li>
            }
        }
    }
}

/// Where a stop lies on a path whose rows run to the right and to the left in turn.
struct Winding {
    grid_area: String,
    /// The way to the next stop, as the style sheet knows it.
    way_on: &'static str,
}

impl Winding {
    fn new(place: usize, columns: usize) -> Self {
        let row = place / columns;
        let step = place % columns;
        let runs_right = row.is_multiple_of(2);
        let column = if runs_right { step } else { columns - 1 - step };
        let way_on = match (runs_right, step + 1 == columns) {
            (true, false) => "right",
            (false, false) => "left",
            (true, true) => "down-right",
            (false, true) => "down-left",
        };
        Self {
            grid_area: format!("{}/{}", row + 1, column + 1),
            way_on,
        }
    }
}
