//! The solvers, one method a file, and the choice between them.
//!
//! - Where the capacity is the only rule, `lineup` sorts the people for a formula: `pairs` for a
//!   bridge for two, and `wide` for a wider one.
//! - Under any other rule, `positions` tables every position. It also counts and lists schedules.
//! - `heuristics` has the rules of thumb, `plan` names the schedules worth showing, and `verdict`
//!   compares the best total with the torch.
//!
//! It may use `puzzle`, `schedule` and `buffer`.

pub(crate) mod heuristics;
pub(crate) mod lineup;
pub(crate) mod pairs;
mod plan;
pub(crate) mod positions;
mod verdict;
mod wide;

pub use plan::Plan;
pub(crate) use verdict::Verdict;

use crate::puzzle::{Amount, Puzzle, Time};
use crate::schedule::Schedule;
use lineup::{Walker, lineup, people};
use positions::{Reach, Table};

/// Told now and then, during long work, what share of it is done.
pub(crate) type Report<'a> = &'a mut dyn FnMut(f64);

/// A quickest schedule, whether or not it fits the torch. `None` when there is no schedule at all.
pub fn best(puzzle: &Puzzle) -> Option<Schedule> {
    best_with(puzzle, &mut |_| ())
}

pub(crate) fn best_with(puzzle: &Puzzle, report: Report) -> Option<Schedule> {
    if puzzle.obstacle().is_some() {
        return None;
    }
    if let Some(table) = needed_table(puzzle, report) {
        return table.best();
    }
    Some(schedule_of(&lineup(puzzle), puzzle.capacity(), report))
}

/// The total of [`best`], without the work of writing the schedule out.
pub fn best_total(puzzle: &Puzzle) -> Option<Amount> {
    match needed_table(puzzle, &mut |_| ()) {
        Some(table) => table.to_go(table.start()),
        None => total_of(&lineup(puzzle), puzzle.capacity()),
    }
}

/// The most people who can be on the far bank before the torch ends. Where some start there or
/// must stay, it is the most who can be at once on the bank where each must end.
pub fn most_across(puzzle: &Puzzle) -> usize {
    match needed_reach(puzzle, &mut |_| ()) {
        Some(reach) => reach.most_home(puzzle.torch()),
        None => most_that_fit(puzzle, &lineup(puzzle), &mut |_| ()),
    }
}

/// A quickest way to get [`most_across`] people home. It is empty if no crossing helps.
pub(crate) fn partial(puzzle: &Puzzle, report: Report) -> Schedule {
    if let Some(reach) = needed_reach(puzzle, report) {
        return reach.quickest_way(puzzle.torch());
    }
    let walkers = lineup(puzzle);
    match most_that_fit(puzzle, &walkers, report) {
        0 => Schedule::default(),
        most => schedule_of(&walkers[..most], puzzle.capacity(), &mut |_| ()),
    }
}

/// A binary search, which tries everyone first. It is best to move the fastest, and moving more of
/// them never takes less time.
fn most_that_fit(puzzle: &Puzzle, walkers: &[Walker], report: Report) -> usize {
    let fits = |total| puzzle.torch().is_none_or(|torch| total <= torch);
    let halvings = walkers.len().ilog2() + 1;
    let mut fit = 0;
    let mut too_many = walkers.len() + 1;
    let mut tried = walkers.len();
    while tried > fit {
        if total_of(&walkers[..tried], puzzle.capacity()).is_some_and(fits) {
            fit = tried;
        } else {
            too_many = tried;
        }
        tried = fit.midpoint(too_many);
        let halvings_left = (too_many - fit).ilog2();
        report(1.0 - f64::from(halvings_left) / f64::from(halvings));
    }
    fit
}

/// The table, for a puzzle whose rules put it beyond the formulas.
fn needed_table(puzzle: &Puzzle, report: Report) -> Option<Table> {
    if puzzle.rules().are_plain() {
        None
    } else {
        Table::new(puzzle, report).ok()
    }
}

fn needed_reach(puzzle: &Puzzle, report: Report) -> Option<Reach> {
    if puzzle.rules().are_plain() {
        None
    } else {
        Reach::new(puzzle, report).ok()
    }
}

/// A best schedule by the formulas, for people who can all get across.
fn schedule_of(walkers: &[Walker], capacity: usize, report: Report) -> Schedule {
    match capacity {
        room if room >= walkers.len() => [people(walkers)].into_iter().collect(),
        2 => pairs::schedule(walkers),
        room => wide::solve(walkers, room, report).schedule(),
    }
}

