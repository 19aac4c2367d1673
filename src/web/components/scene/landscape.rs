//! The sky, the banks and the bridge.

use std::fmt::Write;

use yew::prelude::*;

use crate::web::layout::{Bridge, Layout, Point};

/// As static/scenery.svg draws them: the height of the ground, the length of a bank, and the depth
/// of the chasm.
const DRAWN_GROUND: f64 = 238.0;
const DRAWN_BANK: f64 = 700.0;
const DRAWN_CHASM: f64 = 140.0;
/// A bank is made deeper by drawing it again, this much further forward.
const LEDGE: f64 = 52.0;
const RAIL: f64 = 31.0;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub layout: Layout,
}

#[component]
pub fn Landscape(&Props { layout }: &Props) -> Html {
    html! {
        <g class="landscape" style={format!("--timber-size:{:.2}px", layout.timber())}>
            {match layout.bridge {
                Bridge::Across { reach } => from_the_side(layout, reach),
                Bridge::Upward { near, far } => from_the_near_bank(layout, near, far),
            }}
        </g>
    }
}

/// The landscape in a picture of its own, which is not painted again when people move before it.
pub fn backdrop(layout: Layout) -> Html {
    html! {
        <svg class="scene backdrop" viewBox={layout.view_box()} preserveAspectRatio="xMidYMid slice" aria-hidden="true">
            <Landscape {layout} />
        </svg>
    }
}

fn sky(horizon: f64, size: f64) -> Html {
    html! {
        <g transform={Point { x: 0.0, y: horizon - DRAWN_GROUND * size }.transform(size)}>
            <use href="#backdrop" />
        </g>
    }
}

/// A sprite, and its mirror image on the other side of the middle.
fn mirrored(href: &'static str, Point { x, y }: Point, size: f64) -> Html {
    html! {
        for side in [1.0, -1.0] {
            <use {href} transform={format!("translate({:.1} {y:.1})scale({:.2} {size:.2})", -side * x, side * size)} />
        }
    }
}

fn from_the_side(layout: Layout, reach: f64) -> Html {
    let (timber, land) = (
        layout.timber(),
        layout.timber().max(layout.width / 2.0 / DRAWN_BANK),
    );
    let (edge, head) = (
        Point {
            x: reach,
            y: layout.ground,
        },
        layout.deck(1.0),
    );
    // The grass reaches past the front row's labels.
    let depth = (layout.front() - layout.ground + layout.label_height() - 30.0 * land).max(0.0);
    let ledges = (depth / (LEDGE * land)).ceil().max(1.0);
    let rope = |above: f64| {
        let y = head.y - above * timber;
        format!(
            "M-{reach:.1} {y:.1}Q0 {:.1} {reach:.1} {y:.1}",
            y + 2.0 * (layout.deck(0.0).y - head.y)
        )
    };
    let (count, mut hangers) = ((reach / (9.0 * timber)) as usize, String::new());
    for hanger in 1..count {
        let Point { x, y } = layout.deck(2.0 * hanger as f64 / count as f64 - 1.0);
        _ = write!(
            hangers,
            "M{x:.1} {:.1}v-{:.1}",
            y + 3.0 * timber,
            (RAIL + 3.0) * timber
        );
    }
    html! {
        <>
            { sky(layout.ground, (layout.ground / 225.0).min(layout.width / 440.0).max(layout.width / 1500.0)) }
            { mirrored("#wood", edge, land) }
            { mirrored("#bank", edge, land) }
            for ledge in 1..=ledges as usize {
                { mirrored("#ledge", Point { y: edge.y + depth * ledge as f64 / ledges, ..edge }, land) }
            }
            <path class="hangers" d={hangers} />
            <path class="rope" d={rope(RAIL)} />
            <path class="rope" d={rope(-7.0)} />
            <path class="planks" d={rope(-3.0)} />
            { mirrored("#post", head, timber) }
        </>
    }
}

fn from_the_near_bank(layout: Layout, near: f64, far: f64) -> Html {
    let (half, timber) = (layout.half_deck(), layout.timber());
    let horizon = layout.ground - 20.0 * layout.size;
    let at = |y| Point { x: 0.0, y }.transform(1.0);
    // The planks narrow towards the middle, where the bridge sags away from the eye.
    let (count, mut planks) = (
        ((near - far + 16.0) / (11.0 * timber)) as usize,
        String::new(),
    );
    let step = (near - far + 16.0) / count as f64;
    for plank in 0..count {
        let share = (plank as f64 + 0.5) / count as f64;
        let half = half * (1.0 - 0.5 * share * (1.0 - share)) + [0.0, 1.5, -1.0][plank % 3];
        _ = write!(
            planks,
            "M-{half:.1} {:.1}h{:.1}v{:.1}H-{half:.1}z",
            far - 8.0 + step * plank as f64,
            2.0 * half,
            step * 0.8
        );
    }
    let ropes = |x: f64, above: f64| {
        let rope = |x: f64| {
            format!(
                "M{x:.1} {:.1}Q{:.1} {:.1} {x:.1} {:.1}",
                far - above,
                x * 0.75,
                f64::midpoint(near, far),
                near - above
            )
        };
        rope(x) + &rope(-x)
    };
    html! {
        <>
            { sky(horizon + 14.0, (horizon / 190.0).clamp(0.36, 0.7)) }
            <use href="#chasm" transform={format!("translate(0 {:.1})scale(1 {:.2})", far - 4.0, (near - far + 12.0) / DRAWN_CHASM)} />
            <rect class="meadow" x="-50%" y={format!("{horizon:.1}")} width="100%" height={format!("{:.1}", far - horizon)} />
            <use href="#treeline" transform={at(horizon)} />
            <use href="#overhang" transform={at(far)} />
            <use href="#brink" transform={at(near)} />
            <path class="rope" d={ropes(half * 0.7, 0.0)} />
            <path class="deck" d={planks} />
            <path class="rope" d={ropes(half + 5.0, 16.0 * timber)} />
            for y in [far, near] {
                { mirrored("#stake", Point { x: half + 5.0, y }, timber) }
            }
        </>
    }
}
