//! Figures without a scene around them.

use yew::prelude::*;

use super::figure::{Figure, FigureProps};
use super::label::Labels;
use super::placement::Instant;
use super::{USUAL_SIZE, layout};
use crate::puzzle::Look;
use crate::web::layout::Point;
use crate::web::state::cast::{Cast, Person};
use crate::web::state::player::Frame;

fn standing(cast: &Cast, position: u32, at: Point) -> FigureProps {
    let (frame, labels) = (Frame::default(), Labels::default());
    let instant = Instant::new(
        cast,
        &frame,
        None,
        None,
        layout(cast, USUAL_SIZE, false),
        &labels,
    );
    FigureProps {
        size: 1.0,
        ..instant.figure(position, at, true, &[])
    }
}

/// One person, standing by themselves.
pub fn portrait(cast: &Cast, position: u32) -> Html {
    html! { <svg class="scene portrait" viewBox="-30 -78 60 80"><Figure ..standing(cast, position, Point::default()) /></svg> }
}

pub fn mannequin(look: Look) -> Html {
    html! {
        <svg class="scene" viewBox="-30 -80 60 84" aria-hidden="true"><Figure ..FigureProps::standing(Person::nameless(look)) /></svg>
    }
}

/// Everyone, side by side under the sky.
pub fn lineup(cast: &Cast) -> Html {
    let people = cast.drawn().len() as u32;
    let (gap, size) = (
        (190.0 / f64::from(people)).min(46.0),
        (6.0 / f64::from(people)).min(1.0),
    );
    let figure = |position| {
        let at = Point {
            x: gap * (f64::from(position) + 0.5 - f64::from(people) / 2.0),
            y: 0.0,
        };
        html! { <Figure ..FigureProps { size, badge: None, ..standing(cast, position, at) } /> }
    };
    html! {
        <svg class="scene" viewBox="-105 -88 210 100" aria-hidden="true">
            <use href="#backdrop" transform="translate(0 -112)scale(.45)" />
            <use href="#brink" y="-10" />
            { for (0..people).map(figure) }
        </svg>
    }
}
