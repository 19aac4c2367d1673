//! The solvers, one method a file, and the choice between them.

pub(crate) mod lineup;
mod obstacle;
pub(crate) mod pairs;
pub(crate) mod positions;
pub(crate) mod thumb;
mod verdict;
mod wide;

pub(crate) use obstacle::Obstacle;
pub(crate) use verdict::Verdict;

use crate::puzzle::{Amount, Puzzle, Time};
use crate::schedule::Schedule;
use lineup::{Walker, lineup, people};
use positions::Table;

/// Told now and then, during long work, what share of it is done.
pub(crate) type Report<'a> = &'a mut dyn FnMut(f64);

/// A quickest schedule, whether or not it fits the torch. `None` when there is no schedule at all.
pub fn best(puzzle: &Puzzle) -> Option<Schedule> {
    best_with(puzzle, &mut |_| ())
}

pub(crate) fn best_with(puzzle: &Puzzle, report: Report) -> Option<Schedule> {
    if Obstacle::find(puzzle).is_some() {
        return None;
    }
    if let Some(table) = weighed_table(puzzle, report) {
        return table.best();
    }
    let walkers = lineup(puzzle);
    Some(match puzzle.capacity() {
        room if room >= walkers.len() => [people(&walkers)].into_iter().collect(),
        2 => pairs::schedule(&walkers),
        room => wide::solve(&walkers, room, report).schedule(),
    })
}

/// The total of [`best`], without the work of writing the schedule out.
pub fn best_total(puzzle: &Puzzle) -> Option<Amount> {
    match weighed_table(puzzle, &mut |_| ()) {
        Some(table) => table.to_go(table.start()),
        None => total_of(&lineup(puzzle), puzzle.capacity()),
    }
}

/// The most people who can be on the far bank before the torch ends.
pub fn most_across(puzzle: &Puzzle) -> usize {
    most_across_with(puzzle, &mut |_| ())
}

pub(crate) fn most_across_with(puzzle: &Puzzle, report: Report) -> usize {
    if let Some(table) = weighed_table(puzzle, report) {
        return table.most_across(puzzle.torch());
    }
    // It is best to move the fastest, and moving more of them never takes less time.
    let walkers = lineup(puzzle);
    let (mut fit, mut too_many) = (0, walkers.len() + 1);
    let mut tried = walkers.len();
    while tried > fit {
        let total = total_of(&walkers[..tried], puzzle.capacity());
        if total.is_some_and(|total| puzzle.torch().is_none_or(|torch| total <= torch)) {
            fit = tried;
        } else {
            too_many = tried;
        }
        tried = fit.midpoint(too_many);
        report(1.0 - f64::from((too_many - fit).ilog2()) / f64::from(walkers.len().ilog2() + 1));
    }
    fit
}

/// The table, for a puzzle whose weight limit puts it beyond the formulas.
fn weighed_table(puzzle: &Puzzle, report: Report) -> Option<Table> {
    puzzle.weight_limit().and_then(|_| Table::new(puzzle, report).ok())
}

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
    use super::*;
    use crate::schedule::replay;
    use crate::testing::{puzzle, schedule};

    #[test]
    fn rules_of_thumb_take_their_known_times() {
        for (link, totals) in [
            ("times=1,2,5,10", [Some(19), Some(17)]),
            ("times=1,20,21,22", [Some(65), Some(83)]),
            ("times=1,1,4,4,4&capacity=3", [Some(9), Some(8)]),
            ("times=7&capacity=1", [Some(7), Some(7)]),
            ("times=1,2,3&capacity=1", [None, None]),
            ("times=1,2,5,10&weights=50,60,90,100&load=160", [Some(19), None]),
        ] {
            let puzzle = puzzle(link);
            let found = [thumb::obvious(&puzzle), thumb::always_pairing(&puzzle)].map(|plan| {
                let outcome = replay(&puzzle, &plan?).unwrap();
                assert!(outcome.finished, "{link}");
                Some(outcome.total)
            });
            assert_eq!(found, totals.map(|total| total.map(Time::whole)), "{link}");
        }
    }

    #[test]
    fn the_obvious_plan_makes_groups_from_the_slow_end_and_takes_the_quickest_first() {
        let plan = thumb::obvious(&puzzle("times=6,5,4,3,2,1&capacity=3"));
        assert_eq!(plan, Some(schedule("EF F CDF F ABF")));
    }
}
