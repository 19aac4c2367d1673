//! A whole game in brief, for someone else to read: its best moves, its score and its first mistake.

use super::{Deed, Game, Score};
use crate::puzzle::{Group, Puzzle, Time};
use crate::solve::positions::Table;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Account {
    /// The first win, or else the quickest finish, or else the player's own moves as they stand.
    pub moves: Vec<Group>,
    /// At that win, or else now.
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
    let (mut position, mut elapsed) = (table.start(), Time::ZERO);
    table.to_go(position).filter(|&best| best <= goal)?;
    let sound = moves.into_iter().take_while(|&party| {
        position = position.after(party);
        elapsed += table.duration(party);
        table
            .to_go(position)
            .is_some_and(|to_go| elapsed + to_go <= goal)
    });
    Some(sound.count())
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
            game.note(deed.clone(), puzzle);
            if first_mistake.is_none() {
                first_mistake = game.mistake_in(deed, puzzle, table);
            }
            if game.shown() == 0 && game.is_finished(puzzle) {
                finishes.push((game.elapsed(puzzle), game.own_moves(), game.score()));
            }
        }
        let best = finishes
            .into_iter()
            .min_by_key(|&(total, _, score)| (total.max(goal), score.had_head_start));
        let (moves, score) = match best {
            Some((total, moves, score)) if total <= goal => (moves, score),
            Some((_, moves, _)) => (moves, self.score()),
            None => (self.own_moves(), self.score()),
        };
        Account {
            moves,
            score,
            first_mistake: first_mistake.unwrap_or_default(),
        }
    }

    /// The moves that are made, less any that were shown.
    pub(super) fn own_moves(&self) -> Vec<Group> {
        self.groups().take(self.made - self.shown()).collect()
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
