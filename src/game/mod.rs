//! A game in progress, for up to 16 people: moves, undo, hints and grades.

mod advice;
mod review;

use advice::Hint;
pub use review::Review;

use crate::puzzle::{Puzzle, Time, limits};
use crate::schedule::{Schedule, apart_from_torch, check_group, replay};
use crate::solve::positions::{Group, Position, Table};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Move {
    group: Group,
    /// Made for a player who gave up.
    is_shown: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Game {
    /// Those after the first `made` were undone, and can be redone.
    moves: Vec<Move>,
    made: usize,
    /// Who is to cross next.
    pub chosen: Group,
    /// The last hint in this position.
    hint: Option<Hint>,
    pub hints_taken: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Playing,
    Won,
    /// The torch has burnt out.
    Lost,
}

impl Game {
    /// A game with these legal moves, of which the last `shown` were not the player's own.
    pub fn resume(moves: &Schedule, shown: usize, hints_taken: usize) -> Self {
        let as_move = |(index, people)| Move {
            group: Group::of(people),
            is_shown: index + shown >= moves.len(),
        };
        Self {
            moves: moves.crossings().enumerate().map(as_move).collect(),
            made: moves.len(),
            hints_taken,
            ..Self::default()
        }
    }

    pub fn made(&self) -> usize {
        self.made
    }

    pub fn shown(&self) -> usize {
        self.moves[..self.made].iter().filter(|made| made.is_shown).count()
    }

    fn groups(&self) -> impl Iterator<Item = Group> {
        self.moves[..self.made].iter().map(|made| made.group)
    }

    pub fn schedule(&self) -> Schedule {
        self.groups().map(Group::people).collect()
    }

    pub fn position(&self, people: usize) -> Position {
        self.groups().fold(Position::start(people), Position::after)
    }

    pub fn elapsed(&self, puzzle: &Puzzle) -> Time {
        self.schedule().total(puzzle)
    }

    pub fn standing(&self, puzzle: &Puzzle, torch: Time) -> Standing {
        let (position, elapsed) = (self.position(puzzle.people()), self.elapsed(puzzle));
        let mut lit = position.lit(puzzle.people()).people();
        if elapsed > torch {
            Standing::Lost
        } else if position == Position::GOAL {
            Standing::Won
        } else if elapsed < torch
            || self.made == 0
            || lit.any(|person| puzzle.pace(&[person]) == Time::ZERO)
        {
            Standing::Playing
        } else {
            Standing::Lost
        }
    }

    /// Adds someone to the next crossing, or takes them out of it. An error says why not.
    pub fn toggle(&mut self, puzzle: &Puzzle, person: u32) -> Result<(), String> {
        let position = self.position(puzzle.people());
        if !position.lit(puzzle.people()).contains(person) {
            return Err(apart_from_torch(puzzle, person, position.torch_is_near()));
        }
        let group = self.chosen.toggled(person);
        if group.len() > 0 {
            check_group(puzzle, &group.to_vec())?;
        }
        self.chosen = group;
        Ok(())
    }

    /// Sends the chosen across.
    pub fn cross(&mut self, puzzle: &Puzzle) -> Result<(), String> {
        if self.made >= limits::MOVES {
            return Err("a game has at most 1,000 moves; undo some, or start again".into());
        }
        check_group(puzzle, &self.chosen.to_vec())?;
        self.make(Move { group: self.chosen, is_shown: false });
        Ok(())
    }

    /// Makes the moves of a quickest finish, which undo together.
    pub fn give_up(&mut self, table: &Table) {
        self.hints_taken += 1;
        for group in table.finish(self.position(table.people())) {
            self.make(Move { group, is_shown: true });
        }
    }

    pub fn undo(&mut self) {
        self.go_to(self.made.saturating_sub(self.shown().max(1)));
    }

    pub fn can_redo(&self) -> bool {
        self.made < self.moves.len()
    }

    pub fn redo(&mut self) {
        if let Some(next) = self.moves.get(self.made) {
            self.go_to(if next.is_shown { self.moves.len() } else { self.made + 1 });
        }
    }

    /// Undoes down to, or redoes up to, a number of moves.
    pub fn go_to(&mut self, made: usize) {
        (self.made, self.chosen, self.hint) = (made.min(self.moves.len()), Group::default(), None);
    }

    /// The player's own moves, for a puzzle that has changed. `None` if they break its rules.
    pub fn carried_over(&self, puzzle: &Puzzle) -> Option<Self> {
        let own = self.schedule().start(self.made - self.shown());
        replay(puzzle, &own).ok().map(|_| Self::resume(&own, 0, self.hints_taken))
    }

    fn make(&mut self, next: Move) {
        self.moves.truncate(self.made);
        self.moves.push(next);
        self.go_to(self.moves.len());
    }
}

#[cfg(test)]
mod tests;
