//! The search for new puzzles that meet a request, each unlike those before it.
//!
//! The count of work decides when another size is drawn. So what each test adds to it, and the order
//! of the tests, are part of what a seed gives.

use std::collections::HashSet;

use super::draw::Rng;
use super::{GenerateError, Level, Request, difficulty};
use crate::explain::idea::lazy_player_wins;
use crate::puzzle::{Amount, Puzzle, Rule, Setup, Time, Twist};
use crate::solve::lineup::{lineup, people};
use crate::solve::positions::{Reach, Table, Ways, ways_and_orders};
use crate::solve::{Report, best_total};

/// Positions to go through for one puzzle before giving up: a few seconds. It is not a time, so that
/// a seed gives the same result everywhere.
const PATIENCE: usize = 20_000_000;
/// How often in that time the size is chosen again, where the request leaves it open.
const SIZES_TRIED: usize = 1000;
/// The work of drawing and checking one setup, in positions.
const WORK_OF_A_SETUP: usize = 100;
/// The work of measuring a level, and of counting the best ways, in solves of the same puzzle.
const SOLVES_TO_MEASURE: usize = 4;
const SOLVES_TO_COUNT: usize = 8;
/// A puzzle with twists takes at least this many crossings, or one for each person if that is fewer.
const FEWEST_CROSSINGS: usize = 5;

pub struct Generator {
    request: Request,
    rng: Rng,
    /// The puzzles that must not come again.
    seen: HashSet<Identity>,
    /// In positions, since the search for the present puzzle began.
    work: usize,
}

/// All that can differ between two new puzzles.
#[derive(PartialEq, Eq, Hash)]
struct Identity {
    times: Vec<Amount>,
    torch: Option<Amount>,
    capacity: usize,
    weights: Vec<Amount>,
    load: Option<Amount>,
    twists: Vec<Twist>,
}

impl Identity {
    fn of(puzzle: &Puzzle) -> Self {
        Self {
            times: puzzle.times().to_vec(),
            torch: puzzle.torch(),
            capacity: puzzle.capacity(),
            weights: puzzle.weights().unwrap_or_default().to_vec(),
            load: puzzle.load(),
            twists: puzzle.twists().to_vec(),
        }
    }
}

impl Generator {
    pub fn new(request: Request, seed: u64) -> Result<Self, GenerateError> {
        request.check()?;
        Ok(Self {
            request,
            rng: Rng::new(seed),
            seen: HashSet::new(),
            work: 0,
        })
    }

    pub fn avoid(&mut self, puzzle: &Puzzle) {
        self.seen.insert(Identity::of(puzzle));
    }

    /// The next puzzle. Its torch is just enough, and spelled out.
    pub fn find(&mut self, report: Report) -> Result<Puzzle, GenerateError> {
        self.search(Self::accept, report)
    }

    /// The next puzzle that a lazy player would not win, unless it is meant to be easy.
    pub fn find_with_idea(&mut self, report: Report) -> Result<Puzzle, GenerateError> {
        loop {
            let puzzle = self.find(report)?;
            if !self.is_above_easy() || !self.is_won_lazily(&puzzle) {
                return Ok(puzzle);
            }
        }
    }

    /// The next puzzle with twists that has no schedule, and looks like one that has.
    pub fn find_unsolvable(&mut self) -> Result<Puzzle, GenerateError> {
        self.search(Self::accept_unsolvable, &mut |_| ())
    }

    /// Draws setups until `accept` makes a puzzle of one that has not come before.
    fn search(
        &mut self,
        accept: fn(&mut Self, Setup) -> Option<Puzzle>,
        report: Report,
    ) -> Result<Puzzle, GenerateError> {
        self.work = 0;
        while self.work < PATIENCE {
            let size = self.rng.size(&self.request);
            let until = self.work + PATIENCE / SIZES_TRIED;
            while self.work < until {
                let setup = self.rng.setup(&self.request, size);
                self.work += WORK_OF_A_SETUP;
                if let Some(puzzle) = accept(self, setup)
                    && self.seen.insert(Identity::of(&puzzle))
                {
                    return Ok(puzzle);
                }
            }
            report(self.work as f64 / PATIENCE as f64);
        }
        Err(GenerateError::NotFound(self.seen.len()))
    }

    /// The setup as a puzzle, if it meets the request. The quickest tests come first.
    fn accept(&mut self, setup: Setup) -> Option<Puzzle> {
        let request = self.request;
        let wanted_total = request.total.map(Time::whole);
        let mut puzzle = Puzzle::new(setup).ok()?;
        if let Some(total) = wanted_total {
            puzzle = self.nudged_toward(&puzzle, total)?;
        }
        let table = self.table(&puzzle)?;
        let (best, crossings) = table.shortest(table.start())?;
        if wanted_total.is_some_and(|total| total != best) {
            return None;
        }
        let puzzle = puzzle.with_torch(Some(best));
        let is_of_level = if request.is_plain() {
            request
                .level
                .is_none_or(|level| level == Level::by_rules_of_thumb(&puzzle))
        } else {
            has_fair_length(&puzzle, crossings) && self.needs_thought(&puzzle, &table, best)
        };
        if !is_of_level {
            return None;
        }
        if request.has_one_solution && !self.has_one_solution(&puzzle, &table) {
            return None;
        }
        Some(puzzle)
    }

