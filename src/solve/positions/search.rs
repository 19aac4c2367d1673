//! The shortest-path pass that fills the table.

use super::distance::{Distance, NEVER, step_at};
use crate::puzzle::{Alike, Group, Position, Puzzle};
use crate::solve::Report;
use crate::solve::lineup::lineup;

/// How many positions are settled between two reports.
const REPORT_EVERY: usize = 4096;

/// Dijkstra's algorithm from some targets, with two savings that hold whichever groups may cross.
///
/// A crossing's length depends only on its slowest member. So each person works through the settled
/// positions in order, making the crossings that they pace, and the first to reach a position is
/// the quickest: there is no heap. And sets of groups are bitsets, so 64 are tried at once.
///
/// Here a set of people has a bit for each *rank*, the fastest lowest.
pub struct ShortestPaths {
    people: usize,
    /// By set: the same people, by their places in the puzzle.
    groups: Vec<Group>,
    /// By rank: a crossing at that pace.
    steps: Vec<Distance>,
    /// A bit for each set that may cross.
    allowed: Vec<u64>,
    unsettled: Unsettled,
    /// Nearest to a target first.
    settled: Vec<Settled>,
}

/// For each bank that the torch may be on: a bit for each set beside it whose position is allowed
/// and not yet settled.
struct Unsettled {
    torch_near: Vec<u64>,
    torch_far: Vec<u64>,
}

impl Unsettled {
    fn word(&mut self, torch_is_near: bool, index: usize) -> &mut u64 {
        if torch_is_near {
            &mut self.torch_near[index]
        } else {
            &mut self.torch_far[index]
        }
    }
}

/// A position whose distance is known.
#[derive(Clone, Copy)]
struct Settled {
    distance: Distance,
    /// The set that stands with the torch.
    with_torch: u32,
    torch_is_near: bool,
}

/// By set of the six fastest: a bit for each of its subsets.
const SUBSETS: [u64; 64] = {
    let mut subsets = [1; 64];
    let mut set = 1_usize;
    while set < 64 {
        let without_first = subsets[set & (set - 1)];
        subsets[set] = without_first | without_first << (1 << set.trailing_zeros());
        set += 1;
    }
    subsets
};

impl ShortestPaths {
    pub fn new(puzzle: &Puzzle, alike: &Alike, may_cross: impl Fn(Group) -> bool) -> Self {
        let mut groups = vec![Group::default()];
        let mut steps = Vec::new();
        for walker in lineup(puzzle) {
            for set in 0..groups.len() {
                groups.push(groups[set].toggled(walker.person()));
            }
            steps.push(step_at(walker.time()));
        }
        let mut allowed = vec![0; groups.len().div_ceil(64)];
        let mut unsettled = Unsettled {
            torch_near: allowed.clone(),
            torch_far: allowed.clone(),
        };
        let everyone = Group::everyone(puzzle.people());
        for (set, &group) in groups.iter().enumerate() {
            let others = everyone ^ group;
            // The two banks have the same rules, so it does not matter which is which.
            let may_stand = puzzle.rules().allow_banks(group, others);
            let mark =
                |bits: &mut [u64], is_set: bool| bits[set / 64] |= u64::from(is_set) << (set % 64);
            mark(&mut allowed, may_cross(group));
            mark(
                &mut unsettled.torch_far,
                may_stand && alike.are_in_line(group),
            );
            mark(
                &mut unsettled.torch_near,
                may_stand && alike.are_in_line(others),
            );
        }
        Self {
            people: puzzle.people(),
            groups,
            steps,
            allowed,
            unsettled,
            settled: Vec::new(),
        }
    }

    /// Lets no way lead through some positions.
    pub fn avoiding(mut self, positions: &[Position]) -> Self {
        for &position in positions {
            self.close(self.at_no_distance(position));
        }
        self
    }

