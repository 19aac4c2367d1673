//! What a puzzle's twists change: the plan that they forbid, what each costs, and which of them
//! make it impossible. Only those that forbid something are weighed: starts and homes stay as they are.

use crate::puzzle::{Position, Puzzle, Rule, Time};
use crate::schedule::{Illegal, Schedule, replay};
use crate::solve::positions::Table;
use crate::solve::{Report, best, best_total};

/// The most work to spend on trying a puzzle without some of its twists, in positions reached: a
/// few seconds. It is not a time, so that the answer is the same everywhere.
const MOST_WORK: usize = 2_500_000;
/// How many checks of a twist take as long as reaching one position.
const CHECKS_TO_A_POSITION: usize = 250;
/// What each group of people costs a trial whatever its twists, in checks of a twist.
const FIXED_CHECKS: usize = 8;
/// Up to this many twists are quicker tried one by one than all together first.
const SHORT_RUN: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub struct Effects {
    /// The best total with every twist.
    pub best: Option<Time>,
    /// A best schedule with nothing forbidden. If any such schedule keeps the twists, this one does.
    pub plain: Option<Schedule>,
    /// Where a twist forbids the plain schedule.
    pub forbidden: Option<Illegal>,
    /// The best total without each twist in turn. It stops short if that is too much work.
    pub without: Vec<(Rule, Option<Time>)>,
}

impl Effects {
    pub fn new(puzzle: &Puzzle, report: Report) -> Self {
        let rules = puzzle.rules().restrictions();
        let twisted = best(puzzle);
        let mut plain = best(&puzzle.without(&rules));
        let total_of = |schedule: &Schedule| schedule.duration(puzzle);
        let best = twisted.as_ref().map(total_of);
        if best == plain.as_ref().map(total_of) {
            plain = twisted;
        }
        let forbidden = plain.as_ref().and_then(|plan| replay(puzzle, plan).err());
        let mut without = Vec::new();
        // What was found before the work ran out is still worth showing.
        _ = Trials::new(puzzle, report).lift_each(&rules, best, &mut without);
        Self {
            best,
            plain,
            forbidden,
            without,
        }
    }
}

/// Twists that, taken away, would allow a schedule.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub enum Remedy {
    /// Taking away any one of these is enough.
    AnyOf(Vec<Rule>),
    /// No single twist is enough. Taking away all of these is, and none of them can stay.
    AllOf(Vec<Rule>),
    /// Finding them is too much work.
    Unknown,
}

impl Remedy {
    /// `None` unless the search was needed to show that there is no schedule, and there would be
    /// one if nothing were forbidden.
    pub fn find(puzzle: &Puzzle, report: Report) -> Option<Self> {
        if puzzle.twists().is_empty() || puzzle.obstacle().is_some() {
            return None;
        }
        let mut trials = Trials::new(puzzle, report);
        let all = puzzle.rules().restrictions();
        if trials.has_schedule_without(&[]).ok()? || !trials.has_schedule_without(&all).ok()? {
            return None;
        }
        Some(trials.remedy().unwrap_or(Self::Unknown))
    }
}

/// The trials have done [`MOST_WORK`].
struct TooMuchWork;

/// Solves a puzzle without some of its twists.
///
/// Lifting a twist never makes a puzzle slower, so one trial can often settle a whole run of twists.
struct Trials<'a> {
    puzzle: &'a Puzzle,
    /// In positions reached.
    work: usize,
    report: Report<'a>,
}

impl<'a> Trials<'a> {
    fn new(puzzle: &'a Puzzle, report: Report<'a>) -> Self {
        Self {
            puzzle,
            work: 0,
            report,
        }
    }

    /// The best total, if there is a schedule.
    fn total_without(&mut self, lifted: &[Rule]) -> Result<Option<Time>, TooMuchWork> {
        let puzzle = self.puzzle.without(lifted);
        // With no twist left, the formulas spare a search of every position.
        if puzzle.rules().are_plain() {
            return Ok(best_total(&puzzle));
        }
        if self.work >= MOST_WORK {
            return Err(TooMuchWork);
        }
        let table = Table::new(&puzzle, &mut |_| ()).map_err(|_| TooMuchWork)?;
        let people = puzzle.people();
        let reached = Position::all(people).filter(|&from| table.to_go(from).is_some());
        let checks = (puzzle.twists().len() + FIXED_CHECKS) << people;
        self.work += reached.count() + checks / CHECKS_TO_A_POSITION;
        (self.report)((self.work as f64 / MOST_WORK as f64).min(1.0));
        Ok(table.to_go(table.start()))
    }

    fn has_schedule_without(&mut self, lifted: &[Rule]) -> Result<bool, TooMuchWork> {
        Ok(self.total_without(lifted)?.is_some())
    }

