//! Families of crowds, for the tests and the benchmarks.

use bridge_torch::{Amount, Puzzle, Setup};
use rand_core::Rng;
use rand_pcg::Pcg64;

pub const FAMILIES: [&str; 8] = [
    "1..10^9",
    "10^8..2*10^8",
    "1..N",
    "1..100",
    "few fast",
    "1..3",
    "1000..1010",
    "all equal",
];

/// Whole times from a family, in thousandths and in random order.
pub fn times(family: &str, people: usize, seed: u64) -> Vec<u64> {
    let mut random = Pcg64::new(seed.into(), 1);
    let mut between = |low: u64, high: u64| low + random.next_u64() % (high - low + 1);
    let fast = between(1, 4);
    let mut times: Vec<u64> = (1..=people as u64)
        .map(|rank| match family {
            "1..10^9" => between(1, 1_000_000_000),
            "10^8..2*10^8" => between(100_000_000, 200_000_000),
            "1..N" => rank,
            "1..100" => between(1, 100),
            "few fast" if rank <= fast => between(1, 10),
            "few fast" => between(1000, 100_000),
            "1..3" => between(1, 3),
            "1000..1010" => between(1000, 1010),
            "all equal" => 7,
            _ => panic!("no family is called {family}"),
        })
        .map(|time| time * 1000)
        .collect();
    shuffle(&mut times, &mut random);
    times
}

/// Crowds in which escorts and shuttles of two sizes cost nearly the same, so that the best number
/// of trips is hard to guess: `capacity - 1` people take `capacity - 2`, and the rest take
/// `capacity - 1` and up to `spread` thousandths more. In thousandths, and in random order.
#[cfg(not(target_arch = "wasm32"))]
pub fn near_ties(people: usize, capacity: usize, spread: u64) -> Vec<u64> {
    let mut random = Pcg64::new(1, 1);
    let fast = (capacity as u64 - 2) * 1000;
    let mut times: Vec<u64> = (1..=people)
        .map(|rank| {
            if rank < capacity {
                fast
            } else {
                fast + 1000 + random.next_u64() % (spread + 1)
            }
        })
        .collect();
    shuffle(&mut times, &mut random);
    times
}

fn shuffle(times: &mut [u64], random: &mut Pcg64) {
    for last in 1..times.len() {
        times.swap(last, (random.next_u64() % (last as u64 + 1)) as usize);
    }
}

pub fn puzzle(thousandths: &[u64], capacity: usize) -> Puzzle {
    let mut setup = Setup::new(thousandths.iter().copied().map(Amount::from_thousandths));
    setup.capacity = capacity;
    Puzzle::new(setup).unwrap()
}
