//! Works out the steps of a text that gives only its states: who stands where after each crossing.

use super::passages::Passage;
use super::statement::{Direction, Mention, Sides, Statement, Style, WrittenStep};
use crate::puzzle::Journeys;

/// A passage that lists everyone on one bank or the other.
struct ListedState {
    passage: usize,
    /// Each is sorted.
    sides: Sides,
}

/// If a text has states and no steps, gives each state the step that leads to it.
pub fn add_steps(passages: &mut [Passage], journeys: Journeys) {
    let mut states = Vec::new();
    for (index, passage) in passages.iter().enumerate() {
        match listed_sides(passage, journeys.people) {
            Some(sides) => states.push(ListedState {
                passage: index,
                sides,
            }),
            None if passage.has_step() => return,
            None => {}
        }
    }
    let mut across: Vec<Mention> = journeys.start_far.people().map(Mention::Name).collect();
    let Some(far_side) = far_side(&states, &across) else {
        return;
    };
    for ListedState { passage, sides } in states {
        // A state with an empty bank may be one list, whose place says nothing of its bank.
        let empty_side = sides.iter().position(Vec::is_empty);
        let side = match empty_side {
            _ if !journeys.start_far.is_empty() => far_side,
            Some(empty) if across.is_empty() => empty,
            Some(empty) if journeys.is_one_way() => 1 - empty,
            _ => far_side,
        };
        replace_with_step(&mut passages[passage], &across, &sides[side]);
        across.clone_from(&sides[side]);
    }
}

/// Makes a state say the step that changes the far bank from `before` to `after`.
fn replace_with_step(passage: &mut Passage, before: &[Mention], after: &[Mention]) {
    let arrivals = without(after, before);
    let leavers = without(before, after);
    // No one crossing takes people both ways, so such a step is only a guess.
    if !arrivals.is_empty() && !leavers.is_empty() {
        passage.stuck_at = passage.tokens.first().copied();
    }
    let direction = if arrivals.is_empty() {
        Direction::Back
    } else {
        Direction::Over
    };
    let step = WrittenStep {
        people: [arrivals, leavers].concat(),
        direction: Some(direction),
        style: Style::Sentence,
        tokens: 0..passage.tokens.len(),
    };
    let statements = &mut passage.statements;
    statements.retain(|statement| matches!(statement, Statement::Total(..)));
    if !step.people.is_empty() {
        statements.insert(0, Statement::Step(step));
    }
}

/// The index of the far bank among each state's two lists, given who starts there.
fn far_side(states: &[ListedState], start_far: &[Mention]) -> Option<usize> {
    if !start_far.is_empty() {
        let [start, _, ..] = states else {
            return None;
        };
        return start.sides.iter().position(|side| side == start_far);
    }
    // The first crossing is followed by a return, so the near side is the one that then grows.
    let mut under_way = states
        .iter()
        .filter(|state| state.sides.iter().all(|side| !side.is_empty()));
    let after_crossing = under_way.next()?;
    let after_return = under_way.next()?;
    let is_near_first = after_return.sides[0].len() > after_crossing.sides[0].len();
    Some(usize::from(is_near_first))
}

/// The two banks, each sorted, if a passage lists everyone on one or the other.
fn listed_sides(passage: &Passage, everyone: usize) -> Option<Sides> {
    let mut lists = Vec::new();
    for statement in &passage.statements {
        match statement {
            Statement::Sides(sides) => lists.extend(sides),
            Statement::Together(people) => lists.push(people),
            Statement::Step(step) if step.is_bare() => lists.push(&step.people),
            Statement::Step(_) => return None,
            _ => {}
        }
    }
    let (mut one, mut other) = match lists[..] {
        [all] => (all.clone(), Vec::new()),
        [one, other] => (one.clone(), other.clone()),
        _ => return None,
    };
    one.sort();
    other.sort();
    (one.len() + other.len() == everyone).then_some([one, other])
}

/// What is left of one sorted list without another. Two people may have the same time, so each of
/// `others` takes away only one.
fn without(all: &[Mention], others: &[Mention]) -> Vec<Mention> {
    let mut others = others.iter().peekable();
    let is_left = |mention: &Mention| {
        while others.next_if(|other| *other < mention).is_some() {}
        others.next_if_eq(&mention).is_none()
    };
    all.iter().copied().filter(is_left).collect()
}
