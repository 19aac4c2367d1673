//! The scene for a screen whose size is not known, since it is rendered at build time.

use yew::prelude::*;

use super::drawing::Snapshot;
use crate::text::Text;
use crate::web::state::animation::Frame;
use crate::web::state::cast::Cast;
use crate::web::view::FEW_PEOPLE;

/// The usual shapes of the scene, in pixels. styles/stand-in.css stretches the nearest to fit.
fn sizes(cast: &Cast) -> [(&'static str, (u32, u32)); 4] {
    let tallest = if cast.puzzle.people() > FEW_PEOPLE {
        281
    } else {
        242
    };
    [
        ("low", (370, 146)),
        ("middling", (390, 180)),
        ("tall", (390, tallest)),
        ("wide", (862, 341)),
    ]
}

pub fn in_several_sizes(cast: &Cast, is_pursued: bool, frame: &Frame, narration: &Text) -> Html {
    html! {
        <svg id="scene" role="img" aria-label={narration.clone()}>
            for (name, (width, height)) in sizes(cast) {
                <svg data-size={name} viewBox={format!("0 0 {width} {height}")}
                    preserveAspectRatio="none" aria-hidden="true">
                    <Snapshot cast={cast.clone()} frame={frame.clone()} {is_pursued} narration={narration.clone()} size={(width, height)} />
                </svg>
            }
        </svg>
    }
}
