//! The solvers against their baselines. `scripts/bench` runs it in Chromium and then natively.

#[path = "../../tests/support/crowds.rs"]
mod crowds;
#[cfg(not(target_arch = "wasm32"))]
mod native;

use std::hint::black_box;

const CAPACITIES: [usize; 5] = [2, 3, 5, 20, 1000];
const MILLION: usize = 1_000_000;
const RUNS: usize = 3;

/// The least of a few runs, in milliseconds, by a clock that gives milliseconds.
fn least_ms<T>(now: &dyn Fn() -> f64, runs: usize, mut work: impl FnMut() -> T) -> f64 {
    let run = |_| {
        let start = now();
        let result = black_box(work());
        let taken = now() - start;
        drop(result);
        taken
    };
    (0..runs).map(run).fold(f64::INFINITY, f64::min)
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    native::run();
}

/// Logs a line for each million-person solve, for the native run to compare itself with.
#[cfg(target_arch = "wasm32")]
fn main() {
    for capacity in CAPACITIES {
        for family in crowds::FAMILIES {
            let puzzle = crowds::puzzle(&crowds::times(family, MILLION, 1), capacity);
            let taken = least_ms(&js_sys::Date::now, RUNS, || bridge_torch::best(&puzzle));
            web_sys::console::log_1(&format!("{family}\t{capacity}\t{taken}").into());
        }
    }
}
