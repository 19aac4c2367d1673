//! The rope bridge, in two layers, since people walk between its rails.

use std::fmt::Write;
use std::rc::Rc;

use yew::prelude::*;

use crate::web::layout::{Point, SceneLayout, Viewpoint, bounce};

/// At size 1: the height of a rail, and the length of bridge for each plank.
const RAIL: f64 = 25.0;
const PLANK: f64 = 11.0;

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
    let planks = (layout.bridge_length() / (PLANK * layout.size)).clamp(8.0, 48.0) as usize;
    let half_width = match layout.viewpoint {
        Viewpoint::Side => Point::new(2.0, 6.5),
        Viewpoint::NearBank => Point::new(9.0, 9.0),
    };
    // A point at a height over one edge of the deck, where -1 is the back edge and 1 the front.
    let edge = |plank: f64, side: f64, height: f64| {
        let along = plank / planks as f64;
        let middle = layout.deck(along);
        let size = layout.size_at(middle);
        let drop = props.sag * bounce(along);
        middle.shifted(
            side * half_width.x * size,
            (side * half_width.y - height) * size + drop,
        )
    };
    let side = if props.is_front { 1.0 } else { -1.0 };
    let (mut deck, mut rope, mut hangers) = (String::new(), String::new(), String::new());
    for plank in 0..=planks {
        let start = plank as f64;
        let rail = edge(start, side, RAIL);
        add(&mut rope, if plank == 0 { 'M' } else { 'L' }, rail);
        if plank % 2 == 1 {
            add(&mut hangers, 'M', rail);
            add(&mut hangers, 'L', edge(start, side, 0.0));
        }
        if plank < planks && !props.is_front {
            add(&mut deck, 'M', edge(start, -1.0, 0.0));
            add(&mut deck, 'L', edge(start + 0.84, -1.0, 0.0));
            add(&mut deck, 'L', edge(start + 0.84, 1.0, 0.0));
            add(&mut deck, 'L', edge(start, 1.0, 0.0));
            deck.push('z');
        }
    }
    html! {
        <g class="bridge">
            if !props.is_front {
                <path class="underside" d={deck.clone()} transform={Point::new(0.0, 3.0 * layout.size).transform(1.0)} />
                <path class="deck" d={deck} />
            }
            <path class="hangers" d={hangers} stroke-width={format!("{:.2}", 0.9 * layout.size)} />
            <path class="rope" d={rope} stroke-width={format!("{:.2}", 1.9 * layout.size)} />
            for end in [0.0, planks as f64] {
                <use href="#post" transform={edge(end, side, 0.0).transform(layout.size_at(edge(end, side, 0.0)))} />
            }
        </g>
    }
}

/// Adds a step to a path.
pub fn add(path: &mut String, command: char, to: Point) {
    _ = write!(path, "{command}{:.1} {:.1}", to.x, to.y);
}
