//! Steps that are given only as who stands where after each: the difference between two banks.

use std::collections::BTreeSet;

use super::step::{Standing, Step};
use crate::format::words::{Cue, Gap, Kind, Token};

/// Everyone on one side of something, and the rest on the other.
pub struct Banks {
    at: usize,
    sides: [BTreeSet<u32>; 2],
}

impl Banks {
    /// `None` unless the spans list everyone once, and nobody moves.
    pub fn of(spans: &[Token], everyone: usize) -> Option<Self> {
        let (mut sides, mut side, mut is_parted) = ([BTreeSet::new(), BTreeSet::new()], 0, false);
        for span in spans {
            match span.kind {
                Kind::Name(person) => {
                    side +=
                        usize::from((is_parted || span.gap == Gap::Wide) && !sides[0].is_empty());
                    sides[side.min(1)].insert(person).then_some(())?;
                    is_parted = false;
                }
                _ if span.has(Cue::Move) => return None,
                Kind::Mark(mark) => is_parted |= !",+&".contains(mark),
                _ => is_parted |= span.has(Cue::Bank),
            }
        }
        let is_everyone =
            sides[0].len() + sides[1].len() == everyone && sides[0].is_disjoint(&sides[1]);
        Some(Self {
            at: spans.first()?.at,
            sides,
        })
        .filter(|_| is_everyone && everyone > 2)
    }
}

pub fn steps(all: &[Banks]) -> Vec<Step> {
    // After the first crossing comes a return, so the far bank is the side that then shrinks.
    let mut parted = all.iter().filter(|it| !it.sides[1].is_empty());
    let Some((first, second)) = parted.next().zip(parted.next()) else {
        return Vec::new();
    };
    let far_side = usize::from(second.sides[0].len() > first.sides[0].len());
    let (mut steps, mut across) = (Vec::new(), BTreeSet::new());
    for Banks { at, sides } in all.iter().skip_while(|it| it.sides[1].is_empty()) {
        let next = &sides[if sides[1].is_empty() { 0 } else { far_side }];
        let standing = if next.is_superset(&across) || next.is_subset(&across) {
            Standing::Inferred
        } else {
            Standing::Contradicted
        };
        let people: Vec<u32> = next.symmetric_difference(&across).copied().collect();
        steps.extend((!people.is_empty()).then_some(Step {
            at: *at,
            people,
            goes_over: Some(next.len() > across.len()),
            standing,
        }));
        across.clone_from(next);
    }
    steps
}
