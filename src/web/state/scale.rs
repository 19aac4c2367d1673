//! How far the sliders reach, and in what steps.

use super::cast::Cast;
use crate::puzzle::{Amount, Puzzle, Time, limits};
use crate::solve::lineup::fastest;

/// The sliders as they were laid out for the puzzle. Moving one leaves them as they are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sliders {
    /// Who has a slider.
    pub people: Vec<u32>,
    pub scale: Scale,
    /// A length that the torch's slider must reach, and have a step for.
    pub torch: Time,
    /// The second fastest, whose time decides most.
    pub pivot: usize,
}

impl Sliders {
    pub fn new(cast: &Cast) -> Self {
        Self::for_people(&cast.puzzle, cast.on_sliders())
    }

    pub fn for_people(puzzle: &Puzzle, people: Vec<u32>) -> Self {
        Self {
            scale: Scale::for_people(puzzle, &people),
            people,
            torch: puzzle.torch().unwrap_or_default(),
            pivot: fastest(puzzle, 2).last().map_or(0, |walker| walker.person() as usize),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scale {
    pub end: Amount,
    pub step: Amount,
}

impl Scale {
    /// Whether its values can need more room than a field usually has.
    pub fn is_wide(self) -> bool {
        (self.end - self.step).to_string().len() > 5
    }

    /// The scale that all people's sliders share. A crowd's are for its fastest, with room to grow.
    fn for_people(puzzle: &Puzzle, on_sliders: &[u32]) -> Self {
        let slowest =
            puzzle.pace(on_sliders) * if on_sliders.len() < puzzle.people() { 2 } else { 1 };
        Self {
            end: round_up(slowest.max(Time::whole(30))).min(limits::AMOUNT),
            step: coarsest_step(puzzle.times()),
        }
    }

    /// The torch's, which reaches well past the longest plan.
    pub fn for_torch(torch: Time, longest_plan: Time, people: Self) -> Self {
        let well_past = Time::from_thousandths(longest_plan.thousandths() / 2 * 3);
        Self {
            end: round_up(well_past.max(torch).max(Time::whole(10)).min(limits::TORCH)),
            step: coarsest_step(&[torch, people.step]),
        }
    }
}

fn coarsest_step(amounts: &[Amount]) -> Amount {
    let divides_all = |step: &u64| amounts.iter().all(|amount| amount.thousandths() % step == 0);
    Amount::from_thousandths([1000, 500, 100, 50, 10].into_iter().find(divides_all).unwrap_or(1))
}

/// The next amount with one figure and then zeros, or 15 and zeros.
fn round_up(amount: Amount) -> Amount {
    let power = 10_u64.pow(amount.thousandths().ilog10());
    let step = if amount.thousandths() < 2 * power { power / 2 } else { power };
    Amount::from_thousandths(amount.thousandths().next_multiple_of(step))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::puzzle;

    #[test]
    fn a_scale_holds_every_value_exactly() {
        for (times, end, step) in [
            ("1,10", "30", "1"),
            ("1.5,31", "40", "0.5"),
            ("0.25,101", "150", "0.05"),
            ("0.001,1000000000", "1000000000", "0.001"),
        ] {
            let scale = Scale::for_people(&puzzle(&format!("times={times}")), &[0, 1]);
            assert_eq!([scale.end.to_string(), scale.step.to_string()], [end, step]);
        }
    }
}
