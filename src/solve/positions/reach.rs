//! How far one can get from the start, for when not everyone can get home in time.

use super::{Table, TooManyPeople};
use crate::puzzle::{Group, Position, Puzzle, Time};
use crate::schedule::Schedule;
use crate::solve::Report;

/// A table whose times are to go back to the start. Crossings can be reversed, so those are also
/// the times of arrival.
pub struct Reach {
    table: Table,
}

impl Reach {
    pub fn new(puzzle: &Puzzle, report: Report) -> Result<Self, TooManyPeople> {
        let table = Table::back_to_start(puzzle, report)?;
        Ok(Self { table })
    }

    /// The positions that can be reached, within a time or at all.
    fn within(&self, torch: Option<Time>) -> impl Iterator<Item = Position> {
        let fits = move |time| torch.is_none_or(|torch| time <= torch);
        Position::all(self.table.people())
            .filter(move |&position| self.table.to_go(position).is_some_and(fits))
    }

    fn home(&self, position: Position) -> Group {
        self.table.journeys().home(position)
    }

    /// Those who are home in some position that can be reached.
    pub fn ever_home(&self) -> Group {
        let homes = self.within(None).map(|position| self.home(position));
        homes.fold(Group::default(), |all, home| all | home)
    }

    /// The most people who can be home at once, within a time or at all.
    pub fn most_home(&self, torch: Option<Time>) -> usize {
        let positions = self.within(torch).chain([self.table.start()]);
        positions
            .map(|position| self.home(position).len())
            .max()
            .unwrap_or(0)
    }

    /// A quickest way to get [`Self::most_home`] people home.
    pub fn quickest_way(&self, torch: Option<Time>) -> Schedule {
        let most = self.most_home(torch);
        let ends = self
            .within(torch)
            .filter(|&end| self.home(end).len() == most);
        // A tie goes to the end with the earliest people on the far bank.
        let order = |&end: &Position| (self.table.shortest(end), end.far(self.table.people()).0);
        let Some(end) = ends.min_by_key(order) else {
            return Schedule::default();
        };
        let way_back: Vec<Group> = self.table.finish(end).collect();
        Schedule::of(way_back.into_iter().rev())
    }
}
