//! The two tactics of a round, on a pair of scales.

use std::cmp::Ordering;

use yew::prelude::*;

use crate::explain::rounds;
use crate::puzzle::Time;
use crate::solve::lineup::Walker;
use crate::solve::pairs::Round;
use crate::text::{self, Text, t};
use crate::web::state::cast::Cast;

/// The distance from the pin to each pan. Every measure here is in the drawing's own units.
const ARM: f64 = 88.0;
/// The heights of a block for no time, and of one for the whole of the heavier pan.
const LOWEST_BLOCK: f64 = 15.0;
const TALLEST_BLOCK: f64 = 56.0;
/// Where the blocks stand, from the middle of their pan.
const PAN_FLOOR: f64 = -5.0;
/// Even the least difference tips the beam this far, so that it can be seen.
const LEAST_DIP: f64 = 5.0;
/// How much further the greatest difference tips the beam.
const DIP_RANGE: f64 = 16.0;
/// A longer sum does not fit under its pan, and gives way to its total.
const LONGEST_SUM: usize = 18;

pub fn balance(cast: &Cast, round: Round) -> Html {
    let [together, escorted] = rounds::balance(round);
    let left = rounds::total(&together);
    let right = rounds::total(&escorted);
    let heavier = left.max(right);
    let dip = dip(left, right);
    let pan = |walkers: [Walker; 2], side: f64, title: Text| {
        let transform = format!("translate({:.1} {:.1})", side * ARM, -side * dip - 6.0);
        html! {
            <g {transform}>
                <path class="beam" d="M-36-4h72M0-4v10" />
                { blocks(cast, walkers, heavier) }
                <text y="30" class="title">{ title.plain() }</text>
                <text y="45">{ caption(walkers) }</text>
            </g>
        }
    };
    html! {
        <svg
            viewBox="-160 -104 320 170"
            role="img"
            translate="no"
            aria-label={t!("balance", together = left, escorted = right)}
        >
            <path class="stand" d="M0 0l16 56h-32z" />
            <path class="beam" d={format!("M-{ARM:.0} {dip:.1}L{ARM:.0} {:.1}", -dip)} />
            { pan(together, -1.0, t!("together")) }
            { pan(escorted, 1.0, t!("escorted")) }
            <circle r="4" class="pin" />
        </svg>
    }
}

/// How far the left end of the beam is below the level.
fn dip(left: Time, right: Time) -> f64 {
    let heavier = left.max(right);
    let difference = (heavier - left.min(right)).share_of(heavier);
    let distance = LEAST_DIP + DIP_RANGE * difference;
    match left.cmp(&right) {
        Ordering::Greater => distance,
        Ordering::Equal => 0.0,
        Ordering::Less => -distance,
    }
}

/// A block for each time in a pan, the first at the bottom.
fn blocks(cast: &Cast, walkers: [Walker; 2], heavier: Time) -> Html {
    let mut top = PAN_FLOOR;
    let block = |walker: Walker| {
        let share = walker.time().share_of(heavier);
        let height = LOWEST_BLOCK + (TALLEST_BLOCK - LOWEST_BLOCK) * share;
        top -= height;
        let person = cast.person(walker.person());
        let tag = if person.tag.is_empty() {
            &person.name
        } else {
            &person.tag
        };
        html! {
            <g data-colour={person.colour()}>
                <rect
                    x="-26"
                    y={format!("{top:.1}")}
                    width="52"
                    height={format!("{:.1}", height - 1.0)}
                    rx="3"
                />
                <text class="tag" y={format!("{:.1}", top + height / 2.0 + 3.5)}>{ &**tag }</text>
            </g>
        }
    };
    walkers.into_iter().map(block).collect()
}

fn caption(walkers: [Walker; 2]) -> String {
    let sum = text::sum(&walkers).plain();
    if sum.len() <= LONGEST_SUM {
        sum
    } else {
        text::amount(rounds::total(&walkers)).plain()
    }
}
