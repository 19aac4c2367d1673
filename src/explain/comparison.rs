//! What each plan spends its time on, and who does what in the best.

use crate::puzzle::{Puzzle, Time};
use crate::schedule::Schedule;
use crate::solve::{Plan, Report};

/// How many people of a crowd are listed in each role.
const MOST_SHUTTLERS: usize = 8;
const MOST_PASSENGERS: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub struct Comparison {
    /// In the order of [`Plan::SOLVED`]. It is `None` where the rules forbid the plan.
    plans: [Option<Spending>; 3],
    pub roles: Roles,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub struct Spending {
    pub crossings: usize,
    /// Time in crossings that take someone over for good.
    pub carrying: Time,
    /// Time in the others, which only get the torch and its bearers into place.
    pub ferrying: Time,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub struct Roles {
    /// The first few of those who cross more than once, each with their number of crossings.
    pub shuttlers: Vec<(u32, usize)>,
    pub shuttler_count: usize,
    /// The first few of those who cross once.
    pub passengers: Vec<u32>,
    pub passenger_count: usize,
    /// Those who never cross, as one who must stay need not.
    pub bystanders: Vec<u32>,
}

impl Comparison {
    pub fn new(puzzle: &Puzzle, report: Report) -> Self {
        let tallies = Plan::schedules(puzzle, report)
            .map(|schedule| Some(ScheduleCounts::new(puzzle, &schedule?)));
        let [best, ..] = &tallies;
        let roles = match best {
            Some(best) => Roles::new(&best.crossings_by_person),
            None => Roles::default(),
        };
        Self {
            plans: tallies.map(|tally| Some(tally?.spending)),
            roles,
        }
    }

    pub fn of(&self, plan: Plan) -> Option<Spending> {
        let [best, obvious, pairing] = self.plans;
        match plan {
            Plan::Best => best,
            Plan::Obvious => obvious,
            Plan::Pairing => pairing,
            Plan::Most | Plan::Chosen => None,
        }
    }
}

impl Spending {
    pub fn total(self) -> Time {
        self.carrying + self.ferrying
    }
}

/// What is counted in one pass over a finished schedule.
struct ScheduleCounts {
    spending: Spending,
    crossings_by_person: Vec<u32>,
}

impl ScheduleCounts {
    fn new(puzzle: &Puzzle, schedule: &Schedule) -> Self {
        let mut spending = Spending {
            crossings: schedule.len(),
            ..Spending::default()
        };
        let mut crossings_by_person = vec![0; puzzle.people()];
        // From the end, so that someone not yet seen is crossing for the last time.
        for index in (0..schedule.len()).rev() {
            let people = schedule.crossing(index);
            let crosses_for_good = |&person: &u32| crossings_by_person[person as usize] == 0;
            if people.iter().any(crosses_for_good) {
                spending.carrying += puzzle.pace(people);
            } else {
                spending.ferrying += puzzle.pace(people);
            }
            for &person in people {
                crossings_by_person[person as usize] += 1;
            }
        }
        Self {
            spending,
            crossings_by_person,
        }
    }
}

impl Roles {
    fn new(crossings_by_person: &[u32]) -> Self {
        let mut roles = Self::default();
        for (person, &crossings) in (0..).zip(crossings_by_person) {
            match crossings {
                0 => roles.bystanders.push(person),
                1 => {
                    roles.passenger_count += 1;
                    if roles.passengers.len() < MOST_PASSENGERS {
                        roles.passengers.push(person);
                    }
                }
                _ => {
                    roles.shuttler_count += 1;
                    if roles.shuttlers.len() < MOST_SHUTTLERS {
                        roles.shuttlers.push((person, crossings as usize));
                    }
                }
            }
        }
        roles
    }
}
