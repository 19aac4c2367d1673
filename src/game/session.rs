//! A player's record of one puzzle: their game, what they have seen, and whose moves are on show.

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
    /// The best total, while it is kept from a player who is asked how quickly it can be done.
    pub hidden_best: Option<Time>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Session {
    own: Game,
    /// Moves from a link or a paste, which are on show in place of the player's own.
    visiting: Option<Game>,
    /// The game as it was last played by hand, from which each later edit carries it over. The 2
    /// of a typed 210 may forbid moves that 210 allows.
    before_edits: Option<(usize, Game)>,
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
    pub fn receive(&mut self, moves: &Schedule, shown: usize, hints: usize) {
        let mut game = Game::resume(moves, shown);
        game.score.hints = hints;
        self.visiting = (!self.own.starts_with(&game)).then_some(game);
    }

    /// Shows a schedule that was written elsewhere, with its grades.
    pub fn review(&mut self, moves: &Schedule) {
        self.visiting = (*moves != self.own.schedule()).then(|| Game::resume(moves, 0));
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
        !self.is_own() && !self.is_replay(puzzle)
    }

    /// Goes back to the player's own game.
    pub fn dismiss_visitor(&mut self) {
        self.visiting = None;
    }

    /// Goes on from the moves on show, as a head start.
    pub fn adopt_visitor(&mut self, board: Board) {
        if let Some(game) = self.visiting.take() {
            let telling = gives_away(&game, board);
            self.own.take_over(game, telling);
        }
    }

    pub fn has_seen_answer(&self) -> bool {
        self.own.score.has_seen_answer
    }

    pub fn see_answer(&mut self) {
        self.own.score.has_seen_answer = true;
    }

    /// Someone else's moves take no turn, but for a restart, which ends a replay.
    pub fn take_turn(
        &mut self,
        turn: Turn,
        Board {
            puzzle,
            torch,
            table,
            ..
        }: Board,
    ) {
        self.before_edits = None;
        self.wants_review &= turn != Turn::Restart;
        if self.is_own() {
            self.refusal = self.own.take_turn(turn, puzzle, torch, table).err();
        } else if turn == Turn::Restart {
            self.dismiss_visitor();
        }
    }

    /// Notes what follows from the game on show: a head start, a look at the answer, or a win.
    pub fn take_stock(&mut self, board: Board) {
        if self.is_contested(board.puzzle) && self.own.made() == 0 {
            self.adopt_visitor(board);
        }
        let is_telling = |game| board.table.is_some() && gives_away(game, board);
        if self.is_replay(board.puzzle) || self.visiting.as_ref().is_some_and(is_telling) {
            self.see_answer();
        }
        // A win that could have been quicker does not show the answer.
        let had_seen = self.has_seen_answer();
        self.own.note_win(board.puzzle, board.torch);
        if board
            .hidden_best
            .is_some_and(|best| self.own.elapsed(board.puzzle) != best)
        {
            self.own.score.has_seen_answer = had_seen;
        }
    }

    /// Whether the player has won within this torch, by moves that were all their own.
    pub fn earns_tick(&self, torch: Time) -> bool {
        self.own
            .win
            .is_some_and(|win| win.total <= torch && !win.score.had_head_start)
    }

    /// The session after an edit in Play has changed the times or the rules. The moves go on where
    /// they can, and any help that was had still counts.
    pub fn carried_over(&self, from: &Puzzle, to: &Puzzle, saved: Option<Game>) -> Self {
        let (people, played) = self
            .before_edits
            .clone()
            .unwrap_or((from.people(), self.own.clone()));
        let (mut own, carried) = (saved.unwrap_or_default(), played.carried_over(to));
        if people == to.people() && carried.made() > 0 {
            own = Game {
                score: carried.score.merged(own.score),
                win: own.win,
                ..carried
            };
        }
        own.inherit(&self.own);
        Self {
            own,
            before_edits: Some((people, played)),
            ..Self::default()
        }
    }

    /// Takes up the game as another tab has saved it.
    pub fn catch_up(&mut self, saved: Game) {
        if saved.to_record() != self.own.to_record() {
            (self.own, self.before_edits, self.refusal) = (saved, None, None);
        }
    }
}

/// Whether a game shows more than the first move of a way to win. Without the table, it might.
fn gives_away(game: &Game, board: Board) -> bool {
    board.table.map_or(Some(game.made()), |table| {
        game.last_chance(table, board.torch)
    }) > Some(1)
}
