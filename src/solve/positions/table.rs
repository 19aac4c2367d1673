//! The exact time to go from every position. Crossings can be reversed, so one shortest-path pass
//! from the goal finds them all.

use super::{Group, Position};
use crate::puzzle::{Puzzle, Time, limits};
use crate::schedule::Schedule;
use crate::solve::Report;
use crate::solve::lineup::lineup;

/// The puzzle has too many people to go through every position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooManyPeople(pub(crate) usize);

/// A time and a number of crossings in one word, so that fewer crossings win a tie. No position is
/// 2^17 crossings from the goal, nor further than four of the longest crossings a person.
type Distance = u64;
const CROSSING_BITS: u32 = 17;
const NEVER: Distance = Distance::MAX;

fn step_at(pace: Time) -> Distance {
    pace.thousandths() << CROSSING_BITS | 1
}

fn time_of(distance: Distance) -> Time {
    Time::from_thousandths(distance >> CROSSING_BITS)
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub struct Table {
    people: usize,
    /// By group: one crossing by it, or `NEVER` if the bridge does not take it.
    #[cfg_attr(feature = "browser", serde(with = "crate::buffer"))]
    steps: Vec<Distance>,
    #[cfg_attr(feature = "browser", serde(with = "crate::buffer"))]
    allowed: Vec<Group>,
    /// By position.
    #[cfg_attr(feature = "browser", serde(with = "crate::buffer"))]
    to_go: Vec<Distance>,
}

impl Table {
    pub fn new(puzzle: &Puzzle, report: Report) -> Result<Self, TooManyPeople> {
        if puzzle.people() > limits::TABLED_PEOPLE {
            return Err(TooManyPeople(puzzle.people()));
        }
        let mut table = Self::of_crossings(puzzle);
        table.to_go = Search::new(&table, puzzle).run(report);
        Ok(table)
    }

    /// The crossings that the rules allow, with no time to go yet.
    fn of_crossings(puzzle: &Puzzle) -> Self {
        let (mut steps, mut allowed) = (vec![NEVER; 1 << puzzle.people()], Vec::new());
        let mut people = Vec::new();
        for group in (1..1 << puzzle.people()).map(Group) {
            if group.len() <= puzzle.capacity() {
                people.clear();
                people.extend(group.people());
                if puzzle.rules().allow_crossing(&people) {
                    steps[group.0 as usize] = step_at(puzzle.pace(&people));
                    allowed.push(group);
                }
            }
        }
        Self { people: puzzle.people(), steps, allowed, to_go: Vec::new() }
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
        let lit = position.with_torch(self.people);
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

/// Dijkstra's algorithm from the goal, with two savings that hold whichever groups may cross.
///
/// A crossing's length depends only on its slowest member. So each person works through the settled
/// positions in order, making the crossings that they pace, and the first to reach a position is
/// the quickest: there is no heap. And sets of groups are bitsets, so 64 are tried at once.
///
/// Here a set of people has a bit for each *rank*, the fastest lowest.
struct Search {
    people: usize,
    /// By set: the same people, by their places in the puzzle.
    groups: Vec<Group>,
    /// By rank: a crossing at that pace.
    steps: Vec<Distance>,
    /// A bit for each set that may cross.
    allowed: Vec<u64>,
    /// With the torch far, then near: a bit for each set beside it whose position is unsettled.
    unsettled: [Vec<u64>; 2],
    /// Nearest to the goal first.
    settled: Vec<Settled>,
}

#[derive(Clone, Copy)]
struct Settled {
    distance: Distance,
    lit: u32,
    torch_is_near: bool,
}

/// By set of the six fastest: a bit for each of its subsets.
const SUBSETS: [u64; 64] = {
    let (mut subsets, mut set) = ([1; 64], 1_usize);
    while set < 64 {
        let without_first = subsets[set & (set - 1)];
        subsets[set] = without_first | without_first << (1 << set.trailing_zeros());
        set += 1;
    }
    subsets
};

impl Search {
    fn new(table: &Table, puzzle: &Puzzle) -> Self {
        let (mut groups, mut steps) = (vec![Group::default()], Vec::new());
        for walker in lineup(puzzle) {
            for set in 0..groups.len() {
                groups.push(groups[set].toggled(walker.person()));
            }
            steps.push(step_at(walker.time()));
        }
        let mut allowed = vec![0; groups.len().div_ceil(64)];
        for (set, &group) in groups.iter().enumerate() {
            allowed[set / 64] |= u64::from(table.step(group) != NEVER) << (set % 64);
        }
        let unsettled = [(); 2].map(|()| vec![u64::MAX; allowed.len()]);
        Self { people: table.people, groups, steps, allowed, unsettled, settled: Vec::new() }
    }

    /// The distance of every position.
    fn run(mut self, report: Report) -> Vec<Distance> {
        let everyone = Group::everyone(self.people).0;
        let mut to_go = vec![NEVER; 2 << self.people];
        self.settle(Settled { distance: 0, lit: everyone, torch_is_near: false });
        // By rank: how many settled positions that person has been through.
        let (mut done, mut reported) = (vec![0; self.people], 0);
        while let Some((_, rank)) = (0..self.people)
            .filter_map(|rank| {
                Some((self.settled.get(done[rank])?.distance + self.steps[rank], rank))
            })
            .min()
        {
            let distance = self.settled[done[rank]].distance;
            while let Some(&from) = self.settled.get(done[rank])
                && from.distance == distance
            {
                if Group(from.lit).contains(rank as u32) {
                    self.cross(from, rank);
                }
                done[rank] += 1;
            }
            if self.settled.len() >= reported + 4096 {
                reported = self.settled.len();
                report(reported as f64 / to_go.len() as f64);
            }
        }
        for Settled { distance, lit, torch_is_near } in self.settled {
            let near = self.groups[if torch_is_near { lit } else { everyone ^ lit } as usize];
            to_go[Position(near.0 << 1 | u32::from(torch_is_near)).index()] = distance;
        }
        to_go
    }

    /// Settles every new position that a group reaches whose slowest member has this rank.
    fn cross(&mut self, from: Settled, rank: usize) {
        let (slowest, dark) = (1 << rank, (Group::everyone(self.people).0 ^ from.lit) as usize);
        let company = from.lit as usize & (slowest - 1);
        let (distance, torch_is_near) = (from.distance + self.steps[rank], !from.torch_is_near);
        // The six fastest pick a bit of a word, and the others pick the word.
        let bits = SUBSETS[company % 64] << (slowest % 64);
        let mut others = company / 64;
        loop {
            // A group and those whom it joins have nobody in common, so their union is their sum.
            let word = slowest / 64 + others;
            let (arrivals, word) = ((self.allowed[word] & bits) << (dark % 64), word + dark / 64);
            let mut new = arrivals & self.unsettled[usize::from(torch_is_near)][word];
            while new != 0 {
                let lit = word as u32 * 64 + new.trailing_zeros();
                self.settle(Settled { distance, lit, torch_is_near });
                new &= new - 1;
            }
            if others == 0 {
                return;
            }
            others = (others - 1) & (company / 64);
        }
    }

    fn settle(&mut self, position: Settled) {
        let (side, lit) = (usize::from(position.torch_is_near), position.lit as usize);
        self.unsettled[side][lit / 64] &= !(1 << (lit % 64));
        self.settled.push(position);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{puzzle, puzzles, seeded};

    /// Every step is positive, so only the true distances satisfy Bellman's equation.
    fn assert_shortest(table: &Table) {
        for position in Position::all(table.people) {
            let mut least = if position == Position::GOAL { 0 } else { NEVER };
            table.each_move(position, |group| {
                let after = table.to_go[position.after(group).index()];
                least = least.min(after.saturating_add(table.step(group)));
            });
            assert_eq!(table.to_go[position.index()], least, "{position:?}");
        }
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn distances_are_shortest_whichever_groups_may_cross(puzzle in puzzles(10), banned: [bool; 31]) {
            let mut table = Table::new(&puzzle, &mut |_| ()).unwrap();
            assert_shortest(&table);
            for (group, step) in table.steps.iter_mut().enumerate() {
                *step = if banned[group % 31] { NEVER } else { *step };
            }
            table.allowed.retain(|group| !banned[group.0 as usize % 31]);
            table.to_go = Search::new(&table, &puzzle).run(&mut |_| ());
            assert_shortest(&table);
        }
    }

    #[test]
    fn distances_are_shortest_for_the_most_people() {
        let amounts = "9,2,16,4,5,13,7,8,1,10,11,3,6,14,15,12";
        let link = format!("times={amounts}&weights={amounts}&load=60&capacity=16");
        assert_shortest(&Table::new(&puzzle(&link), &mut |_| ()).unwrap());
    }
}
