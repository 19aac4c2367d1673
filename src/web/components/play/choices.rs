//! In a game, a button lies over each figure. Their order stays the same wherever people stand.

use std::rc::Rc;

use yew::prelude::*;

use crate::game::Turn;
use crate::text::{self, t};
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
    let banks = game.position;
    let choice = |position: u32| {
        let is_across = !banks.near().contains(position);
        let place = layout.bank(is_across).places[position as usize];
        let (at, width) = (place.at, place.width);
        let top = at.y - FIGURE_HEIGHT * layout.size;
        let [left, width] =
            [at.x - width / 2.0 + layout.width / 2.0, width].map(|it| percent(it / layout.width));
        let [top, height] = [top, layout.row_gap].map(|it| percent(it / layout.height));
        let time = text::duration(puzzle, puzzle.pace(&[position]));
        let facts = match puzzle.weights() {
            Some(weights) => {
                t!(
                    "time-and-weight",
                    time = time,
                    weight = weights[position as usize]
                )
            }
            None => time,
        };
        let bank = if is_across {
            t!("on-far-bank")
        } else {
            t!("on-near-bank")
        };
        let whereabouts = if puzzle.is_one_way() {
            bank
        } else if puzzle.journeys().is_home(position, is_across) {
            t!("is-home", place = bank)
        } else {
            t!("is-not-home", place = bank)
        };
        html! {
            <button type="button" tabindex="0" key={position} data-person={position.to_string()} style={format!("left:{left};top:{top};width:{width};height:{height}")}
                aria-label={t!("choice", name = &*cast.person(position).name, facts = facts)}
                title={whereabouts}
                aria-pressed={flag(game.chosen.contains(position))}
                aria-disabled={game.ending.map(|_| "true")} onclick={store::on(Action::Turn(Turn::Toggle(position)))} />
        }
    };
    html! {
        <div class="choices" role="group" aria-label={t!("heading-who")}>{ for (0..puzzle.people() as u32).map(choice) }</div>
    }
}
