//! Schedules, and the rules that they must keep. Nothing here knows a solver.

use crate::puzzle::{Amount, Breach, Group, Puzzle, Time};

/// Crossings that alternate over and back, starting over. Each lists people by position, ascending.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub struct Schedule {
    // Two flat lists, since a crowd makes millions of crossings.
    #[cfg_attr(feature = "browser", serde(with = "crate::buffer"))]
    people: Vec<u32>,
    #[cfg_attr(feature = "browser", serde(with = "crate::buffer"))]
    ends: Vec<u32>,
}

impl Schedule {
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

    /// Room for `crossings` crossings with `places` people in them all told.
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

    /// [`Self::push`] for two people, likewise.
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

    /// How many it leaves on the far bank, given that it is legal.
    pub(crate) fn across(&self) -> usize {
        self.crossings()
            .enumerate()
            .fold(0, |across, (index, people)| {
                if goes_over(index) {
                    across + people.len()
                } else {
                    across - people.len()
                }
            })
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
        crossings
            .into_iter()
            .for_each(|people| schedule.push(people));
        schedule
    }
}

/// Whether the crossing at an index goes to the far bank.
pub(crate) fn goes_over(index: usize) -> bool {
    index.is_multiple_of(2)
}

/// What a legal schedule comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Outcome {
    /// How long it takes.
    pub total: Amount,
    /// Whether it ends with everyone on the far bank.
    pub finished: bool,
}

impl Outcome {
    pub(crate) fn fits(self, torch: Option<Time>) -> bool {
        self.finished && torch.is_none_or(|torch| self.total <= torch)
    }
}

/// The first crossing that breaks a rule.
///
/// ```
/// # use bridge_torch::{Breach, Cause, Puzzle, Schedule, replay};
/// let crowded: Schedule = [[0, 1, 2]].into_iter().collect();
/// let illegal = replay(&Puzzle::from_link("#times=1,2,5")?, &crowded).unwrap_err();
/// assert_eq!(illegal.cause, Cause::Breach(Breach::Capacity { capacity: 2 }));
/// assert_eq!(illegal.to_string(), "crossing 1 is not allowed: the bridge holds only 2 people");
/// # Ok::<(), bridge_torch::LinkError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Illegal {
    /// Its index, from 0.
    pub crossing: usize,
    /// What is wrong with it.
    pub cause: Cause,
    /// Of those whom the cause may name, so that it can be displayed without the puzzle.
    pub(crate) names: Vec<(u32, String)>,
}

impl Illegal {
    pub(crate) fn new(puzzle: &Puzzle, crossing: usize, cause: Cause) -> Self {
        let people = match cause {
            Cause::Twice(person) | Cause::OnNearBank(person) | Cause::OnFarBank(person) => {
                person..person + 1
            }
            // Rules that name people hold only for a few.
            Cause::Breach(_) if !puzzle.rules().are_plain() => 0..puzzle.people() as u32,
            _ => 0..0,
        };
        let names = people
            .map(|person| (person, puzzle.label(person as usize)))
            .collect();
        Self {
            crossing,
            cause,
            names,
        }
    }
}

/// Why a crossing is not allowed. People are given by position, from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Cause {
    /// Nobody is in it to carry the torch.
    Nobody,
    /// The puzzle has no such person.
    Stranger(u32),
    /// This person is in it twice.
    Twice(u32),
    /// This person is on the near bank, and the torch is not.
    OnNearBank(u32),
    /// This person is on the far bank, and the torch is not.
    OnFarBank(u32),
    /// It is written as going over, and the torch is on the far bank.
    WronglyOver,
    /// It is written as going back, and the torch is on the near bank.
    WronglyBack,
    /// It comes after everyone is across.
    AlreadyAcross,
    /// It makes the total too large for an [`Amount`].
    TotalTooLarge,
    /// It breaks one of the puzzle's own rules.
    Breach(Breach),
}