    /// Adds the best total without each of `rules` to `totals`. `best` is that with them all.
    fn lift_each(
        &mut self,
        rules: &[Rule],
        best: Option<Time>,
        totals: &mut Vec<(Rule, Option<Time>)>,
    ) -> Result<(), TooMuchWork> {
        if rules.len() == 1 || rules.len() > SHORT_RUN {
            let total = self.total_without(rules)?;
            if total == best || rules.len() == 1 {
                totals.extend(rules.iter().map(|&rule| (rule, total)));
                return Ok(());
            }
        }
        for half in halves(rules) {
            self.lift_each(half, best, totals)?;
        }
        Ok(())
    }

    fn remedy(&mut self) -> Result<Remedy, TooMuchWork> {
        let rules = self.puzzle.rules().restrictions();
        let mut totals = Vec::new();
        self.lift_each(&rules, None, &mut totals)?;
        let enough_alone: Vec<Rule> = totals
            .into_iter()
            .filter(|(_, total)| total.is_some())
            .map(|(rule, _)| rule)
            .collect();
        if !enough_alone.is_empty() {
            return Ok(Remedy::AnyOf(enough_alone));
        }
        let mut lifted = rules.clone();
        self.restore(&rules, &mut lifted)?;
        Ok(Remedy::AllOf(lifted))
    }

    /// Takes each of `rules` out of `lifted` in turn, unless that leaves no schedule.
    fn restore(&mut self, rules: &[Rule], lifted: &mut Vec<Rule>) -> Result<(), TooMuchWork> {
        let fewer: Vec<Rule> = lifted
            .iter()
            .copied()
            .filter(|rule| !rules.contains(rule))
            .collect();
        if self.has_schedule_without(&fewer)? {
            *lifted = fewer;
        } else if rules.len() > 1 {
            for half in halves(rules) {
                self.restore(half, lifted)?;
            }
        }
        Ok(())
    }
}

fn halves(rules: &[Rule]) -> impl Iterator<Item = &[Rule]> {
    rules.chunks(rules.len().div_ceil(2).max(1))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::solve::best_total;
    use crate::testing::{puzzle, puzzles, seeded};

    #[test]
    fn the_plain_plan_is_forbidden_where_the_slow_pair_meet() {
        let effects = Effects::new(&puzzle("times=1,2,5,10&apart=CD&carriers=ABC"), &mut |_| ());
        let without: Vec<_> = effects.without.iter().map(|&(_, total)| total).collect();
        assert_eq!(without, [19, 17].map(|total| Some(Time::whole(total))));
        assert_eq!(
            effects.forbidden.unwrap().to_string(),
            "crossing 3 is not allowed: C and D would be together on the bridge, against the rule “C and D will not cross together”"
        );
    }

    #[test]
    fn a_few_culprits_among_many_twists_are_found_in_a_few_trials() {
        let pairs = (b'C'..=b'J').flat_map(|one| (one + 1..=b'J').map(move |other| [one, other]));
        let harmless: Vec<String> = pairs
            .map(|pair| String::from_utf8_lossy(&pair).into())
            .collect();
        let link = format!(
            "times=1,2,3,4,5,6,7,8,9,10&carriers=A&apart=AJ,{}",
            harmless.join(",")
        );
        let puzzle = puzzle(&link);
        let mut trials = 0;
        let remedy = Remedy::find(&puzzle, &mut |_| trials += 1);
        let culprits = ["carriers=A", "apart=AJ"].map(|twist| Rule::Twist(twist.parse().unwrap()));
        assert_eq!(remedy, Some(Remedy::AnyOf(culprits.into())));
        assert!(trials < puzzle.twists().len() / 2, "{trials}");
        for (rule, total) in Effects::new(&puzzle, &mut |_| ()).without {
            assert_eq!(total, best_total(&puzzle.without(&[rule])));
        }
    }

    proptest! {
        #![proptest_config(seeded(1000))]

        #[test]
        fn a_remedy_works_and_lifts_nothing_needlessly(puzzle in puzzles(6)) {
            let works = |lifted: &[Rule]| best_total(&puzzle.without(lifted)).is_some();
            match Remedy::find(&puzzle, &mut |_| ()) {
                None => prop_assert!(works(&[]) || puzzle.obstacle().is_some() || !works(&puzzle.rules().restrictions())),
                Some(Remedy::Unknown) => prop_assert!(false, "too much work for six people"),
                Some(Remedy::AnyOf(rules)) => {
                    for rule in puzzle.rules().restrictions() {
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

    #[test]
    fn lifting_the_only_twist_takes_no_search() {
        let weighed = puzzle("times=1,2,5,10&weights=50,60,90,100&load=160");
        let report = &mut |_| ();
        let mut trials = Trials::new(&weighed, report);
        let total = trials.total_without(&[Rule::WeightLimit]).ok();
        assert_eq!((total, trials.work), (Some(Some(Time::whole(17))), 0));
    }
}
