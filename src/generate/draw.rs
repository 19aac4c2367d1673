//! Random setups, of which the generator keeps the few that are worth playing.
//!
//! Every draw here, and their order, decides the puzzles of past days and of printed packs.

use std::ops::RangeInclusive;

use rand_core::{Rng as _, SeedableRng};
use rand_pcg::Pcg32;

use super::{Level, Request};
use crate::puzzle::{Amount, Group, Setup, Twist, TwistKind};

/// What is drawn from, beside a weight limit. Any change here would change every past day's puzzle
/// and every printed pack, so a new kind of twist does not join it.
const DRAWN_KINDS: [TwistKind; 5] = [
    TwistKind::Carriers,
    TwistKind::Apart,
    TwistKind::Timid,
    TwistKind::Guard,
    TwistKind::Outnumber,
];
const USUAL_SLOWEST: usize = 14;
/// Among more people than this, random times almost never favour the obvious plan.
const MOST_EASY_BY_CHANCE: usize = 10;
/// With twists and more people than this, one puzzle in six has a bridge for three.
const MOST_ALWAYS_IN_TWOS: usize = 5;

#[derive(Clone, Copy)]
pub struct PuzzleSize {
    people: usize,
    capacity: usize,
}

pub struct Rng(Pcg32);

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    /// What a request leaves open of the size. It is chosen before the search, which would
    /// otherwise favour the sizes that pass most easily.
    pub fn size(&mut self, request: &Request) -> PuzzleSize {
        let fewest = request.level.unwrap_or(Level::Medium).usual_people();
        let most = if request.is_plain() {
            fewest
        } else {
            fewest + 1
        };
        let people = request.people.unwrap_or_else(|| self.roll(fewest..=most));
        let may_be_wide = request.has_twists && people > MOST_ALWAYS_IN_TWOS;
        // The die is rolled even if the request gives the capacity.
        let is_wide = may_be_wide && self.roll(1..=6) == 6;
        let capacity = request.capacity.unwrap_or(if is_wide { 3 } else { 2 });
        PuzzleSize { people, capacity }
    }

    pub fn setup(&mut self, request: &Request, size: PuzzleSize) -> Setup {
        let mut setup = Setup::new(self.times(request, size).into_iter().map(Amount::whole));
        setup.capacity = size.capacity;
        if request.has_twists {
            self.add_restrictions(&mut setup, request.level);
        }
        if request.has_both_banks {
            setup.twists.extend(self.journeys(size.people));
        }
        setup
    }

    fn times(
        &mut self,
        request: &Request,
        PuzzleSize { people, capacity }: PuzzleSize,
    ) -> Vec<u32> {
        let slowest = match request.total {
            // A best total is about the sum of the times on a bridge for two, and less on a wider one.
            Some(total) => total as usize * capacity.min(people) / people,
            None => USUAL_SLOWEST.max(2 * people),
        };
        let slowest = slowest.max(people + 1);
        let mut times = self.different(people, 1..=slowest);
        if people > MOST_EASY_BY_CHANCE && request.is_plain_and_easy() {
            leave_one_quick(&mut times, slowest as u32);
        }
        times
    }

    /// Adds twists of different kinds, one of which may be a weight limit.
    fn add_restrictions(&mut self, setup: &mut Setup, level: Option<Level>) {
        let people = setup.times.len();
        // With always one twist, a single schedule that is learnt by heart wins too often.
        let count = self.roll(match level {
            Some(Level::Easy) | None => 1..=2,
            Some(Level::Medium) => 2..=2,
            Some(Level::Hard) => 2..=3,
        });
        // The index past the last kind stands for the weight limit.
        for index in self.different(count, 0..=DRAWN_KINDS.len()) {
            match DRAWN_KINDS.get(index as usize) {
                Some(&kind) => setup.twists.extend(self.twist(kind, people)),
                None => self.add_weight_limit(setup),
            }
        }
    }

    /// Up to half start on the far bank, or one must end where they start, or both.
    fn journeys(&mut self, people: usize) -> Vec<Twist> {
        let staying = usize::from(self.roll(1..=3) == 1);
        let far = self.roll(1 - staying..=(people / 2).max(1));
        let twist = |(kind, count)| {
            let chosen = Group::of(&self.different(count, 0..=people - 1));
            Twist::new(kind, [chosen, Group::default(), Group::default()])
        };
        let counts = [(TwistKind::Far, far), (TwistKind::Stay, staying)];
        counts.into_iter().filter_map(twist).collect()
    }

    /// `None` if there are too few people for its sets, which share nobody.
    fn twist(&mut self, kind: TwistKind, people: usize) -> Option<Twist> {
        let sizes = match kind {
            TwistKind::Carriers => [people.saturating_sub(self.roll(1..=3)), 0, 0],
            TwistKind::Apart => [2, 0, 0],
            TwistKind::Timid => [1, 0, 0],
            TwistKind::Guard => [1, self.roll(1..=2), 1],
            TwistKind::Outnumber => [2, 2, 0],
            // The other kinds are not in `DRAWN_KINDS`.
            _ => return None,
        };
        let named = sizes.iter().sum();
        if named > people {
            return None;
        }
        let mut chosen = self.different(named, 0..=people - 1);
        Twist::new(
            kind,
            sizes.map(|size| Group::of(&chosen.split_off(chosen.len() - size))),
        )
    }

    /// Weights from 40 to 100, and a load of 60 to 80 for each place on the bridge.
    fn add_weight_limit(&mut self, setup: &mut Setup) {
        let places = setup.capacity.min(setup.times.len());
        let mut tens = |range| Amount::whole(10 * self.roll(range) as u32);
        setup.weights = Some(setup.times.iter().map(|_| tens(4..=10)).collect());
        setup.load = Some(tens(6 * places..=8 * places));
    }

    /// So many numbers from the range, no two the same.
    fn different(&mut self, count: usize, range: RangeInclusive<usize>) -> Vec<u32> {
        let mut rolled = Vec::new();
        while rolled.len() < count {
            let next = self.roll(range.clone()) as u32;
            if !rolled.contains(&next) {
                rolled.push(next);
            }
        }
        rolled
    }

    /// A number from the range. It uses up a draw even if the range has only one.
    pub fn roll(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.0.next_u32() as usize % (range.end() - range.start() + 1)
    }
}

/// Slows everyone but the fastest, so that pairing the slowest saves nothing.
fn leave_one_quick(times: &mut [u32], delay: u32) {
    let fastest = times.iter().copied().min();
    for time in times.iter_mut().filter(|time| Some(**time) != fastest) {
        *time += delay;
    }
}
