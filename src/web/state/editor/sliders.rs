//! How far the sliders reach, and in what steps.

use crate::puzzle::{Amount, Puzzle, Time, limits};
use crate::solve::lineup::fastest;
use crate::web::state::cast::Cast;

const FEWEST_STEPS: usize = 10;
/// The steps that a slider can have, in thousandths.
const STEPS: [u64; 6] = [1000, 500, 100, 50, 10, 1];
/// A step can be felt if there are no more than about this many up to the largest amount.
const MOST_FELT_STEPS: u64 = 100;
/// How far the people's scale reaches past the slowest time, as a share of that.
const HEADROOM: f64 = 0.25;
/// The characters that a field usually has room for.
const USUAL_DIGITS: usize = 5;

/// The sliders as they were laid out for the puzzle. A drag leaves them as they are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sliders {
    /// Who has a slider.
    pub people: Vec<u32>,
    pub scale: Scale,
    /// A length that the torch's slider must reach.
    torch: Time,
    /// A step that has a place for every total, so that the torch can be just enough.
    torch_step: Amount,
    /// How many characters their fields need room for.
    pub digits: usize,
    /// The second fastest, whose time decides most.
    pub pivot: usize,
}

impl Sliders {
    pub fn new(cast: &Cast) -> Self {
        Self::for_people(&cast.puzzle, cast.on_sliders())
    }

    /// The same sliders, with a longer scale if one was let go at the end of this scale.
    pub fn with_room(&self, puzzle: &Puzzle) -> Self {
        if puzzle.pace(&self.people) < self.scale.end {
            self.clone()
        } else {
            Self::for_people(puzzle, self.people.clone())
        }
    }

    /// The torch's scale, which reaches well past the longest plan.
    pub fn for_torch(&self, longest_plan: Time) -> Scale {
        let well_past = Time::from_thousandths(longest_plan.thousandths() / 2 * 3);
        let end = well_past
            .max(self.torch)
            .max(self.scale.step * FEWEST_STEPS);
        Scale {
            end: round_up(end.min(limits::TORCH)),
            step: self.torch_step,
        }
    }

    pub fn for_people(puzzle: &Puzzle, people: Vec<u32>) -> Self {
        let scale = Scale::for_people(puzzle, &people);
        let torch = puzzle.torch().unwrap_or_default();
        let second_fastest = fastest(puzzle, 2).last().map(|walker| walker.person());
        Self {
            scale,
            torch,
            torch_step: exact_step(&[exact_step(puzzle.times()), torch, scale.step]),
            digits: digits_needed(puzzle, &people, scale),
            pivot: second_fastest.unwrap_or(0) as usize,
            people,
        }
    }
}

/// Enough for the times of these people, for the torch, and for any value on the scale.
fn digits_needed(puzzle: &Puzzle, people: &[u32], scale: Scale) -> usize {
    let times = people.iter().map(|&person| puzzle.pace(&[person]));
    let values = times.chain(puzzle.torch()).chain([scale.end - scale.step]);
    let longest = values.map(|time| time.to_string().len()).max();
    // A total is often a digit longer.
    longest.unwrap_or(1) + 1
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scale {
    pub end: Amount,
    pub step: Amount,
}

impl Scale {
    /// Whether its values can need more room than a field usually has.
    pub fn is_wide(self) -> bool {
        (self.end - self.step).to_string().len() > USUAL_DIGITS
    }

    /// The scale that all people's sliders share. A crowd's are for its fastest, with room to grow.
    fn for_people(puzzle: &Puzzle, on_sliders: &[u32]) -> Self {
        let is_crowd = on_sliders.len() < puzzle.people();
        let room_to_grow = if is_crowd { 2 } else { 1 };
        let slowest = puzzle.pace(on_sliders) * room_to_grow;
        let step = coarsest_step(puzzle.times(), slowest);
        let end = (slowest + slowest.scaled(HEADROOM)).max(step * FEWEST_STEPS);
        Self {
            end: round_up(end).min(limits::AMOUNT),
            step,
        }
    }
}

/// The coarsest step that has a place for each amount.
fn exact_step(amounts: &[Amount]) -> Amount {
    let divides_all = |step: &u64| {
        amounts
            .iter()
            .all(|amount| amount.thousandths() % step == 0)
    };
    Amount::from_thousandths(STEPS.into_iter().find(divides_all).unwrap_or(1))
}

/// The exact step, unless that is too fine to feel beside `largest`. An amount that falls between
/// two steps is still exact in its field.
fn coarsest_step(amounts: &[Amount], largest: Amount) -> Amount {
    let finest_felt = STEPS
        .into_iter()
        .find(|&step| step <= largest.thousandths() / MOST_FELT_STEPS);
    exact_step(amounts).max(Amount::from_thousandths(finest_felt.unwrap_or(1)))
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
    fn the_torch_s_slider_has_a_step_for_the_best_total() {
        for link in [
            "times=1.25,2,5,21",
            "times=1.333,2,5,10&torch=30",
            "times=0.5,700,900",
        ] {
            let puzzle = puzzle(link);
            let best = crate::solve::best_total(&puzzle).unwrap();
            let Scale { end, step } = Sliders::new(&Cast::new(puzzle)).for_torch(best);
            assert!(
                best < end && best.rounded_up_to(step) == best,
                "{link}: {step}"
            );
        }
    }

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
