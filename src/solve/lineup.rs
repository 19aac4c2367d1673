//! People in order of speed, which is how the formulas see them.

use crate::puzzle::{Puzzle, Time, limits};

const POSITION_BITS: u32 = 20;
const _: () = assert!(limits::PEOPLE <= 1 << POSITION_BITS);
const _: () = assert!(limits::AMOUNT.thousandths() < 1 << (64 - POSITION_BITS));

/// A person's time and position in one word, so that sorting people is sorting integers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub struct Walker(u64);

impl Walker {
    fn new(person: usize, time: Time) -> Self {
        Self((time.thousandths() << POSITION_BITS) | person as u64)
    }

    pub fn time(self) -> Time {
        Time::from_thousandths(self.0 >> POSITION_BITS)
    }

    pub fn person(self) -> u32 {
        (self.0 & ((1 << POSITION_BITS) - 1)) as u32
    }
}

/// Everyone, fastest first. Of two equal times, the one given first counts as faster.
pub fn lineup(puzzle: &Puzzle) -> Vec<Walker> {
    let mut walkers = walkers(puzzle).collect::<Vec<_>>();
    walkers.sort_unstable();
    walkers
}

/// The start of the lineup, without sorting a whole crowd.
pub fn fastest(puzzle: &Puzzle, count: usize) -> Vec<Walker> {
    let mut few: Vec<Walker> = Vec::new();
    for walker in walkers(puzzle) {
        if few.len() < count || few.last().is_some_and(|&slowest| walker < slowest) {
            few.insert(few.partition_point(|&other| other < walker), walker);
            few.truncate(count);
        }
    }
    few
}

pub fn people(walkers: &[Walker]) -> impl Iterator<Item = u32> {
    walkers.iter().map(|walker| walker.person())
}

fn walkers(puzzle: &Puzzle) -> impl Iterator<Item = Walker> {
    let times = puzzle.times().iter().enumerate();
    times.map(|(person, &time)| Walker::new(person, time))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{puzzles, seeded};

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn the_fastest_few_are_the_start_of_the_lineup(puzzle in puzzles(9), count in 0..10_usize) {
            let mut start = lineup(&puzzle);
            start.truncate(count);
            prop_assert_eq!(fastest(&puzzle, count), start);
        }
    }
}
