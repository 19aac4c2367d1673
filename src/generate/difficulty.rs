//! How hard a puzzle with twists is: the chance that a sensible player solves it in one try.
//!
//! The player looks one crossing ahead, keeps the rules, never undoes the last crossing, and
//! finishes when they can. They choose at random, but favour getting the most people home, or
//! where no crossing gains any, the quickest. The torch is just enough, so the first crossing that
//! wastes time loses.

use std::collections::{HashMap, HashSet};

use super::Level;
use crate::explain::idea::home_after;
use crate::puzzle::{Group, Position};
use crate::solve::positions::Table;

/// How much likelier a favoured crossing is than another.
const FAVOUR: f64 = 4.0;

/// `None` in the gaps that keep the levels apart.
pub fn level(table: &Table) -> Option<Level> {
    let tries_to_win = 1.0 / chance_to_win(table);
    match tries_to_win {
        ..=30.0 => Some(Level::Easy),
        50.0..=300.0 => Some(Level::Medium),
        600.0.. => Some(Level::Hard),
        _ => None,
    }
}

/// Whether some best schedule has this person in every crossing, which takes little thought.
pub fn can_escort_everyone(table: &Table, guide: u32) -> bool {
    has_best_schedule_of(table, |_, party| party.contains(guide))
}

/// Whether it is enough to choose well who goes over, and always to send the quickest back: the
/// quickest party that may go, or the quickest person who may go alone.
pub fn quickest_can_always_return(table: &Table) -> bool {
    has_best_schedule_of(table, |from, party| {
        if from.torch_is_near() {
            return true;
        }
        let mut has_quicker_rival = false;
        table.each_move(from, |other| {
            let is_rival = party.len() > 1 || other.len() == 1;
            has_quicker_rival |= is_rival && table.duration(other) < table.duration(party);
        });
        !has_quicker_rival
    })
}

/// Whether some best schedule has only crossings that are allowed, each from its position.
fn has_best_schedule_of(table: &Table, is_allowed: impl Fn(Position, Group) -> bool) -> bool {
    let mut pending = vec![table.start()];
    let mut seen = HashSet::new();
    while let Some(from) = pending.pop() {
        for party in table.quickest_moves(from) {
            let next = from.after(party);
            if is_allowed(from, party) && seen.insert(next) {
                pending.push(next);
            }
        }
    }
    seen.into_iter().any(|position| table.is_goal(position))
}

/// For a puzzle that has a schedule, and no time of 0.
pub fn chance_to_win(table: &Table) -> f64 {
    chance(table, table.start(), Group::default(), &mut HashMap::new())
}

/// The chance to win from a position that the `last` crossing led to. `known` holds those found so far.
fn chance(
    table: &Table,
    from: Position,
    last: Group,
    known: &mut HashMap<(Position, Group), f64>,
) -> f64 {
    if let Some(&chance) = known.get(&(from, last)) {
        return chance;
    }
    let mut moves = Vec::new();
    table.each_move(from, |group| {
        if group != last {
            moves.push(group);
        }
    });
    if moves.iter().any(|&group| table.is_goal(from.after(group))) {
        return 1.0;
    }
    let home = |group: &Group| home_after(table, from, *group);
    let most_home = moves.iter().map(home).max();
    let can_gain = most_home > Some(table.journeys().home(from).len());
    let quickest = moves.iter().map(|&group| table.duration(group)).min();
    let weight = |group: &Group| {
        let is_favoured = if can_gain {
            Some(home(group)) == most_home
        } else {
            Some(table.duration(*group)) == quickest
        };
        if is_favoured { FAVOUR } else { 1.0 }
    };
    let through = |group: &Group| weight(group) * chance(table, from.after(*group), *group, known);
    let winning: f64 = table.quickest_moves(from).iter().map(through).sum();
    let chance = winning / moves.iter().map(weight).sum::<f64>();
    known.insert((from, last), chance);
    chance
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::puzzle;

    #[test]
    fn the_chance_for_three_people_is_as_worked_out_by_hand() {
        // Two of the three pairs start well, against three who might go alone: 8 in 15. Then A must
        // come back, and not the other: 4 in 5.
        let table = Table::new(&puzzle("times=1,2,5"), &mut |_| ()).unwrap();
        assert!((chance_to_win(&table) - 8.0 / 15.0 * 0.8).abs() < 1e-12);
    }
}
