//! The banks and the bridge.

use std::fmt::Write;

use yew::prelude::*;

use super::layout::{GROUND, Layout};

const RAIL: f64 = 31.0;
/// How far a bank reaches behind the bridge. That edge stays put when the bank is stretched.
const BANK_BEHIND: f64 = 18.0;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub layout: Layout,
}

#[component]
pub fn Landscape(&Props { layout }: &Props) -> Html {
    let on_both_banks = |href: &'static str, stretch: f64| {
        let y = GROUND + BANK_BEHIND * (stretch - 1.0);
        html! {
            for side in [1.0, -1.0] {
                <use {href} transform={format!("translate({:.1} {y:.1})scale({side:.0} {stretch:.2})", -side * layout.reach)} />
            }
        }
    };
    let rope = |above: f64| {
        let (end, y) = (layout.reach, GROUND - above);
        format!("M-{end:.1} {y:.1}Q0 {:.1} {end:.1} {y:.1}", y + 2.0 * layout.sag)
    };
    let (count, mut hangers) = ((layout.reach / 11.0) as usize, String::new());
    for hanger in 1..count {
        let x = layout.reach * (2.0 * hanger as f64 / count as f64 - 1.0);
        _ = write!(hangers, "M{x:.1} {:.1}v-{:.1}", layout.deck(x) + 3.0, RAIL + 3.0);
    }
    html! {
        <>
            <use href="#backdrop" />
            // Fireworks, which the style sheet shows when a game is won.
            <g class="sparks">
                <use href="#burst" x="-120" y="128" />
                <use href="#burst" x="10" y="112" />
                <use href="#burst" x="196" y="124" />
            </g>
            { on_both_banks("#wood", 1.0) }
            { on_both_banks("#bank", layout.depth()) }
            <path class="hangers" d={hangers} />
            <path class="rope" d={rope(RAIL)} />
            <path class="rope" d={rope(-7.0)} />
            <path class="planks" d={rope(-3.0)} />
            { on_both_banks("#post", 1.0) }
        </>
    }
}
