//! A position in small: the figures on each bank, with the river between them.

use yew::prelude::*;

use crate::puzzle::{Alike, Position};
use crate::text;
use crate::web::components::common::Badge;
use crate::web::state::cast::Cast;

// Widths in pixels, as styles/search.css draws them.
const FIGURE: usize = 13;
const DIGIT: usize = 8;
const RIVER_AND_FRAME: usize = 20;

pub fn banks(cast: &Cast, alike: &Alike, position: Position) -> Html {
    let [near, far] = cast.on_banks(alike, position).map(|bank| {
        html! {
            for (person, count) in bank {
                <Badge person={cast.person(person)} shows_name=false />
                if let Some(count) = count {
                    <small>{ text::count(count) }</small>
                }
            }
        }
    });
    html! { <span class="banks" aria-hidden="true">{ near }<i />{ far }</span> }
}

/// The width of what [`banks`] draws, in pixels.
pub fn width(cast: &Cast, alike: &Alike, position: Position) -> usize {
    let figures = cast.on_banks(alike, position).concat();
    let digits = figures
        .iter()
        .filter_map(|&(_, count)| count)
        .map(|count| count.to_string().len());
    FIGURE * figures.len() + DIGIT * digits.sum::<usize>() + RIVER_AND_FRAME
}