    /// The distance of every position from the nearest target.
    pub fn run(mut self, targets: &[Position], report: Report) -> Vec<Distance> {
        for &target in targets {
            let target = self.at_no_distance(target);
            if self.close(target) {
                self.settled.push(target);
            }
        }
        // By rank: how many settled positions that person has been through.
        let mut done = vec![0; self.people];
        let mut reported = 0;
        while let Some(rank) = self.next_to_arrive(&done) {
            let distance = self.settled[done[rank]].distance;
            while let Some(&from) = self.settled.get(done[rank])
                && from.distance == distance
            {
                if Group(from.with_torch).contains(rank as u32) {
                    self.cross(from, rank);
                }
                done[rank] += 1;
            }
            if self.settled.len() >= reported + REPORT_EVERY {
                reported = self.settled.len();
                report(reported as f64 / self.positions() as f64);
            }
        }
        self.distances()
    }

    fn positions(&self) -> usize {
        2 << self.people
    }

    /// The rank whose next crossings arrive soonest. `None` when all have been through everything.
    fn next_to_arrive(&self, done: &[usize]) -> Option<usize> {
        let arrivals = (0..self.people).filter_map(|rank| {
            let from = self.settled.get(done[rank])?;
            Some((from.distance + self.steps[rank], rank))
        });
        arrivals.min().map(|(_, rank)| rank)
    }

    /// The settled distances, by [`Position::index`].
    fn distances(&self) -> Vec<Distance> {
        let mut distances = vec![NEVER; self.positions()];
        for settled in &self.settled {
            let near = if settled.torch_is_near {
                settled.with_torch as usize
            } else {
                self.without_torch(*settled)
            };
            let position = Position::new(self.groups[near], settled.torch_is_near);
            distances[position.index()] = settled.distance;
        }
        distances
    }

    /// The set on the bank where the torch is not.
    fn without_torch(&self, position: Settled) -> usize {
        (Group::everyone(self.people).0 ^ position.with_torch) as usize
    }

    /// Settles every new position that is reached by a group whose slowest member has this rank.
    fn cross(&mut self, from: Settled, rank: usize) {
        let slowest = 1 << rank;
        // Any of these may come along without slowing the group.
        let faster = from.with_torch as usize & (slowest - 1);
        let waiting = self.without_torch(from);
        let distance = from.distance + self.steps[rank];
        let torch_is_near = !from.torch_is_near;
        // The six fastest pick a bit of a word, and the others pick the word.
        let groups_in_word = SUBSETS[faster % 64] << (slowest % 64);
        // This goes through every subset of the faster people who pick the word.
        let mut others = faster / 64;
        loop {
            let group_word = slowest / 64 + others;
            // A group and those whom it joins have nobody in common, so their union is their sum.
            let arrivals = (self.allowed[group_word] & groups_in_word) << (waiting % 64);
            let arrival_word = group_word + waiting / 64;
            let mut new = arrivals & *self.unsettled.word(torch_is_near, arrival_word);
            while new != 0 {
                self.settle(Settled {
                    distance,
                    with_torch: arrival_word as u32 * 64 + new.trailing_zeros(),
                    torch_is_near,
                });
                new &= new - 1;
            }
            if others == 0 {
                return;
            }
            others = (others - 1) & (faster / 64);
        }
    }

    fn settle(&mut self, position: Settled) {
        self.close(position);
        self.settled.push(position);
    }

    /// Lets no further way lead to a position, and says whether one could until now.
    fn close(&mut self, position: Settled) -> bool {
        let set = position.with_torch as usize;
        let word = self.unsettled.word(position.torch_is_near, set / 64);
        let bit = 1 << (set % 64);
        let was_open = *word & bit != 0;
        *word &= !bit;
        was_open
    }

    fn at_no_distance(&self, position: Position) -> Settled {
        let with_torch = position.with_torch(self.people);
        let is_there = |&rank: &usize| !(self.groups[1 << rank] & with_torch).is_empty();
        let ranks = (0..self.people).filter(is_there);
        Settled {
            distance: 0,
            with_torch: ranks.map(|rank| 1 << rank).sum(),
            torch_is_near: position.torch_is_near(),
        }
    }
}
