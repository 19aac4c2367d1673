//! The one decision: do the two slowest go together, or escorted?

use std::cmp::Ordering;

use yew::prelude::*;

use super::super::button;
use super::paragraph;
use crate::explain::rounds::{self, Step};
use crate::puzzle::Time;
use crate::solve::lineup::Walker;
use crate::solve::pairs::{self, Round};
use crate::web::drawing::cast::Cast;
use crate::web::drawing::parts::{boxed, flag, party, px, text};
use crate::web::protocol::Command;
use crate::words::{counted, grouped};

/// A crowd's rounds are listed only at the start, where the tactic changes, and at the end.
const ROUNDS_LISTED: usize = 10;
const RECURRENCE: &str = "\
sort so that t1 ≤ t2 ≤ … ≤ tn

T(1) = t1
T(2) = t2
T(3) = t1 + t2 + t3
T(n) = T(n−2) + min(
  t1 + 2·t2 + tn,     together
  2·t1 + t(n−1) + tn  escorted
)";

pub fn chapter(cast: &Cast, walkers: &[Walker], chosen: Option<usize>) -> Vec<Html> {
    let puzzle = &cast.puzzle;
    let last_round = pairs::rounds(walkers).len().saturating_sub(1);
    let mut parts = match pairs::rounds(walkers).nth(chosen.unwrap_or(0).min(last_round)) {
        Some(round) => decision(cast, round),
        None => vec![paragraph(
            "With three people there is nothing to decide: the fastest takes one over, returns, and takes the other. Add a fourth, and the two slowest have a choice.",
        )],
    };
    let total = puzzle.lasting(pairs::total(walkers));
    parts.extend([
        text("h3", "", "Round by round"),
        paragraph(format!("Each round leaves the same puzzle without its two slowest, until three or fewer remain. It all adds up to {total}. Choose a round to see it in the scene.")),
        list(cast, walkers, chosen),
        text("h3", "", "To take away"),
        html! { <pre translate="no">{ RECURRENCE }</pre> },
    ]);
    parts
}

fn decision(cast: &Cast, round: Round) -> Vec<Html> {
    let name = |walker: Walker| cast.puzzle.label(walker.person() as usize);
    let [a, b, y, z] = [round.fastest, round.second, round.second_slowest, round.slowest].map(name);
    let tactic = |title: &str, together: bool, story: String| {
        let is_quickest = rounds::total(&rounds::crossings(round, together)) == round.time();
        let sum = format!(
            "{} {}",
            rounds::sum(&rounds::crossings(round, together)),
            cast.puzzle.unit().symbol()
        );
        html! { <div data-stands-out={flag(is_quickest)}>{ text("h3", "", title) }{ text("p", "muted", story) }{ text("p", "sum", sum) }</div> }
    };
    let lead = cast.puzzle.lasting(round.together().max(round.escorted()) - round.time());
    let outcome = match round.together().cmp(&round.escorted()) {
        Ordering::Less => format!("Together wins, by {lead}."),
        Ordering::Equal => "It is a tie: either way is best.".into(),
        Ordering::Greater => format!("Escorted wins, by {lead}."),
    };
    vec![
        html! { <figure class="balance">{ balance(cast, round) }<figcaption id="decision">{ outcome }</figcaption></figure> },
        boxed(
            "div",
            "tactics",
            [
                tactic(
                    "Together",
                    true,
                    format!("{a} and {b} cross, {a} returns, {y} and {z} cross, {b} returns."),
                ),
                tactic(
                    "Escorted",
                    false,
                    format!("{a} takes {z} over and returns, then takes {y} over and returns."),
                ),
            ],
        ),
        paragraph(format!(
            "Those are the two ways to get {y} and {z} over, with the torch back for the rest. Both pay for {z} and for one return by {a}. What is left goes on the balance: twice {b}, against {a} plus {y}. The lighter side wins."
        )),
    ]
}

