//! The two tactics of a round, on a pair of scales.

use yew::prelude::*;

use crate::explain::rounds;
use crate::solve::lineup::Walker;
use crate::solve::pairs::Round;
use crate::text::{self, Text, t};
use crate::web::state::cast::Cast;

const ARM: f64 = 88.0;
const TALLEST: f64 = 56.0;

pub fn balance(cast: &Cast, round: Round) -> Html {
    let pans = rounds::balance(round);
    let [left, right] = pans.map(|pan| rounds::total(&pan));
    let heavier = left.max(right);
    // Even the least difference tips it far enough to see.
    let dip = match (heavier - left.min(right)).share_of(heavier) {
        0.0 => 0.0,
        share => (5.0 + 16.0 * share) * if left > right { 1.0 } else { -1.0 },
    };
    let pan = |walkers: [Walker; 2], side: f64, title: Text| {
        let [lower, upper] =
            walkers.map(|walker| 15.0 + (TALLEST - 15.0) * walker.time().share_of(heavier));
        let people = walkers.map(|walker| cast.person(walker.person()));
        let blocks = people
            .into_iter()
            .zip([(-5.0 - lower, lower), (-5.0 - lower - upper, upper)]);
        let sum = Some(text::sum(&walkers).plain()).filter(|sum| sum.len() <= 18);
        html! {
            <g transform={format!("translate({:.1} {:.1})", side * ARM, -side * dip - 6.0)}>
                <path class="beam" d="M-36-4h72M0-4v10" />
                for (person, (top, height)) in blocks {
                    <g data-colour={person.colour()}>
                        <rect x="-26" y={format!("{top:.1}")} width="52" height={format!("{:.1}", height - 1.0)} rx="3" />
                        <text class="tag" y={format!("{:.1}", top + height / 2.0 + 3.5)}>
                            { if person.tag.is_empty() { &*person.name } else { &*person.tag } }
                        </text>
                    </g>
                }
                <text y="30" class="title">{ title.plain() }</text>
                <text y="45">{ sum.unwrap_or_else(|| text::amount(rounds::total(&walkers)).plain()) }</text>
            </g>
        }
    };
    html! {
        <svg viewBox="-160 -104 320 170" role="img" translate="no" aria-label={t!("balance", together = left, escorted = right)}>
            <path class="stand" d="M0 0l16 56h-32z" />
            <path class="beam" d={format!("M-{ARM:.0} {dip:.1}L{ARM:.0} {:.1}", -dip)} />
            { pan(pans[0], -1.0, t!("together")) }
            { pan(pans[1], 1.0, t!("escorted")) }
            <circle r="4" class="pin" />
        </svg>
    }
}
