//! Numbers, names and lists, as the catalogue's language writes them.

use std::cell::Cell;

use fluent_bundle::FluentValue;

use super::Text;
use super::catalogue::{Argument, decimal_mark, grouped, t};
use crate::puzzle::{Amount, Puzzle, Time, Unit};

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
    let is_grouped = whole.len() > 4 && IS_FOR_PAGE.get();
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
    let (figures, power) = match whole {
        ..100_000 if time.to_string().len() <= 6 => return amount(time),
        ..100_000 => return t!("about", number = Time::whole(whole as u32)),
        _ => (whole / 10_u64.pow(whole.ilog10() - 2), whole.ilog10()),
    };
    let number = t!(
        "power-of-ten",
        figures = Time::from_thousandths(figures * 10),
        power = power as usize
    );
    if time.thousandths().is_multiple_of(10_u64.pow(power + 1)) {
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
    match crossings(puzzle, time).filter(|_| IS_FOR_PAGE.get()) {
        Some(crossings) if puzzle.counts_crossings() => crossings,
        Some(crossings) => {
            t!(
                "crossings-and-time",
                crossings = crossings,
                time = duration(puzzle, time)
            )
        }
        None => duration(puzzle, time),
    }
}

/// `11 crossings`, if all take the same time and so many take this long.
pub fn crossings(puzzle: &Puzzle, time: Time) -> Option<Text> {
    let (all, each) = (time.thousandths(), puzzle.common_time()?.thousandths());
    let count = usize::try_from(all / each)
        .ok()
        .filter(|_| all.is_multiple_of(each))?;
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

fn joined(mut items: Vec<Text>, end: fn(Text, Text) -> Text) -> Text {
    let last = items.pop().unwrap_or_default();
    match items
        .into_iter()
        .reduce(|first, next| t!("list-middle", first = first, next = next))
    {
        Some(first) => end(first, last),
        None => last,
    }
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
    let shown = if people.len() > 8 { 5 } else { people.len() };
    let others = (shown < people.len()).then(|| t!("others", count = people.len() - shown));
    list(
        people[..shown]
            .iter()
            .map(|&person| name(person))
            .chain(others),
    )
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
