//! A sitting at one puzzle: the player's own game, and whose moves are on show.

use super::{Game, Refusal, Turn};
use crate::puzzle::{Puzzle, Time};
use crate::schedule::Schedule;
use crate::solve::positions::Table;

/// What a game is played on. The table is `None` until a worker has made it.
#[derive(Clone, Copy)]
pub struct Board<'a> {
    pub puzzle: &'a Puzzle,
    pub torch: Time,
    pub table: Option<&'a Table>,
}

/// A game as it stood before a run of edits.
#[derive(Clone, Debug, PartialEq, Eq)]
struct BeforeEdits {
    /// How many people its puzzle had.
    people: usize,
    game: Game,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Session {
    own: Game,
    /// Moves from a link or a paste, which are on show in place of the player's own. They enter
    /// the record only if the player goes on from them.
    visiting: Option<Game>,
    /// The game as it was last played by hand, from which each later edit carries it over. While a
    /// load of 210 is typed, the load of 2 on the way may forbid moves that 210 allows.
    before_edits: Option<BeforeEdits>,
    /// Why the last turn was not allowed.
    pub refusal: Option<Refusal>,
    pub wants_review: bool,
}

impl Session {
    pub fn new(saved: Option<Game>) -> Self {
        Self {
            own: saved.unwrap_or_default(),
            ..Self::default()
        }
    }

    pub fn own(&self) -> &Game {
        &self.own
    }

    /// The game that the scene shows.
    pub fn shown(&self) -> &Game {
        self.visiting.as_ref().unwrap_or(&self.own)
    }

    pub fn is_own(&self) -> bool {
        self.visiting.is_none()
    }

    /// Shows moves that came from elsewhere. Those with which the player's own game starts are
    /// only an earlier address of that game.
    pub fn receive(&mut self, moves: &Schedule, shown: usize) {
        let game = Game::of_friend(moves, shown);
        self.visiting = (!self.own.starts_with(&game)).then_some(game);
    }

    /// Shows a schedule that was written elsewhere, with its grades.
    pub fn review(&mut self, moves: &Schedule) {
        self.visiting = (*moves != self.own.schedule()).then(|| Game::of_friend(moves, 0));
        self.wants_review = true;
    }

    /// Whether the moves on show are someone else's whole game, which counts for nothing.
    pub fn is_replay(&self, puzzle: &Puzzle) -> bool {
        self.visiting
            .as_ref()
            .is_some_and(|game| game.is_finished(puzzle))
    }

    /// Whether playing on from the moves on show would lose the player's own.
    pub fn is_contested(&self, puzzle: &Puzzle) -> bool {
        !self.is_own() && !self.is_replay(puzzle) && self.own.made() > 0
    }

    /// Goes back to the player's own game.
    pub fn dismiss_visitor(&mut self) {
        self.visiting = None;
    }

    /// Goes on from the moves on show, as a head start.
    pub fn adopt_visitor(&mut self, puzzle: &Puzzle) {
        if let Some(game) = self.visiting.take() {
            self.own.resume(&game, puzzle);
        }
    }

    pub fn look(&mut self, puzzle: &Puzzle) {
        self.own.look(puzzle);
    }

    /// A restart puts someone else's moves aside. Any other turn goes on from them, if it can.
    pub fn take_turn(&mut self, turn: Turn, board: Board) {
        let Board {
            puzzle,
            torch,
            table,
        } = board;
        self.before_edits = None;
        if turn == Turn::Restart {
            self.wants_review = false;
            if self.visiting.take().is_some() {
                return;
            }
        }
        if !self.is_replay(puzzle) {
            self.adopt_visitor(puzzle);
            self.refusal = self.own.take_turn(turn, puzzle, torch, table).err();
        }
    }

    /// The session after an edit in Play has changed the times or the rules. The moves go on where
    /// they can.
    pub fn carried_over(&self, from: &Puzzle, to: &Puzzle, saved: Option<Game>) -> Self {
        let before = self.before_edits.clone().unwrap_or_else(|| BeforeEdits {
            people: from.people(),
            game: self.shown().clone(),
        });
        let mut own = saved.unwrap_or_default();
        if before.people == to.people() {
            own.carry_over(&before.game, to);
        }
        Self {
            own,
            before_edits: Some(before),
            ..Self::default()
        }
    }

    /// Takes up the game as it was saved elsewhere.
    pub fn catch_up(&mut self, saved: Game) {
        if saved.record != self.own.record {
            self.own = saved;
            self.before_edits = None;
            self.refusal = None;
        }
    }
}
