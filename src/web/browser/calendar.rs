//! Dates. A day is a date on the user's own calendar, which is held as midnight in UTC.

use js_sys::{Date, Object, Reflect};

use crate::generate::Day;
use crate::text::t;

const MINUTE_MS: f64 = 60_000.0;
const DAY_MS: f64 = 86_400_000.0;

/// A clock that is set before the first puzzle gets that one.
pub fn today() -> Day {
    let now = Date::new_0();
    let local = now.get_time() - now.get_timezone_offset() * MINUTE_MS;
    Day::since_1970((local / DAY_MS).floor() as i64).unwrap_or(Day(1))
}

fn date(day: Day) -> Date {
    Date::new(&(day.days_since_1970() as f64 * DAY_MS).into())
}

/// The first of a month is 1.
pub fn day_of_month(day: Day) -> u16 {
    date(day).get_utc_date() as u16
}

/// Options for `Intl.DateTimeFormat`, each a name and a value.
fn format_options<'a>(pairs: impl Iterator<Item = &'a (&'a str, &'a str)>) -> Object {
    let options = Object::new();
    for &(name, value) in pairs {
        _ = Reflect::set(&options, &name.into(), &value.into());
    }
    options
}

/// A date in words, with the parts that `Intl.DateTimeFormat` is asked for: `("month", "long")`.
pub fn words(day: Day, parts: &[(&str, &str)]) -> String {
    let options = format_options(parts.iter().chain(&[("timeZone", "UTC")]));
    date(day)
        .to_locale_date_string(&t!("date-locale").plain(), &options)
        .into()
}

pub fn milliseconds_since_1970() -> u64 {
    Date::now() as u64
}

/// An instant, in milliseconds since 1970, as a date and a time of day in the user's own zone.
pub fn instant(milliseconds: u64) -> String {
    let options = format_options([("dateStyle", "medium"), ("timeStyle", "medium")].iter());
    Date::new(&(milliseconds as f64).into())
        .to_locale_string(&t!("date-locale").plain(), &options)
        .into()
}
