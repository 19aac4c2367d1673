//! What a finished schedule spends its time on, and who does what in it.

use crate::puzzle::{Puzzle, Time};
use crate::schedule::Schedule;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Roles {
    /// By person: how many times they cross.
    crossings: Vec<u32>,
    /// Time in crossings that take someone over for good.
    pub carrying: Time,
    /// Time in the others, which only get the torch and its bearers into place.
    pub ferrying: Time,
}

impl Roles {
    pub fn new(puzzle: &Puzzle, schedule: &Schedule) -> Self {
        let mut roles = Self {
            crossings: vec![0; puzzle.people()],
            carrying: Time::ZERO,
            ferrying: Time::ZERO,
        };
        // From the end, so that someone not yet seen is crossing for the last time.
        for people in (0..schedule.len()).rev().map(|index| schedule.crossing(index)) {
            let is_last_for_someone =
                people.iter().any(|&person| roles.crossings[person as usize] == 0);
            *if is_last_for_someone { &mut roles.carrying } else { &mut roles.ferrying } +=
                puzzle.pace(people);
            for &person in people {
                roles.crossings[person as usize] += 1;
            }
        }
        roles
    }

    /// Those who cross more than once, with how often.
    pub fn shuttlers(&self) -> impl Iterator<Item = (u32, usize)> {
        (0..)
            .zip(&self.crossings)
            .filter(|&(_, &times)| times > 1)
            .map(|(person, &times)| (person, times as usize))
    }

    pub fn passengers(&self) -> Vec<u32> {
        (0..)
            .zip(&self.crossings)
            .filter(|&(_, &times)| times == 1)
            .map(|(person, _)| person)
            .collect()
    }
}
