//! Where any number of people stand as a schedule goes by, and the rule for each crossing.
//! A [`Position`](crate::puzzle::Position) packs the same into a word, for searches of a few people.

use super::Cause;
use crate::puzzle::{Group, Journeys, Puzzle};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Banks {
    journeys: Journeys,
    is_far: Vec<bool>,
    torch_is_near: bool,
    /// How many are where they must end.
    home: usize,
}

impl Banks {
    pub fn start(puzzle: &Puzzle) -> Self {
        let journeys = puzzle.journeys();
        let mut is_far = vec![false; puzzle.people()];
        for person in journeys.start_far.people() {
            is_far[person as usize] = true;
        }
        Self {
            journeys,
            is_far,
            torch_is_near: true,
            home: journeys.staying().len(),
        }
    }

    pub fn is_far(&self, person: usize) -> bool {
        self.is_far[person]
    }

    pub fn home(&self) -> usize {
        self.home
    }

    pub fn is_everyone_home(&self) -> bool {
        self.home == self.journeys.people
    }

    /// Makes a crossing that is known to be legal.
    pub fn cross(&mut self, people: &[u32]) {
        let goes_over = self.torch_is_near;
        for &person in people {
            self.is_far[person as usize] = goes_over;
        }
        let gain = self.journeys.gain(people, goes_over);
        self.home = self.home.saturating_add_signed(gain);
        self.torch_is_near = !goes_over;
    }

    /// Makes a crossing by some people, who are listed in order, if the rules allow it.
    pub fn play(&mut self, puzzle: &Puzzle, people: &[u32]) -> Result<(), Cause> {
        let rules = puzzle.rules();
        if self.is_everyone_home() {
            return Err(if self.journeys.is_one_way() {
                Cause::AlreadyAcross
            } else {
                Cause::AlreadyHome
            });
        }
        check_people(puzzle, people)?;
        rules.check_start(self.journeys)?;
        rules.check_party(people)?;
        let is_away_from_torch =
            |&&person: &&u32| self.is_far(person as usize) == self.torch_is_near;
        if let Some(&person) = people.iter().find(is_away_from_torch) {
            return Err(Cause::away_from_torch(person, self.torch_is_near));
        }
        if !puzzle.twists().is_empty() {
            // Those on the far bank once the crossing has arrived.
            let far = self.far() ^ Group::of(people);
            rules.check_crossing(people)?;
            rules.check_banks(Group::everyone(puzzle.people()) ^ far, far)?;
        }
        self.cross(people);
        Ok(())
    }

    /// Those on the far bank. Only a puzzle of a few people may ask, since a crowd fits no `Group`.
    fn far(&self) -> Group {
        let far = (0..self.is_far.len()).filter(|&person| self.is_far(person));
        far.fold(Group::default(), |all, person| all.toggled(person as u32))
    }
}

/// Checks that a crossing has somebody in it, and only people of the puzzle, each named once.
fn check_people(puzzle: &Puzzle, people: &[u32]) -> Result<(), Cause> {
    if people.is_empty() {
        return Err(Cause::Nobody);
    }
    let is_stranger = |&&person: &&u32| person as usize >= puzzle.people();
    if let Some(&stranger) = people.iter().find(is_stranger) {
        return Err(Cause::Stranger(stranger));
    }
    if let Some(pair) = people.windows(2).find(|pair| pair[0] == pair[1]) {
        return Err(Cause::Twice(pair[0]));
    }
    Ok(())
}
