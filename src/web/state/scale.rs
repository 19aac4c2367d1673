//! How far the sliders reach, and in what steps.

use super::cast::Cast;
use crate::puzzle::{Amount, Puzzle, Time, limits};
use crate::solve::lineup::fastest;

const FEWEST_STEPS: usize = 10;

/// The sliders as they were laid out for the puzzle. A drag leaves them as they are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sliders {
    /// Who has a slider.
    pub people: Vec<u32>,
    pub scale: Scale,
    /// A length that the torch's slider must reach, and have a step for.
    pub torch: Time,
    /// How many characters their fields need room for.
    pub digits: usize,
    /// The second fastest, whose time decides most.
    pub pivot: usize,
}

impl Sliders {
    pub fn new(cast: &Cast) -> Self {
        Self::for_people(&cast.puzzle, cast.on_sliders())
    }

    /// With a longer scale, if a slider was let go at the end of this one.
    pub fn with_room(&self, puzzle: &Puzzle) -> Self {
        if puzzle.pace(&self.people) < self.scale.end {
            self.clone()
        } else {
            Self::for_people(puzzle, self.people.clone())
        }
    }

    pub fn for_people(puzzle: &Puzzle, people: Vec<u32>) -> Self {
        let scale = Scale::for_people(puzzle, &people);
        let values = people
            .iter()
            .map(|&person| puzzle.pace(&[person]))
            .chain(puzzle.torch());
        let lengths = values
            .chain([scale.end - scale.step])
            .map(|time| time.to_string().len());
        Self {
            scale,
            // A total is often a digit longer.
            digits: lengths.max().unwrap_or(1) + 1,
            people,
            torch: puzzle.torch().unwrap_or_default(),
            pivot: fastest(puzzle, 2)
                .last()
                .map_or(0, |walker| walker.person() as usize),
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
        let slowest = puzzle.pace(on_sliders)
            * if on_sliders.len() < puzzle.people() {
                2
            } else {
                1
            };
        let step = coarsest_step(puzzle.times(), slowest);
        let end = (slowest + slowest.scaled(0.25)).max(step * FEWEST_STEPS);
        Self {
            end: round_up(end).min(limits::AMOUNT),
            step,
        }
    }

    /// The torch's, which reaches well past the longest plan.
    pub fn for_torch(torch: Time, longest_plan: Time, people: Self) -> Self {
        let well_past = Time::from_thousandths(longest_plan.thousandths() / 2 * 3);
        let end = well_past.max(torch).max(people.step * FEWEST_STEPS);
        let step = coarsest_step(&[torch, people.step], people.end.scaled(0.5));
        Self {
            end: round_up(end.min(limits::TORCH)),
            step,
        }
    }
}

/// The coarsest step that has a place for each amount, unless that is too fine to feel beside
/// `largest`. An amount that falls between two steps is still exact in its field.
fn coarsest_step(amounts: &[Amount], largest: Amount) -> Amount {
    let will_do = |step: &u64| {
        *step <= largest.thousandths() / 100
            || amounts
                .iter()
                .all(|amount| amount.thousandths() % step == 0)
    };
    Amount::from_thousandths(
        [1000, 500, 100, 50, 10]
            .into_iter()
            .find(will_do)
            .unwrap_or(1),
    )
}

/// The next amount with one figure and then zeros, or 15 and zeros.
fn round_up(amount: Amount) -> Amount {
    let power = 10_u64.pow(amount.thousandths().ilog10());
    let step = if amount.thousandths() < 2 * power {
        power / 2
    } else {
        power
    };
    Amount::from_thousandths(amount.thousandths().next_multiple_of(step))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::puzzle;

    #[test]
    fn a_scale_suits_its_times() {
        for (times, end, step) in [
            ("1,10", "15", "1"),
            ("1,1", "10", "1"),
            ("1.333,10", "15", "0.1"),
            ("0.02,0.15", "0.2", "0.01"),
            ("1.5,31", "40", "0.5"),
            ("0.25,8", "10", "0.05"),
            ("0.001,1000000000", "1000000000", "1"),
        ] {
            let scale = Scale::for_people(&puzzle(&format!("times={times}")), &[0, 1]);
            assert_eq!([scale.end.to_string(), scale.step.to_string()], [end, step]);
        }
    }
}
