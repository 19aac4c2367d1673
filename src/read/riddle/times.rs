//! Guesses which of a riddle's numbers are the people's times, and which is the torch's.

use super::names;
use super::numbers::Number;
use crate::read::words::Cue;

/// How many of the last times a new one is compared with, which keeps the work linear.
const RECENT: usize = 20;

pub struct RiddleTimes<'a> {
    /// In the order of the text. A time that two people share comes twice.
    pub people: Vec<Number<'a>>,
    pub torch: Option<Number<'a>>,
}

/// Picks the times among `numbers`, which are from `text` and do not include the capacity.
pub fn find<'a>(text: &str, numbers: &[Number<'a>]) -> RiddleTimes<'a> {
    let stated_people = numbers.iter().find_map(Number::count_of_people);
    let mut times = stated_times(text, numbers, stated_people);
    let has_unit = numbers.iter().any(|number| number.has(Cue::Duration));
    if times.len() < 2 && !has_unit {
        return RiddleTimes {
            people: all_in_digits(numbers),
            torch: None,
        };
    }
    let listed = times.iter().filter(|time| time.has(Cue::Listed)).count();
    let people = stated_people
        .unwrap_or_else(|| likely_people(&times))
        .max(listed);
    // The torch outlasts everyone, so the people's times are the shortest.
    times.sort_by_key(Number::seconds);
    let longer = times.split_off(people.min(times.len()));
    times.sort_by_key(Number::offset);
    // The torch's is the first that sounds like a limit, or else the first.
    let torch = longer
        .into_iter()
        .min_by_key(|time| (!time.may_be_limit(), time.offset()));
    RiddleTimes {
        people: times,
        torch,
    }
}

/// In a language that is not known, any number in digits may be a time, if there are at least three.
fn all_in_digits<'a>(numbers: &[Number<'a>]) -> Vec<Number<'a>> {
    let mut numbers = numbers.to_vec();
    numbers.retain(|number| number.token().is_digits());
    if numbers.len() > 2 {
        numbers
    } else {
        Vec::new()
    }
}

/// How many of the times are people's: all up to the longest that does not sound like a limit.
fn likely_people(times: &[Number]) -> usize {
    let of_people = times.iter().filter(|time| !time.may_be_limit());
    match of_people.map(Number::seconds).max() {
        Some(slowest) => times
            .iter()
            .filter(|time| time.seconds() <= slowest)
            .count(),
        None => times.len(),
    }
}

/// The numbers that may be times, without those of examples, and those that are only said again.
fn stated_times<'a>(text: &str, numbers: &[Number<'a>], people: Option<usize>) -> Vec<Number<'a>> {
    let mut times = Vec::new();
    let mut people_found = 0;
    for number in numbers.iter().filter(|number| number.may_be_time()) {
        let has_everyone = people.is_some_and(|people| people_found >= people);
        if is_example(number, &times)
            || is_time_to_think(number)
            || is_said_again(text, number, &times, has_everyone)
        {
            continue;
        }
        if !number.may_be_limit() {
            people_found += 1;
        }
        times.push(*number);
        if names::is_shared(number) {
            times.push(*number);
        }
    }
    times
}

/// Whether a time is only supposed, after the real ones. A sentence like “Say that Ann takes 1 and
/// Bo 2” may give the real ones too, so one whose last time was taken is taken to its end.
fn is_example(time: &Number, earlier: &[Number]) -> bool {
    let is_supposed = |time: &Number| {
        time.sentence_has_before(&[Cue::Example])
            && !time.sentence_has_before(&[Cue::Deadline, Cue::Within])
    };
    let continues_last = earlier
        .last()
        .is_some_and(|last| last.shares_sentence(time) && is_supposed(last));
    earlier.len() > 2 && is_supposed(time) && !continues_last
}

/// Whether a time is the one that the reader is given to solve the riddle in.
fn is_time_to_think(time: &Number) -> bool {
    time.sentence_has_before(&[Cue::Thinking]) || time.precedes(&[Cue::Thinking])
}

/// Whether another sentence gave the same time, and either to the same person or when everyone has one.
fn is_said_again(text: &str, time: &Number, earlier: &[Number], has_everyone: bool) -> bool {
    let owner = |time: &Number| names::owner(time).map(|name| &text[name]);
    let has_same_owner =
        |other: &Number| owner(other).is_some_and(|name| Some(name) == owner(time));
    earlier.iter().rev().take(RECENT).any(|other| {
        let is_same_time = other.seconds() == time.seconds() && !other.shares_sentence(time);
        is_same_time && (has_everyone || has_same_owner(other))
    })
}
