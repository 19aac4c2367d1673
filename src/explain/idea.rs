//! A puzzle's idea: the step of a best schedule that a lazy player would not take.
//!
//! The lazy player never repeats a position. Of the legal crossings they take the one that leaves the
//! most people home, then the shortest, then the earliest letters.

use std::cmp::Reverse;
use std::collections::HashSet;

use crate::puzzle::{Group, Position, Puzzle, Time};
use crate::solve::positions::Table;

/// How a step differs from the lazy one, from the least striking way to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SurpriseKind {
    /// Someone slower goes over, beside one who was to go anyway.
    OutOfTurn,
    /// All of the quick ones wait, and slower people go over together.
    SlowTogether,
    /// The bridge is not filled.
    RoomToSpare,
    /// Someone slower than need be brings the torch back.
    SlowReturns,
    /// More than one person comes back.
    SeveralReturn,
    /// Where people go both ways: a slower party goes, where a quicker one would get as many home.
    SlowerParty,
    /// Where people go both ways: someone sets out from home, though more could end up there.
    LeavesHome,
}

impl SurpriseKind {
    pub fn is_return(self) -> bool {
        matches!(self, Self::SlowReturns | Self::SeveralReturn)
    }

    pub fn key(self) -> &'static str {
        match self {
            Self::OutOfTurn => "out-of-turn",
            Self::SlowTogether => "slow-together",
            Self::RoomToSpare => "room-to-spare",
            Self::SlowReturns => "slow-returns",
            Self::SeveralReturn => "several-return",
            Self::SlowerParty => "slower-party",
            Self::LeavesHome => "leaves-home",
        }
    }
}

/// A crossing of a best schedule that the lazy player would not make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Surprise {
    pub kind: SurpriseKind,
    /// How many crossings come before it.
    pub index: usize,
    pub group: Group,
}

fn lazy_move(table: &Table, from: Position, seen: &HashSet<Position>) -> Option<Group> {
    let mut moves = Vec::new();
    table.each_move(from, |group| {
        if !seen.contains(&from.after(group)) {
            moves.push(group);
        }
    });
    let home = |group| Reverse(home_after(table, from, group));
    moves
        .into_iter()
        .min_by_key(|&group| (home(group), table.duration(group), group))
}

/// How many are home after a crossing.
pub fn home_after(table: &Table, from: Position, group: Group) -> usize {
    table.journeys().home(from.after(group)).len()
}

pub fn lazy_player_wins(table: &Table) -> bool {
    let mut at = table.start();
    let mut seen = HashSet::new();
    let mut elapsed = Time::ZERO;
    while !table.is_goal(at) {
        seen.insert(at);
        let Some(group) = lazy_move(table, at, &seen) else {
            return false;
        };
        at = at.after(group);
        elapsed += table.duration(group);
    }
    Some(elapsed) == table.to_go(table.start())
}

/// A crossing that is made, beside the one that the lazy player would make from the same position.
#[derive(Clone, Copy)]
struct Choice {
    from: Position,
    group: Group,
    lazy: Group,
}

impl Choice {
    /// Whether the crossing keeps to a quickest finish, and the lazy one does not.
    fn beats_lazy(self, table: &Table) -> bool {
        let quickest = table.quickest_moves(self.from);
        quickest.contains(&self.group) && !quickest.contains(&self.lazy)
    }

    fn is_slower(self, table: &Table) -> bool {
        table.duration(self.group) > table.duration(self.lazy)
    }

    /// Whether several cross, who are all slower than the quickest of the lazy crossing.
    fn is_slow_together(self, pace: impl Fn(u32) -> Time) -> bool {
        let quickest_of = |group: Group| group.people().map(&pace).min();
        self.group.len() > 1 && quickest_of(self.group) > quickest_of(self.lazy)
    }

    /// The kind that the days' puzzles are chosen by, so it must never change.
    fn frozen_kind(self, table: &Table) -> Option<SurpriseKind> {
        if !self.beats_lazy(table) {
            return None;
        }
        let goes_over = self.from.torch_is_near();
        let is_same_size = self.group.len() == self.lazy.len();
        let pace = |person| table.duration(Group::of(&[person]));
        Some(match (goes_over, is_same_size) {
            (false, true) => SurpriseKind::SlowReturns,
            (false, false) => SurpriseKind::SeveralReturn,
            (true, false) => SurpriseKind::RoomToSpare,
            (true, true) if self.is_slow_together(pace) => SurpriseKind::SlowTogether,
            (true, true) => SurpriseKind::OutOfTurn,
        })
    }

    /// What can truly be said of the crossing where everyone goes one way. To go back in company is
    /// a trick even where nothing else is allowed, and among equals nobody is quicker or out of turn.
    fn one_way_kind(self, puzzle: &Puzzle, table: &Table) -> Option<SurpriseKind> {
        let quickest = table.quickest_moves(self.from);
        let goes_back = !self.from.torch_is_near();
        if !quickest.contains(&self.group) {
            None
        } else if goes_back && self.group.len() > 1 {
            Some(SurpriseKind::SeveralReturn)
        } else if quickest.contains(&self.lazy) {
            None
        } else if goes_back {
            self.is_slower(table).then_some(SurpriseKind::SlowReturns)
        } else if self.group.len() < self.lazy.len() {
            Some(SurpriseKind::RoomToSpare)
        } else if self.is_slow_together(|person| puzzle.pace(&[person])) {
            Some(SurpriseKind::SlowTogether)
        } else {
            self.is_slower(table).then_some(SurpriseKind::OutOfTurn)
        }
    }

