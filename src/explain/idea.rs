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
    SlowReturns,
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
        moves.extend((!seen.contains(&from.after(group))).then_some(group));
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
    let (mut at, mut seen, mut elapsed) = (table.start(), HashSet::new(), Time::ZERO);
    while !table.is_goal(at) {
        seen.insert(at);
        let Some(group) = lazy_move(table, at, &seen) else {
            return false;
        };
        (at, elapsed) = (at.after(group), elapsed + table.duration(group));
    }
    Some(elapsed) == table.to_go(table.start())
}

/// How a quickest crossing differs from the lazy one, if the lazy one loses time.
fn kind(table: &Table, from: Position, group: Group, lazy: Group) -> Option<SurpriseKind> {
    let quickest = table.quickest_moves(from);
    (quickest.contains(&group) && !quickest.contains(&lazy)).then_some(())?;
    let pace = |person| table.duration(Group::of(&[person]));
    let least = |group: Group| group.people().map(pace).min();
    let leaves_the_quick = least(group) > least(lazy);
    Some(match (from.torch_is_near(), group.len() == lazy.len()) {
        (false, true) => SurpriseKind::SlowReturns,
        (false, false) => SurpriseKind::SeveralReturn,
        (true, false) => SurpriseKind::RoomToSpare,
        (true, true) if leaves_the_quick && group.len() > 1 => SurpriseKind::SlowTogether,
        (true, true) => SurpriseKind::OutOfTurn,
    })
}

/// What can truly be said of a quickest crossing. To go back in company is a trick even where
/// nothing else is allowed, and among equals nobody is quicker or out of turn.
fn kind_to_tell(
    puzzle: &Puzzle,
    table: &Table,
    from: Position,
    group: Group,
    lazy: Group,
) -> Option<SurpriseKind> {
    let quickest = table.quickest_moves(from);
    let is_over = from.torch_is_near();
    let least = |group: Group| group.people().map(|person| puzzle.pace(&[person])).min();
    let is_slower = table.duration(group) > table.duration(lazy);
    if !quickest.contains(&group) {
        None
    } else if !is_over && group.len() > 1 {
        Some(SurpriseKind::SeveralReturn)
    } else if quickest.contains(&lazy) {
        None
    } else if !is_over {
        is_slower.then_some(SurpriseKind::SlowReturns)
    } else if group.len() < lazy.len() {
        Some(SurpriseKind::RoomToSpare)
    } else if group.len() > 1 && least(group) > least(lazy) {
        Some(SurpriseKind::SlowTogether)
    } else {
        is_slower.then_some(SurpriseKind::OutOfTurn)
    }
}

/// As [`kind_to_tell`], where over and back say nothing of who gets nearer home.
fn kind_on_both_banks(
    table: &Table,
    from: Position,
    group: Group,
    lazy: Group,
) -> Option<SurpriseKind> {
    let quickest = table.quickest_moves(from);
    if !quickest.contains(&group) || quickest.contains(&lazy) {
        None
    } else if home_after(table, from, group) < home_after(table, from, lazy) {
        let all_go_home = (group & table.journeys().home(from)).is_empty();
        Some(if all_go_home {
            SurpriseKind::RoomToSpare
        } else {
            SurpriseKind::LeavesHome
        })
    } else {
        (table.duration(group) > table.duration(lazy)).then_some(SurpriseKind::SlowerParty)
    }
}

/// The steps that a lazy player would miss. The days' puzzles are chosen by these, so they never change.
pub fn surprises(table: &Table) -> Vec<Surprise> {
    walk(table, table.start(), [], &|from, group, lazy| {
        kind(table, from, group, lazy)
    })
}

/// The surprises that a player is told of.
pub fn tricks(
    puzzle: &Puzzle,
    table: &Table,
    at: Position,
    given: impl IntoIterator<Item = Group>,
) -> Vec<Surprise> {
    walk(table, at, given, &|from, group, lazy| {
        if puzzle.is_one_way() {
            kind_to_tell(puzzle, table, from, group, lazy)
        } else {
            kind_on_both_banks(table, from, group, lazy)
        }
    })
}

/// Judges the steps that are given, and then those of a quickest way that follows the lazy player
/// wherever it can.
fn walk(
    table: &Table,
    mut at: Position,
    given: impl IntoIterator<Item = Group>,
    judge: &dyn Fn(Position, Group, Group) -> Option<SurpriseKind>,
) -> Vec<Surprise> {
    let (mut given, mut seen, mut found) = (given.into_iter(), HashSet::new(), Vec::new());
    for index in 0.. {
        let is_new = seen.insert(at);
        let lazy = lazy_move(table, at, &seen);
        let onward = || {
            let lazy = lazy.filter(|lazy| table.quickest_moves(at).contains(lazy));
            lazy.or(table.best_move(at)).filter(|_| is_new)
        };
        let Some(group) = given.next().or_else(onward).filter(|_| !table.is_goal(at)) else {
            break;
        };
        let kind = lazy.and_then(|lazy| judge(at, group, lazy));
        found.extend(kind.map(|kind| Surprise { kind, index, group }));
        at = at.after(group);
    }
    found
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
                idea(&puzzle(link), &table, []).map(|it| (it.kind, it.index)),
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
                idea(&puzzle, &table, moves).map(|it| (it.group, it.index)),
                expected
            );
        }
    }
}
