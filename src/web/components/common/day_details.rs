//! A day's date, in the browser's own words, and its level.

use crate::generate::Day;
use crate::text::{self, Text, t};
use crate::web::browser::calendar;

pub fn day_details(day: Day) -> Text {
    let date = calendar::words(
        day,
        &[("weekday", "long"), ("day", "numeric"), ("month", "long")],
    );
    t!("day-details", date = date, level = text::level(day.level()))
}
