//! Two rules of thumb, each sometimes wrong.

use super::lineup::{Walker, lineup, people};
use crate::puzzle::Puzzle;
use crate::schedule::{Schedule, replay};

/// The fastest escorts everyone. `None` when the bridge does not allow it.
pub fn obvious(puzzle: &Puzzle) -> Option<Schedule> {
    escort(puzzle, &lineup(puzzle), Schedule::default())
}

/// The slowest always cross together. `None` when the bridge does not allow it.
pub fn always_pairing(puzzle: &Puzzle) -> Option<Schedule> {
    let walkers = lineup(puzzle);
    let mut waiting = &walkers[..];
    let mut schedule = Schedule::default();
    while waiting.len() >= puzzle.capacity() + 2 {
        let (rest, slowest) = waiting.split_at(waiting.len() - puzzle.capacity());
        schedule.push_two(rest[0].person(), rest[1].person());
        schedule.push_one(rest[0].person());
        schedule.push(people(slowest));
        schedule.push_one(rest[1].person());
        waiting = rest;
    }
    escort(puzzle, waiting, schedule)
}

/// Ends a schedule with the fastest escorting groups made up from the slow end, quickest first.
fn escort(puzzle: &Puzzle, waiting: &[Walker], mut schedule: Schedule) -> Option<Schedule> {
    let (guide, others) = waiting.split_first()?;
    if others.is_empty() {
        schedule.push_one(guide.person());
    } else if puzzle.capacity() == 1 {
        return None;
    } else {
        for (trip, group) in others.rchunks(puzzle.capacity() - 1).rev().enumerate() {
            if trip > 0 {
                schedule.push_one(guide.person());
            }
            schedule.push(people(group).chain([guide.person()]));
        }
    }
    (puzzle.weight_limit().is_none() || replay(puzzle, &schedule).is_ok()).then_some(schedule)
}
