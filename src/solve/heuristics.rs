//! Two rules of thumb, each sometimes wrong.

use super::lineup::{Walker, lineup, people};
use crate::puzzle::{Edit, Puzzle};
use crate::schedule::{Schedule, replay};

/// The fastest escorts everyone. `None` when the rules do not allow it.
pub fn obvious(puzzle: &Puzzle) -> Option<Schedule> {
    escort(puzzle, &mut lineup(puzzle), Schedule::default()).or_else(|| {
        // A twist may forbid full loads, and allow smaller ones.
        let fewer = puzzle.capacity().min(puzzle.people()) - 1;
        let is_worth_trying = fewer > 1 && !puzzle.twists().is_empty();
        obvious(&is_worth_trying.then(|| puzzle.edited(&Edit::Capacity(fewer)))?.ok()?)
    })
}

/// The slowest always cross together. `None` when the rules do not allow it.
pub fn always_pairing(puzzle: &Puzzle) -> Option<Schedule> {
    let (mut waiting, mut schedule) = (lineup(puzzle), Schedule::default());
    while let [fastest, second, slow @ ..] = &mut waiting[..]
        && slow.len() >= 2
    {
        let (fastest, second) = (fastest.person(), second.person());
        let size = gather(puzzle, slow, None);
        let group = Some(&slow[slow.len() - size..]).filter(|group| group.len() >= 2)?;
        // A group with room for the fastest needs nobody waiting on the far bank.
        if size < puzzle.capacity()
            && puzzle.rules().allow_party(&people(group).chain([fastest]).collect::<Vec<_>>())
        {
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

/// Ends a schedule with the fastest escorting groups made up from the slow end, quickest first.
/// Only the whole of it can be held to the twists.
fn escort(puzzle: &Puzzle, waiting: &mut [Walker], mut schedule: Schedule) -> Option<Schedule> {
    let (guide, others) = waiting.split_first_mut()?;
    let guide = Some(guide.person()).filter(|&guide| puzzle.rules().allow_party(&[guide]))?;
    let (mut groups, mut left) = (Vec::new(), others.len());
    while left > 0 {
        let size = Some(gather(puzzle, &mut others[..left], Some(guide))).filter(|&it| it > 0)?;
        groups.push(left - size..left);
        left -= size;
    }
    schedule.push(people(&others[groups.pop().unwrap_or_default()]).chain([guide]));
    for group in groups.into_iter().rev() {
        schedule.push_one(guide);
        schedule.push(people(&others[group]).chain([guide]));
    }
    (puzzle.twists().is_empty() || replay(puzzle, &schedule).is_ok()).then_some(schedule)
}

/// Fills a crossing from the slow end with as many as the rules allow. They are moved to the end
/// of `waiting`, and their number is returned.
fn gather(puzzle: &Puzzle, waiting: &mut [Walker], guide: Option<u32>) -> usize {
    if puzzle.rules().are_plain() {
        return waiting.len().min(puzzle.capacity() - usize::from(guide.is_some()));
    }
    let (mut group, mut end) = (Vec::from_iter(guide), waiting.len());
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
