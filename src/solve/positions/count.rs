//! How many schedules fit the torch.

use std::collections::{BTreeMap, HashMap};
use std::fmt;

use num_bigint::BigUint;

use super::Table;
use crate::puzzle::{Alike, Puzzle, Time};
use crate::solve::lineup::{Walker, lineup};
use crate::solve::{Report, best_total, pairs};

/// Steps of work, each a few nanoseconds, after which a count is given up: some seconds in all.
const WORK_LIMIT: u64 = 2_000_000_000;
/// Steps that one addition into a hashed state costs, apart from its digits.
const ADDITION_WORK: u64 = 20;
/// Words of memory that the states in hand may take: about 100 MB.
const MEMORY_LIMIT: u64 = 12_000_000;
/// Words that a state takes, apart from its digits.
const STATE_WORDS: u64 = 10;
/// Past this the closed form has too many digits to be worth writing out.
const CLOSED_FORM_PEOPLE: usize = 10_000;

/// An exact number of schedules. It displays as digits, or as `infinite`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Count(Option<BigUint>);

impl Count {
    const NONE: Self = Self(Some(BigUint::ZERO));
    const INFINITE: Self = Self(None);

    /// Whether there is no end to the schedules, as when someone can go to and fro in no time.
    ///
    /// ```
    /// let puzzle = bridge_torch::Puzzle::from_link("#times=0,2,5")?;
    /// assert!(bridge_torch::count(&puzzle)?.is_infinite());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn is_infinite(&self) -> bool {
        self.0.is_none()
    }

    /// The count as a number, unless it is infinite or too large for one. It always displays.
    ///
    /// ```
    /// let puzzle = bridge_torch::Puzzle::from_link("#times=1,2,5,10&torch=25")?;
    /// assert_eq!(bridge_torch::count(&puzzle)?.to_u128(), Some(922));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_u128(&self) -> Option<u128> {
        self.0.as_ref()?.try_into().ok()
    }
}

impl fmt::Display for Count {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Some(count) => count.fmt(out),
            None => out.write_str("infinite"),
        }
    }
}

/// Why a count is not known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum CountError {
    /// The count is past the limit on work or memory.
    TooMuchWork,
    /// There are too many people to table, and no formula applies.
    NoFormula,
    /// The formula applies, but there are too many people to write its value out.
    TooManyDigits,
}

/// Counts the schedules that fit the torch.
///
/// ```
/// let puzzle = bridge_torch::Puzzle::from_link("#times=1,2,5,10&torch=100")?;
/// assert_eq!(bridge_torch::count(&puzzle)?.to_string(), "35470172178342307378");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// When the count would take more than some seconds, or is not known for so many people.
pub fn count(puzzle: &Puzzle) -> Result<Count, CountError> {
    count_with(puzzle, &Alike::default(), &mut |_| ())
}

/// Counts the schedules that fit the torch, with alike people taken as one. Two people are alike if
/// swapping them changes no time, weight, start, goal or rule.
///
/// ```
/// let puzzle = bridge_torch::Puzzle::from_link("#times=1,1,1,1,1,1&outnumber=ABC-DEF")?;
/// assert_eq!(bridge_torch::count_alike(&puzzle)?.to_u128(), Some(4));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// As for [`count`].
pub fn count_alike(puzzle: &Puzzle) -> Result<Count, CountError> {
    count_with(puzzle, &Alike::of(puzzle), &mut |_| ())
}

pub(crate) fn count_with(
    puzzle: &Puzzle,
    alike: &Alike,
    report: Report,
) -> Result<Count, CountError> {
    count_within(puzzle, alike, WORK_LIMIT, report)
}

/// Gives up after some steps of work.
pub(crate) fn count_within(
    puzzle: &Puzzle,
    alike: &Alike,
    work_limit: u64,
    report: Report,
) -> Result<Count, CountError> {
    if puzzle.obstacle().is_some() {
        return Ok(Count::NONE);
    }
    // There is no table for more than 16 people.
    let table = Table::with_alike(puzzle, alike, &mut |_| ()).ok();
    let best = match &table {
        Some(table) => table.to_go(table.start()),
        None => best_total(puzzle),
    };
    let Some(best) = best else {
        return Ok(Count::NONE);
    };
    let torch = puzzle.torch().unwrap_or(best);
    if best > torch {
        return Ok(Count::NONE);
    }
    let count = match table {
        Some(table) if table.has_free_loop(puzzle, torch) => return Ok(Count::INFINITE),
        Some(table) => by_table(&table, torch, work_limit, report)?,
        None if puzzle.times().contains(&Time::ZERO) => return Ok(Count::INFINITE),
        None => by_formula(puzzle, best, torch)?,
    };
    Ok(Count(Some(count)))
}

