//! A whole game in brief, for someone else to read: its best moves, its score and its first mistake.

use super::{Deed, Finish, Game, Score};
use crate::puzzle::{Group, Puzzle, Time};
use crate::solve::positions::Table;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Account {
    /// The first win, or else the quickest finish, or else the player's own moves as they stand.
    pub moves: Vec<Group>,
    /// The score at that win, or else the score as it stands.
    pub score: Score,
    /// The moves up to and with the first that broke a rule on a bank, or that left the puzzle
    /// beyond saving. Empty if there was none, or the record does not say.
    pub first_mistake: Vec<Group>,
}

/// The time within which a puzzle is won.
pub fn goal(puzzle: &Puzzle, table: &Table) -> Option<Time> {
    puzzle.torch().or(table.to_go(table.start()))
}

/// How many of some legal moves leave the goal within reach. `None` if it never was.
pub(super) fn sound_moves(
    table: &Table,
    goal: Time,
    moves: impl IntoIterator<Item = Group>,
) -> Option<usize> {
    let is_in_reach = |position, elapsed: Time| {
        table
            .to_go(position)
            .is_some_and(|to_go| elapsed + to_go <= goal)
    };
    let mut position = table.start();
    let mut elapsed = Time::ZERO;
    if !is_in_reach(position, elapsed) {
        return None;
    }
    let mut sound = 0;
    for party in moves {
        position = position.after(party);
        elapsed += table.duration(party);
        if !is_in_reach(position, elapsed) {
            break;
        }
        sound += 1;
    }
    Some(sound)
}

/// Of some legal moves, the first after which the puzzle can no longer be won. `None` too if it
/// never could be.
pub fn first_loss(puzzle: &Puzzle, table: &Table, moves: &[Group]) -> Option<usize> {
    let sound = sound_moves(table, goal(puzzle, table)?, moves.iter().copied())?;
    (sound < moves.len()).then_some(sound)
}

impl Game {
    pub fn account(&self, puzzle: &Puzzle, table: &Table) -> Account {
        let goal = goal(puzzle, table).unwrap_or_default();
        let mut game = Self::default();
        let mut first_mistake = None;
        let mut finishes = Vec::new();
        for deed in &self.record {
            game.apply(deed.clone(), puzzle);
            if first_mistake.is_none() {
                first_mistake = game.mistake_in(deed, puzzle, table);
            }
            if game.is_finished_unshown(puzzle) {
                let finish = Finish {
                    total: game.elapsed(puzzle),
                    score: game.score(),
                };
                finishes.push((finish, game.own_moves()));
            }
        }
        // All wins count as equally quick, so the first without a head start is taken.
        let best = finishes
            .into_iter()
            .min_by_key(|(finish, _)| (finish.total.max(goal), finish.score.had_head_start));
        let (moves, score) = match best {
            Some((finish, moves)) if finish.total <= goal => (moves, finish.score),
            Some((_, moves)) => (moves, self.score()),
            None => (self.own_moves(), self.score()),
        };
        Account {
            moves,
            score,
            first_mistake: first_mistake.unwrap_or_default(),
        }
    }

    /// The moves up to a mistake, if the deed that was just done has left the game with one.
    fn mistake_in(&self, deed: &Deed, puzzle: &Puzzle, table: &Table) -> Option<Vec<Group>> {
        let mut moves = self.own_moves();
        match *deed {
            Deed::Mishap(Some(party)) => moves.push(party),
            Deed::Mishap(None) => moves.clear(),
            _ => moves.truncate(first_loss(puzzle, table, &moves)? + 1),
        }
        Some(moves)
    }
}
