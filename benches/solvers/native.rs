//! The native run, which prints Markdown tables.

#[path = "../../tests/support/plain.rs"]
mod plain;
#[path = "../../tests/support/search.rs"]
mod search;

use std::sync::LazyLock;
use std::time::Instant;

use bridge_torch::{Puzzle, best, best_total, count, schedules};
use peak_alloc::PeakAlloc;

use crate::crowds::{FAMILIES, near_ties, puzzle, times};
use crate::{CAPACITIES, MILLION, RUNS, least_ms};

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

fn now() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64() * 1000.0
}

pub fn run() {
    let wasm = std::env::var("WASM_TIMES").unwrap_or_default();
    println!(
        "| capacity | family | 10^4, ms | 10^5, ms | 10^6, ms | 10^6 / 10^5 | 10^6, MB | plain / ours at 10^5 | ours / sorting the people | ours / sorting bare times | wasm / native at 10^6 |"
    );
    println!("|---|---|---|---|---|---|---|---|---|---|---|");
    for capacity in CAPACITIES {
        for family in FAMILIES {
            let key = format!("{family}\t{capacity}\t");
            let in_wasm = wasm
                .lines()
                .find_map(|line| line.strip_prefix(&key)?.parse().ok());
            crowd(family, capacity, in_wasm);
        }
    }
    ties();
    tables();
    listing();
}

fn crowd(family: &str, capacity: usize, in_wasm: Option<f64>) {
    let [small, middling, large] = [MILLION / 100, MILLION / 10, MILLION].map(|people| {
        let puzzle = puzzle(&times(family, people, 1), capacity);
        HEAP.reset_peak_usage();
        least_ms(&now, RUNS, || best(&puzzle))
    });
    let megabytes = HEAP.peak_usage() / MILLION;
    let plain = (3..=20)
        .contains(&capacity)
        .then(|| plain_ms(family, capacity) / middling);
    let times = times(family, MILLION, 1);
    // People with equal times are still different people, whom a schedule must tell apart.
    let people = (0..)
        .zip(&times)
        .map(|(position, time)| time << 20 | position)
        .collect();
    let [people, times] =
        [people, times].map(|keys| (capacity == 2).then(|| large / sorting_ms(keys)));
    let [plain, people, times, wasm] = [plain, people, times, in_wasm.map(|taken| taken / large)]
        .map(|ratio| ratio.map(|ratio| format!("{ratio:.1}")).unwrap_or_default());
    let growth = large / middling;
    println!(
        "| {capacity} | {family} | {small:.1} | {middling:.1} | {large:.0} | {growth:.1} | {megabytes} | {plain} | {people} | {times} | {wasm} |"
    );
}

/// A million people who are nearly tied, against as many from 1..10^9.
fn ties() {
    println!("\n| capacity | 1..10^9, ms | near ties / that | spread over 0.03 | over 1 |");
    println!("|---|---|---|---|---|");
    for capacity in [5, 20, 97, 110, 150, 200, 1000] {
        let taken = |times: Vec<u64>| {
            let puzzle = puzzle(&times, capacity);
            least_ms(&now, RUNS, || best(&puzzle))
        };
        let usual = taken(times(FAMILIES[0], MILLION, 1));
        let [none, narrow, wide] =
            [0, 30, 1000].map(|spread| taken(near_ties(MILLION, capacity, spread)) / usual);
        println!("| {capacity} | {usual:.0} | {none:.1} | {narrow:.1} | {wide:.1} |");
    }
}

/// Sixteen people on both banks, against the same people under a twist that forbids little.
fn tables() {
    println!(
        "\n| capacity | `apart=OP`, ms | MB | `far=IJKLMNOP`, time / that | memory / that | `far=OP&stay=A`, time / that | memory / that |"
    );
    println!("|---|---|---|---|---|---|---|");
    for capacity in [2, 4, 16] {
        let [twisted, passing, guided] =
            ["apart=OP", "far=IJKLMNOP", "far=OP&stay=A"].map(|rules| {
                let link = format!(
                    "times=9,2,16,4,5,13,7,8,1,10,11,3,6,14,15,12&capacity={capacity}&{rules}"
                );
                let puzzle = Puzzle::from_link(&link).unwrap();
                HEAP.reset_peak_usage();
                let taken = least_ms(&now, 10, || best(&puzzle));
                (taken, HEAP.peak_usage() as f64 / MILLION as f64)
            });
        let (usual_ms, usual_megabytes) = twisted;
        let [passing, guided] = [passing, guided].map(|(ms, megabytes)| {
            format!("{:.2} | {:.2}", ms / usual_ms, megabytes / usual_megabytes)
        });
        println!("| {capacity} | {usual_ms:.0} | {usual_megabytes:.1} | {passing} | {guided} |");
    }
}

fn sorting_ms(keys: Vec<u64>) -> f64 {
    let mut copies = vec![keys; RUNS];
    least_ms(&now, RUNS, || {
        let mut keys = copies.pop()?;
        keys.sort_unstable();
        Some(keys)
    })
}

/// The plain recurrence on 100,000 people, already sorted. It must agree, or the ratio means nothing.
fn plain_ms(family: &str, capacity: usize) -> f64 {
    let mut times = times(family, MILLION / 10, 1);
    let ours = best_total(&puzzle(&times, capacity)).unwrap().thousandths();
    times.sort_unstable();
    least_ms(&now, 1, || assert_eq!(plain::total(&times, capacity), ours))
}

fn listing() {
    let six = |torch: u32| Puzzle::from_link(&format!("times=1,2,4,6,8,12&torch={torch}")).unwrap();
    let rules = search::Rules {
        times: vec![1, 2, 4, 6, 8, 12],
        capacity: 2,
        weights_and_load: None,
    };
    let listed = schedules(&six(31)).unwrap().count();
    let ours = least_ms(&now, 20, || {
        schedules(&six(31)).unwrap().collect::<Vec<_>>()
    });
    let searched = least_ms(&now, RUNS, || assert_eq!(rules.enumerate(31).len(), listed));
    println!(
        "\nListing {listed} schedules for 1, 2, 4, 6, 8, 12 with a torch of 31: {ours:.2} ms, {:.0} times a depth-first search.",
        searched / ours
    );
    println!(
        "Counting them with a torch of 34: {:.2} ms.",
        least_ms(&now, 20, || count(&six(34)))
    );
}
