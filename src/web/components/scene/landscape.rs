//! The sky, the banks and the gorge.

use std::rc::Rc;

use yew::prelude::*;

use super::bridge::add;
use crate::web::layout::{Bank, Point, SceneLayout, Viewpoint, eased, mix, progress};

/// The y at which static/scenery.svg has the foot of its hills.
const DRAWN_HORIZON: f64 = 226.0;
/// A cliff's edge has this many corners.
const CORNERS: u32 = 14;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub layout: Rc<SceneLayout>,
}

/// The landscape in a picture of its own, which is not painted again when people move before it.
pub fn backdrop(layout: &Rc<SceneLayout>) -> Html {
    html! {
        <svg class="scene backdrop" viewBox={layout.view_box()} aria-hidden="true">
            <Landscape {layout} />
        </svg>
    }
}

#[component]
pub fn Landscape(Props { layout }: &Props) -> Html {
    let sky = (layout.horizon / 190.0)
        .max(0.36)
        .max(layout.width / 1500.0);
    let half = layout.width / 2.0;
    let tree_size = (layout.horizon / 105.0).min(layout.size);
    let on_horizon = |x: f64| Point::new(x, layout.horizon + 3.0).transform(tree_size);
    html! {
        <g class="landscape">
            <use href="#backdrop" transform={Point::new(0.0, layout.horizon - DRAWN_HORIZON * sky).transform(sky)} />
            {match layout.viewpoint {
                Viewpoint::Side => from_the_side(layout),
                Viewpoint::NearBank => from_the_near_bank(layout),
            }}
            <use href="#wood" transform={on_horizon(-half)} />
            <use href="#wood" transform={on_horizon(half) + "scale(-1 1)"} />
            <use href="#cottage" transform={on_horizon(half * 0.66)} />
        </g>
    }
}

