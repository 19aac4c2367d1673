//! A game in progress, for up to 16 people: moves, undo, hints and grades.

mod advice;
mod review;
mod turn;

use advice::Hint;
pub use advice::{Advice, Idea};
pub use review::{Grade, Mistake, Review};
pub use turn::{Refusal, Turn};

use crate::puzzle::{Puzzle, Time};
use crate::schedule::{Schedule, replay};
use crate::solve::positions::{Group, Position};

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
        self.schedule().duration(puzzle)
    }

    pub fn standing(&self, puzzle: &Puzzle, torch: Time) -> Standing {
        let (position, elapsed) = (self.position(puzzle.people()), self.elapsed(puzzle));
        let mut bearers = position.with_torch(puzzle.people()).people();
        if elapsed > torch {
            Standing::Lost
        } else if position == Position::GOAL {
            Standing::Won
        } else if elapsed < torch
            || self.made == 0
            || bearers.any(|person| puzzle.pace(&[person]) == Time::ZERO)
        {
            Standing::Playing
        } else {
            Standing::Lost
        }
    }

    /// Whether the player got everyone across in time, by their own moves.
    pub fn is_won(&self, puzzle: &Puzzle, torch: Time) -> bool {
        self.standing(puzzle, torch) == Standing::Won && self.shown() == 0
    }

    fn undo(&mut self) {
        self.go_to(self.made.saturating_sub(self.shown().max(1)));
    }

    pub fn can_redo(&self) -> bool {
        self.made < self.moves.len()
    }

    fn redo(&mut self) {
        if let Some(next) = self.moves.get(self.made) {
            self.go_to(if next.is_shown { self.moves.len() } else { self.made + 1 });
        }
    }

    /// Undoes down to, or redoes up to, a number of moves.
    fn go_to(&mut self, made: usize) {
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
