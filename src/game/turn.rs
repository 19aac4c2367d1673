//! What a player can do, and when.

use super::{Deed, Game, Standing};
use crate::puzzle::{Breach, Group, Place, Position, Puzzle, Rule, Time, limits};
use crate::schedule::{Cause, replay};
use crate::solve::positions::Table;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// Adds someone to the next crossing, or takes them out of it.
    Toggle(u32),
    Cross,
    Undo,
    Redo,
    Restart,
    Hint,
    /// Goes back to where it could last be done, and makes a quickest finish. That undoes as one.
    GiveUp,
}

/// Why a turn was not taken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    TooManyMoves,
    Illegal(Cause),
    Mishap(Mishap),
}

/// A crossing that was tried, and broke a rule on the way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mishap {
    pub party: Group,
    pub breach: Breach,
}

impl Mishap {
    /// Those whom the rule names and who are where it is broken, or else the whole party.
    pub fn culprits(&self) -> Group {
        let named = match &self.breach {
            Breach::Twist { twist, people, .. } => twist.everyone() & Group::of(people),
            _ => Group::default(),
        };
        if named.is_empty() { self.party } else { named }
    }

    /// Whether it would have left a bank unsafe. That takes foresight to avoid, and so costs a try.
    pub fn is_on_bank(&self) -> bool {
        matches!(self.breach, Breach::Twist { place, .. } if place != Place::Bridge)
    }
}

impl Refusal {
    /// Who objects to a crossing by those who are `chosen`.
    pub fn objectors(&self, chosen: Group) -> Group {
        match self {
            Self::Illegal(Cause::OnNearBank(person) | Cause::OnFarBank(person)) => {
                Group::of(&[*person])
            }
            Self::Mishap(mishap) => mishap.culprits(),
            _ => chosen,
        }
    }

    /// The added rule that the crossing would break, if that is why it was refused.
    pub fn rule(&self) -> Option<Rule> {
        let Self::Mishap(mishap) = self else {
            return None;
        };
        match mishap.breach {
            Breach::Twist { twist, .. } => Some(Rule::Twist(twist)),
            _ => Some(Rule::WeightLimit),
        }
    }
}

impl From<Cause> for Refusal {
    fn from(cause: Cause) -> Self {
        Self::Illegal(cause)
    }
}

impl Game {
    /// A turn that makes no sense now does nothing, and so does one that lacks the table it needs.
    pub fn take_turn(
        &mut self,
        turn: Turn,
        puzzle: &Puzzle,
        torch: Time,
        table: Option<&Table>,
    ) -> Result<(), Refusal> {
        let standing = self.standing(puzzle, torch);
        let is_playing = standing == Standing::Playing;
        match (turn, table) {
            (Turn::Toggle(person), _) if is_playing => self.toggle(puzzle, person)?,
            (Turn::Cross, _) if is_playing => self.cross(puzzle, self.next_crossing(table))?,
            (Turn::Undo, _) if self.made > 0 => self.apply(Deed::Undo, puzzle),
            (Turn::Redo, _) if self.can_redo() => self.apply(Deed::Redo, puzzle),
            (Turn::Restart, _) if self.made > 0 => self.apply(Deed::Restart, puzzle),
            (Turn::Hint, Some(table)) if standing != Standing::Won => {
                self.take_hint(puzzle, table, torch);
            }
            (Turn::GiveUp, Some(table)) if standing != Standing::Won => {
                self.give_up(puzzle, table, torch);
            }
            _ => {}
        }
        Ok(())
    }

    /// Whom Cross would send: those who are chosen, or else those whom a hint has named.
    pub fn next_crossing(&self, table: Option<&Table>) -> Group {
        if self.chosen.is_empty() {
            table.map(|table| self.suggested(table)).unwrap_or_default()
        } else {
            self.chosen
        }
    }

    pub(super) fn toggle(&mut self, puzzle: &Puzzle, person: u32) -> Result<(), Refusal> {
        if person as usize >= puzzle.people() {
            return Ok(());
        }
        let position = self.position(puzzle.journeys());
        if !position.with_torch(puzzle.people()).contains(person) {
            return Err(Cause::away_from_torch(person, position.torch_is_near()).into());
        }
        let group = self.chosen.toggled(person);
        // Any other rule may be broken, to see what comes of it.
        let capacity = puzzle.capacity();
        if group.len() > capacity {
            return Err(Cause::Breach(Breach::Capacity { capacity }).into());
        }
        self.chosen = group;
        Ok(())
    }

    pub(super) fn cross(&mut self, puzzle: &Puzzle, group: Group) -> Result<(), Refusal> {
        if group.is_empty() {
            return Ok(());
        }
        if self.made >= limits::MOVES {
            return Err(Refusal::TooManyMoves);
        }
        let mut schedule = self.schedule();
        schedule.push(group.people());
        match replay(puzzle, &schedule).map_err(|illegal| illegal.cause) {
            Ok(_) => {
                self.apply(Deed::Cross(group), puzzle);
                Ok(())
            }
            Err(Cause::Breach(breach @ (Breach::Load { .. } | Breach::Twist { .. }))) => {
                let mishap = Mishap {
                    party: group,
                    breach,
                };
                self.chosen = Group::default();
                if mishap.is_on_bank() {
                    self.apply(Deed::Mishap(Some(group)), puzzle);
                }
                Err(Refusal::Mishap(mishap))
            }
            Err(cause) => Err(cause.into()),
        }
    }

    fn give_up(&mut self, puzzle: &Puzzle, table: &Table, torch: Time) {
        let kept = self.last_chance(table, torch).unwrap_or(0);
        let from = self
            .groups()
            .take(kept)
            .fold(table.start(), Position::after);
        let finish = table.finish(from).collect();
        self.apply(Deed::GiveUp { kept, finish }, puzzle);
    }
}
