//! In a game, a button lies over each figure. Their order stays the same wherever people stand.

use std::rc::Rc;

use yew::prelude::*;

use crate::game::Turn;
use crate::puzzle::Puzzle;
use crate::text::{self, Text, t};
use crate::web::components::common::{flag, percent};
use crate::web::layout::{FIGURE_HEIGHT, SceneLayout};
use crate::web::state::Action;
use crate::web::state::cast::Cast;
use crate::web::state::game_status::GameStatus;
use crate::web::store;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub cast: Cast,
    pub game: Rc<GameStatus>,
    pub layout: Rc<SceneLayout>,
}

#[component]
pub fn Choices(Props { cast, game, layout }: &Props) -> Html {
    let puzzle = &cast.puzzle;
    let choice = |position: u32| {
        let is_across = !game.position.near().contains(position);
        let name = cast.person(position).name;
        let label = t!("choice", name = &*name, facts = facts(puzzle, position));
        html! {
            <button
                type="button"
                tabindex="0"
                key={position}
                data-person={position.to_string()}
                style={over_figure(layout, position, is_across)}
                aria-label={label}
                title={whereabouts(puzzle, position, is_across)}
                aria-pressed={flag(game.chosen.contains(position))}
                aria-disabled={game.ending.map(|_| "true")}
                onclick={store::on(Action::Turn(Turn::Toggle(position)))}
            />
        }
    };
    html! {
        <div class="choices" role="group" aria-label={t!("heading-who")}>
            { for (0..puzzle.people() as u32).map(choice) }
        </div>
    }
}

/// The style that lays a button over someone's figure and label.
fn over_figure(layout: &SceneLayout, position: u32, is_across: bool) -> String {
    let place = layout.bank(is_across).places[position as usize];
    // The scene measures `x` from its middle.
    let left = place.at.x - place.width / 2.0 + layout.width / 2.0;
    let top = place.at.y - FIGURE_HEIGHT * layout.size;
    format!(
        "left:{};top:{};width:{};height:{}",
        percent(left / layout.width),
        percent(top / layout.height),
        percent(place.width / layout.width),
        percent(layout.row_gap / layout.height)
    )
}

/// Someone's time, and their weight if they have one.
fn facts(puzzle: &Puzzle, position: u32) -> Text {
    let time = text::duration(puzzle, puzzle.pace(&[position]));
    let Some(weights) = puzzle.weights() else {
        return time;
    };
    let weight = weights[position as usize];
    t!("time-and-weight", time = time, weight = weight)
}

fn whereabouts(puzzle: &Puzzle, position: u32, is_across: bool) -> Text {
    let bank = if is_across {
        t!("on-far-bank")
    } else {
        t!("on-near-bank")
    };
    if puzzle.is_one_way() {
        bank
    } else if puzzle.journeys().is_home(position, is_across) {
        t!("is-home", place = bank)
    } else {
        t!("is-not-home", place = bank)
    }
}
