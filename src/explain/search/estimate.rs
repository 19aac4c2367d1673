//! A*'s estimate of the time to go.

use crate::puzzle::{Puzzle, Time};
use crate::solve::positions::Position;

/// The time to get those on the near bank over in full loads, slowest first, plus the fewest
/// returns that this needs, each at the fastest pace. Twists only forbid, so it never overshoots.
pub fn estimate(puzzle: &Puzzle, position: Position) -> Time {
    let mut waiting: Vec<Time> = position
        .near()
        .people()
        .map(|it| puzzle.pace(&[it]))
        .collect();
    waiting.sort_unstable();
    let over: Time = waiting
        .iter()
        .rev()
        .step_by(puzzle.capacity())
        .copied()
        .sum();
    // Each return adds someone to those who wait.
    let first_return = usize::from(!position.torch_is_near() && !waiting.is_empty());
    let left_behind = (waiting.len() + first_return).saturating_sub(puzzle.capacity());
    let returns = first_return + left_behind.div_ceil((puzzle.capacity() - 1).max(1));
    over + puzzle.times().iter().copied().min().unwrap_or_default() * returns
}
