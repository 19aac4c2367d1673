//! Hints, each saying a little more than the last.
//!
//! It may use `puzzle`, `solve`, `explain` and the rest of `game`.

use super::account::sound_moves;
use super::{Deed, Game, Hint};
use crate::explain::idea::{Surprise, tricks};
use crate::puzzle::{Group, Obstacle, Position, Puzzle, Time};
use crate::solve::positions::Table;

/// What a hint says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    Impossible(Obstacle),
    TorchTooShort,
    StillPossible,
    /// It could last be done this many moves ago.
    Undo(usize),
    Idea(Idea),
    /// Under twists, the next step that is not the one that comes to mind.
    Ahead(Surprise),
    Send {
        group: Group,
        goes_over: bool,
    },
}

/// What a best crossing is for, without saying who is in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idea {
    Finish,
    FastestReturns,
    OtherReturns,
    CrossAlone,
    SlowTogether,
    TorchFirst,
    Escort,
    FastFirst,
    /// Only how many are in it, where nothing about speed would be true.
    Party(usize),
}

impl Game {
    /// Hints go past the outlook only while it can still be done.
    pub(super) fn take_hint(&mut self, puzzle: &Puzzle, table: &Table, torch: Time) {
        let can_be_won = self.last_chance(table, torch) == Some(self.made);
        let previous = if can_be_won { self.hint } else { None };
        let next = match previous {
            None => Hint::Outlook,
            Some(Hint::Outlook) => Hint::Idea,
            Some(Hint::Idea | Hint::Crossing) => {
                self.chosen = Group::default();
                Hint::Crossing
            }
        };
        if self.hint != Some(next) {
            self.apply(Deed::Hint(next), puzzle);
        }
    }

    /// Those whom the last hint has named.
    pub fn suggested(&self, table: &Table) -> Group {
        if self.hint != Some(Hint::Crossing) {
            return Group::default();
        }
        let from = self.position(table.journeys());
        table.best_move(from).unwrap_or_default()
    }

    /// How many moves had been made when it could last be done. `None` if it never could.
    pub(super) fn last_chance(&self, table: &Table, torch: Time) -> Option<usize> {
        sound_moves(table, torch, self.groups())
    }

    /// What the last hint in this position says, if one was taken.
    pub fn advice(&self, puzzle: &Puzzle, table: &Table, torch: Time) -> Option<Advice> {
        let hint = self.hint?;
        Some(match self.last_chance(table, torch) {
            None if table.to_go(table.start()).is_some() => Advice::TorchTooShort,
            None => Advice::Impossible(puzzle.why_impossible()),
            Some(made) if made < self.made => Advice::Undo(self.made - made),
            Some(_) => way_on(hint, puzzle, table, self.position(table.journeys())),
        })
    }
}

/// What a hint says in a position from which the game can still be won.
fn way_on(hint: Hint, puzzle: &Puzzle, table: &Table, from: Position) -> Advice {
    let Some(best) = table.best_move(from) else {
        return Advice::StillPossible;
    };
    match hint {
        Hint::Outlook => Advice::StillPossible,
        Hint::Idea if puzzle.rules().are_plain() => Advice::Idea(idea(puzzle, table, from, best)),
        Hint::Idea => match tricks(puzzle, table, from, []).first() {
            Some(&trick) => Advice::Ahead(trick),
            None => Advice::Idea(bare_fact(table, from, best)),
        },
        Hint::Crossing => Advice::Send {
            group: best,
            goes_over: from.torch_is_near(),
        },
    }
}

/// What can be said of a best crossing without a word about speed.
fn bare_fact(table: &Table, from: Position, best: Group) -> Idea {
    if table.is_goal(from.after(best)) {
        Idea::Finish
    } else {
        Idea::Party(best.len())
    }
}

/// What a best crossing is for. Someone is called fast or slow only if there is somebody whom they
/// are faster or slower than.
pub fn idea(puzzle: &Puzzle, table: &Table, from: Position, best: Group) -> Idea {
    let idea = if table.is_goal(from.after(best)) || !puzzle.is_one_way() {
        None
    } else if from.torch_is_near() {
        idea_of_going_over(puzzle, table, from, best)
    } else {
        idea_of_coming_back(puzzle, table, from, best)
    };
    idea.unwrap_or(bare_fact(table, from, best))
}

fn idea_of_coming_back(
    puzzle: &Puzzle,
    table: &Table,
    from: Position,
    best: Group,
) -> Option<Idea> {
    let paces = || {
        from.with_torch(table.people())
            .people()
            .map(|person| puzzle.pace(&[person]))
    };
    let fastest = paces().min()?;
    let is_fastest_alone = |group: Group| group.len() == 1 && table.duration(group) == fastest;
    if paces().max()? == fastest {
        None
    } else if is_fastest_alone(best) {
        Some(Idea::FastestReturns)
    } else {
        let would_do = table.quickest_moves(from).into_iter().any(is_fastest_alone);
        (!would_do).then_some(Idea::OtherReturns)
    }
}

fn idea_of_going_over(puzzle: &Puzzle, table: &Table, from: Position, best: Group) -> Option<Idea> {
    let later = table
        .finish(from.after(best))
        .fold(Group::default(), |all, group| all | group);
    // Those of this crossing who cross again later, and so must come back.
    let returning = best & later;
    let is_quicker_than =
        |others: Group| puzzle.pace(&returning.to_vec()) < puzzle.pace(&others.to_vec());
    let fastest = *puzzle.times().iter().min()?;
    let are_slow = best.people().all(|person| puzzle.pace(&[person]) > fastest);
    match (returning.len(), best.len()) {
        (0, 1) => {
            let mut choices = table.quickest_moves(from).into_iter();
            choices
                .all(|group| group.len() == 1)
                .then_some(Idea::CrossAlone)
        }
        (0, _) => are_slow.then_some(Idea::SlowTogether),
        (1, 1) => is_quicker_than(from.near()).then_some(Idea::TorchFirst),
        (1, _) => is_quicker_than(best).then_some(Idea::Escort),
        _ => is_quicker_than(from.near()).then_some(Idea::FastFirst),
    }
}

#[cfg(test)]
mod tests;
