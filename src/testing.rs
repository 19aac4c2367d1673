//! Shorthands and generators for the unit tests.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::puzzle::{Amount, Group, Puzzle, Setup, Twist, TwistKind};
use crate::schedule::Schedule;

pub fn puzzle(link: &str) -> Puzzle {
    Puzzle::from_link(link).unwrap()
}

/// `AB A CD`, as a schedule.
pub fn schedule(letters: &str) -> Schedule {
    letters
        .split(' ')
        .map(|group| group.bytes().map(|letter| u32::from(letter - b'A')))
        .collect()
}

/// The cases of a file in `tests/texts/`: after `=== `, what is expected, and then the text.
pub fn cases(file: &str) -> impl Iterator<Item = (&str, &str)> {
    file.split("\n=== ")
        .skip(1)
        .map(|case| case.split_once('\n').unwrap())
}

pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(17);
    ProptestConfig {
        cases,
        rng_seed,
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Puzzles under every rule, rich in ties, zeros and decimals.
pub fn puzzles(most_people: usize) -> impl Strategy<Value = Puzzle> {
    let time = prop_oneof![
        (0..6_u32).prop_map(Amount::whole),
        (1..30_u32).prop_map(Amount::whole),
        (0..20_000_u64).prop_map(Amount::from_thousandths),
    ];
    let people = prop::collection::vec((time, 1..9_u32), 1..=most_people);
    let capacity = prop_oneof![3 => Just(2_usize), 2 => 1..6_usize];
    let load = prop::option::weighted(0.3, 6..20_u32);
    // Each person is in one of a twist's sets, or in none.
    let twist = (
        prop::sample::select(&TwistKind::ALL[..]),
        prop::collection::vec(0..4_usize, most_people),
    );
    let twists = prop_oneof![Just(Vec::new()), prop::collection::vec(twist, 1..4)];
    (people, capacity, load, prop::option::of(0..90_u32), twists).prop_map(
        |(people, capacity, load, torch, twists)| {
            let twists = twists
                .iter()
                .filter_map(|(kind, roles)| twist_of(*kind, &roles[..people.len()]));
            Puzzle::new(Setup {
                capacity,
                twists: twists.collect(),
                torch: torch.map(Amount::whole),
                weights: load.map(|_| {
                    people
                        .iter()
                        .map(|person| Amount::whole(person.1))
                        .collect()
                }),
                load: load.map(Amount::whole),
                ..Setup::new(people.iter().map(|person| person.0))
            })
            .unwrap()
        },
    )
}

fn twist_of(kind: TwistKind, roles: &[usize]) -> Option<Twist> {
    let mut sets = [Group::default(); 3];
    for (person, &role) in (0..).zip(roles).filter(|(_, role)| **role < kind.sets()) {
        sets[role] = sets[role].toggled(person);
    }
    Twist::new(kind, sets)
}
