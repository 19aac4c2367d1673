//! The steps of a pasted answer, as the user has changed them. A verdict on a draft is about this
//! list, and waits until the user says that it is right.

use serde::{Deserialize, Serialize};

use crate::read::answer::{Answer, Attempt};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StepList {
    /// What the text was read as: for each attempt, the people in each step. The list outlasts any
    /// change to the text that leaves this as it is.
    read: Vec<Vec<Vec<u32>>>,
    /// Which of those attempts the list started from.
    pub attempt: usize,
    pub steps: Vec<ListedStep>,
    pub is_confirmed: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListedStep {
    pub people: Vec<u32>,
    /// Its place in the attempt, unless the user has added it.
    pub origin: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepChange {
    /// Starts again from one of the text's attempts.
    Choose(usize),
    Toggle {
        step: usize,
        person: u32,
    },
    /// Adds an empty step at this place.
    Insert(usize),
    Remove(usize),
    Confirm,
}

fn crossings(answer: &Answer) -> Vec<Vec<Vec<u32>>> {
    let of_attempt = |attempt: &Attempt| attempt.schedule.crossings().map(Vec::from).collect();
    answer.attempts.iter().map(of_attempt).collect()
}

impl StepList {
    pub fn new(answer: &Answer) -> Self {
        let list = Self {
            read: crossings(answer),
            attempt: 0,
            steps: Vec::new(),
            is_confirmed: false,
        };
        list.after(StepChange::Choose(answer.chosen))
    }

    /// Whether the list was made from this reading of the text.
    pub fn is_of(&self, answer: &Answer) -> bool {
        self.read == crossings(answer)
    }

    /// The same steps beside another reading of the text, in which none of them has an origin.
    pub fn carried_to(&self, answer: &Answer) -> Self {
        let unsourced = |step: &ListedStep| ListedStep {
            people: step.people.clone(),
            origin: None,
        };
        Self {
            steps: self.steps.iter().map(unsourced).collect(),
            ..Self::new(answer)
        }
    }

    /// Whether everyone in it is among so many people.
    pub fn is_within(&self, people: usize) -> bool {
        let mut movers = self.steps.iter().flat_map(|step| &step.people);
        movers.all(|&person| (person as usize) < people)
    }

    pub fn is_changed(&self) -> bool {
        let read = self.read.get(self.attempt).into_iter().flatten();
        !self.steps.iter().map(|step| &step.people).eq(read)
    }

    #[must_use]
    pub fn after(&self, change: StepChange) -> Self {
        let mut next = self.clone();
        next.is_confirmed = change == StepChange::Confirm;
        match change {
            StepChange::Choose(attempt) => {
                let read = self.read.get(attempt).into_iter().flatten();
                let listed = |(place, people): (usize, &Vec<u32>)| ListedStep {
                    people: people.clone(),
                    origin: Some(place),
                };
                next.attempt = attempt;
                next.steps = read.enumerate().map(listed).collect();
            }
            StepChange::Toggle { step, person } => {
                let people = &mut next.steps[step].people;
                match people.binary_search(&person) {
                    Ok(place) => {
                        people.remove(place);
                    }
                    Err(place) => people.insert(place, person),
                }
            }
            StepChange::Insert(place) => next.steps.insert(place, ListedStep::default()),
            StepChange::Remove(step) => {
                next.steps.remove(step);
            }
            StepChange::Confirm => {}
        }
        next
    }

    /// What a verdict is about, once there can be one.
    pub fn settled(&self, answer: &Answer) -> Option<Attempt> {
        let read = answer.attempts.get(self.attempt);
        if answer.doubt.is_none() && !self.is_changed() {
            return read.cloned();
        }
        self.is_confirmed.then(|| Attempt {
            schedule: self.steps.iter().map(|step| step.people.clone()).collect(),
            claimed: read.and_then(|attempt| attempt.claimed),
            ..Attempt::default()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Puzzle;
    use crate::read::answer;
    use crate::testing::schedule;

    const MISSES_A_STEP: &str = "A and B cross. The lamp is fetched home. C and D cross.";

    fn read(text: &str) -> Answer {
        answer::read(&Puzzle::classic(), text)
    }

    #[test]
    fn a_verdict_waits_for_the_user_s_word_on_a_draft_and_after_each_change() {
        let draft = read(MISSES_A_STEP);
        let list = StepList::new(&draft)
            .after(StepChange::Insert(1))
            .after(StepChange::Toggle { step: 1, person: 0 });
        assert_eq!(list.settled(&draft), None);
        let list = list.after(StepChange::Confirm);
        assert_eq!(list.settled(&draft).unwrap().schedule, schedule("AB A CD"));
        assert_eq!(list.after(StepChange::Remove(2)).settled(&draft), None);

        let parsed = read("AB A");
        let list = StepList::new(&parsed);
        assert_eq!(list.settled(&parsed).unwrap().schedule, schedule("AB A"));
        assert_eq!(list.after(StepChange::Remove(1)).settled(&parsed), None);
    }

    #[test]
    fn a_list_outlasts_typing_that_changes_no_step() {
        let list = StepList::new(&read(MISSES_A_STEP)).after(StepChange::Remove(0));
        assert!(list.is_of(&read(&format!("So: \n {MISSES_A_STEP} "))));
        let other = read("AB A");
        assert!(!list.is_of(&other));
        let carried = list.carried_to(&other).after(StepChange::Confirm);
        assert!(carried.is_of(&other));
        assert_eq!(carried.settled(&other).unwrap().schedule, schedule("CD"));
    }
}
