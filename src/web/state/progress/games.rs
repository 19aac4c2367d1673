//! The record of each game that the player has begun.

use super::Progress;
use crate::game::Game;
use crate::puzzle::{Puzzle, limits};

/// A game's key is this, and then its puzzle's link.
const GAME: &str = "game";

fn has_few_enough_people(puzzle: &Puzzle) -> bool {
    puzzle.people() <= limits::TABLED_PEOPLE
}

/// A game belongs to the times and the rules, whatever the names and the torch.
fn game_key(puzzle: &Puzzle) -> Option<String> {
    has_few_enough_people(puzzle).then(|| format!("{GAME}{}", puzzle.bare().to_link()))
}

/// The puzzle that a key is for, if it is a game's key.
pub(super) fn puzzle_of_key(key: &str) -> Option<Puzzle> {
    Puzzle::spelled_out(key.strip_prefix(GAME)?)
}

/// Whether a key is a game's, and the value a sound record of it.
pub(super) fn is_record(key: &str, value: &str) -> bool {
    puzzle_of_key(key).is_some_and(|puzzle| {
        has_few_enough_people(&puzzle) && Game::from_record(value, &puzzle).is_some()
    })
}

impl Progress {
    /// Empty if there is no game of this puzzle.
    pub fn record(&self, puzzle: &Puzzle) -> &str {
        game_key(puzzle)
            .and_then(|key| self.get(&key))
            .unwrap_or_default()
    }

    pub fn game(&self, puzzle: &Puzzle) -> Option<Game> {
        Game::from_record(self.record(puzzle), puzzle).filter(Game::is_begun)
    }

    /// A game in which nothing has happened is not worth a key.
    pub fn keep_game(&mut self, puzzle: &Puzzle, game: &Game) {
        if let Some(key) = game_key(puzzle)
            && game.is_begun()
        {
            self.set(key, game.to_record());
        }
    }

    /// Takes a game from its record, unless one is kept already.
    pub fn restore_game(&mut self, puzzle: &Puzzle, record: &str) {
        if self.game(puzzle).is_none() {
            self.merge_game(puzzle, record);
        }
    }

    /// Adds a record of the same player's to the game that is kept.
    pub fn merge_game(&mut self, puzzle: &Puzzle, record: &str) {
        if let Some(other) = Game::from_record(record, puzzle) {
            let mut game = self.game(puzzle).unwrap_or_default();
            game.merge(&other, puzzle);
            self.keep_game(puzzle, &game);
        }
    }

    /// Puts a look at a puzzle's answer on the record of its game.
    pub fn note_look(&mut self, puzzle: &Puzzle) {
        let mut game = self.game(puzzle).unwrap_or_default();
        game.look(puzzle);
        self.keep_game(puzzle, &game);
    }
}