/// The best total by the formulas. `None` if the people cannot all get across.
fn total_of(walkers: &[Walker], capacity: usize) -> Option<Time> {
    match capacity {
        room if room >= walkers.len() => walkers.last().map(|slowest| slowest.time()),
        1 => None,
        2 => Some(pairs::total(walkers)),
        room => Some(wide::solve(walkers, room, &mut |_| ()).total()),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::puzzle::Edit;
    use crate::schedule::replay;
    use crate::testing::{puzzle, puzzles, schedule, seeded};

    proptest! {
        #![proptest_config(seeded(1000))]

        #[test]
        fn the_partial_plan_gets_the_most_across_and_nothing_quicker_does(puzzle in puzzles(7)) {
            let plan = partial(&puzzle, &mut |_| ());
            let most = most_across(&puzzle);
            let total = replay(&puzzle, &plan).unwrap().total;
            prop_assert_eq!(plan.home(&puzzle), most);
            prop_assert!(puzzle.torch().is_none_or(|torch| total <= torch));
            if total > Time::ZERO {
                let shorter = puzzle.edited(&Edit::Torch(Some(total - Time::TICK))).unwrap();
                prop_assert!(most_across(&shorter) < most);
            }
        }

        #[test]
        fn a_rule_of_thumb_is_legal_and_escorting_fails_only_where_it_must(puzzle in puzzles(8)) {
            let plans = [heuristics::obvious(&puzzle), heuristics::always_pairing(&puzzle)];
            for plan in plans.iter().flatten() {
                prop_assert!(replay(&puzzle, plan).unwrap().finished);
            }
            let order: Vec<u32> = people(&lineup(&puzzle)).collect();
            let trips = order[1..].iter().flat_map(|&other| [vec![order[0]], vec![order[0], other]]);
            let one_by_one: Schedule = if order.len() == 1 {
                schedule("A")
            } else {
                trips.skip(1).collect()
            };
            if !puzzle.is_one_way() {
                prop_assert_eq!(plans, [None, None]);
            } else if replay(&puzzle, &one_by_one).is_ok() || puzzle.twists().is_empty() {
                prop_assert_eq!(plans[0].is_some(), replay(&puzzle, &one_by_one).is_ok());
            }
        }
    }

    #[test]
    fn rules_of_thumb_take_their_known_times() {
        for (link, totals) in [
            ("times=1,2,5,10", [Some(19), Some(17)]),
            ("times=1,20,21,22", [Some(65), Some(83)]),
            ("times=1,1,4,4,4&capacity=3", [Some(9), Some(8)]),
            ("times=7&capacity=1", [Some(7), Some(7)]),
            ("times=1,2,3&capacity=1", [None, None]),
            (
                "times=1,2,5,10&weights=50,60,90,100&load=160",
                [Some(19), None],
            ),
            (
                "times=1,2,5,10&weights=70,70,70,70&load=140&capacity=3",
                [Some(19), Some(17)],
            ),
            (
                "times=1,2,5,10&weights=50,40,90,60&load=150&capacity=3",
                [Some(16), Some(17)],
            ),
            ("times=1,2,5,10&guard=B-C-A&apart=CD", [Some(19), None]),
            ("times=1,2,5,10&timid=A", [None, None]),
            ("times=1,2,5&weights=90,60,60&load=140", [None, None]),
        ] {
            let puzzle = puzzle(link);
            let found = [
                heuristics::obvious(&puzzle),
                heuristics::always_pairing(&puzzle),
            ]
            .map(|plan| {
                let outcome = replay(&puzzle, &plan?).unwrap();
                assert!(outcome.finished, "{link}");
                Some(outcome.total)
            });
            assert_eq!(found, totals.map(|total| total.map(Time::whole)), "{link}");
        }
    }

    #[test]
    fn the_obvious_plan_makes_groups_from_the_slow_end_and_takes_the_quickest_first() {
        let plan = heuristics::obvious(&puzzle("times=6,5,4,3,2,1&capacity=3"));
        assert_eq!(plan, Some(schedule("EF F CDF F ABF")));
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn progress_is_a_share_that_never_falls(puzzle in puzzles(9)) {
            let mut shares = vec![0.0];
            partial(&puzzle, &mut |share| shares.push(share));
            shares.push(1.0);
            prop_assert!(shares.is_sorted(), "{shares:?}");
        }
    }

    #[test]
    fn a_tie_goes_to_escorting() {
        assert_eq!(
            best(&puzzle("times=1,3,5,9")),
            Some(schedule("AD A AC A AB"))
        );
    }
}
