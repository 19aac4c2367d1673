//! What a player can do, and when.

use super::{Game, Move, Standing};
use crate::puzzle::{Puzzle, Time, limits};
use crate::schedule::{Cause, replay};
use crate::solve::positions::{Position, Table};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// Adds someone to the next crossing, or takes them out of it.
    Toggle(u32),
    Cross,
    Undo,
    Redo,
    Restart,
    /// Undoes to where it could last be done.
    Rewind,
    Hint,
    /// Makes the moves of a quickest finish, which undo together.
    GiveUp,
}

/// Why a turn was not taken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    TorchOut,
    TooManyMoves,
    Illegal(Cause),
}

impl From<Cause> for Refusal {
    fn from(cause: Cause) -> Self {
        Self::Illegal(cause)
    }
}

impl Game {
    /// Without the table, which may not be ready, a turn that needs it does nothing.
    pub fn take_turn(
        &mut self,
        turn: Turn,
        puzzle: &Puzzle,
        torch: Time,
        table: Option<&Table>,
    ) -> Result<(), Refusal> {
        let is_lost = self.standing(puzzle, torch) == Standing::Lost;
        let is_across = self.position(puzzle.people()) == Position::GOAL;
        match (turn, table) {
            (Turn::Toggle(_) | Turn::Cross | Turn::GiveUp, _) if is_lost => {
                return Err(Refusal::TorchOut);
            }
            (Turn::Toggle(_) | Turn::Cross, _) if is_across => {
                return Err(Cause::AlreadyAcross.into());
            }
            (Turn::Toggle(person), _) => self.toggle(puzzle, person)?,
            (Turn::Cross, _) => self.cross(puzzle)?,
            (Turn::Undo, _) => self.undo(),
            (Turn::Redo, _) => self.redo(),
            (Turn::Restart, _) => self.go_to(0),
            (Turn::Rewind, Some(table)) => {
                self.go_to(self.last_chance(table, torch).unwrap_or(0));
                self.hints_taken += 1;
            }
            (Turn::Hint, Some(table)) => self.take_hint(table),
            (Turn::GiveUp, Some(table)) => self.give_up(table),
            (Turn::Rewind | Turn::Hint | Turn::GiveUp, None) => {}
        }
        Ok(())
    }

    pub(super) fn toggle(&mut self, puzzle: &Puzzle, person: u32) -> Result<(), Refusal> {
        if person as usize >= puzzle.people() {
            return Ok(());
        }
        let position = self.position(puzzle.people());
        if !position.with_torch(puzzle.people()).contains(person) {
            return Err(Cause::away_from_torch(person, position.torch_is_near()).into());
        }
        let group = self.chosen.toggled(person);
        puzzle.rules().check_party(&group.to_vec()).map_err(Cause::Breach)?;
        self.chosen = group;
        Ok(())
    }

    pub(super) fn cross(&mut self, puzzle: &Puzzle) -> Result<(), Refusal> {
        if self.made >= limits::MOVES {
            return Err(Refusal::TooManyMoves);
        }
        let mut schedule = self.schedule();
        schedule.push(self.chosen.people());
        replay(puzzle, &schedule).map_err(|illegal| illegal.cause)?;
        self.make(Move { group: self.chosen, is_shown: false });
        Ok(())
    }

    pub(super) fn give_up(&mut self, table: &Table) {
        let made = self.made;
        self.hints_taken += 1;
        for group in table.finish(self.position(table.people())) {
            self.make(Move { group, is_shown: true });
        }
        if self.made == made {
            // There is no finish to show, and a hint says why.
            self.take_hint(table);
        }
    }
}
