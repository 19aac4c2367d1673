//! Every position of a puzzle of up to 16 people, and all that follows from tabling them.
//!
//! `search` finds each position's `distance` from the goal, and `table` holds those. From the table,
//! `count` counts the schedules, `list` lists them, `ways` tells the best ones apart, and `reach` says
//! how far one can get.
//!
//! It may use `puzzle`, `schedule`, `buffer` and the rest of `solve`.

mod count;
mod distance;
mod list;
mod reach;
mod search;
mod table;
mod ways;

pub use count::{Count, CountError, count, count_alike};
pub(crate) use count::{count_with, count_within};
pub(crate) use list::schedules_with;
pub use list::{Schedules, schedules};
pub(crate) use reach::Reach;
pub(crate) use table::Table;
pub use table::TooManyPeople;
pub(crate) use ways::ways_and_orders;
pub use ways::{Ways, ways};