fn balance(cast: &Cast, round: Round) -> Html {
    const ARM: f64 = 88.0;
    const TALLEST: f64 = 56.0;
    let pans = rounds::balance(round);
    let [left, right] = pans.map(|pan| rounds::total(&pan));
    let heavier = left.max(right);
    // Even the least difference tips it far enough to see.
    let dip = match (heavier - left.min(right)).share_of(heavier) {
        0.0 => 0.0,
        share => (5.0 + 16.0 * share) * if left > right { 1.0 } else { -1.0 },
    };
    let pan = |walkers: [Walker; 2], side: f64, title: &str| {
        let mut top = -5.0;
        let blocks = walkers.map(|walker| {
            let (person, height) = (
                cast.person(walker.person()),
                15.0 + (TALLEST - 15.0) * walker.time().share_of(heavier),
            );
            top -= height;
            html! {
                <g data-colour={person.colour()}>
                    <rect x="-26" y={px(top)} width="52" height={px(height - 1.0)} rx="3" />
                    <text class="tag" y={px(top + height / 2.0 + 3.5)}>{ if person.tag.is_empty() { person.name } else { person.tag } }</text>
                </g>
            }
        });
        let sum = rounds::sum(&walkers);
        let sum = if sum.len() > 18 { rounds::total(&walkers).to_string() } else { sum };
        html! {
            <g transform={format!("translate({} {})", px(side * ARM), px(-side * dip - 6.0))}>
                <path class="beam" d="M-36-4h72M0-4v10" />
                { Vec::from(blocks) }
                <text y="30" class="title">{ title }</text>
                <text y="45">{ sum }</text>
            </g>
        }
    };
    let description =
        format!("A balance, with {left} for going together against {right} for going escorted.");
    html! {
        <svg viewBox="-160 -104 320 170" role="img" aria-label={description}>
            <path class="stand" d="M0 0l16 56h-32z" />
            <path class="beam" d={format!("M-{0} {1}L{0} {2}", px(ARM), px(dip), px(-dip))} />
            { pan(pans[0], -1.0, "Together") }
            { pan(pans[1], 1.0, "Escorted") }
            <circle r="4" class="pin" />
        </svg>
    }
}

fn list(cast: &Cast, walkers: &[Walker], chosen: Option<usize>) -> Html {
    let (count, paired) =
        (pairs::rounds(walkers).len(), pairs::rounds(walkers).filter(Round::goes_together).count());
    let is_listed = |index: usize| {
        count <= ROUNDS_LISTED || [0, paired, count].iter().any(|mark| mark.abs_diff(index) <= 1)
    };
    let mut items = Vec::new();
    let (mut skipped, mut skipped_time) = (0, Time::ZERO);
    for (index, step) in rounds::steps(walkers).enumerate() {
        if !is_listed(index) {
            (skipped, skipped_time) = (skipped + 1, skipped_time + step.time);
            continue;
        }
        if skipped > 0 {
            items.push(text(
                "li",
                "muted",
                format!(
                    "{} more, taking {}",
                    counted(skipped, "round"),
                    cast.puzzle.lasting(skipped_time)
                ),
            ));
            (skipped, skipped_time) = (0, Time::ZERO);
        }
        let content = item(cast, index, &step);
        items.push(boxed(
            "li",
            "",
            [button(
                format!("round-{index}"),
                Some(Command::Round(index)),
                Some(chosen == Some(index)),
                content,
            )],
        ));
    }
    boxed("ol", "rounds", items)
}

fn item(cast: &Cast, index: usize, step: &Step) -> Html {
    [
        text("span", "muted", format!("Round {} ", grouped(index + 1))),
        boxed(
            "span",
            "what",
            [party(cast, &step.who()), text("span", "", format!(" {} ", step.tactic()))],
        ),
        text("span", "sum", step.sum() + " "),
        text("span", "total", format!("so far {}", cast.puzzle.lasting(step.elapsed))),
    ]
    .into_iter()
    .collect()
}
