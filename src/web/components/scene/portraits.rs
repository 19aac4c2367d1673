//! Figures without a scene around them.

use std::rc::Rc;

use yew::prelude::*;

use super::figure::Figure;
use crate::puzzle::Look;
use crate::web::layout::Point;
use crate::web::staging::{Actor, Costume};
use crate::web::state::cast::Cast;

fn standing(costume: Costume, x: f64, size: f64) -> Html {
    let actor = Actor {
        at: Point::new(x, 0.0),
        size,
        faces_right: true,
        ..Actor::default()
    };
    html! { <Figure costume={Rc::new(costume)} {actor} /> }
}

/// One person, standing by themselves.
pub fn portrait(cast: &Cast, position: u32) -> Html {
    html! {
        <svg class="scene portrait" viewBox="-30 -78 60 80">{ standing(Costume::of(cast, position), 0.0, 1.0) }</svg>
    }
}

/// One person in small and without their weight, for the inside of a picture.
pub fn miniature(cast: &Cast, position: u32, size: f64) -> Html {
    standing(without_weight(cast, position), 0.0, size)
}

fn without_weight(cast: &Cast, position: u32) -> Costume {
    Costume {
        weight: None,
        ..Costume::of(cast, position)
    }
}

/// A look, worn by nobody in particular.
pub fn mannequin(look: Look) -> Html {
    html! {
        <svg class="scene" viewBox="-30 -80 60 84" aria-hidden="true">{ standing(Costume::of_nobody(look), 0.0, 1.0) }</svg>
    }
}

/// Everyone, side by side under the sky.
pub fn lineup(cast: &Cast) -> Html {
    let people = cast.drawn().len() as u32;
    let gap = (190.0 / f64::from(people)).min(46.0);
    let size = (6.0 / f64::from(people)).min(1.0);
    let figure = |position| {
        standing(
            without_weight(cast, position),
            gap * (f64::from(position) + 0.5 - f64::from(people) / 2.0),
            size,
        )
    };
    html! {
        <svg class="scene" viewBox="-105 -88 210 100" aria-hidden="true">
            <use href="#backdrop" transform="translate(0 -112)scale(.45)" />
            <use href="#moon" transform="translate(70 -68)scale(.4)" />
            <rect x="-105" y="-12" width="210" height="24" fill="url(#turf)" />
            { for (0..people).map(figure) }
        </svg>
    }
}