/// Carries forward, in order of time elapsed, the number of ways to reach each position, along
/// those crossings only after which the torch still covers the time to go.
fn by_table(
    table: &Table,
    torch: Time,
    work_limit: u64,
    report: Report,
) -> Result<BigUint, CountError> {
    if table.is_goal(table.start()) {
        return Ok(1_u8.into());
    }
    let start = HashMap::from([(table.start(), BigUint::from(1_u8))]);
    let mut pending = BTreeMap::from([(Time::ZERO, start)]);
    let mut finished = BigUint::ZERO;
    let mut work = 0;
    // How many numbers `pending` holds, and how many words the longest so far has taken.
    let mut states = 1;
    let mut words = 1;
    while let Some((elapsed, ways_by_position)) = pending.pop_first() {
        for (position, ways) in &ways_by_position {
            words = words.max(ways.bits() / 64 + 1);
            let mut additions = 0;
            let looked_at = table.each_move(*position, |group| {
                let next = position.after(group);
                let arrival = elapsed + table.duration(group);
                let can_finish = table
                    .to_go(next)
                    .is_some_and(|to_go| arrival + to_go <= torch);
                if !can_finish {
                    return;
                }
                additions += 1;
                if table.is_goal(next) {
                    finished += ways;
                    return;
                }
                let at_arrival = pending.entry(arrival).or_default();
                let ways_to_next = at_arrival.entry(next).or_insert_with(|| {
                    states += 1;
                    BigUint::ZERO
                });
                *ways_to_next += ways;
            });
            work += looked_at as u64 + additions * (ADDITION_WORK + words);
            let memory = states * (STATE_WORDS + words) + pending.len() as u64 * 2 * STATE_WORDS;
            if work > work_limit || memory > MEMORY_LIMIT {
                return Err(CountError::TooMuchWork);
            }
        }
        states -= ways_by_position.len() as u64;
        report(elapsed.share_of(torch).max(work as f64 / work_limit as f64));
    }
    Ok(finished)
}

/// The number of best schedules, where no other fits and a formula gives it.
fn by_formula(puzzle: &Puzzle, best: Time, torch: Time) -> Result<BigUint, CountError> {
    // Every total is a multiple of this, so less to spare than it lets no other schedule in.
    let grain = puzzle
        .times()
        .iter()
        .fold(0, |grain, time| gcd(grain, time.thousandths()));
    if (torch - best).thousandths() >= grain {
        return Err(CountError::NoFormula);
    }
    if puzzle.capacity() >= puzzle.people() {
        return Ok(1_u8.into());
    }
    let walkers = lineup(puzzle);
    let has_ties = walkers
        .windows(2)
        .any(|pair| pair[0].time() == pair[1].time());
    if puzzle.capacity() != 2 || has_ties {
        Err(CountError::NoFormula)
    } else if walkers.len() > CLOSED_FORM_PEOPLE {
        Err(CountError::TooManyDigits)
    } else {
        Ok(closed_form(&walkers, best))
    }
}

/// The sum, over each best number of pairs k, of (N-1)! / (1 * 3 * ... * (2k+1)).
fn closed_form(walkers: &[Walker], best: Time) -> BigUint {
    let mut orders: BigUint = (1..walkers.len()).product();
    let mut count = BigUint::ZERO;
    for (pairs, total) in pairs::totals_by_pairs(walkers).into_iter().enumerate() {
        orders /= 2 * pairs + 1;
        if total == best {
            count += &orders;
        }
    }
    count
}

fn gcd(mut one: u64, mut other: u64) -> u64 {
    while other != 0 {
        (one, other) = (other, one % other);
    }
    one
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::puzzle::Setup;
    use crate::testing::{puzzle, seeded};

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn the_closed_form_agrees_with_the_table(times in prop::collection::btree_set(1..25_u32, 2..9)) {
            let puzzle = Puzzle::new(Setup::new(times.into_iter().map(Time::whole))).unwrap();
            let formula = closed_form(&lineup(&puzzle), best_total(&puzzle).unwrap());
            prop_assert_eq!(count(&puzzle), Ok(Count(Some(formula))));
        }
    }

    #[test]
    fn past_16_people_it_says_what_is_known() {
        let times = "times=1,20,21,22,23,24,25,26,27,28,29,30,31,32,33,34,35";
        let counted = |rest: &str| count(&puzzle(&format!("{times}{rest}"))).map(|n| n.to_string());
        let sixteen_factorial = Ok("20922789888000".into());
        assert_eq!(counted(""), sixteen_factorial);
        assert_eq!(counted("&torch=455.5"), sixteen_factorial);
        assert_eq!(counted("&torch=454"), Ok("0".into()));
        assert_eq!(counted("&torch=456"), Err(CountError::NoFormula));
        assert_eq!(counted(",35"), Err(CountError::NoFormula));
        assert_eq!(counted("&capacity=3"), Err(CountError::NoFormula));
        assert_eq!(counted("&capacity=17"), Ok("1".into()));
        assert_eq!(counted(",0"), Ok("infinite".into()));
    }

    #[test]
    fn the_formula_is_written_out_for_up_to_10_000_people() {
        let counted = |people| {
            let times =
                (0..people).map(|rank| Time::whole(if rank == 0 { 1 } else { 50_000 + rank }));
            count(&Puzzle::new(Setup::new(times)).unwrap()).err()
        };
        assert_eq!(counted(10_000), None);
        assert_eq!(counted(10_001), Some(CountError::TooManyDigits));
    }

    #[test]
    fn a_count_gives_up_at_its_limit_on_work() {
        let puzzle = puzzle("times=1,2,5,10&torch=100");
        let within = |limit| count_within(&puzzle, &Alike::default(), limit, &mut |_| ());
        assert_eq!(within(20_000), Err(CountError::TooMuchWork));
        assert_eq!(within(1_000_000), count(&puzzle));
    }
}
