//! Two rules of thumb, each sometimes wrong. They are for puzzles in which everyone goes one way.

use super::lineup::{Walker, lineup, people};
use crate::puzzle::{Edit, Group, Puzzle};
use crate::schedule::{Schedule, replay};

/// The fastest escorts everyone. `None` when the rules do not allow it.
pub fn obvious(puzzle: &Puzzle) -> Option<Schedule> {
    if !puzzle.is_one_way() {
        return None;
    }
    let plan = escort(puzzle, &mut lineup(puzzle), Schedule::default());
    if plan.is_some() || puzzle.twists().is_empty() {
        return plan;
    }
    // A twist may forbid full loads, or this order, and allow another.
    let room = puzzle.capacity().min(puzzle.people());
    if room > 2 {
        let narrower = puzzle.edited(&Edit::Capacity(room - 1)).ok()?;
        obvious(&narrower)
    } else {
        escort_in_any_order(puzzle)
    }
}

/// The fastest takes the others over one at a time, in the first order that the twists allow.
fn escort_in_any_order(puzzle: &Puzzle) -> Option<Schedule> {
    let order: Vec<u32> = people(&lineup(puzzle)).collect();
    let (&guide, others) = order.split_first()?;
    let journeys = puzzle.journeys();
    let mut is_tried = vec![false; 2 << order.len()];
    // Each position has the guide on the near bank, and is paired with those who were taken over.
    let mut pending = vec![(journeys.start(), Vec::new())];
    while let Some((position, taken)) = pending.pop() {
        if std::mem::replace(&mut is_tried[position.index()], true) {
            continue;
        }
        for &next in others.iter().rev().filter(|other| !taken.contains(*other)) {
            let Ok(over) = position.play(puzzle, Group::of(&[guide, next])) else {
                continue;
            };
            let taken = [&taken[..], &[next]].concat();
            if journeys.is_goal(over) {
                let trips = taken
                    .iter()
                    .flat_map(|&other| [vec![guide], vec![guide, other]]);
                // The guide need not come back for the first.
                return Some(trips.skip(1).collect());
            }
            if let Ok(back) = over.play(puzzle, Group::of(&[guide])) {
                pending.push((back, taken));
            }
        }
    }
    None
}

/// The slowest always cross together. `None` when the rules do not allow it.
pub fn always_pairing(puzzle: &Puzzle) -> Option<Schedule> {
    if !puzzle.is_one_way() {
        return None;
    }
    let mut waiting = lineup(puzzle);
    let mut schedule = Schedule::default();
    while let [fastest, second, slow @ ..] = &mut waiting[..]
        && slow.len() >= 2
    {
        let fastest = fastest.person();
        let second = second.person();
        let size = gather(puzzle, slow, None);
        if size < 2 {
            return None;
        }
        let group = &slow[slow.len() - size..];
        // A group with room for the fastest needs nobody waiting on the far bank.
        if has_room_for(puzzle, group, fastest) {
            waiting.sort_unstable();
            break;
        }
        if !puzzle.rules().allow_party(&[fastest, second]) {
            return None;
        }
        schedule.push_two(fastest, second);
        schedule.push_one(fastest);
        schedule.push(people(group));
        schedule.push_one(second);
        waiting.truncate(waiting.len() - size);
    }
    escort(puzzle, &mut waiting, schedule)
}

fn has_room_for(puzzle: &Puzzle, group: &[Walker], person: u32) -> bool {
    if group.len() >= puzzle.capacity() {
        return false;
    }
    let party: Vec<u32> = people(group).chain([person]).collect();
    puzzle.rules().allow_party(&party)
}

/// Ends a schedule with the fastest escorting groups made up from the slow end, quickest first.
fn escort(puzzle: &Puzzle, waiting: &mut [Walker], mut schedule: Schedule) -> Option<Schedule> {
    let (guide, others) = waiting.split_first_mut()?;
    let guide = guide.person();
    if !puzzle.rules().allow_party(&[guide]) {
        return None;
    }
    // Ranges of `others`, the slowest group first.
    let mut groups = Vec::new();
    let mut left = others.len();
    while left > 0 {
        let size = gather(puzzle, &mut others[..left], Some(guide));
        if size == 0 {
            return None;
        }
        groups.push(left - size..left);
        left -= size;
    }
    // With nobody to escort, the guide crosses alone.
    let quickest = groups.pop().unwrap_or_default();
    schedule.push(people(&others[quickest]).chain([guide]));
    for group in groups.into_iter().rev() {
        schedule.push_one(guide);
        schedule.push(people(&others[group]).chain([guide]));
    }
    // Only the whole schedule can be held to the twists.
    let is_legal = puzzle.twists().is_empty() || replay(puzzle, &schedule).is_ok();
    is_legal.then_some(schedule)
}

/// Fills a crossing from the slow end with as many as the rules allow. They are moved to the end
/// of `waiting`, and their number is returned.
fn gather(puzzle: &Puzzle, waiting: &mut [Walker], guide: Option<u32>) -> usize {
    if puzzle.rules().are_plain() {
        let room = puzzle.capacity() - usize::from(guide.is_some());
        return waiting.len().min(room);
    }
    let mut group = Vec::from_iter(guide);
    let mut end = waiting.len();
    for next in (0..waiting.len()).rev() {
        group.push(waiting[next].person());
        if puzzle.rules().allow_party(&group) {
            waiting[next..end].rotate_left(1);
            end -= 1;
        } else {
            group.pop();
        }
    }
    waiting.len() - end
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{puzzle, schedule};

    #[test]
    fn the_obvious_plan_takes_fewer_at_a_time_if_a_twist_forbids_full_loads() {
        let plan = obvious(&puzzle("times=1,2,3,4,5&capacity=4&timid=B"));
        assert_eq!(plan, Some(schedule("ABC A ADE")));
    }
}
