//! Every schedule that fits the torch, quickest first, found as it is asked for.
//!
//! Each pass walks depth first, in the order of people's positions, and gives the schedules of one
//! rank: a total and a number of crossings. The table says which crossings could still lead to that
//! rank, and the least rank that the pass turned away is the next one.

use std::collections::HashSet;

use super::{Table, TooManyPeople};
use crate::puzzle::{Alike, Amount, Group, Position, Puzzle, Time};
use crate::schedule::Schedule;

/// Where a schedule, or part of one, comes in the list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Rank {
    total: Time,
    crossings: usize,
}

impl Rank {
    /// The rank after one more crossing.
    fn after(self, duration: Time) -> Self {
        Self {
            total: self.total + duration,
            crossings: self.crossings + 1,
        }
    }

    /// The rank after a quickest finish from a position. `None` if there is none.
    fn at_best(self, table: &Table, position: Position) -> Option<Self> {
        let (time, crossings) = table.shortest(position)?;
        Some(Self {
            total: self.total + time,
            crossings: self.crossings + crossings,
        })
    }
}

/// Lists the schedules that fit the torch, with their totals: quickest first, then by the fewest
/// crossings, then by the people's positions. With a time of 0 the list may never end.
///
/// ```
/// let puzzle = bridge_torch::Puzzle::from_link("#times=1,2,5,10&torch=19")?;
/// assert_eq!(bridge_torch::schedules(&puzzle)?.count(), 14);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// With more than 16 people.
pub fn schedules(puzzle: &Puzzle) -> Result<Schedules, TooManyPeople> {
    schedules_with(puzzle, &Alike::default())
}

pub(crate) fn schedules_with(puzzle: &Puzzle, alike: &Alike) -> Result<Schedules, TooManyPeople> {
    let table = Table::with_alike(puzzle, alike, &mut |_| ())?;
    let best = Rank::default().at_best(&table, table.start());
    Ok(Schedules {
        torch: puzzle
            .torch()
            .or(best.map(|best| best.total))
            .unwrap_or_default(),
        table,
        rank: Rank::default(),
        next_rank: best,
        path: Vec::new(),
        dead_ends: HashSet::new(),
        found: 0,
    })
}

/// The iterator that [`schedules`] returns.
#[derive(Debug)]
pub struct Schedules {
    table: Table,
    torch: Time,
    /// The rank that this pass gives.
    rank: Rank,
    /// The least rank that this pass has turned away.
    next_rank: Option<Rank>,
    /// From the start to where the walk is. It is empty between passes.
    path: Vec<Fork>,
    /// States that lead only to earlier ranks, so that a pass walks each of them once.
    dead_ends: HashSet<(Position, Rank)>,
    found: u64,
}

/// A position on the path.
#[derive(Debug)]
struct Fork {
    position: Position,
    so_far: Rank,
    arrived_by: Group,
    /// The crossings still to try, in reverse order.
    untried: Vec<Group>,
    /// How many schedules had been found when the walk came here.
    found_before: u64,
}

impl Schedules {
    fn enter(&mut self, position: Position, so_far: Rank, arrived_by: Group) {
        let mut untried = Vec::new();
        self.table.each_move(position, |group| {
            let arrival = so_far.after(self.table.duration(group));
            let Some(least) = arrival.at_best(&self.table, position.after(group)) else {
                return;
            };
            if least <= self.rank {
                untried.push(group);
            } else if self.next_rank.is_none_or(|next| least < next) {
                self.next_rank = Some(least);
            }
        });
        untried.sort_unstable_by(|one, other| other.cmp(one));
        self.path.push(Fork {
            position,
            so_far,
            arrived_by,
            untried,
            found_before: self.found,
        });
    }
}

impl Iterator for Schedules {
    type Item = (Amount, Schedule);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let Some(fork) = self.path.last_mut() else {
                self.rank = self
                    .next_rank
                    .take()
                    .filter(|next| next.total <= self.torch)?;
                if self.table.is_goal(self.table.start()) {
                    return Some((Time::ZERO, Schedule::default()));
                }
                self.dead_ends.clear();
                self.enter(self.table.start(), Rank::default(), Group::default());
                continue;
            };
            let Some(group) = fork.untried.pop() else {
                if fork.found_before == self.found {
                    self.dead_ends.insert((fork.position, fork.so_far));
                }
                self.path.pop();
                continue;
            };
            let position = fork.position.after(group);
            let so_far = fork.so_far.after(self.table.duration(group));
            if self.table.is_goal(position) {
                if so_far == self.rank {
                    self.found += 1;
                    let groups = self.path[1..]
                        .iter()
                        .map(|fork| fork.arrived_by)
                        .chain([group]);
                    return Some((so_far.total, Schedule::of(groups)));
                }
            } else if !self.dead_ends.contains(&(position, so_far)) {
                self.enter(position, so_far, group);
            }
        }
    }
}
