//! Schedules, and the rules that they must keep. Nothing here knows a solver.

use crate::puzzle::{Amount, Puzzle, Time, Weight};
use crate::words::counted;

/// Crossings that alternate over and back, starting over. Each lists people by position, ascending.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Schedule {
    // Two flat lists, since a crowd makes millions of crossings.
    people: Vec<u32>,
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

    /// Room for `crossings` crossings with `places` people in them all told.
    pub(crate) fn with_room(crossings: usize, places: usize) -> Self {
        Self { people: Vec::with_capacity(places), ends: Vec::with_capacity(crossings) }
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

    pub(crate) fn len(&self) -> usize {
        self.ends.len()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.ends.is_empty()
    }

    pub(crate) fn crossing(&self, index: usize) -> &[u32] {
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.people[start as usize..self.ends[index] as usize]
    }

    /// How long it takes, given that it is legal.
    pub(crate) fn total(&self, puzzle: &Puzzle) -> Time {
        self.crossings().map(|people| puzzle.pace(people)).sum()
    }

    /// How many it leaves on the far bank, given that it is legal.
    pub(crate) fn across(&self) -> usize {
        self.crossings().enumerate().fold(0, |across, (index, people)| {
            if goes_over(index) { across + people.len() } else { across - people.len() }
        })
    }

    /// The first `crossings` crossings.
    pub(crate) fn start(&self, crossings: usize) -> Self {
        self.crossings().take(crossings).map(|people| people.iter().copied()).collect()
    }

    /// The two flat lists, for sending between threads.
    pub(crate) fn as_parts(&self) -> (&[u32], &[u32]) {
        (&self.people, &self.ends)
    }

    pub(crate) fn from_parts(people: Vec<u32>, ends: Vec<u32>) -> Self {
        Self { people, ends }
    }
}

impl<Crossing: IntoIterator<Item = u32>> FromIterator<Crossing> for Schedule {
    fn from_iter<I: IntoIterator<Item = Crossing>>(crossings: I) -> Self {
        let mut schedule = Self::default();
        crossings.into_iter().for_each(|people| schedule.push(people));
        schedule
    }
}

/// Whether the crossing at an index goes to the far bank.
pub(crate) fn goes_over(index: usize) -> bool {
    index.is_multiple_of(2)
}

/// The word for a crossing's direction.
pub(crate) fn way(goes_over: bool) -> &'static str {
    if goes_over { "over" } else { "back" }
}

/// What a legal schedule comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

    pub(crate) fn words(self, puzzle: &Puzzle, torch: Option<Time>) -> String {
        let total = puzzle.lasting(self.total);
        let late = torch.filter(|&torch| self.total > torch);
        let late = late.map(|torch| {
            format!(", which is {} longer than the torch lasts", puzzle.lasting(self.total - torch))
        });
        let end =
            if self.finished { "gets everyone across" } else { "stops before everyone is across" };
        format!("It keeps the rules, and {end}. It takes {total}{}.", late.unwrap_or_default())
    }
}

/// The first crossing that breaks a rule.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("crossing {} is not allowed: {reason}", .crossing + 1)]
#[non_exhaustive]
pub struct Illegal {
    /// Its index, from 0.
    pub crossing: usize,
    pub(crate) reason: String,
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
        let illegal = |reason| Illegal { crossing, reason };
        let over = goes_over(crossing);
        if waiting == 0 {
            return Err(illegal("everyone is already across".into()));
        }
        check_group(puzzle, people).map_err(illegal)?;
        for &person in people {
            if std::mem::replace(&mut is_across[person as usize], over) == over {
                return Err(illegal(apart_from_torch(puzzle, person, over)));
            }
        }
        waiting = if over { waiting - people.len() } else { waiting + people.len() };
        total = (total.thousandths().checked_add(puzzle.pace(people).thousandths()))
            .map(Time::from_thousandths)
            .ok_or_else(|| illegal("the total is too large to keep".into()))?;
    }
    Ok(Outcome { total, finished: waiting == 0 })
}

/// Why someone who is not with the torch cannot cross.
pub(crate) fn apart_from_torch(puzzle: &Puzzle, person: u32, is_across: bool) -> String {
    let (theirs, torch) = if is_across { ("far", "near") } else { ("near", "far") };
    let name = puzzle.label(person as usize);
    format!("{name} is on the {theirs} bank, and the torch is on the {torch} one")
}

/// Whether the bridge takes these people together, wherever they stand.
pub(crate) fn check_group(puzzle: &Puzzle, people: &[u32]) -> Result<(), String> {
    if people.is_empty() {
        return Err("someone must carry the torch".into());
    }
    if let Some(&stranger) = people.iter().find(|&&person| person as usize >= puzzle.people()) {
        return Err(format!("there is no person {}", u64::from(stranger) + 1));
    }
    if let Some(pair) = people.windows(2).find(|pair| pair[0] == pair[1]) {
        return Err(format!("{} is in it twice", puzzle.label(pair[0] as usize)));
    }
    if people.len() > puzzle.capacity() {
        return Err(format!("the bridge holds only {}", counted(puzzle.capacity(), "person")));
    }
    if let Some(limit) = puzzle.weight_limit() {
        let weight: Weight = people.iter().map(|&person| limit.weights[person as usize]).sum();
        if weight > limit.load {
            let (who, load) = (puzzle.naming(people), limit.load);
            return Err(format!("the weight of {who} is {weight}, and the bridge bears {load}"));
        }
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
        assert_eq!(outcome("AB A CD B AB"), Outcome { total: Time::whole(17), finished: true });
        assert_eq!(outcome("BC"), Outcome { total: Time::whole(5), finished: false });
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
            assert!(illegal.reason.contains(reason), "{moves}: {illegal}");
        }
    }
}
