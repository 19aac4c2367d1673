//! The torch, its pool of light, the night around that, and the lights in the sky.

use yew::prelude::*;

use crate::web::layout::{Point, SceneLayout, Viewpoint, eased, mix, progress};
use crate::web::staging::{Staging, Still};

/// The radius of the gradients in static/scenery.svg.
const DRAWN_POOL: f64 = 100.0;
const LEAST_POOL: f64 = 8.0;
const CHEST_HEIGHT: f64 = 32.0;

/// The circle that the torch lights.
struct LightPool {
    middle: Point,
    radius: f64,
}

impl LightPool {
    /// The pool lies around the torch's holder, and shrinks as the torch burns down.
    fn of(staging: &Staging, still: &Still) -> Self {
        let layout = &staging.layout;
        let chest = |role: usize| {
            let actor = &still.actors[role];
            actor.at.shifted(0.0, -CHEST_HEIGHT * actor.size)
        };
        let mut middle = still.holder.map_or_else(|| staging.torch(still), chest);
        if let Some(passing) = still.passing {
            middle = middle.toward(chest(passing.taker), passing.share);
        }
        let widest = (250.0 * layout.size).max(layout.width * 0.36);
        let radius = widest * mix(0.5, 1.0, still.fuel) * progress(still.flame, 0.0, 0.6);
        Self { middle, radius }
    }
}

/// The torch's warmth on the ground and the bridge.
pub fn glow(staging: &Staging, still: &Still) -> Html {
    let LightPool { middle, radius } = LightPool::of(staging, still);
    html! { <use href="#light" transform={middle.transform(0.8 * radius / DRAWN_POOL)} /> }
}

/// Darkens all but the pool, the moon and any fireworks.
pub fn night(staging: &Staging, still: &Still) -> Html {
    let layout = &staging.layout;
    let LightPool {
        mut middle,
        mut radius,
    } = LightPool::of(staging, still);
    if let Some(spotlight) = still.spotlight {
        middle = middle.toward(spotlight.at, spotlight.share);
        radius = mix(radius, 300.0 * layout.size, spotlight.share);
    }
    // A pool cannot shrink to nothing without taking the night with it, so the last of it is put out of sight.
    if radius < LEAST_POOL {
        middle.y = -LEAST_POOL;
        radius = LEAST_POOL;
    }
    let moon_size = (layout.horizon / 150.0).min(1.1);
    let moon = Point::new(layout.width * 0.16, 42.0 * moon_size);
    html! {
        <>
            <use href="#night" transform={middle.transform(radius / DRAWN_POOL)}
                fill-opacity={format!("{:.2}", still.darkness)} />
            <use href="#moon" transform={moon.transform(moon_size * 0.8)} />
            if let Some(share) = still.fireworks {
                { fireworks(layout, share) }
            }
        </>
    }
}

pub fn torch(staging: &Staging, still: &Still) -> Html {
    let at = staging.torch(still);
    let size = still
        .holder
        .map_or(staging.layout.size, |holder| still.actors[holder].size);
    html! {
        <g transform={at.transform(size)}>
            <use href="#torch" />
            if still.flame > 0.0 {
                <use href="#blaze" transform={Point::default().transform(1.25 * still.flame)} />
            } else {
                <use href="#smoke" />
            }
        </g>
    }
}

/// Three bursts, one after another, over the bank that is now empty and over the gorge.
fn fireworks(layout: &SceneLayout, share: f64) -> Html {
    let height = match layout.viewpoint {
        Viewpoint::Side => (layout.horizon * 0.62).max(72.0),
        Viewpoint::NearBank => layout.near.bridge_end.y - 22.0 * layout.size,
    };
    let burst = |start: f64, x: f64, y: f64, colour: &'static str| {
        let at = Point::new(x * layout.width, height + y * 60.0 * layout.size);
        let size = 0.85 * layout.size * eased(progress(share, start, start + 0.35));
        html! { <use href="#burst" color={colour} transform={at.transform(size)} /> }
    };
    html! {
        <>
            { burst(0.0, -0.12, -0.1, "#ffe2a0") }
            { burst(0.2, -0.36, 0.2, "#ffc2e6") }
            { burst(0.4, 0.03, 0.3, "#b8ffdc") }
        </>
    }
}
