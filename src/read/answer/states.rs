//! Steps that a text gives only as who stands where after each.

use super::passages::Passage;
use super::statement::{Mention, Motion, Statement, Style, Way};
use crate::puzzle::Journeys;

type Sides = [Vec<Mention>; 2];

/// If a text has states and no steps, gives each state the step that leads to it.
pub fn add_steps(passages: &mut [Passage], journeys: Journeys) {
    let everyone = journeys.people;
    let states: Vec<(usize, Sides)> = passages
        .iter()
        .enumerate()
        .filter_map(|(place, passage)| Some((place, sides(passage, everyone)?)))
        .collect();
    let stated_steps = passages
        .iter()
        .filter(|it| it.has_step() && sides(it, everyone).is_none());
    let mut across: Vec<Mention> = journeys.start_far.people().map(Mention::Name).collect();
    let Some(far_side) = far_side(&states, &across).filter(|_| stated_steps.count() == 0) else {
        return;
    };
    for (place, sides) in states {
        let next = match sides.iter().position(Vec::is_empty) {
            _ if !journeys.start_far.is_empty() => sides[far_side].clone(),
            Some(empty) if across.is_empty() => sides[empty].clone(),
            Some(empty) if journeys.is_one_way() => sides[1 - empty].clone(),
            _ => sides[far_side].clone(),
        };
        let arrivals = without(&next, &across);
        let leavers = without(&across, &next);
        let passage = &mut passages[place];
        if !arrivals.is_empty() && !leavers.is_empty() {
            passage.stuck_at = passage.tokens.first().copied();
        }
        let way = if arrivals.is_empty() {
            Way::Back
        } else {
            Way::Over
        };
        let motion = Motion::of_people([arrivals, leavers].concat()).and(Motion::of_way(way));
        passage
            .statements
            .retain(|it| matches!(it, Statement::Total(..)));
        if !motion.people.is_empty() {
            let step = motion.step(Style::Sentence, 0..passage.tokens.len());
            passage.statements.insert(0, Statement::Step(step));
        }
        across = next;
    }
}

/// Which of each state's two lists is the far bank, given who starts there.
fn far_side(states: &[(usize, Sides)], start_far: &[Mention]) -> Option<usize> {
    if !start_far.is_empty() {
        let is_start = |side: &Vec<Mention>| side == start_far;
        return states
            .first()
            .filter(|_| states.len() > 1)?
            .1
            .iter()
            .position(is_start);
    }
    // The first crossing is followed by a return, so the far side is the one that then shrinks.
    let all = states.iter().map(|it| &it.1);
    let mut parted = all.filter(|it| it.iter().all(|side| !side.is_empty()));
    let first = parted.next()?;
    Some(usize::from(parted.next()?[0].len() > first[0].len()))
}

/// The two banks, each sorted, if a passage lists everyone on one or the other.
fn sides(passage: &Passage, everyone: usize) -> Option<Sides> {
    let mut lists = Vec::new();
    for statement in &passage.statements {
        match statement {
            Statement::Sides(sides) => lists.extend(sides),
            Statement::Together(people) => lists.push(people),
            Statement::Step(step) if step.style == Style::Bare => lists.push(&step.people),
            Statement::Step(_) => return None,
            _ => {}
        }
    }
    let mut sides = match lists[..] {
        [all] => [all.clone(), Vec::new()],
        [one, other] => [one.clone(), other.clone()],
        _ => return None,
    };
    for side in &mut sides {
        side.sort();
    }
    (sides[0].len() + sides[1].len() == everyone).then_some(sides)
}

/// What is left of one sorted list without another. Two people may have the same time.
fn without(all: &[Mention], others: &[Mention]) -> Vec<Mention> {
    let mut others = others.iter().peekable();
    let is_left = |mention: &Mention| {
        while others.next_if(|other| *other < mention).is_some() {}
        others.next_if_eq(&mention).is_none()
    };
    all.iter().copied().filter(is_left).collect()
}
