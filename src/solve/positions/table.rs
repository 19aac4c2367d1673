//! The exact time to go from every position. Crossings can be reversed, so one shortest-path pass
//! from the goal finds them all.

use super::distance::{Distance, NEVER, crossings_of, step_at, time_of};
use super::search::ShortestPaths;
use crate::puzzle::{Alike, Group, Journeys, Position, Puzzle, Time, limits};
use crate::schedule::Schedule;
use crate::solve::Report;

/// The puzzle has too many people to go through every position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooManyPeople(pub(crate) usize);

/// The pace of a group that may not cross.
const FORBIDDEN: u64 = u64::MAX;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub struct Table {
    journeys: Journeys,
    /// Positions in which these are out of line are left out, as if the rules forbade them.
    alike: Alike,
    /// By group: its time in thousandths, or `FORBIDDEN` if the bridge does not take it.
    #[cfg_attr(feature = "browser", serde(with = "crate::buffer"))]
    paces: Vec<u64>,
    /// The groups that the bridge takes.
    #[cfg_attr(feature = "browser", serde(with = "crate::buffer"))]
    allowed: Vec<Group>,
    /// By position.
    #[cfg_attr(feature = "browser", serde(with = "crate::buffer"))]
    to_go: Vec<Distance>,
}

impl Table {
    pub fn new(puzzle: &Puzzle, report: Report) -> Result<Self, TooManyPeople> {
        Self::with_alike(puzzle, &Alike::default(), report)
    }

    /// The table in which some people are taken as one.
    pub fn with_alike(
        puzzle: &Puzzle,
        alike: &Alike,
        report: Report,
    ) -> Result<Self, TooManyPeople> {
        let mut table = Self::of_crossings(puzzle)?;
        table.alike = alike.clone();
        table.to_go = table.search(puzzle).run(&table.journeys.goals(), report);
        Ok(table)
    }

    /// The table whose times to go, and whose finishes, lead back to the start.
    pub(super) fn back_to_start(puzzle: &Puzzle, report: Report) -> Result<Self, TooManyPeople> {
        let mut table = Self::of_crossings(puzzle)?;
        table.to_go = table.search(puzzle).run(&[table.start()], report);
        Ok(table)
    }

    fn search(&self, puzzle: &Puzzle) -> ShortestPaths {
        let may_cross = |group: Group| self.paces[group.0 as usize] != FORBIDDEN;
        ShortestPaths::new(puzzle, &self.alike, may_cross)
    }

    /// The crossings that the rules allow, with no time to go yet.
    fn of_crossings(puzzle: &Puzzle) -> Result<Self, TooManyPeople> {
        if puzzle.people() > limits::TABLED_PEOPLE {
            return Err(TooManyPeople(puzzle.people()));
        }
        let mut paces = vec![FORBIDDEN; 1 << puzzle.people()];
        let mut allowed = Vec::new();
        let mut people = Vec::new();
        for group in (1..1 << puzzle.people()).map(Group) {
            if group.len() <= puzzle.capacity() {
                people.clear();
                people.extend(group.people());
                if puzzle.rules().allow_crossing(&people) {
                    paces[group.0 as usize] = puzzle.pace(&people).thousandths();
                    allowed.push(group);
                }
            }
        }
        Ok(Self {
            journeys: puzzle.journeys(),
            alike: Alike::default(),
            paces,
            allowed,
            to_go: Vec::new(),
        })
    }

    pub fn people(&self) -> usize {
        self.journeys.people
    }

    pub fn journeys(&self) -> Journeys {
        self.journeys
    }

    pub fn alike(&self) -> &Alike {
        &self.alike
    }

    pub fn is_goal(&self, position: Position) -> bool {
        self.journeys.is_goal(position)
    }

    pub fn start(&self) -> Position {
        self.journeys.start()
    }

    /// The least time in which everyone can get home from a position.
    pub fn to_go(&self, position: Position) -> Option<Time> {
        self.shortest(position).map(|(time, _)| time)
    }

    /// The time to go, and the fewest crossings that achieve it.
    pub fn shortest(&self, position: Position) -> Option<(Time, usize)> {
        let distance = self.to_go[position.index()];
        (distance != NEVER).then(|| (time_of(distance), crossings_of(distance)))
    }

    pub fn duration(&self, group: Group) -> Time {
        Time::from_thousandths(self.paces[group.0 as usize])
    }

