//! What a puzzle's twists change: the plan that they forbid, what each costs, and which of them
//! make it impossible.

use crate::puzzle::{Puzzle, Rule, Time};
use crate::schedule::{Illegal, Schedule, replay};
use crate::solve::{Report, best, best_total};

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub struct Effects {
    pub best: Option<Time>,
    /// A best schedule with no twists, and one that keeps them if any does.
    pub plain: Option<Schedule>,
    /// Where a twist forbids it.
    pub forbidden: Option<Illegal>,
    /// The best total without each twist in turn.
    pub without: Vec<(Rule, Option<Time>)>,
}

impl Effects {
    pub fn new(puzzle: &Puzzle, report: Report) -> Self {
        let (own, plain) = (best(puzzle), best(&puzzle.without(&puzzle.rules().added())));
        let [best, plain_total] = [&own, &plain].map(|it| Some(it.as_ref()?.duration(puzzle)));
        let plain = if best == plain_total { own } else { plain };
        let forbidden = plain.as_ref().and_then(|plan| replay(puzzle, plan).err());
        Self { best, plain, forbidden, without: without_each(puzzle, report) }
    }
}

fn without_each(puzzle: &Puzzle, report: Report) -> Vec<(Rule, Option<Time>)> {
    let rules = puzzle.rules().added();
    let total = |(done, &rule): (usize, &Rule)| {
        report(done as f64 / rules.len() as f64);
        (rule, best_total(&puzzle.without(&[rule])))
    };
    rules.iter().enumerate().map(total).collect()
}

/// Twists that, taken away, would allow a schedule.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub enum Remedy {
    AnyOf(Vec<Rule>),
    /// No one is enough, and none of these can stay.
    AllOf(Vec<Rule>),
}

impl Remedy {
    /// `None` unless the search was needed to show that there is no schedule.
    pub fn find(puzzle: &Puzzle, report: Report) -> Option<Self> {
        if puzzle.twists().is_empty() || puzzle.obstacle().is_some() || best_total(puzzle).is_some()
        {
            return None;
        }
        let enough = without_each(puzzle, report).into_iter().filter(|(_, total)| total.is_some());
        let enough: Vec<Rule> = enough.map(|(rule, _)| rule).collect();
        if !enough.is_empty() {
            return Some(Self::AnyOf(enough));
        }
        let mut lifted = puzzle.rules().added();
        for rule in lifted.clone() {
            let fewer: Vec<Rule> = lifted.iter().copied().filter(|&other| other != rule).collect();
            if best_total(&puzzle.without(&fewer)).is_some() {
                lifted = fewer;
            }
        }
        Some(Self::AllOf(lifted))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{puzzle, puzzles, seeded};

    #[test]
    fn the_plain_plan_is_forbidden_where_the_slow_pair_meet() {
        let effects = Effects::new(&puzzle("times=1,2,5,10&apart=CD&carriers=ABC"), &mut |_| ());
        let without: Vec<_> = effects.without.iter().map(|it| it.1).collect();
        assert_eq!(without, [19, 17].map(|total| Some(Time::whole(total))));
        assert_eq!(
            effects.forbidden.unwrap().to_string(),
            "crossing 3 is not allowed: C and D would be together on the bridge, against the rule “C and D will not cross together”"
        );
    }

    proptest! {
        #![proptest_config(seeded(1000))]

        #[test]
        fn a_remedy_works_and_lifts_nothing_needlessly(puzzle in puzzles(6)) {
            let works = |lifted: &[Rule]| best_total(&puzzle.without(lifted)).is_some();
            match Remedy::find(&puzzle, &mut |_| ()) {
                None => prop_assert!(works(&[]) || puzzle.obstacle().is_some()),
                Some(Remedy::AnyOf(rules)) => {
                    for rule in puzzle.rules().added() {
                        prop_assert_eq!(works(&[rule]), rules.contains(&rule));
                    }
                }
                Some(Remedy::AllOf(rules)) => {
                    prop_assert!(works(&rules) && rules.len() > 1);
                    for kept in 0..rules.len() {
                        prop_assert!(!works(&[&rules[..kept], &rules[kept + 1..]].concat()));
                    }
                }
            }
        }

        #[test]
        fn the_plain_plan_is_forbidden_just_when_the_twists_cost_time(puzzle in puzzles(6)) {
            let Effects { best, plain, forbidden, .. } = Effects::new(&puzzle, &mut |_| ());
            prop_assert_eq!(forbidden.is_some(), plain.map(|plan| plan.duration(&puzzle)) != best);
        }
    }
}
