//! New puzzles from a seed: small ones to play, of a stated level, and crowds.
//!
//! - `request.rs` and `level.rs` say what can be asked for.
//! - `draw.rs` draws random setups, and `generator/` keeps those that meet the request.
//!   `difficulty.rs` measures those that have twists.
//! - `daily.rs` chooses each day's puzzle, to which `themes.rs` or `names.rs` gives a cast.
//! - `pack.rs` says what decides a pack of worksheets, and `worksheets.rs` fills it.
//! - `crowd.rs` makes large puzzles of no particular level.
//!
//! What a day, a seed or a pack gives must never change. So no random draw may be added, dropped or
//! moved, and the generator must count its work as it does.
//!
//! It may use `puzzle`, `schedule`, `solve` and `explain`.

mod crowd;
mod daily;
mod difficulty;
mod draw;
mod generator;
mod level;
mod names;
mod pack;
mod request;
pub mod themes;
mod worksheets;

pub use crowd::{crowd, crowd_size};
pub use daily::Day;
pub use generator::Generator;
pub use level::Level;
pub use names::place_of_name;
pub use pack::{Pack, PackSource};
pub use request::{GenerateError, Request};
pub use worksheets::{Exercise, worksheets};