    /// Visits every group that may cross from a position and leave a way to the goal, and returns
    /// how many it looked at. If there is a schedule, every legal crossing does, as it can be undone.
    #[inline]
    pub fn each_move(&self, position: Position, mut visit: impl FnMut(Group)) -> usize {
        let with_torch = position.with_torch(self.people());
        let mut visit = |group| {
            if self.to_go[position.after(group).index()] != NEVER {
                visit(group);
            }
        };
        // Go through the allowed groups or the subsets of those with the torch, whichever are fewer.
        let subsets = 1 << with_torch.len();
        if self.allowed.len() < subsets {
            for &group in &self.allowed {
                if group & with_torch == group {
                    visit(group);
                }
            }
            return self.allowed.len();
        }
        let mut subset = with_torch.0;
        while subset != 0 {
            if self.paces[subset as usize] != FORBIDDEN {
                visit(Group(subset));
            }
            subset = (subset - 1) & with_torch.0;
        }
        subsets
    }

    /// The first crossing of a quickest finish: the fewest crossings, then the earliest people.
    pub fn best_move(&self, position: Position) -> Option<Group> {
        let mut best: Option<Group> = None;
        self.each_move(position, |group| {
            let through = self.to_go[position.after(group).index()] + step_at(self.duration(group));
            if through == self.to_go[position.index()] {
                best = Some(best.map_or(group, |best| best.min(group)));
            }
        });
        best
    }

    /// The first crossing of every quickest finish.
    pub fn quickest_moves(&self, position: Position) -> Vec<Group> {
        let mut groups = Vec::new();
        self.each_move(position, |group| {
            let rest = self.to_go(position.after(group));
            if rest.map(|rest| rest + self.duration(group)) == self.to_go(position) {
                groups.push(group);
            }
        });
        groups
    }

    /// The crossings of a quickest finish.
    pub fn finish(&self, mut position: Position) -> impl Iterator<Item = Group> {
        std::iter::from_fn(move || {
            let group = self.best_move(position)?;
            position = position.after(group);
            Some(group)
        })
    }

    pub fn best(&self) -> Option<Schedule> {
        self.to_go(self.start())?;
        Some(Schedule::of(self.finish(self.start())))
    }

    /// Whether a schedule that fits the torch can go to and fro somewhere at no cost.
    pub fn has_free_loop(&self, puzzle: &Puzzle, torch: Time) -> bool {
        if !puzzle.times().contains(&Time::ZERO) {
            return false;
        }
        // A schedule ends at the goal, so no time of arrival may pass through it.
        let search = self.search(puzzle).avoiding(&self.journeys.goals());
        let arrivals = search.run(&[self.start()], &mut |_| ());
        let is_on_a_way_that_fits = |position: Position| {
            let arrival = arrivals[position.index()];
            let fits = |to_go| time_of(arrival) + to_go <= torch;
            arrival != NEVER && self.to_go(position).is_some_and(fits)
        };
        Position::all(self.people())
            .any(|position| is_on_a_way_that_fits(position) && self.has_free_move(position))
    }

    /// Whether some crossing from a position takes no time, and does not end the schedule.
    fn has_free_move(&self, position: Position) -> bool {
        let mut is_found = false;
        self.each_move(position, |group| {
            is_found |= self.duration(group) == Time::ZERO && !self.is_goal(position.after(group));
        });
        is_found
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{puzzle, puzzles, seeded};

    /// Every step is positive, so only the true distances satisfy Bellman's equation.
    fn assert_shortest(table: &Table, puzzle: &Puzzle) {
        for position in Position::all(table.people()) {
            if puzzle
                .rules()
                .check_banks(position.near(), position.far(table.people()))
                .is_err()
            {
                assert_eq!(table.to_go[position.index()], NEVER);
                continue;
            }
            let mut least = if table.is_goal(position) { 0 } else { NEVER };
            table.each_move(position, |group| {
                let after = table.to_go[position.after(group).index()];
                least = least.min(after + step_at(table.duration(group)));
            });
            assert_eq!(table.to_go[position.index()], least, "{position:?}");
        }
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn distances_are_shortest_whichever_groups_may_cross(puzzle in puzzles(10), banned: [bool; 31]) {
            let mut table = Table::new(&puzzle, &mut |_| ()).unwrap();
            assert_shortest(&table, &puzzle);
            for (group, pace) in table.paces.iter_mut().enumerate() {
                *pace = if banned[group % 31] { FORBIDDEN } else { *pace };
            }
            table.allowed.retain(|group| !banned[group.0 as usize % 31]);
            table.to_go = table.search(&puzzle).run(&puzzle.journeys().goals(), &mut |_| ());
            assert_shortest(&table, &puzzle);
        }
    }

    #[test]
    fn distances_are_shortest_for_the_most_people() {
        let amounts = "9,2,16,4,5,13,7,8,1,10,11,3,6,14,15,12";
        let link =
            format!("times={amounts}&weights={amounts}&load=60&capacity=16&timid=H&guard=A-P-B");
        assert_shortest(
            &Table::new(&puzzle(&link), &mut |_| ()).unwrap(),
            &puzzle(&link),
        );
    }
}
