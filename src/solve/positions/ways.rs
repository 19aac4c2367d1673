//! How many different ways the best schedules are.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use num_bigint::BigUint;

use super::{Table, TooManyPeople};
use crate::puzzle::{Position, Puzzle};

const MOST_WAYS: usize = 1000;
/// Crossings that may be copied before the count is given up: about a second, and 100 MB.
const WORK_LIMIT: usize = 150_000_000;
const MEMORY_LIMIT: usize = 20_000_000;
/// What a set takes to hold a way, beyond its crossings, in the same unit.
const OVERHEAD: usize = 16;

/// A number of ways. Two schedules are the same way if they make the same crossings, each in its
/// direction and as many times, in another order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub enum Ways {
    /// There are just so many, and 0 if there is no schedule.
    Exactly(usize),
    /// The count stops past 1,000, or sooner for some large puzzles.
    MoreThan(usize),
}

/// How many ways the best schedules are, whatever the torch.
///
/// ```
/// # use bridge_torch::{Puzzle, Ways, ways};
/// assert_eq!(ways(&Puzzle::from_link("#times=1,2,5,10")?)?, Ways::Exactly(1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// With more than 16 people.
pub fn ways(puzzle: &Puzzle) -> Result<Ways, TooManyPeople> {
    let table = Table::new(puzzle, &mut |_| ())?;
    let (ways, _) = ways_and_orders(puzzle, &table);
    Ok(ways)
}

/// The ways, and if they are known exactly, how many schedules they make.
pub fn ways_and_orders(puzzle: &Puzzle, table: &Table) -> (Ways, Option<BigUint>) {
    let Some(best) = table.to_go(table.start()) else {
        return (Ways::Exactly(0), None);
    };
    if table.has_free_loop(puzzle, best) {
        return (Ways::MoreThan(MOST_WAYS), None);
    }
    let done = Finishes {
        ways: HashSet::from([Vec::new()]),
        orders: 1_u8.into(),
    };
    let done = Rc::new(done);
    let known = HashMap::from(table.journeys().goals().map(|goal| (goal, done.clone())));
    let mut counter = Counter {
        table,
        known,
        work: 0,
        memory: 0,
        most: 1,
    };
    match counter.finishes(table.start()) {
        Some(all) => (Ways::Exactly(all.ways.len()), Some(all.orders.clone())),
        None => (Ways::MoreThan(counter.most - 1), None),
    }
}

/// The quickest finishes from a position.
#[derive(Default)]
struct Finishes {
    /// Each is its crossings, sorted: a group, and in the lowest bit its direction.
    ways: HashSet<Vec<u32>>,
    /// How many schedules they make.
    orders: BigUint,
}

struct Counter<'a> {
    table: &'a Table,
    known: HashMap<Position, Rc<Finishes>>,
    work: usize,
    memory: usize,
    /// The most ways from any position so far. The start has at least as many.
    most: usize,
}

impl Counter<'_> {
    /// `None` past a limit. With no free loop, best crossings never lead back to a position.
    fn finishes(&mut self, position: Position) -> Option<Rc<Finishes>> {
        if let Some(known) = self.known.get(&position) {
            return Some(known.clone());
        }
        let mut all = Finishes::default();
        for group in self.table.quickest_moves(position) {
            let rest = self.finishes(position.after(group))?;
            let party = self.table.alike().first_like(group);
            let crossing = party.0 << 1 | u32::from(position.torch_is_near());
            all.orders += &rest.orders;
            for way in &rest.ways {
                let (before, after) = way.split_at(way.partition_point(|&other| other < crossing));
                let is_new = all.ways.insert([before, &[crossing], after].concat());
                let size = way.len() + OVERHEAD;
                self.work += size;
                if is_new {
                    self.memory += size;
                }
                self.most = self.most.max(all.ways.len());
                if self.is_past_a_limit() {
                    return None;
                }
            }
        }
        let all = Rc::new(all);
        self.known.insert(position, all.clone());
        Some(all)
    }

    fn is_past_a_limit(&self) -> bool {
        self.most > MOST_WAYS || self.work > WORK_LIMIT || self.memory > MEMORY_LIMIT
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Alike;
    use crate::solve::positions::schedules;
    use crate::testing::puzzle;

    #[test]
    fn the_orders_of_all_the_ways_are_the_best_schedules() {
        for link in ["times=1,2,5,10", "times=1,3,5,9", "times=1,2,4,6,8,12"] {
            let puzzle = puzzle(link);
            let table = Table::new(&puzzle, &mut |_| ()).unwrap();
            let (_, orders) = ways_and_orders(&puzzle, &table);
            let listed = schedules(&puzzle).unwrap().count();
            assert_eq!(orders, Some(listed.into()), "{link}");
        }
    }

    #[test]
    fn a_swap_of_alike_people_makes_no_new_way() {
        let puzzle = puzzle("times=1,2,2,9,9");
        let alike = Alike::of(&puzzle);
        let table = Table::with_alike(&puzzle, &alike, &mut |_| ()).unwrap();
        let (ways, _) = ways_and_orders(&puzzle, &table);
        assert_eq!(ways, Ways::Exactly(1));
    }
}
