//! The banks and the bridge.

use std::fmt::Write;

use yew::prelude::*;

use super::layout::{GROUND, Layout};
use crate::web::components::parts::{decimal, px, sprite};

const RAIL: f64 = 31.0;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub layout: Layout,
}

pub fn path(class: &'static str, d: String) -> Html {
    html! { <path {class} {d} /> }
}

#[component]
pub fn Landscape(&Props { layout }: &Props) -> Html {
    let on_both_banks = |id: &str, stretch: f64| {
        let transform = |side: f64| {
            let (x, y, stretch) = (px(-side * layout.reach), px(GROUND), decimal(stretch, 100));
            format!("translate({x} {y})scale({} {stretch})", px(side))
        };
        [1.0, -1.0].map(|side| sprite(id, Some(transform(side))))
    };
    let rope = |above: f64| {
        let (end, y) = (px(layout.reach), px(GROUND - above));
        format!("M-{end} {y}Q0 {} {end} {y}", px(GROUND - above + 2.0 * layout.sag))
    };
    let mut hangers = String::new();
    let count = (layout.reach / 11.0) as usize;
    for hanger in 1..count {
        let x = layout.reach * (2.0 * hanger as f64 / count as f64 - 1.0);
        _ = write!(hangers, "M{} {}v-{}", px(x), px(layout.deck(x) + 3.0), px(RAIL + 3.0));
    }
    let bridge = [
        path("hangers", hangers),
        path("rope", rope(RAIL)),
        path("rope", rope(-7.0)),
        path("planks", rope(-3.0)),
    ];
    (std::iter::once(sprite("backdrop", None)))
        .chain(on_both_banks("wood", 1.0))
        .chain(on_both_banks("bank", layout.depth()))
        .chain(bridge)
        .chain(on_both_banks("post", 1.0))
        .collect()
}
