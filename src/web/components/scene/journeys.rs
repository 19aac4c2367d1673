//! Where people go both ways: a house beside each who is home, and an arrow beside each who is not.

use yew::prelude::*;

use crate::web::layout::{SceneLayout, Viewpoint, bounded};
use crate::web::staging::{Actor, Journey, Still};

pub fn marks(layout: &SceneLayout, still: &Still) -> Html {
    let mark = |actor: &Actor| {
        let (href, angle) = match actor.journey? {
            Journey::Done => ("#at-home", 0),
            Journey::Ahead => ("#homeward", angle_to_other_bank(layout, actor)),
        };
        // The mark stands in front of its owner, since a weight may stand behind.
        let at = actor
            .at
            .shifted(13.0 * actor.size * actor.facing(), -9.0 * actor.size);
        let transform = at.transform(bounded(actor.size, 0.7, 1.3));
        Some(html! {
            <use {href} transform={format!("{transform}rotate({angle})")} />
        })
    };
    html! { <g>{ for still.actors.iter().filter_map(mark) }</g> }
}

/// In degrees, clockwise from the right.
fn angle_to_other_bank(layout: &SceneLayout, actor: &Actor) -> i32 {
    let over = match layout.viewpoint {
        Viewpoint::Side => 0,
        Viewpoint::NearBank => -90,
    };
    if actor.is_across { over + 180 } else { over }
}
