//! What a puzzle's twists cost, and which of them make it impossible.

use super::phrases::either;
use super::twists::clause;
use super::{Text, cause, goal, list, name, names, t, total, way};
use crate::explain::twists::{Effects, Remedy};
use crate::puzzle::{Puzzle, Rule, Time};
use crate::schedule::goes_over;

/// Which twists would have to go for there to be a schedule.
pub fn remedy(puzzle: &Puzzle, remedy: &Remedy) -> Text {
    let quoted = |rules: &[Rule]| -> Vec<Text> {
        rules
            .iter()
            .map(|&rule| t!("quoted", text = clause(puzzle, rule)))
            .collect()
    };
    match remedy {
        Remedy::AnyOf(rules) => {
            t!(
                "remedy-any",
                count = rules.len(),
                rules = either(quoted(rules))
            )
        }
        Remedy::Unknown => t!("remedy-unknown"),
        Remedy::AllOf(rules) => t!("remedy-all", rules = list(quoted(rules))),
    }
}

/// The best plan with nothing forbidden, and the crossing at which a twist forbids it.
pub fn plain_plan(puzzle: &Puzzle, effects: &Effects) -> Text {
    let outcome = plain_plan_outcome(puzzle, effects);
    if puzzle.is_one_way() {
        outcome
    } else {
        t!("plain-keeps-homes").then(outcome)
    }
}

fn plain_plan_outcome(puzzle: &Puzzle, effects: &Effects) -> Text {
    let Some(plan) = &effects.plain else {
        return t!("plain-impossible");
    };
    let total = total(puzzle, plan.duration(puzzle));
    let Some(illegal) = &effects.forbidden else {
        return t!("plain-allowed", total = total);
    };
    t!(
        "plain-forbidden",
        total = total,
        crossing = illegal.crossing + 1,
        who = names(puzzle, plan.crossing(illegal.crossing)),
        way = way(goes_over(illegal.crossing)),
        cause = cause(&illegal.cause, &|person| name(puzzle, person)),
    )
}

/// What one twist costs, from the best totals with and without it.
pub fn cost(puzzle: &Puzzle, with: Option<Time>, without: Option<Time>) -> Text {
    let time = |time| total(puzzle, time);
    match (with, without) {
        (_, None) => t!("cost-still-impossible"),
        (None, Some(total)) => t!("cost-everything", goal = goal(puzzle), total = time(total)),
        _ if with == without => t!("cost-nothing"),
        (Some(best), Some(total)) => t!("cost", cost = time(best - total), total = time(total)),
    }
}

/// Says how many twists were too much work to weigh, if any were.
pub fn costs_left_out(puzzle: &Puzzle, effects: &Effects) -> Option<Text> {
    let count = puzzle.rules().restrictions().len() - effects.without.len();
    (count > 0).then(|| t!("costs-left-out", count = count))
}
