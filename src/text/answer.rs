//! The answer: the verdict, and what a schedule comes to.

use super::breaches::broken_at_start;
use super::{Text, decimal_mark, duration, goal, grouped, name, t, total, unit, way};
use crate::export::TableWords;
use crate::puzzle::{Obstacle, Puzzle, Time};
use crate::schedule::Outcome;
use crate::solve::positions::Ways;
use crate::solve::{Plan, Verdict};

/// Larger numbers are always written in digits.
const MOST_SPELLED: usize = 99;

/// `most` is how many can get home and in what time, which may not be known yet.
pub fn verdict(puzzle: &Puzzle, verdict: Verdict, most: Option<(usize, Time)>) -> Text {
    let time = |time| total(puzzle, time);
    let goal = goal(puzzle);
    let some_across = most.and_then(|(most, time)| most_across(puzzle, most, time));
    match verdict {
        Verdict::Fits {
            total,
            spare: Time::ZERO,
        } => t!("verdict-just-fits", goal = goal, total = time(total)),
        Verdict::Fits { total, spare } => t!(
            "verdict-fits",
            goal = goal,
            total = time(total),
            spare = time(spare)
        ),
        Verdict::Short { total, by } => {
            let how_many = match some_across {
                Some(some_across) => some_across,
                None if most.is_some() => t!("verdict-nobody", goal = goal),
                None => t!("verdict-counting", goal = goal),
            };
            t!("verdict-short", total = time(total), by = time(by)).then(how_many)
        }
        Verdict::Impossible => t!("verdict-impossible")
            .then(puzzle.obstacle().map(|why| obstacle(puzzle, why)))
            .then(some_across),
    }
}

/// How many can get home. `None` if that is no more than are home at the start.
fn most_across(puzzle: &Puzzle, most: usize, time: Time) -> Option<Text> {
    let home_at_start = puzzle.journeys().staying().len();
    if most <= home_at_start {
        return None;
    }
    Some(t!(
        "verdict-most",
        goal = goal(puzzle),
        most = most,
        people = puzzle.people(),
        total = total(puzzle, time)
    ))
}

/// Why there is no schedule.
pub fn obstacle(puzzle: &Puzzle, obstacle: Obstacle) -> Text {
    match obstacle {
        Obstacle::TooHeavy { person } => t!("obstacle-too-heavy", name = name(puzzle, person)),
        Obstacle::TorchOutOfReach => t!("obstacle-torch-out-of-reach"),
        Obstacle::BridgeForOne => t!("obstacle-bridge-for-one"),
        Obstacle::NoTwoTogether => t!("obstacle-no-two-together"),
        Obstacle::BrokenAtStart(twist, bank) => {
            broken_at_start(twist, bank, &|person| name(puzzle, person)).sentence()
        }
        Obstacle::Twists => t!("obstacle-twists", goal = goal(puzzle)),
    }
}

/// What a legal schedule comes to.
pub fn outcome(puzzle: &Puzzle, outcome: Outcome, torch: Option<Time>) -> Text {
    let total = duration(puzzle, outcome.total);
    let end = if outcome.finished {
        t!("outcome-finished", goal = goal(puzzle))
    } else {
        t!("outcome-unfinished", goal = goal(puzzle))
    };
    match torch {
        Some(torch) if outcome.total > torch => {
            let late = duration(puzzle, outcome.total - torch);
            end.then(t!("outcome-late", total = total, late = late))
        }
        _ => end.then(t!("outcome-total", total = total)),
    }
}

pub fn plan_name(plan: Plan) -> Text {
    t!("plan-name", plan = plan.key())
}

pub fn plan_not_possible(puzzle: &Puzzle) -> Text {
    if puzzle.twists().is_empty() {
        t!("plan-not-possible")
    } else {
        t!("plan-breaks-a-twist")
    }
}

pub fn plan_title(puzzle: &Puzzle, plan: Plan) -> Text {
    let is_most_home = plan == Plan::Most && !puzzle.is_one_way();
    let key = if is_most_home {
        "most-home"
    } else {
        plan.key()
    };
    t!("plan-title", plan = key)
}

/// `orders` is the number of best schedules, in digits.
pub fn ways(ways: Ways, orders: Option<&str>) -> Text {
    match (ways, orders.map(number_in_words)) {
        (Ways::MoreThan(count), _) => t!("ways-more-than", count = count),
        (Ways::Exactly(count), Some((orders, spelled_orders))) => t!(
            "ways",
            count = count,
            spelled = t!("spelled", count = count),
            orders = orders,
            spelled_orders = spelled_orders
        ),
        (Ways::Exactly(_), None) => Text::default(),
    }
}

/// How many best schedules there are, which is how a textbook counts its solutions.
pub fn best_schedules(digits: &str) -> Text {
    let (count, spelled) = number_in_words(digits);
    t!("best-schedules", count = count, spelled = spelled)
}

/// A number that chooses the right plural, and how it is written.
fn number_in_words(digits: &str) -> (usize, Text) {
    // A number too large to parse takes the plural of the largest that can be.
    let count = digits.parse().unwrap_or(usize::MAX);
    if count <= MOST_SPELLED {
        (count, t!("spelled", count = count))
    } else {
        (count, Text(grouped(digits)))
    }
}

/// The words of an exported table of crossings.
pub fn table_wording(puzzle: &Puzzle) -> TableWords {
    let with_unit = |heading: Text| {
        t!(
            "heading-with-unit",
            heading = heading,
            unit = unit(puzzle.unit())
        )
    };
    let headings = [
        "#".into(),
        t!("heading-way"),
        t!("heading-movers"),
        with_unit(t!("heading-takes")),
        with_unit(t!("heading-elapsed")),
        t!("heading-near"),
        t!("heading-far"),
    ];
    let direction = |goes_over| {
        let unnumbered = t!("step", number = "", way = way(goes_over));
        unnumbered.plain().trim().into()
    };
    let people = |count: usize| t!("people-count", count = count).plain();
    TableWords {
        headings: headings.map(|heading| heading.plain()),
        over: direction(true),
        back: direction(false),
        one_person: people(1),
        // The plural without its number, which the table puts in front.
        people: people(2).replace('2', ""),
        thousands_mark: t!("thousands-mark").plain(),
        decimal_mark: decimal_mark(),
    }
}
