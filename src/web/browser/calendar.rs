//! Dates. A day is a date on the user's own calendar, which is held as midnight in UTC.

use js_sys::{Date, Object, Reflect};

use crate::generate::Day;
use crate::text::t;

const DAY_MS: f64 = 86_400_000.0;

/// A clock that is set before the first puzzle gets that one.
pub fn today() -> Day {
    let now = Date::new_0();
    let local = now.get_time() - now.get_timezone_offset() * 60_000.0;
    Day::since_1970((local / DAY_MS).floor() as i64).unwrap_or(Day(1))
}

fn date(day: Day) -> Date {
    Date::new(&(day.days_since_1970() as f64 * DAY_MS).into())
}

/// From 1.
pub fn day_of_month(day: Day) -> u16 {
    date(day).get_utc_date() as u16
}

/// A date in words, with the parts that `Intl.DateTimeFormat` is asked for: `("month", "long")`.
pub fn words(day: Day, parts: &[(&str, &str)]) -> String {
    let options = Object::new();
    for (part, form) in parts.iter().chain(&[("timeZone", "UTC")]) {
        _ = Reflect::set(&options, &(*part).into(), &(*form).into());
    }
    date(day)
        .to_locale_date_string(&t!("date-locale").plain(), &options)
        .into()
}

/// An instant, in milliseconds since 1970, as a date and a time of day in the user's own zone.
pub fn instant(milliseconds: u64) -> String {
    let options = Object::new();
    for (part, form) in [("dateStyle", "medium"), ("timeStyle", "medium")] {
        _ = Reflect::set(&options, &part.into(), &form.into());
    }
    Date::new(&(milliseconds as f64).into())
        .to_locale_string(&t!("date-locale").plain(), &options)
        .into()
}
