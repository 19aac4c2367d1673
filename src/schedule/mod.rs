//! Schedules, and the rules that they must keep. Nothing here knows a solver.
//!
//! `banks` follows people from bank to bank and checks each crossing, `replay` does that for a whole
//! schedule, and `illegal` says why a crossing is refused. `letters` spells a schedule as `AB-A-CD`.
//!
//! It may use `puzzle` and `buffer`.

mod banks;
mod illegal;
mod letters;
mod replay;

pub(crate) use banks::Banks;
pub use illegal::{Cause, Illegal};
pub(crate) use letters::{LETTERED_PEOPLE, read_moves, write_moves};
pub use replay::{Outcome, replay};

use crate::puzzle::{Alike, Amount, Group, Puzzle, Time};

/// Crossings that alternate over and back, starting over. Each lists people by position, ascending.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub struct Schedule {
    // Two flat lists, since a crowd makes millions of crossings.
    #[cfg_attr(feature = "browser", serde(with = "crate::buffer"))]
    people: Vec<u32>,
    /// For each crossing, the index in `people` just past its last member.
    #[cfg_attr(feature = "browser", serde(with = "crate::buffer"))]
    ends: Vec<u32>,
}

impl Schedule {
    pub(crate) fn of(parties: impl IntoIterator<Item = Group>) -> Self {
        parties.into_iter().map(Group::people).collect()
    }

    /// Adds a crossing.
    pub fn push(&mut self, people: impl IntoIterator<Item = u32>) {
        let start = self.people.len();
        self.people.extend(people);
        self.people[start..].sort_unstable();
        self.ends.push(self.people.len() as u32);
    }

    /// Who is in each crossing.
    pub fn crossings(&self) -> impl ExactSizeIterator<Item = &[u32]> {
        (0..self.len()).map(|index| self.crossing(index))
    }

    /// The number of crossings.
    ///
    /// ```
    /// let schedule: bridge_torch::Schedule = [vec![0, 1], vec![0]].into_iter().collect();
    /// assert_eq!(schedule.len(), 2);
    /// ```
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    /// Whether it has no crossing.
    ///
    /// ```
    /// assert!(bridge_torch::Schedule::default().is_empty());
    /// ```
    pub fn is_empty(&self) -> bool {
        self.ends.is_empty()
    }

    /// How long it takes in a puzzle.
    ///
    /// ```
    /// # use bridge_torch::{Amount, Puzzle, best};
    /// let puzzle = Puzzle::from_link("#times=1,2,5,10")?;
    /// let schedule = best(&puzzle).ok_or("there is no schedule")?;
    /// assert_eq!(schedule.total(&puzzle)?, Amount::whole(17));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// At the first crossing that breaks one of the puzzle's rules.
    pub fn total(&self, puzzle: &Puzzle) -> Result<Amount, Illegal> {
        replay(puzzle, self).map(|outcome| outcome.total)
    }

    /// An empty schedule with room for `crossings` crossings with `places` people in them all told.
    pub(crate) fn with_room(crossings: usize, places: usize) -> Self {
        Self {
            people: Vec::with_capacity(places),
            ends: Vec::with_capacity(crossings),
        }
    }

    /// [`Self::push`] for one person, in loops that run a million times.
    pub(crate) fn push_one(&mut self, person: u32) {
        self.people.push(person);
        self.ends.push(self.people.len() as u32);
    }

    /// [`Self::push`] for two people, without the cost of a sort.
    pub(crate) fn push_two(&mut self, one: u32, other: u32) {
        self.people.push(one.min(other));
        self.push_one(one.max(other));
    }

    pub(crate) fn crossing(&self, index: usize) -> &[u32] {
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.people[start as usize..self.ends[index] as usize]
    }

    /// How long it takes, given that it is legal.
    pub(crate) fn duration(&self, puzzle: &Puzzle) -> Time {
        self.crossings().map(|people| puzzle.pace(people)).sum()
    }

    /// Where everyone stands after its first `crossings` crossings, given that they are legal.
    pub(crate) fn banks_after(&self, puzzle: &Puzzle, crossings: usize) -> Banks {
        let mut banks = Banks::start(puzzle);
        for people in self.crossings().take(crossings) {
            banks.cross(people);
        }
        banks
    }

    /// How many it leaves home, given that it is legal.
    pub(crate) fn home(&self, puzzle: &Puzzle) -> usize {
        self.banks_after(puzzle, self.len()).home()
    }

    /// Whether it differs from another schedule of a few people only by swaps of those who are alike.
    pub(crate) fn is_like(&self, other: &Self, alike: &Alike) -> bool {
        let kinds = |people| alike.first_like(Group::of(people));
        self.crossings().map(kinds).eq(other.crossings().map(kinds))
    }

    /// The first `crossings` crossings.
    pub(crate) fn start(&self, crossings: usize) -> Self {
        self.crossings()
            .take(crossings)
            .map(|people| people.iter().copied())
            .collect()
    }
}

impl<Crossing: IntoIterator<Item = u32>> FromIterator<Crossing> for Schedule {
    fn from_iter<I: IntoIterator<Item = Crossing>>(crossings: I) -> Self {
        let mut schedule = Self::default();
        for people in crossings {
            schedule.push(people);
        }
        schedule
    }
}

/// Whether the crossing at an index goes to the far bank.
pub(crate) fn goes_over(index: usize) -> bool {
    index.is_multiple_of(2)
}
