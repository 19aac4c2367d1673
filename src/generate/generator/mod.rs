//! The search for new puzzles that meet a request, each unlike those before it.

use std::collections::HashSet;

use super::draw::Rng;
use super::{GenerateError, Level, Request, difficulty};
use crate::explain::idea::lazy_player_wins;
use crate::puzzle::{Puzzle, Setup, Time};
use crate::solve::lineup::{lineup, people};
use crate::solve::positions::{Reach, Table, Ways, ways_and_orders};
use crate::solve::{Report, best_total};

/// Positions to go through for one puzzle before giving up: a few seconds. It is not a time, so that
/// a seed gives the same result everywhere.
const PATIENCE: usize = 20_000_000;
/// How often in that time the size is chosen again, where the request leaves it open.
const SIZES_TRIED: usize = 1000;

pub struct Generator {
    request: Request,
    rng: Rng,
    /// The links of the puzzles that must not come again.
    seen: HashSet<String>,
    work: usize,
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
        self.seen.insert(puzzle.to_link());
    }

    /// The next puzzle. Its torch is just enough, and spelled out.
    pub fn find(&mut self, report: Report) -> Result<Puzzle, GenerateError> {
        self.search(Self::judge, report)
    }

    /// Draws setups until the judge makes a puzzle of one that has not come before.
    fn search(
        &mut self,
        judge: fn(&mut Self, Setup) -> Option<Puzzle>,
        report: Report,
    ) -> Result<Puzzle, GenerateError> {
        self.work = 0;
        while self.work < PATIENCE {
            let (size, until) = (
                self.rng.size(&self.request),
                self.work + PATIENCE / SIZES_TRIED,
            );
            while self.work < until {
                let setup = self.rng.setup(&self.request, size);
                if let Some(puzzle) = judge(self, setup).filter(|it| self.seen.insert(it.to_link()))
                {
                    return Ok(puzzle);
                }
            }
            report(self.work as f64 / PATIENCE as f64);
        }
        Err(GenerateError::NotFound(self.seen.len()))
    }

    /// The next puzzle with twists that has no schedule, and looks like one that has.
    pub fn find_unsolvable(&mut self) -> Result<Puzzle, GenerateError> {
        self.search(Self::judge_unsolvable, &mut |_| ())
    }

    /// The setup as a puzzle, if only a search would show that it has no schedule: anyone can get
    /// across, and so can half of them at once. Its torch would be just enough without one twist.
    fn judge_unsolvable(&mut self, setup: Setup) -> Option<Puzzle> {
        self.work += 100;
        let puzzle = Puzzle::new(setup)
            .ok()
            .filter(|it| it.obstacle().is_none())?;
        let people = puzzle.people();
        self.work += 2 << people;
        let reach = Reach::new(&puzzle, &mut |_| ()).ok()?;
        let is_tempting = (people.div_ceil(2)..people).contains(&reach.most_home(None))
            && reach.ever_home().len() == people;
        if !is_tempting {
            return None;
        }
        let rules = puzzle.rules().restrictions();
        self.work += rules.len() * (2 << puzzle.people());
        let totals = rules
            .iter()
            .map(|&rule| best_total(&puzzle.without(&[rule])));
        Some(puzzle.with_torch(Some(totals.flatten().max()?)))
    }

    /// The next puzzle that a lazy player would not win, unless it is meant to be easy.
    pub fn find_with_idea(&mut self, report: Report) -> Result<Puzzle, GenerateError> {
        loop {
            let puzzle = self.find(report)?;
            if self.request.level <= Some(Level::Easy)
                || !self.table(&puzzle).is_some_and(|it| lazy_player_wins(&it))
            {
                return Ok(puzzle);
            }
        }
    }

    /// The setup as a puzzle, if it meets the request. The quickest tests come first.
    fn judge(&mut self, setup: Setup) -> Option<Puzzle> {
        let Request {
            has_twists,
            level,
            total,
            has_one_solution,
            ..
        } = self.request;
        self.work += 100;
        let mut puzzle = Puzzle::new(setup).ok()?;
        if let Some(total) = total.map(Time::whole) {
            puzzle = self.nudged_toward(&puzzle, total)?;
        }
        let table = self.table(&puzzle)?;
        let (best, crossings) = table.shortest(table.start())?;
        let puzzle = puzzle.with_torch(Some(best));
        if total.is_some_and(|total| Time::whole(total) != best) {
            return None;
        }
        let is_of_level = if self.request.is_plain() {
            level.is_none_or(|level| level == Level::by_rules_of_thumb(&puzzle))
        } else {
            // An easy puzzle may have one escort throughout, if that is not the fastest. With nothing
            // forbidden, it would be too rare without that too.
            let escorts = if level > Some(Level::Easy) {
                puzzle.people()
            } else {
                usize::from(has_twists)
            };
            (5.min(puzzle.people())..=2 * puzzle.people() + 1).contains(&crossings)
                && !people(&lineup(&puzzle)[..escorts])
                    .any(|it| difficulty::can_escort_everyone(&table, it))
                && level.is_none_or(|level| self.measured(&table) == Some(level))
                && (!has_twists || self.every_twist_matters(&puzzle, best))
                && Level::by_rules_of_thumb(&puzzle) == Level::Hard
        };
        (is_of_level && (!has_one_solution || self.has_one_solution(&puzzle, &table)))
            .then_some(puzzle)
    }

    /// The slowest most often crosses once, so a change to their time changes the total by as much.
    fn nudged_toward(&mut self, puzzle: &Puzzle, total: Time) -> Option<Puzzle> {
        self.work += 2 << puzzle.people();
        let (person, &time) = puzzle
            .times()
            .iter()
            .enumerate()
            .max_by_key(|&(_, time)| time)?;
        let time = (time + total).checked_sub(best_total(puzzle)?)?;
        let is_fair =
            time > Time::ZERO && time * 3 <= total * 2 || puzzle.people() <= puzzle.capacity();
        is_fair.then(|| puzzle.with_time(person, time))
    }

    fn every_twist_matters(&mut self, puzzle: &Puzzle, best: Time) -> bool {
        let rules = puzzle.rules().restrictions();
        self.work += rules.len() * (2 << puzzle.people());
        !rules.is_empty()
            && rules
                .iter()
                .all(|&rule| best_total(&puzzle.without(&[rule])) < Some(best))
    }

    fn table(&mut self, puzzle: &Puzzle) -> Option<Table> {
        self.work += 2 << puzzle.people();
        Table::new(puzzle, &mut |_| ()).ok()
    }

    fn measured(&mut self, table: &Table) -> Option<Level> {
        self.work += 8 << table.people();
        difficulty::level(table)
    }

    fn has_one_solution(&mut self, puzzle: &Puzzle, table: &Table) -> bool {
        self.work += 16 << table.people();
        ways_and_orders(puzzle, table).0 == Ways::Exactly(1)
    }
}

#[cfg(test)]
mod tests;
