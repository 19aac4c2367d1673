//! The explanations that the page and the command line share.

use super::{Text, amount, duration, names, obstacle, t};
use crate::explain::Method;
use crate::explain::rounds::{self, RoundStep};
use crate::puzzle::Puzzle;
use crate::solve::lineup::Walker;

/// Why no schedule is quicker than the one that was found.
pub fn method(puzzle: &Puzzle, method: Method) -> Text {
    match method {
        Method::Impossible(why) => obstacle(puzzle, why),
        Method::AllAtOnce => t!("method-all-at-once", people = puzzle.people()),
        Method::AlreadyHome => t!("game-nothing-to-do"),
        Method::Pairs => t!("method-pairs"),
        Method::Recurrence => t!("method-recurrence"),
        Method::EveryPosition => {
            let rules = if puzzle.twists().is_empty() {
                "weights"
            } else {
                "twists"
            };
            t!(
                "method-every-position",
                rules = rules,
                people = puzzle.people()
            )
        }
    }
}

/// `2 + 1 + 10 + 2 = 15`, which is the same in every language but for its numbers.
pub fn sum(paces: &[Walker]) -> Text {
    if let [only] = paces {
        return amount(only.time());
    }
    let terms: Vec<String> = paces.iter().map(|walker| amount(walker.time()).0).collect();
    let Text(total) = amount(rounds::total(paces));
    Text(format!("{} = {total}", terms.join(" + ")))
}

pub fn tactic(step: &RoundStep) -> Text {
    match step.round {
        Some(round) if round.goes_together() => t!("tactic-together"),
        Some(round) if round.together() == round.escorted() => t!("tactic-either"),
        Some(_) => t!("tactic-escorted"),
        None => t!("tactic-finish"),
    }
}

/// A round on one line, with the sum of the tactic that it passes over.
pub fn round(puzzle: &Puzzle, step: &RoundStep) -> Text {
    let number = (step.index + 1).to_string();
    let who = names(puzzle, &step.who());
    let own = sum(&step.paces());
    let elapsed = duration(puzzle, step.elapsed);
    let Some(round) = step.round else {
        return t!(
            "round-last-line",
            number = number,
            who = who,
            sum = own,
            elapsed = elapsed
        );
    };
    t!(
        "round-line",
        number = number,
        who = who,
        tactic = tactic(step),
        sum = own,
        other = if round.goes_together() {
            t!("tactic-escorted")
        } else {
            t!("tactic-together")
        },
        other_sum = sum(&rounds::paces(round, !round.goes_together())),
        elapsed = elapsed,
    )
}
