//! Three plans, one scale.

use yew::prelude::*;

use super::super::labelled_button;
use super::{figures, paragraph, row};
use crate::explain::roles::Roles;
use crate::puzzle::{Puzzle, Time};
use crate::solve::Report;
use crate::timeline::Timeline;
use crate::web::drawing::bar::labelled_track;
use crate::web::drawing::cast::Cast;
use crate::web::drawing::parts::{boxed, text};
use crate::web::protocol::{Command, Plan};
use crate::web::shared::Shared;
use crate::words::grouped;

pub struct Analysis {
    pub timeline: Shared<Timeline>,
    pub roles: Roles,
}

/// By [`Plan::SOLVED`].
pub struct Plans([Option<Analysis>; 3]);

const ORDER: [Plan; 3] = [Plan::Obvious, Plan::Pairing, Plan::Best];

impl Plans {
    pub fn new(puzzle: &Puzzle, report: Report) -> Self {
        let schedules = Plan::schedules(puzzle, report);
        Self(schedules.map(|schedule| {
            let schedule = schedule?;
            Some(Analysis {
                roles: Roles::new(puzzle, &schedule),
                timeline: Shared::new(Timeline::new(puzzle, schedule)),
            })
        }))
    }

    pub fn get(&self, plan: Plan) -> Option<&Analysis> {
        self.0.get(plan as usize)?.as_ref()
    }

    pub fn chapter(&self, cast: &Cast) -> Vec<Html> {
        let (puzzle, Some(best)) = (&cast.puzzle, self.get(Plan::Best)) else { return Vec::new() };
        let scale = self
            .0
            .iter()
            .flatten()
            .map(|analysis| analysis.timeline.total())
            .max()
            .unwrap_or_default();
        let torch = puzzle.torch().unwrap_or(best.timeline.total());
        let bars = ORDER.map(|plan| {
            let name = labelled_button(
                plan.name(),
                self.get(plan).map(|_| Command::Plan(plan)),
                plan.name(),
            );
            match self.get(plan) {
                Some(analysis) => {
                    labelled_track(cast, name, &analysis.timeline, scale, Some(torch))
                }
                None => {
                    boxed("div", "plan", [name, text("span", "muted", "too heavy for the bridge")])
                }
            }
        });
        let rows = ORDER.into_iter().filter_map(|plan| {
            let Analysis { timeline, roles } = self.get(plan)?;
            let times =
                [roles.carrying, roles.ferrying, timeline.total()].map(|time| puzzle.lasting(time));
            Some(row([plan.name().into(), grouped(timeline.len())].into_iter().chain(times)))
        });
        let losses =
            [Plan::Obvious, Plan::Pairing].map(|plan| loss(puzzle, plan, self.get(plan), best));
        vec![
            paragraph(
                "There are two rules of thumb. In the obvious plan, the fastest escorts everyone. In the other, the slowest always cross together, while the two fastest ferry the torch.",
            ),
            boxed("div", "timeline", bars),
            text("p", "prose losses", losses.join(" ")),
            figures(
                "Where each plan’s time goes",
                &["Plan", "Crossings", "Getting people over", "Ferrying the torch", "Total"],
                rows.collect(),
            ),
            text(
                "p",
                "muted",
                "Ferrying is every way back, and every trip over from which everyone later returns.",
            ),
        ]
    }
}

/// Where a rule of thumb loses its time.
fn loss(puzzle: &Puzzle, plan: Plan, analysis: Option<&Analysis>, best: &Analysis) -> String {
    let name = if plan == Plan::Obvious { "The obvious plan" } else { "Always pairing" };
    let Some(Analysis { timeline, roles }) = analysis else {
        return format!("{name} would break the weight limit.");
    };
    let lost = timeline.total() - best.timeline.total();
    if lost == Time::ZERO {
        return format!("{name} is as quick as can be.");
    }
    let parts = [
        (roles.carrying, best.roles.carrying, "getting people over"),
        (roles.ferrying, best.roles.ferrying, "ferrying the torch"),
    ];
    let differences = |pick: fn(Time, Time) -> Time| {
        let parts = parts
            .iter()
            .map(|&(own, least, what)| (pick(own, least), what))
            .filter(|&(time, _)| time > Time::ZERO);
        parts
            .map(|(time, what)| format!("{} on {what}", puzzle.lasting(time)))
            .collect::<Vec<_>>()
            .join(" and ")
    };
    let (more, less) =
        (differences(Time::saturating_sub), differences(|own, least| least.saturating_sub(own)));
    let saving = if less.is_empty() { less } else { format!(", and saves only {less}") };
    format!("{name} loses {}: it spends an extra {more}{saving}.", puzzle.lasting(lost))
}
