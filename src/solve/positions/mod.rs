//! Every position of a puzzle of up to 16 people, and all that follows from tabling them.

mod count;
mod list;
mod position;
mod table;

pub use count::{Count, CountError, count};
pub(crate) use count::{count_with, count_within};
pub use list::{Schedules, schedules};
pub(crate) use position::{Group, Position};
pub(crate) use table::Table;
pub use table::TooManyPeople;
