//! Hints, each saying a little more than the last.

use super::{Deed, Game};
use crate::explain::idea::{Surprise, surprises};
use crate::puzzle::{Obstacle, Puzzle, Time};
use crate::solve::positions::{Group, Position, Table};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// Whether it can still be done, and if not, how far to undo.
    Outlook,
    Idea,
    Crossing,
}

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
    Ahead(Option<Surprise>),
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
}

impl Game {
    /// Hints go past the outlook only while it can still be done.
    pub(super) fn take_hint(&mut self, puzzle: &Puzzle, table: &Table, torch: Time) {
        let next = match self
            .hint
            .filter(|_| self.last_chance(table, torch) == Some(self.made))
        {
            None => Hint::Outlook,
            Some(Hint::Outlook) => Hint::Idea,
            Some(Hint::Idea | Hint::Crossing) => {
                self.chosen = Group::default();
                Hint::Crossing
            }
        };
        if self.hint != Some(next) {
            self.note(Deed::Hint(next), puzzle);
        }
    }

    /// Those whom the last hint has named.
    pub fn suggested(&self, table: &Table) -> Group {
        let from = self
            .hint
            .filter(|&it| it == Hint::Crossing)
            .map(|_| self.position(table.people()));
        from.and_then(|from| table.best_move(from))
            .unwrap_or_default()
    }

    /// How many moves had been made when it could last be done. `None` if it never could.
    pub(super) fn last_chance(&self, table: &Table, torch: Time) -> Option<usize> {
        let (mut position, mut elapsed, mut made) = (table.start(), Time::ZERO, 0_usize);
        let mut groups = self.groups();
        while table
            .to_go(position)
            .is_some_and(|to_go| elapsed + to_go <= torch)
        {
            made += 1;
            let Some(group) = groups.next() else { break };
            (position, elapsed) = (position.after(group), elapsed + table.duration(group));
        }
        made.checked_sub(1)
    }

    /// What the last hint in this position says, if one was taken.
    pub fn advice(&self, puzzle: &Puzzle, table: &Table, torch: Time) -> Option<Advice> {
        let hint = self.hint?;
        let (from, last_chance) = (
            self.position(table.people()),
            self.last_chance(table, torch),
        );
        Some(match (hint, table.best_move(from), last_chance) {
            (.., None) if table.to_go(table.start()).is_some() => Advice::TorchTooShort,
            (.., None) => Advice::Impossible(puzzle.why_impossible()),
            (.., Some(made)) if made < self.made => Advice::Undo(self.made - made),
            (Hint::Idea, ..) if !puzzle.rules().are_plain() => {
                Advice::Ahead(surprises(table, from, []).first().copied())
            }
            (Hint::Idea, Some(best), _) => Advice::Idea(idea(puzzle, table, from, best)),
            (Hint::Crossing, Some(group), _) => Advice::Send {
                group,
                goes_over: from.torch_is_near(),
            },
            _ => Advice::StillPossible,
        })
    }
}

pub fn idea(puzzle: &Puzzle, table: &Table, from: Position, best: Group) -> Idea {
    let after = from.after(best);
    if after == Position::GOAL {
        return Idea::Finish;
    }
    if !from.torch_is_near() {
        let pace = table.duration(best);
        let is_fastest = from
            .with_torch(table.people())
            .people()
            .all(|person| puzzle.pace(&[person]) >= pace);
        return if is_fastest && best.len() == 1 {
            Idea::FastestReturns
        } else {
            Idea::OtherReturns
        };
    }
    let later: Vec<Group> = table.finish(after).collect();
    let returning = best
        .people()
        .filter(|&person| later.iter().any(|group| group.contains(person)))
        .count();
    match (returning, best.len()) {
        (0, 1) => Idea::CrossAlone,
        (0, _) => Idea::SlowTogether,
        (1, 1) => Idea::TorchFirst,
        (1, _) => Idea::Escort,
        _ => Idea::FastFirst,
    }
}
