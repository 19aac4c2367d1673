//! How far one can get from the start, for when not everyone can get home in time.

use super::{Table, TooManyPeople};
use crate::puzzle::{Group, Position, Puzzle, Time};
use crate::schedule::Schedule;
use crate::solve::Report;

/// A table whose times are to go back to the start. Crossings can be reversed, so those are also
/// the times of arrival.
pub struct Reach(Table);

impl Reach {
    pub fn new(puzzle: &Puzzle, report: Report) -> Result<Self, TooManyPeople> {
        Table::back_to_start(puzzle, report).map(Self)
    }

    fn within(&self, torch: Option<Time>) -> impl Iterator<Item = Position> {
        let fits = move |time| torch.is_none_or(|torch| time <= torch);
        Position::all(self.0.people()).filter(move |&it| self.0.to_go(it).is_some_and(fits))
    }

    fn home(&self, position: Position) -> Group {
        self.0.journeys().home(position)
    }

    /// Those who are home in some position that can be reached.
    pub fn ever_home(&self) -> Group {
        let homes = self.within(None).map(|position| self.home(position));
        homes.fold(Group::default(), |all, home| all | home)
    }

    /// The most people who can be home at once, within a time or at all.
    pub fn most_home(&self, torch: Option<Time>) -> usize {
        let positions = self.within(torch).chain([self.0.start()]);
        positions.map(|it| self.home(it).len()).max().unwrap_or(0)
    }

    /// A quickest way to get [`Self::most_home`] people home.
    pub fn quickest_way(&self, torch: Option<Time>) -> Schedule {
        let most = self.most_home(torch);
        let ends = self.within(torch).filter(|&it| self.home(it).len() == most);
        let end = ends.min_by_key(|&it| (self.0.shortest(it), it.far(self.0.people()).0));
        let way_back: Vec<Group> = end.iter().flat_map(|&end| self.0.finish(end)).collect();
        Schedule::of(way_back.into_iter().rev())
    }
}
