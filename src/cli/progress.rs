//! A progress bar on a terminal's standard error, for work that turns out to be long.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use crate::solve::Report;

/// How long work runs before the bar appears.
const DELAY: Duration = Duration::from_millis(500);
const STEPS: u64 = 1000;

pub fn with_progress_bar<T>(label: &'static str, work: impl FnOnce(Report) -> T) -> T {
    if !io::stderr().is_terminal() {
        return work(&mut |_| ());
    }
    let started = Instant::now();
    let mut bar = None;
    let result = work(&mut |share| {
        if started.elapsed() > DELAY {
            bar.get_or_insert_with(|| new_bar(label))
                .set_position((share * STEPS as f64) as u64);
        }
    });
    if let Some(bar) = bar {
        bar.finish_and_clear();
    }
    result
}

fn new_bar(label: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}%")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(STEPS)
        .with_style(style)
        .with_message(label)
}
