//! Exact answers to the bridge-and-torch puzzle.
//!
//! People of different speeds cross a bridge at night, a few at a time. Every crossing needs the
//! one torch, and lasts as long as its slowest member.
//!
//! ```
//! use bridge_torch::{Amount, Puzzle, Setup, best, replay};
//!
//! let puzzle = Puzzle::new(Setup::new([1, 2, 5, 10].map(Amount::whole)))?;
//! let schedule = best(&puzzle).ok_or("there is no schedule")?;
//! assert_eq!(replay(&puzzle, &schedule)?.total, Amount::whole(17));
//! assert_eq!(schedule.crossings().nth(2), Some(&[2, 3][..]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Each front end uses part of the crate, so only a build with all three can tell what is dead.
#![cfg_attr(
    not(all(feature = "cli", feature = "page")),
    allow(dead_code, unused_imports)
)]

#[cfg(feature = "browser")]
mod buffer;
mod built_in;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod explain;
mod export;
mod game;
mod generate;
#[cfg(feature = "js")]
mod js;
#[cfg(any(feature = "cli", feature = "js"))]
mod json;
mod judge;
mod letter_case;
mod link;
mod locale;
mod note;
mod printable;
mod puzzle;
mod read;
mod recognise;
mod schedule;
mod sets;
mod solve;
#[cfg(test)]
mod testing;
mod text;
mod timeline;
#[cfg(feature = "browser")]
#[doc(hidden)]
pub mod web;

pub use link::LinkError;
pub use puzzle::{
    Amount, AmountError, Breach, Place, Puzzle, PuzzleError, Setup, Twist, TwistError, TwistKind,
    Unit,
};
pub use schedule::{Cause, Illegal, Outcome, Schedule, replay};
pub use solve::positions::{
    Count, CountError, Schedules, TooManyPeople, Ways, count, count_alike, schedules, ways,
};
pub use solve::{best, best_total, most_across};