    /// Whether a puzzle that is not plain has the level asked for, and yields to no rule of thumb.
    fn needs_thought(&mut self, puzzle: &Puzzle, table: &Table, best: Time) -> bool {
        if self.is_won_by_escorting(puzzle, table) {
            return false;
        }
        if let Some(level) = self.request.level
            && self.measured_level(table) != Some(level)
        {
            return false;
        }
        if self.request.has_twists && !self.every_twist_matters(puzzle, best) {
            return false;
        }
        Level::by_rules_of_thumb(puzzle) == Level::Hard
    }

    /// Whether one person can escort everyone, and the level asked for does not allow that.
    fn is_won_by_escorting(&self, puzzle: &Puzzle, table: &Table) -> bool {
        // An easy puzzle may have one escort throughout, if that is not the fastest. With nothing
        // forbidden such puzzles are too rare, so there the fastest may escort too.
        let barred = if self.is_above_easy() {
            puzzle.people()
        } else {
            usize::from(self.request.has_twists)
        };
        let fastest_first = lineup(puzzle);
        people(&fastest_first[..barred])
            .any(|escort| difficulty::can_escort_everyone(table, escort))
    }

    /// The setup as a puzzle, if only a search would show that it has no schedule: anyone can get
    /// across, and so can half of them at once. Its torch would be just enough without one twist.
    fn accept_unsolvable(&mut self, setup: Setup) -> Option<Puzzle> {
        let puzzle = Puzzle::new(setup).ok()?;
        if puzzle.obstacle().is_some() {
            return None;
        }
        let people = puzzle.people();
        self.count_solves(1, people);
        let reach = Reach::new(&puzzle, &mut |_| ()).ok()?;
        let is_tempting = (people.div_ceil(2)..people).contains(&reach.most_home(None))
            && reach.ever_home().len() == people;
        if !is_tempting {
            return None;
        }
        let rules = puzzle.rules().restrictions();
        self.count_solves(rules.len(), people);
        let torch = rules
            .iter()
            .filter_map(|&rule| best_total(&puzzle.without(&[rule])))
            .max()?;
        Some(puzzle.with_torch(Some(torch)))
    }

    /// Changes the slowest person's time by as much as the best total is off. The slowest most often
    /// crosses once, so that changes the total by as much.
    fn nudged_toward(&mut self, puzzle: &Puzzle, total: Time) -> Option<Puzzle> {
        self.count_solves(1, puzzle.people());
        let times = puzzle.times().iter().enumerate();
        let (slowest, &time) = times.max_by_key(|&(_, time)| time)?;
        let time = (time + total).checked_sub(best_total(puzzle)?)?;
        let is_in_proportion = time > Time::ZERO && time * 3 <= total * 2;
        let all_cross_at_once = puzzle.people() <= puzzle.capacity();
        (is_in_proportion || all_cross_at_once).then(|| puzzle.with_time(slowest, time))
    }

    fn is_above_easy(&self) -> bool {
        self.request.level > Some(Level::Easy)
    }

    fn is_won_lazily(&mut self, puzzle: &Puzzle) -> bool {
        self.table(puzzle)
            .is_some_and(|table| lazy_player_wins(&table))
    }

    fn every_twist_matters(&mut self, puzzle: &Puzzle, best: Time) -> bool {
        let rules = puzzle.rules().restrictions();
        self.count_solves(rules.len(), puzzle.people());
        let matters = |&rule: &Rule| best_total(&puzzle.without(&[rule])) < Some(best);
        !rules.is_empty() && rules.iter().all(matters)
    }

    fn table(&mut self, puzzle: &Puzzle) -> Option<Table> {
        self.count_solves(1, puzzle.people());
        Table::new(puzzle, &mut |_| ()).ok()
    }

    fn measured_level(&mut self, table: &Table) -> Option<Level> {
        self.count_solves(SOLVES_TO_MEASURE, table.people());
        difficulty::level(table)
    }

    fn has_one_solution(&mut self, puzzle: &Puzzle, table: &Table) -> bool {
        self.count_solves(SOLVES_TO_COUNT, table.people());
        let (ways, _) = ways_and_orders(puzzle, table);
        ways == Ways::Exactly(1)
    }

    /// Adds the work of some solves, each of which goes through every position.
    fn count_solves(&mut self, solves: usize, people: usize) {
        let positions = 2 << people;
        self.work += solves * positions;
    }
}

/// Whether a best schedule of so many crossings is neither trivial nor tedious.
fn has_fair_length(puzzle: &Puzzle, crossings: usize) -> bool {
    let people = puzzle.people();
    (FEWEST_CROSSINGS.min(people)..=2 * people + 1).contains(&crossings)
}

#[cfg(test)]
mod tests;
