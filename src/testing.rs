//! Shorthands and generators for the unit tests.
//!
//! It may use `puzzle`, `schedule` and `link`.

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
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(17),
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
    let torch = prop::option::of(0..90_u32);
    (people, capacity, load, torch, twists).prop_map(|(people, capacity, load, torch, twists)| {
        let (times, weights): (Vec<Amount>, Vec<u32>) = people.into_iter().unzip();
        let twists = twists
            .iter()
            .filter_map(|(kind, roles)| twist_of(*kind, &roles[..times.len()]))
            .collect();
        let mut setup = Setup::new(times);
        setup.capacity = capacity;
        setup.twists = twists;
        setup.torch = torch.map(Amount::whole);
        if let Some(load) = load {
            setup.weights = Some(weights.into_iter().map(Amount::whole).collect());
            setup.load = Some(Amount::whole(load));
        }
        Puzzle::new(setup).unwrap()
    })
}

/// `roles` has the index of a set for each person. An index that the kind lacks leaves them out.
fn twist_of(kind: TwistKind, roles: &[usize]) -> Option<Twist> {
    let mut sets = [Group::default(); 3];
    for (person, &role) in (0..).zip(roles).filter(|(_, role)| **role < kind.sets()) {
        sets[role] = sets[role].toggled(person);
    }
    Twist::new(kind, sets)
}
