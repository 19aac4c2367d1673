//! The exact time to go from every position. Crossings can be reversed, so one shortest-path pass
//! from the goal finds them all.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Group, Position};
use crate::puzzle::{Puzzle, Time, Weight, limits};
use crate::schedule::Schedule;
use crate::solve::Report;
use crate::words::grouped;

/// The puzzle has too many people to go through every position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this needs every position, so it works for up to 16 people, not {}", grouped(self.0))]
pub struct TooManyPeople(usize);

/// A time and a number of crossings in one word, so that fewer crossings win a tie. No position is
/// 2^17 crossings from the goal, nor further than four of the longest crossings a person.
type Distance = u64;
const CROSSING_BITS: u32 = 17;
const NEVER: Distance = Distance::MAX;

fn time_of(distance: Distance) -> Time {
    Time::from_thousandths(distance >> CROSSING_BITS)
}

#[derive(Debug, PartialEq, Eq)]
pub struct Table {
    people: usize,
    /// By group: one crossing by it, or `NEVER` if the bridge does not take it.
    steps: Vec<Distance>,
    allowed: Vec<Group>,
    /// By position.
    to_go: Vec<Distance>,
}

impl Table {
    pub fn new(puzzle: &Puzzle, report: Report) -> Result<Self, TooManyPeople> {
        if puzzle.people() > limits::TABLED_PEOPLE {
            return Err(TooManyPeople(puzzle.people()));
        }
        let mut table = Self::from_distances(puzzle, Vec::new());
        let mut to_go = vec![NEVER; 2 << table.people];
        to_go[Position::GOAL.index()] = 0;
        let mut frontier = BinaryHeap::from([Reverse((0, Position::GOAL))]);
        let mut settled = 0_usize;
        while let Some(Reverse((distance, position))) = frontier.pop() {
            if distance > to_go[position.index()] {
                continue;
            }
            table.each_move(position, |group| {
                let (next, further) = (position.after(group), distance + table.step(group));
                if further < to_go[next.index()] {
                    to_go[next.index()] = further;
                    frontier.push(Reverse((further, next)));
                }
            });
            settled += 1;
            if settled.is_multiple_of(4096) {
                report(settled as f64 / to_go.len() as f64);
            }
        }
        table.to_go = to_go;
        Ok(table)
    }

    /// Rebuilds a table from [`Self::distances`], which is the part that is slow to find.
    pub fn from_distances(puzzle: &Puzzle, to_go: Vec<u64>) -> Self {
        let step = |group: Group| {
            let is_too_heavy = puzzle.weight_limit().is_some_and(|limit| {
                group.people().map(|p| limit.weights[p as usize]).sum::<Weight>() > limit.load
            });
            match group.people().map(|person| puzzle.times()[person as usize]).max() {
                Some(pace) if !is_too_heavy => pace.thousandths() << CROSSING_BITS | 1,
                _ => NEVER,
            }
        };
        let groups = (0..1 << puzzle.people()).map(Group);
        let steps: Vec<Distance> = (groups.clone())
            .map(|group| if group.len() <= puzzle.capacity() { step(group) } else { NEVER })
            .collect();
        let allowed = groups.filter(|group| steps[group.0 as usize] != NEVER).collect();
        Self { people: puzzle.people(), steps, allowed, to_go }
    }

    pub fn distances(&self) -> &[u64] {
        &self.to_go
    }

    pub fn people(&self) -> usize {
        self.people
    }

    pub fn start(&self) -> Position {
        Position::start(self.people)
    }

    /// The least time in which everyone can get across from a position.
    pub fn to_go(&self, position: Position) -> Option<Time> {
        self.shortest(position).map(|(time, _)| time)
    }

    /// The time to go, and the fewest crossings that achieve it.
    pub fn shortest(&self, position: Position) -> Option<(Time, usize)> {
        let distance = self.to_go[position.index()];
        let crossings = (distance & ((1 << CROSSING_BITS) - 1)) as usize;
        (distance != NEVER).then(|| (time_of(distance), crossings))
    }

    pub fn duration(&self, group: Group) -> Time {
        time_of(self.step(group))
    }

    /// Visits every group that may cross from a position, and returns how many it looked at.
    #[inline]
    pub fn each_move(&self, position: Position, mut visit: impl FnMut(Group)) -> usize {
        let lit = position.lit(self.people);
        let subsets = 1 << lit.len();
        if self.allowed.len() < subsets {
            self.allowed.iter().filter(|group| group.0 & !lit.0 == 0).for_each(|&g| visit(g));
            return self.allowed.len();
        }
        let mut subset = lit.0;
        while subset != 0 {
            if self.step(Group(subset)) != NEVER {
                visit(Group(subset));
            }
            subset = (subset - 1) & lit.0;
        }
        subsets
    }

    /// The first crossing of a quickest finish: the fewest crossings, then the earliest people.
    pub fn best_move(&self, position: Position) -> Option<Group> {
        let mut best: Option<Group> = None;
        self.each_move(position, |group| {
            let through = self.to_go[position.after(group).index()].checked_add(self.step(group));
            if through == Some(self.to_go[position.index()]) {
                best = Some(best.map_or(group, |best| best.min(group)));
            }
        });
        best
    }

    /// The crossings of a quickest finish.
    pub fn finish(&self, mut position: Position) -> impl Iterator<Item = Group> {
        std::iter::from_fn(move || {
            self.best_move(position).inspect(|&group| position = position.after(group))
        })
    }

    pub fn best(&self) -> Option<Schedule> {
        self.to_go(self.start())?;
        Some(self.finish(self.start()).map(Group::people).collect())
    }

    /// The most people who can be on the far bank within a time, or at all.
    pub fn most_across(&self, torch: Option<Time>) -> usize {
        let fits = |time| torch.is_none_or(|torch| time <= torch);
        (Position::all(self.people))
            .filter(|&position| self.to_go(position).is_some_and(fits))
            .map(|mirrored| mirrored.near().len())
            .max()
            .unwrap_or(0)
    }

    fn step(&self, group: Group) -> Distance {
        self.steps[group.0 as usize]
    }
}
