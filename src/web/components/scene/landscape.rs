//! The sky, the banks and the gorge.

use std::rc::Rc;

use yew::prelude::*;

use super::terrain::{Inland, cliff, ground, jitter, path, plants, rough_edge};
use crate::web::layout::{Bank, Point, SceneLayout, Viewpoint, eased, mix, progress};

/// The y at which static/scenery.svg has the foot of its hills.
const DRAWN_HORIZON: f64 = 226.0;
/// The seeds of the jitter in the banks' edges. They differ so that neither edge mirrors the other.
const FIRST_SEED: u32 = 3;
const SECOND_SEED: u32 = 40;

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
    let sky_size = (layout.horizon / 190.0)
        .max(0.36)
        .max(layout.width / 1500.0);
    let half = layout.width / 2.0;
    let tree_size = (layout.horizon / 105.0).min(layout.size);
    let on_horizon = |x: f64| Point::new(x, layout.horizon + 3.0).transform(tree_size);
    html! {
        <g class="landscape">
            <use href="#backdrop" transform={Point::new(0.0, layout.horizon - DRAWN_HORIZON * sky_size).transform(sky_size)} />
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

/// The gorge comes out of the distance, passes under the bridge, and opens out before the eye.
fn from_the_side(layout: &SceneLayout) -> Html {
    let river = river(
        "#river-away",
        layout.horizon,
        layout.far.bridge_end.x / 100.0,
        (layout.height - layout.horizon) / 100.0,
    );
    html! { <>{ river }{ side_bank(layout, -1.0, FIRST_SEED) }{ side_bank(layout, 1.0, SECOND_SEED) }</> }
}

/// One bank from the side. `side` is the sign of x on it. Its edge comes from the horizon to a corner
/// by the bridge, and turns there towards the side of the scene.
fn side_bank(layout: &SceneLayout, side: f64, seed: u32) -> Html {
    let half = layout.width / 2.0;
    // These four points are those of the bank on the right, and `side` mirrors them.
    let bridge_end = layout.far.bridge_end;
    let back = Point::new(bridge_end.x * 0.62, layout.horizon);
    let corner = bridge_end.shifted(-12.0 * layout.size, 13.0 * layout.size);
    let front = Point::new(half + 10.0, mix(corner.y, layout.height, 0.5));

    let gorge_edge = rough_edge(seed, &|share, jitter| {
        let at = back.toward(corner, share);
        Point::new(side * (at.x + 4.0 * layout.size * jitter), at.y)
    });
    let gorge_cliff = cliff(&gorge_edge, &|top| {
        let drop = 0.2 * bridge_end.x + (top.y - layout.horizon) * 1.7;
        Point::new(top.x * 0.72, top.y + drop)
    });
    let turning = gorge_edge[gorge_edge.len() - 1];
    let front_edge = rough_edge(seed, &|share, jitter| {
        let y = mix(corner.y, front.y, share.sqrt()) + 2.5 * layout.size * jitter * share.sqrt();
        Point::new(mix(turning.x, side * front.x, share), y)
    });
    let front_cliff = cliff(&front_edge, &|top| {
        Point::new(top.x * 0.9, layout.height + 30.0)
    });
    let inland = Inland {
        by_start: Point::new(side * half, layout.horizon - 3.0),
        by_end: Point::new(side * half, bridge_end.y),
    };
    html! {
        <>
            { gorge_cliff }{ front_cliff }
            { ground(layout, &[&gorge_edge[..], &front_edge].concat(), inland) }
            { plants(layout, &gorge_edge, inland) }
            { path(layout, Point::new(side * (bridge_end.x - 3.0), bridge_end.y), side * half) }
        </>
    }
}

/// The far cliff faces the eye, with the river at its foot.
fn from_the_near_bank(layout: &SceneLayout) -> Html {
    let far = LevelBank {
        layout,
        bank: &layout.far,
        to_gorge: 1.0,
        inland_y: layout.horizon,
    };
    let near = LevelBank {
        layout,
        bank: &layout.near,
        to_gorge: -1.0,
        inland_y: layout.height,
    };
    let far_edge = far.edge(FIRST_SEED);
    let gorge = layout.near.path - layout.far.path;
    let far_cliff = cliff(&far_edge, &|top| {
        let drop = gorge * (0.5 + 0.07 * jitter(top.x.abs() as u32));
        Point::new(top.x * 0.92, top.y + drop)
    });
    html! {
        <>
            { river("#river-across", layout.far.path, layout.width / 400.0, gorge / 100.0) }
            { far_cliff }
            { far.land(&far_edge) }
            { near.land(&near.edge(SECOND_SEED)) }
        </>
    }
}

/// A bank that has the whole width of the scene.
struct LevelBank<'a> {
    layout: &'a SceneLayout,
    bank: &'a Bank,
    /// 1 if the gorge is below the bank, and -1 if it is above.
    to_gorge: f64,
    /// The y at which the bank ends, away from the gorge.
    inland_y: f64,
}

impl LevelBank<'_> {
    /// The edge follows the path, but for the bridge's spur, which reaches to the nearer side of the scene.
    fn edge(&self, seed: u32) -> Vec<Point> {
        let Self {
            layout,
            bank,
            to_gorge,
            ..
        } = *self;
        let half = layout.width / 2.0;
        rough_edge(seed, &|share, jitter| {
            let x = mix(-half, half, share);
            let from_spur = to_gorge * (bank.bridge_end.x - x) / layout.size;
            let y = mix(
                bank.bridge_end.y,
                bank.path,
                eased(progress(from_spur, 0.0, 70.0)),
            );
            Point::new(x, y + (9.0 * to_gorge + 2.5 * jitter) * layout.size)
        })
    }

    fn land(&self, edge: &[Point]) -> Html {
        let Self {
            layout,
            bank,
            to_gorge,
            inland_y,
        } = *self;
        let half = layout.width / 2.0;
        let inland = Inland {
            by_start: Point::new(-half, inland_y),
            by_end: Point::new(half, inland_y),
        };
        let path_start = Point::new(
            bank.bridge_end.x + to_gorge * 16.0 * layout.size,
            bank.path - to_gorge * 2.0 * layout.size,
        );
        html! {
            <>
                { ground(layout, edge, inland) }
                { plants(layout, edge, inland) }
                { path(layout, path_start, -to_gorge * half) }
            </>
        }
    }
}

/// A river's sprite, stretched to fill the gorge from `top` down.
fn river(href: &'static str, top: f64, x_scale: f64, y_scale: f64) -> Html {
    html! { <use {href} transform={format!("translate(0 {top:.1})scale({x_scale:.2} {y_scale:.2})")} /> }
}
