//! The banks and the bridge.

use std::fmt::Write;

use yew::prelude::*;

use super::layout::{GROUND, Layout};
use crate::web::drawing::memo::Part;
use crate::web::drawing::parts::{boxed, decimal, px, sprite};

/// Fireworks, which the style sheet shows when a game is won.
const SPARKS: [(&str, &str); 3] = [("-120", "128"), ("10", "112"), ("196", "124")];
const RAIL: f64 = 31.0;
/// How far a bank reaches behind the bridge. That edge stays put when the bank is stretched.
const BANK_BEHIND: f64 = 18.0;

#[derive(PartialEq)]
pub struct Landscape {
    pub layout: Layout,
}

pub fn path(class: &'static str, d: String) -> Html {
    html! { <path {class} {d} /> }
}

impl Part for Landscape {
    fn view(&self) -> Html {
        let &Self { layout } = self;
        let on_both_banks = |id: &str, stretch: f64| {
            let transform = |side: f64| {
                let y = px(GROUND + BANK_BEHIND * (stretch - 1.0));
                let (x, stretch) = (px(-side * layout.reach), decimal(stretch, 100));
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
            .chain([boxed(
                "g",
                "sparks",
                SPARKS.map(|(x, y)| html! { <use href="#burst" {x} {y} /> }),
            )])
            .chain(on_both_banks("wood", 1.0))
            .chain(on_both_banks("bank", layout.depth()))
            .chain(bridge)
            .chain(on_both_banks("post", 1.0))
            .collect()
    }
}