impl Cause {
    /// For someone who does not stand with the torch.
    pub(crate) fn away_from_torch(person: u32, is_across: bool) -> Self {
        if is_across {
            Self::OnFarBank(person)
        } else {
            Self::OnNearBank(person)
        }
    }
}

/// Walks through a schedule, or the start of one, under every rule but the torch's length.
///
/// # Errors
/// At the first crossing that breaks a rule.
pub fn replay(puzzle: &Puzzle, schedule: &Schedule) -> Result<Outcome, Illegal> {
    let mut is_across = vec![false; puzzle.people()];
    let mut waiting = puzzle.people();
    let mut total = Time::ZERO;
    for (crossing, people) in schedule.crossings().enumerate() {
        let illegal = |cause| Illegal::new(puzzle, crossing, cause);
        let over = goes_over(crossing);
        if waiting == 0 {
            return Err(illegal(Cause::AlreadyAcross));
        }
        check_people(puzzle, people).map_err(illegal)?;
        let (rules, broken) = (puzzle.rules(), |breach| illegal(Cause::Breach(breach)));
        rules
            .check_start(puzzle.people())
            .and(rules.check_party(people))
            .map_err(broken)?;
        for &person in people {
            if std::mem::replace(&mut is_across[person as usize], over) == over {
                return Err(illegal(Cause::away_from_torch(person, over)));
            }
        }
        if !puzzle.twists().is_empty() {
            let far = (0..).zip(&is_across).filter(|(_, is_across)| **is_across);
            let far = far.fold(Group::default(), |far, (person, _)| far.toggled(person));
            let near = Group::everyone(puzzle.people()) ^ far;
            rules
                .check_crossing(people)
                .and(rules.check_banks(near, far))
                .map_err(broken)?;
        }
        waiting = if over {
            waiting - people.len()
        } else {
            waiting + people.len()
        };
        total = (total
            .thousandths()
            .checked_add(puzzle.pace(people).thousandths()))
        .map(Time::from_thousandths)
        .ok_or_else(|| illegal(Cause::TotalTooLarge))?;
    }
    Ok(Outcome {
        total,
        finished: waiting == 0,
    })
}

/// Whether these are people of the puzzle, each named once.
fn check_people(puzzle: &Puzzle, people: &[u32]) -> Result<(), Cause> {
    if people.is_empty() {
        return Err(Cause::Nobody);
    }
    if let Some(&stranger) = people
        .iter()
        .find(|&&person| person as usize >= puzzle.people())
    {
        return Err(Cause::Stranger(stranger));
    }
    if let Some(pair) = people.windows(2).find(|pair| pair[0] == pair[1]) {
        return Err(Cause::Twice(pair[0]));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{puzzle, schedule};

    #[test]
    fn totals_a_schedule_or_the_start_of_one() {
        let outcome = |moves| replay(&Puzzle::classic(), &schedule(moves)).unwrap();
        assert_eq!(
            outcome("AB A CD B AB"),
            Outcome {
                total: Time::whole(17),
                finished: true
            }
        );
        assert_eq!(
            outcome("BC"),
            Outcome {
                total: Time::whole(5),
                finished: false
            }
        );
    }

    #[test]
    fn names_the_first_broken_rule() {
        let weighed = puzzle("times=1,2,5,10&weights=50,60,90,100&load=160");
        for (moves, crossing, reason) in [
            ("ABC", 0, "holds only 2"),
            ("AB C", 1, "C is on the near bank"),
            ("AB A B", 2, "B is on the far bank"),
            ("AA", 0, "twice"),
            ("AE", 0, "no person 5"),
            ("AB  A", 1, "carry the torch"),
            ("AB A CD", 2, "the weight of C and D is 190"),
            ("AB A AC A AD A", 5, "already across"),
        ] {
            let illegal = replay(&weighed, &schedule(moves)).unwrap_err();
            assert_eq!(illegal.crossing, crossing, "{moves}");
            assert!(illegal.to_string().contains(reason), "{moves}: {illegal}");
        }
    }
}
