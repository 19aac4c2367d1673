//! The pieces of which a bank is drawn: its cliff, its ground, its plants and its path.

use yew::prelude::*;

use super::svg_path;
use crate::web::layout::{Point, SceneLayout, mix};

/// A cliff's edge is made of this many straight stretches, and so is each side of a path.
const STRETCHES: u32 = 14;

/// A number from -1 to 1 that looks random, and is always the same for a seed.
pub fn jitter(seed: u32) -> f64 {
    let mixed = (seed + 1).wrapping_mul(0x9e37_79b9);
    f64::from((mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 24) / 127.5 - 1.0
}

/// The corners of a cliff's edge. `corner` makes each from its share of the way along, and a jitter.
pub fn rough_edge(seed: u32, corner: &dyn Fn(f64, f64) -> Point) -> Vec<Point> {
    (0..=STRETCHES)
        .map(|index| corner(share_along(index), jitter(seed + index)))
        .collect()
}

fn share_along(corner: u32) -> f64 {
    f64::from(corner) / f64::from(STRETCHES)
}

/// Rock that falls from an edge, in facets. `foot` gives the point below each of the edge's corners.
pub fn cliff(edge: &[Point], foot: &dyn Fn(Point) -> Point) -> Html {
    let mut lit = String::new();
    let mut shaded = String::new();
    for (index, top) in edge.windows(2).enumerate() {
        let facets = if index % 2 == 0 {
            &mut lit
        } else {
            &mut shaded
        };
        svg_path::add_polygon(facets, &[top[0], top[1], foot(top[1]), foot(top[0])]);
    }
    html! {
        <>
            <path d={lit + &shaded} fill="url(#rock)" />
            <path d={shaded} class="shaded" />
        </>
    }
}

/// The corners of a bank that are away from its cliff's edge.
#[derive(Clone, Copy)]
pub struct Inland {
    /// The corner that faces the first point of the edge.
    pub by_start: Point,
    /// The corner that faces the last point of the edge.
    pub by_end: Point,
}

pub fn ground(layout: &SceneLayout, edge: &[Point], inland: Inland) -> Html {
    let outline = svg_path::line(&[edge, &[inland.by_end, inland.by_start]].concat());
    html! {
        <>
            <path class="lip" d={outline.clone()} transform={Point::new(0.0, 4.0 * layout.size).transform(1.0)} />
            <path d={outline} fill="url(#turf)" />
        </>
    }
}

/// Tufts and stones, one inland of each corner of the edge but the first.
pub fn plants(layout: &SceneLayout, edge: &[Point], inland: Inland) -> Html {
    let plant = |(index, &corner): (u32, &Point)| {
        let opposite = inland.by_start.toward(inland.by_end, share_along(index));
        let at = corner.toward(
            opposite,
            0.55 + 0.42 * jitter(index * 7 + corner.x.abs() as u32),
        );
        let href = if index % 4 == 1 { "#stone" } else { "#tuft" };
        html! { <use {href} transform={at.transform(layout.size * 0.8)} /> }
    };
    (1..).zip(&edge[1..]).map(plant).collect()
}

/// The trodden path, from a point by the bridge to the edge of the scene at `end_x`.
pub fn path(layout: &SceneLayout, start: Point, end_x: f64) -> Html {
    let half_width = 6.5 * layout.size;
    let corner = |index: u32, offset: f64, seed: u32| {
        let x = mix(start.x, end_x, share_along(index));
        Point::new(x, start.y + offset * (1.0 + 0.25 * jitter(seed)))
    };
    // The outline runs out along the back of the path, and returns along its front.
    let mut outline = vec![start.shifted(0.0, -half_width)];
    for step in 0..STRETCHES {
        outline.push(corner(step + 1, -half_width, step));
    }
    for step in 0..=STRETCHES {
        outline.push(corner(STRETCHES - step, half_width, STRETCHES + step));
    }
    html! { <path class="path" d={svg_path::line(&outline)} /> }
}