    /// What can truly be said of the crossing where people are on both banks. There its direction
    /// says nothing of who gets nearer home.
    fn both_banks_kind(self, table: &Table) -> Option<SurpriseKind> {
        if !self.beats_lazy(table) {
            return None;
        }
        let Self { from, group, lazy } = self;
        let gets_fewer_home = home_after(table, from, group) < home_after(table, from, lazy);
        let leaving_home = group & table.journeys().home(from);
        if !gets_fewer_home {
            self.is_slower(table).then_some(SurpriseKind::SlowerParty)
        } else if leaving_home.is_empty() {
            Some(SurpriseKind::RoomToSpare)
        } else {
            Some(SurpriseKind::LeavesHome)
        }
    }
}

/// The steps that a lazy player would miss. The days' puzzles are chosen by these, so they never change.
pub fn surprises(table: &Table) -> Vec<Surprise> {
    find_surprises(table, table.start(), [], &|choice| {
        choice.frozen_kind(table)
    })
}

/// The surprises that a player is told of, on a way from `at` that starts with the `given` crossings.
pub fn tricks(
    puzzle: &Puzzle,
    table: &Table,
    at: Position,
    given: impl IntoIterator<Item = Group>,
) -> Vec<Surprise> {
    find_surprises(table, at, given, &|choice| {
        if puzzle.is_one_way() {
            choice.one_way_kind(puzzle, table)
        } else {
            choice.both_banks_kind(table)
        }
    })
}

/// Looks at the crossings that are given, and then at those of a quickest way that follows the lazy
/// player wherever it can.
fn find_surprises(
    table: &Table,
    mut from: Position,
    given: impl IntoIterator<Item = Group>,
    kind_of: &dyn Fn(Choice) -> Option<SurpriseKind>,
) -> Vec<Surprise> {
    let mut given = given.into_iter();
    let mut seen = HashSet::new();
    let mut found = Vec::new();
    let mut index = 0;
    while !table.is_goal(from) {
        let is_new = seen.insert(from);
        let lazy = lazy_move(table, from, &seen);
        let next = match given.next() {
            Some(group) => Some(group),
            None if is_new => quickest_move(table, from, lazy),
            None => None,
        };
        let Some(group) = next else {
            break;
        };
        if let Some(lazy) = lazy
            && let Some(kind) = kind_of(Choice { from, group, lazy })
        {
            found.push(Surprise { kind, index, group });
        }
        from = from.after(group);
        index += 1;
    }
    found
}

/// The first crossing of a quickest finish, which is the preferred one if that loses no time.
fn quickest_move(table: &Table, from: Position, preferred: Option<Group>) -> Option<Group> {
    match preferred {
        Some(group) if table.quickest_moves(from).contains(&group) => Some(group),
        _ => table.best_move(from),
    }
}

/// Of the most striking surprises, the first.
pub fn most_striking(surprises: &[Surprise]) -> Option<Surprise> {
    surprises
        .iter()
        .copied()
        .rev()
        .max_by_key(|surprise| surprise.kind)
}

/// What a schedule that starts with these moves turns on.
pub fn idea(
    puzzle: &Puzzle,
    table: &Table,
    moves: impl IntoIterator<Item = Group>,
) -> Option<Surprise> {
    most_striking(&tricks(puzzle, table, table.start(), moves))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::puzzle;

    #[test]
    fn the_well_known_ideas_are_found() {
        for (link, expected) in [
            ("times=1,2,5,10", Some((SurpriseKind::SlowTogether, 2))),
            ("times=1,20,21,22", None),
        ] {
            let table = Table::new(&puzzle(link), &mut |_| ()).unwrap();
            assert_eq!(
                idea(&puzzle(link), &table, []).map(|idea| (idea.kind, idea.index)),
                expected,
                "{link}"
            );
            assert_eq!(lazy_player_wins(&table), expected.is_none(), "{link}");
        }
    }

    #[test]
    fn the_idea_of_a_game_is_a_crossing_that_was_made() {
        let puzzle = puzzle("times=1,2,5,10,11");
        let table = Table::new(&puzzle, &mut |_| ()).unwrap();
        let early = [&[0, 1][..], &[0], &[3, 4], &[1], &[0, 1], &[0], &[0, 2]].map(Group::of);
        let late = [&[0, 2][..], &[0], &[0, 1], &[0], &[3, 4], &[1], &[0, 1]].map(Group::of);
        // Early on, the lazy crossing would have done as well.
        for (moves, expected) in [(early, None), (late, Some((late[4], 4)))] {
            assert_eq!(
                idea(&puzzle, &table, moves).map(|idea| (idea.group, idea.index)),
                expected
            );
        }
    }
}
