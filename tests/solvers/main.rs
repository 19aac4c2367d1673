//! The solvers, held to known answers and to independent oracles.

#[path = "../support/crowds.rs"]
mod crowds;
#[path = "../support/plain.rs"]
mod plain;
#[path = "../support/search.rs"]
mod search;

mod known;
mod large;
mod small;
mod twisted;
mod twists;

use bridge_torch::{Amount, Puzzle, best, best_total, replay};
use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(17),
        failure_persistence: None,
        ..Config::default()
    }
}

/// The best total in thousandths, after checking that the best schedule replays to it.
fn replayed_best(puzzle: &Puzzle) -> Option<u64> {
    let total = best(puzzle).map(|schedule| {
        let outcome = replay(puzzle, &schedule).unwrap();
        assert!(outcome.finished);
        outcome.total
    });
    assert_eq!(total, best_total(puzzle));
    total.map(Amount::thousandths)
}