/// A number from -1 to 1 that looks random, and is always the same for a seed.
fn jitter(seed: u32) -> f64 {
    let mixed = (seed + 1).wrapping_mul(0x9e37_79b9);
    f64::from((mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 24) / 127.5 - 1.0
}

/// The points of a cliff's edge, from a function of the share along it and of a jitter.
fn brink(seed: u32, point: &dyn Fn(f64, f64) -> Point) -> Vec<Point> {
    let corner = |index| point(f64::from(index) / f64::from(CORNERS), jitter(seed + index));
    (0..=CORNERS).map(corner).collect()
}

/// Rock that falls from a brink, in facets. `foot` gives the point below each of its corners.
fn cliff(brink: &[Point], foot: &dyn Fn(Point) -> Point) -> Html {
    let mut facets = [String::new(), String::new()];
    for (index, pair) in brink.windows(2).enumerate() {
        let facet = &mut facets[index % 2];
        add(facet, 'M', pair[0]);
        for corner in [pair[1], foot(pair[1]), foot(pair[0])] {
            add(facet, 'L', corner);
        }
        facet.push('z');
    }
    let [lit, shaded] = facets;
    html! {
        <>
            <path d={lit.clone() + &shaded} fill="url(#rock)" />
            <path d={shaded} class="shaded" />
        </>
    }
}

/// The ground between a brink and two corners.
fn ground(layout: &SceneLayout, brink: &[Point], corners: [Point; 2]) -> Html {
    let mut outline = String::new();
    for (index, &point) in brink.iter().chain(&corners).enumerate() {
        add(&mut outline, if index == 0 { 'M' } else { 'L' }, point);
    }
    html! {
        <>
            <path class="lip" d={outline.clone()} transform={Point::new(0.0, 4.0 * layout.size).transform(1.0)} />
            <path d={outline} fill="url(#turf)" />
        </>
    }
}

/// Tufts and stones, strewn between a brink and two corners.
fn plants(layout: &SceneLayout, brink: &[Point], corners: [Point; 2]) -> Html {
    let strewn = |(seed, &edge): (u32, &Point)| {
        let inland = corners[1].toward(corners[0], f64::from(seed) / f64::from(CORNERS));
        let at = edge.toward(inland, 0.55 + 0.42 * jitter(seed * 7 + edge.x.abs() as u32));
        let href = if seed % 4 == 1 { "#stone" } else { "#tuft" };
        html! { <use {href} transform={at.transform(layout.size * 0.8)} /> }
    };
    (1..).zip(&brink[1..]).map(strewn).collect()
}

/// The trodden path, from the end of the bridge to the edge of the scene at this x.
fn path(layout: &SceneLayout, end: Point, x: f64) -> Html {
    let half = 6.5 * layout.size;
    let mut outline = String::new();
    add(&mut outline, 'M', end.shifted(0.0, -half));
    for corner in 0..=(2 * CORNERS) {
        let is_back = corner < CORNERS;
        let out = if is_back {
            corner + 1
        } else {
            2 * CORNERS - corner
        };
        let y = if is_back { -half } else { half } * (1.0 + 0.25 * jitter(corner));
        let along = f64::from(out) / f64::from(CORNERS);
        add(
            &mut outline,
            'L',
            Point::new(mix(end.x, x, along), end.y + y),
        );
    }
    html! { <path class="path" d={outline} /> }
}

/// The gorge comes out of the distance, passes under the bridge, and opens out before the eye.
fn from_the_side(layout: &SceneLayout) -> Html {
    let end = layout.far.bridge_end;
    let half = layout.width / 2.0;
    let bank = |side: f64, seed: u32| {
        let back = Point::new(end.x * 0.62, layout.horizon);
        let corner = end.shifted(-12.0 * layout.size, 13.0 * layout.size);
        let front = Point::new(half + 10.0, mix(corner.y, layout.height, 0.5));
        let mut edge = brink(seed, &|share, jitter| {
            let at = back.toward(corner, share);
            Point::new(side * (at.x + 4.0 * layout.size * jitter), at.y)
        });
        let inner = cliff(&edge, &|top| {
            let drop = 0.2 * end.x + (top.y - layout.horizon) * 1.7;
            Point::new(top.x * 0.72, top.y + drop)
        });
        let front_edge = brink(seed, &|share, jitter| {
            let y =
                mix(corner.y, front.y, share.sqrt()) + 2.5 * layout.size * jitter * share.sqrt();
            Point::new(mix(edge[CORNERS as usize].x, side * front.x, share), y)
        });
        let outer = cliff(&front_edge, &|top| {
            Point::new(top.x * 0.9, layout.height + 30.0)
        });
        let inland = [
            Point::new(side * half, end.y),
            Point::new(side * half, layout.horizon - 3.0),
        ];
        let plants = plants(layout, &edge, inland);
        edge.extend(front_edge);
        html! {
            <>
                { inner }{ outer }
                { ground(layout, &edge, inland) }
                { plants }
                { path(layout, Point::new(side * (end.x - 3.0), end.y), side * half) }
            </>
        }
    };
    let river = format!(
        "translate(0 {:.1})scale({:.2} {:.2})",
        layout.horizon,
        end.x / 100.0,
        (layout.height - layout.horizon) / 100.0
    );
    html! { <><use href="#river-away" transform={river} />{ bank(-1.0, 3) }{ bank(1.0, 40) }</> }
}

/// The far cliff faces the eye, with the river at its foot.
fn from_the_near_bank(layout: &SceneLayout) -> Html {
    let half = layout.width / 2.0;
    let (near, far) = (&layout.near, &layout.far);
    // `to_gorge` is 1 for a bank with the gorge below it. The bridge's spur reaches to the nearer edge.
    let edge = |bank: &Bank, to_gorge: f64, seed| {
        brink(seed, &|share, jitter| {
            let x = mix(-half, half, share);
            let inland = to_gorge * (bank.bridge_end.x - x) / layout.size;
            let y = mix(
                bank.bridge_end.y,
                bank.path,
                eased(progress(inland, 0.0, 70.0)),
            );
            Point::new(x, y + (9.0 * to_gorge + 2.5 * jitter) * layout.size)
        })
    };
    let far_edge = edge(far, 1.0, 3);
    let near_edge = edge(near, -1.0, 40);
    let gorge = near.path - far.path;
    let foot = |top: Point| {
        let drop = gorge * (0.5 + 0.07 * jitter(top.x.abs() as u32));
        Point::new(top.x * 0.92, top.y + drop)
    };
    let land = |bank: &Bank, edge: &[Point], inland: f64, to_gorge: f64| {
        let corners = [Point::new(half, inland), Point::new(-half, inland)];
        let turning = Point::new(
            bank.bridge_end.x + to_gorge * 16.0 * layout.size,
            bank.path - to_gorge * 2.0 * layout.size,
        );
        html! {
            <>
                { ground(layout, edge, corners) }
                { plants(layout, edge, corners) }
                { path(layout, turning, -to_gorge * half) }
            </>
        }
    };
    let river = format!(
        "translate(0 {:.1})scale({:.2} {:.2})",
        far.path,
        half / 200.0,
        gorge / 100.0
    );
    html! {
        <>
            <use href="#river-across" transform={river} />
            { cliff(&far_edge, &foot) }
            { land(far, &far_edge, layout.horizon, 1.0) }
            { land(near, &near_edge, layout.height, -1.0) }
        </>
    }
}
