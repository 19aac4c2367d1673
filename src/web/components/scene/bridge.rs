//! The rope bridge, in two layers, since people walk between its rails.

use std::rc::Rc;

use yew::prelude::*;

use super::svg_path;
use crate::web::layout::{Point, SceneLayout, Viewpoint, bounce};

/// The height of a rail, at size 1.
const RAIL: f64 = 25.0;
/// The length of bridge for each plank, at size 1.
const PLANK: f64 = 11.0;
/// The share of that length which the plank fills. The rest is a gap.
const PLANK_FILL: f64 = 0.84;

/// The two edges of the deck, as signs of their offsets from its middle.
const BACK: f64 = -1.0;
const FRONT: f64 = 1.0;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub layout: Rc<SceneLayout>,
    /// How many pixels lower than usual its middle hangs.
    pub sag: f64,
    /// Whether this is the rail that is before the walkers, or all that is behind them.
    #[prop_or_default]
    pub is_front: bool,
}

#[component]
pub fn Bridge(props: &Props) -> Html {
    let layout = &props.layout;
    let shape = BridgeShape {
        layout,
        sag: props.sag,
        planks: (layout.bridge_length() / (PLANK * layout.size)).clamp(8.0, 48.0) as usize,
    };
    let edge = if props.is_front { FRONT } else { BACK };
    let deck = (!props.is_front).then(|| shape.deck());
    let posts = [0.0, shape.planks as f64].map(|end| shape.point(end, edge, 0.0));
    html! {
        <g class="bridge">
            if let Some(deck) = deck {
                <path class="underside" d={deck.clone()} transform={Point::new(0.0, 3.0 * layout.size).transform(1.0)} />
                <path class="deck" d={deck} />
            }
            <path class="hangers" d={shape.hangers(edge)} stroke-width={format!("{:.2}", 0.9 * layout.size)} />
            <path class="rope" d={shape.rope(edge)} stroke-width={format!("{:.2}", 1.9 * layout.size)} />
            for post in posts {
                <use href="#post" transform={post.transform(layout.size_at(post))} />
            }
        </g>
    }
}

struct BridgeShape<'a> {
    layout: &'a SceneLayout,
    sag: f64,
    planks: usize,
}

impl BridgeShape<'_> {
    /// The point at a height over one edge of the deck, so many planks from its near end.
    fn point(&self, plank: f64, edge: f64, height: f64) -> Point {
        let half_width = match self.layout.viewpoint {
            Viewpoint::Side => Point::new(2.0, 6.5),
            Viewpoint::NearBank => Point::new(9.0, 9.0),
        };
        let along = plank / self.planks as f64;
        let middle = self.layout.deck(along);
        let size = self.layout.size_at(middle);
        let drop = self.sag * bounce(along);
        middle.shifted(
            edge * half_width.x * size,
            (edge * half_width.y - height) * size + drop,
        )
    }

    fn deck(&self) -> String {
        let mut path = String::new();
        for plank in 0..self.planks {
            let start = plank as f64;
            let end = start + PLANK_FILL;
            let corners = [
                self.point(start, BACK, 0.0),
                self.point(end, BACK, 0.0),
                self.point(end, FRONT, 0.0),
                self.point(start, FRONT, 0.0),
            ];
            svg_path::add_polygon(&mut path, &corners);
        }
        path
    }

    fn rope(&self, edge: f64) -> String {
        let points: Vec<Point> = (0..=self.planks)
            .map(|plank| self.point(plank as f64, edge, RAIL))
            .collect();
        svg_path::line(&points)
    }

    /// The cords from the rope down to every second plank.
    fn hangers(&self, edge: f64) -> String {
        let mut path = String::new();
        for plank in (1..=self.planks).step_by(2) {
            let top = self.point(plank as f64, edge, RAIL);
            let foot = self.point(plank as f64, edge, 0.0);
            svg_path::add_line(&mut path, &[top, foot]);
        }
        path
    }
}
