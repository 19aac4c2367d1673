//! A*'s estimate of the time to go.

use crate::puzzle::{Group, Position, Puzzle, Time};

/// The time to get those who are not home across in full loads, slowest first, plus the fewest
/// further returns that this needs, each at the fastest pace. The other twists only forbid, so it
/// never overshoots.
pub fn estimate(puzzle: &Puzzle, position: Position) -> Time {
    let capacity = puzzle.capacity();
    let away = Group::everyone(puzzle.people()) ^ puzzle.journeys().home(position);
    let to_go_over = away & position.near();
    let to_come_back = away ^ to_go_over;

    // The near bank must lose so many, and each return adds someone to it.
    let surplus = to_go_over.len().saturating_sub(to_come_back.len());
    let first_return = usize::from(!position.torch_is_near() && surplus > 0);
    let left_behind = (surplus + first_return).saturating_sub(capacity);
    let returns = first_return + left_behind.div_ceil((capacity - 1).max(1));
    let further_returns = returns.saturating_sub(to_come_back.len().div_ceil(capacity));

    let fastest = puzzle.times().iter().copied().min().unwrap_or_default();
    in_full_loads(puzzle, to_go_over)
        + in_full_loads(puzzle, to_come_back)
        + fastest * further_returns
}

/// The time that it takes to carry some people one way, filling the bridge with the slowest first.
fn in_full_loads(puzzle: &Puzzle, people: Group) -> Time {
    let mut times: Vec<Time> = people
        .people()
        .map(|person| puzzle.pace(&[person]))
        .collect();
    times.sort_unstable();
    times.into_iter().rev().step_by(puzzle.capacity()).sum()
}
