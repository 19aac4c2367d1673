//! Crowds, against the plain recurrence.

use proptest::prelude::*;

use crate::crowds::{FAMILIES, near_ties, puzzle, times};
use crate::{plain, replayed_best, seeded};

fn check(mut times: Vec<u64>, capacity: usize) {
    let found = replayed_best(&puzzle(&times, capacity));
    times.sort_unstable();
    assert_eq!(found, Some(plain::total(&times, capacity)));
}

fn capacities() -> impl Strategy<Value = usize> {
    prop_oneof![2..7_usize, 2..25_usize, 2..120_usize]
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn every_family_agrees(
        family in prop::sample::select(&FAMILIES[..]),
        people in prop_oneof![1..60_usize, 1..700_usize],
        capacity in capacities(),
        seed: u64,
    ) {
        check(times(family, people, seed), capacity);
    }

    /// Runs of equal times with gaps of every size between them, where escorts are hardest to choose.
    #[test]
    fn runs_of_ties_agree(
        first in prop_oneof![0..3_u64, 0..1000_u64],
        runs in prop::collection::vec((prop_oneof![1..8_usize, 1..200_usize], 0..9_u32, 1..4_u64), 1..7),
        capacity in capacities(),
    ) {
        let mut time = first;
        let mut times = Vec::new();
        for (length, doublings, gap) in runs {
            times.extend(vec![time; length]);
            time += gap << doublings;
        }
        check(times, capacity);
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    /// Enough people that the best number of trips can be far from the first guess.
    #[test]
    fn near_ties_agree(
        people in 200..6000_usize,
        capacity in 3..24_usize,
        spread in prop_oneof![Just(0), 0..10_u64, 0..3000_u64],
        (slower, by) in (0..6000_usize, prop_oneof![Just(0), 0..2000_u64]),
    ) {
        let mut times = near_ties(people, capacity, spread);
        times.sort_unstable();
        times.iter_mut().skip(slower).for_each(|time| *time += by);
        check(times, capacity);
    }
}

#[test]
fn a_million_near_ties_replay_to_their_total_at_any_scale() {
    for scale in [1, 9_000_000] {
        let times: Vec<u64> = near_ties(1_000_000, 110, 0)
            .iter()
            .map(|time| time * scale)
            .collect();
        assert_eq!(
            replayed_best(&puzzle(&times, 110)),
            Some(1_990_791_000 * scale)
        );
    }
}

#[test]
fn a_million_people_replay_to_their_total() {
    let times = times("1..10^9", 1_000_000, 1);
    let totals = [2, 3, 1000].map(|capacity| replayed_best(&puzzle(&times, capacity)).unwrap());
    assert!(totals[0] > totals[1] && totals[1] > totals[2]);
}

#[test]
fn the_largest_times_at_the_largest_size_do_not_overflow() {
    let people = 1_000_000;
    let longest = 1_000_000_000_000;
    let times = vec![longest; people];
    for capacity in [2, 3, 500_001, 999_999] {
        // With equal times the fewest crossings are quickest.
        let crossings = 2 * (people - 1).div_ceil(capacity - 1) as u64 - 1;
        assert_eq!(
            replayed_best(&puzzle(&times, capacity)),
            Some(crossings * longest)
        );
    }
}
