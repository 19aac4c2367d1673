//! With a wider bridge or a weight limit: who shuttles, and who crosses once.

use yew::prelude::*;

use super::paragraph;
use super::plans::Plans;
use crate::explain::Method;
use crate::web::drawing::cast::Cast;
use crate::web::drawing::parts::{boxed, party, text};
use crate::web::protocol::Plan;
use crate::words::{counted, grouped};

const MOST_LISTED: usize = 8;

pub fn chapter(cast: &Cast, plans: &Plans, method: Method) -> Vec<Html> {
    let (puzzle, Some(best)) = (&cast.puzzle, plans.get(Plan::Best)) else { return Vec::new() };
    let shuttlers: Vec<(u32, usize)> = best.roles.shuttlers().collect();
    let mut busiest = shuttlers
        .iter()
        .take(MOST_LISTED)
        .map(|&(person, times)| {
            boxed(
                "li",
                "",
                [
                    party(cast, &[person]),
                    text("span", "muted", format!(" {} times", grouped(times))),
                ],
            )
        })
        .collect::<Vec<_>>();
    if shuttlers.len() > MOST_LISTED {
        busiest.push(text(
            "li",
            "muted",
            format!("and {}", counted(shuttlers.len() - MOST_LISTED, "other")),
        ));
    }
    let idea = if method == Method::Recurrence {
        "Only the slowest in a crossing counts, so slow people are cheapest in full loads. But a full load has no room for anyone to bring the torch back. So the fastest shuttle: each one left waiting on the far bank pays for one full load."
    } else {
        "Only the slowest in a crossing counts, so slow people are cheapest together. The weight limit decides who can be together, and may make a light person a better torch bearer than a fast one."
    };
    let length = plans.get(Plan::Obvious).map(|obvious| {
        let [own, other] = [&best.timeline, &obvious.timeline].map(|timeline| (counted(timeline.len(), "crossing"), puzzle.lasting(timeline.total())));
        if best.timeline.len() > obvious.timeline.len() && best.timeline.total() < obvious.timeline.total() {
            format!(
                "Here more crossings are quicker: the best schedule makes {} in {}, and the obvious plan only {}, in {}. The extra ones are quick, and they spare slow ones.",
                own.0, own.1, other.0, other.1
            )
        } else {
            format!("Extra crossings by the fastest can spare slow ones, but here none is needed: {} will do.", own.0)
        }
    });
    let roles = boxed(
        "div",
        "tactics",
        [
            boxed("div", "", [text("h3", "", "Shuttle to and fro"), boxed("ul", "", busiest)]),
            boxed("div", "", [text("h3", "", "Cross once"), party(cast, &best.roles.passengers())]),
        ],
    );
    [paragraph(idea), roles].into_iter().chain(length.map(paragraph)).collect()
}
