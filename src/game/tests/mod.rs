//! Tests of games, and the ways to set one up that they share.

mod advice;
mod merging;
mod records;
mod scores;
mod turns;

use super::*;
use crate::solve::positions::Table;
use crate::testing::schedule;

const TORCH: Time = Time::whole(17);

fn table_of(puzzle: &Puzzle) -> Table {
    Table::new(puzzle, &mut |_| ()).unwrap()
}

/// The classic after these steps: letters are tapped and then cross.
fn played(steps: &str) -> Game {
    let classic = Puzzle::classic();
    let mut game = Game::default();
    for step in steps.split(' ') {
        let turns = match step {
            "undo" => vec![Turn::Undo],
            "redo" => vec![Turn::Redo],
            "restart" => vec![Turn::Restart],
            "hint" => vec![Turn::Hint],
            "cross" => vec![Turn::Cross],
            "give-up" => vec![Turn::GiveUp],
            _ => step
                .bytes()
                .map(|letter| Turn::Toggle((letter - b'A').into()))
                .chain([Turn::Cross])
                .collect(),
        };
        for turn in turns {
            game.take_turn(turn, &classic, TORCH, Some(&table_of(&classic)))
                .unwrap();
        }
    }
    game
}

fn read(record: &str) -> Option<Game> {
    Game::from_record(record, &Puzzle::classic())
}
