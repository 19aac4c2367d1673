//! Numbers, names and lists, as the catalogue's language writes them.

use std::cell::Cell;

use fluent_bundle::FluentValue;

use super::Text;
use super::catalogue::{Argument, decimal_mark, grouped, t};
use crate::puzzle::{Amount, Puzzle, Time, Unit};

/// On the page, an amount with more whole digits than this has thousands marks.
const MOST_UNGROUPED_DIGITS: usize = 4;
/// A brief number with more characters than this loses its decimals.
const MOST_BRIEF_CHARS: usize = 6;
/// From here on, a brief number is written with a power of ten.
const LEAST_WITH_POWER: u64 = 100_000;
/// A list of more names than this is cut short.
const MOST_NAMES: usize = 8;
/// How many names a list keeps when it is cut short.
const NAMES_KEPT: usize = 5;

/// Gives a person's name.
pub type Namer<'a> = &'a dyn Fn(u32) -> Text;

thread_local! {
    static IS_FOR_PAGE: Cell<bool> = const { Cell::new(false) };
}

/// The page groups long times, and may count crossings. Scripts read a terminal, so there times
/// stay plain.
pub fn write_for_page() {
    IS_FOR_PAGE.set(true);
}

pub fn count(count: usize) -> Text {
    Text(grouped(&count.to_string()))
}

pub fn amount(amount: Amount) -> Text {
    let plain = amount.to_string();
    let (whole, decimals) = plain.split_once('.').unwrap_or((&plain, ""));
    let is_grouped = whole.len() > MOST_UNGROUPED_DIGITS && IS_FOR_PAGE.get();
    let whole = if is_grouped {
        grouped(whole)
    } else {
        whole.into()
    };
    if decimals.is_empty() {
        Text(whole)
    } else {
        Text(format!("{whole}{}{decimals}", decimal_mark()))
    }
}

impl Argument for Amount {
    fn value(&self) -> FluentValue<'_> {
        amount(*self).0.into()
    }
}

/// A number where there is little room: exact while it is short, and otherwise to three figures.
pub fn brief(time: Time) -> Text {
    let whole = time.thousandths() / 1000;
    if whole >= LEAST_WITH_POWER {
        to_three_figures(time, whole)
    } else if time.to_string().len() <= MOST_BRIEF_CHARS {
        amount(time)
    } else {
        t!("about", number = Time::whole(whole as u32))
    }
}

/// A large time, whose whole part is `whole`, with a power of ten.
fn to_three_figures(time: Time, whole: u64) -> Text {
    let power = whole.ilog10();
    // What 1 in the third figure is worth, in thousandths.
    let last_place = 10_u64.pow(power - 2) * 1000;
    let hundredths = time.thousandths() / last_place;
    let number = t!(
        "power-of-ten",
        figures = Time::from_thousandths(hundredths * 10),
        power = power as usize
    );
    if time.thousandths().is_multiple_of(last_place) {
        number
    } else {
        t!("about", number = number)
    }
}

pub fn unit(unit: Unit) -> Text {
    t!("unit", unit = unit.symbol())
}

/// A time with its unit: `17 min`.
pub fn duration(puzzle: &Puzzle, time: Time) -> Text {
    t!("duration", time = time, unit = puzzle.unit().symbol())
}

/// The time of several crossings. Where all take the same, it is their number that matters.
pub fn total(puzzle: &Puzzle, time: Time) -> Text {
    match crossings(puzzle, time) {
        Some(crossings) if IS_FOR_PAGE.get() => {
            if puzzle.counts_crossings() {
                crossings
            } else {
                let time = duration(puzzle, time);
                t!("crossings-and-time", crossings = crossings, time = time)
            }
        }
        _ => duration(puzzle, time),
    }
}

/// `11 crossings`, if all take the same time and so many take this long.
pub fn crossings(puzzle: &Puzzle, time: Time) -> Option<Text> {
    let all = time.thousandths();
    let each = puzzle.common_time()?.thousandths();
    if !all.is_multiple_of(each) {
        return None;
    }
    let count = usize::try_from(all / each).ok()?;
    Some(t!("crossing-count", count = count))
}

/// `A`, `A and B`, `A, B and C`.
pub fn list(items: impl IntoIterator<Item = Text>) -> Text {
    joined(items.into_iter().collect(), |first, last| {
        t!("list-end", first = first, last = last)
    })
}

/// `A, B or C`.
pub fn either(items: Vec<Text>) -> Text {
    joined(items, |first, last| {
        t!("list-or", first = first, last = last)
    })
}

/// `end` joins the last item to the others.
fn joined(mut items: Vec<Text>, end: fn(Text, Text) -> Text) -> Text {
    let last = items.pop().unwrap_or_default();
    match items
        .into_iter()
        .reduce(|first, next| with_comma(&first, &next))
    {
        Some(first) => end(first, last),
        None => last,
    }
}

/// `A, B`.
pub fn with_comma(first: &Text, next: &Text) -> Text {
    t!("list-middle", first = first, next = next)
}

pub fn name(puzzle: &Puzzle, person: u32) -> Text {
    Text(puzzle.label(person as usize))
}

/// `A and B`. A long list ends in a count of the others.
pub fn names(puzzle: &Puzzle, people: &[u32]) -> Text {
    names_by(&|person| name(puzzle, person), people)
}

/// Like [`names`], where there is no puzzle to take the names from.
pub fn names_by(name: Namer, people: &[u32]) -> Text {
    let shown = if people.len() > MOST_NAMES {
        NAMES_KEPT
    } else {
        people.len()
    };
    let names = people[..shown].iter().map(|&person| name(person));
    list_with_others(names.collect(), people.len() - shown)
}

/// `A, B and 3 others`, or a plain list if there are no others.
pub fn list_with_others(mut items: Vec<Text>, others: usize) -> Text {
    if others > 0 {
        items.push(t!("others", count = others));
    }
    list(items)
}

/// A crossing's direction, for a message to choose its wording by.
pub fn way(goes_over: bool) -> &'static str {
    if goes_over { "over" } else { "back" }
}

/// Where everyone must get to, as the catalogue knows it.
pub fn goal(puzzle: &Puzzle) -> &'static str {
    if puzzle.is_one_way() {
        "across"
    } else {
        "home"
    }
}
