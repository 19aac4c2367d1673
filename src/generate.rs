//! New puzzles from a seed: small ones to play, of a stated level, and crowds.

use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use crate::puzzle::{Puzzle, Setup, Time, could_be_thousands, limits};
use crate::schedule::replay;
use crate::solve::{best_total, thumb};
use crate::words::grouped;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Level {
    /// The obvious plan works.
    Easy,
    /// The obvious plan fails, and always pairing the slowest works.
    Medium,
    /// Both rules of thumb fail.
    Hard,
}

impl Level {
    pub fn usual_people(self) -> usize {
        [4, 5, 6][self as usize]
    }

    /// Whether a puzzle, with a torch that is just enough, is of this level.
    fn fits(self, puzzle: &Puzzle) -> bool {
        let fails = |plan: Option<_>| {
            plan.and_then(|plan| replay(puzzle, &plan).ok()).map(|outcome| outcome.total)
                != puzzle.torch()
        };
        self == match (fails(thumb::obvious(puzzle)), fails(thumb::always_pairing(puzzle))) {
            (false, _) => Self::Easy,
            (true, false) => Self::Medium,
            (true, true) => Self::Hard,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unmeetable {
    #[error("a new puzzle has 1 to 16 people, the most that can be played, not {}", grouped(*.0))]
    People(usize),
    #[error("the number of people must be a whole number from 1 to 1,000,000")]
    Crowd,
    #[error("no such puzzle exists: the obvious plan never fails with fewer than 4 people")]
    TooFewForMedium,
    #[error(
        "no such puzzle exists: with fewer than 6 people, one of the two rules of thumb always works"
    )]
    TooFewForHard,
}

pub fn generate(level: Level, people: usize, seed: u64) -> Result<Puzzle, Unmeetable> {
    match (level, people) {
        (_, 0) => return Err(Unmeetable::People(0)),
        _ if people > limits::TABLED_PEOPLE => return Err(Unmeetable::People(people)),
        (Level::Hard, ..6) => return Err(Unmeetable::TooFewForHard),
        (Level::Medium, ..4) => return Err(Unmeetable::TooFewForMedium),
        _ => {}
    }
    let mut random = Pcg32::seed_from_u64(seed);
    loop {
        if let Some(puzzle) = candidate(people, &mut random).filter(|puzzle| level.fits(puzzle)) {
            return Ok(puzzle);
        }
    }
}

/// The puzzle of a calendar date, given as yyyymmdd.
pub fn daily(date: u32) -> Result<Puzzle, Unmeetable> {
    let (level, people) =
        [(Level::Medium, 5), (Level::Hard, 6), (Level::Medium, 6), (Level::Hard, 7)]
            [date as usize % 4];
    generate(level, people, date.into())
}

/// A crowd with whole times from 1 to 1,000, of a size as it is typed.
pub fn crowd(size: &str, seed: u64) -> Result<Setup, Unmeetable> {
    let size = size.trim();
    let is_grouped = [',', '.', ' '].into_iter().any(|mark| could_be_thousands(size, mark));
    let digits = if is_grouped { size.replace([',', '.', ' '], "") } else { size.into() };
    let people = digits
        .parse()
        .ok()
        .filter(|people| (1..=limits::PEOPLE).contains(people))
        .ok_or(Unmeetable::Crowd)?;
    let mut random = Pcg32::seed_from_u64(seed);
    Ok(Setup::new((0..people).map(|_| Time::whole(1 + random.next_u32() % 1000))))
}

/// Rising times, of which the first gap decides most.
fn candidate(people: usize, random: &mut Pcg32) -> Option<Puzzle> {
    let mut up_to = |most: usize| 1 + random.next_u32() % most as u32;
    let widest_gap = up_to(4) as usize;
    let mut time = 0;
    let times = (0..people).map(|person| {
        time += up_to([3, people + 1].get(person).copied().unwrap_or(widest_gap));
        Time::whole(time)
    });
    let setup = Setup::new(times);
    let torch = best_total(&Puzzle::new(setup.clone()).ok()?);
    Puzzle::new(Setup { torch, ..setup }).ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve::positions::Table;

    #[test]
    fn every_puzzle_has_its_level_s_properties() {
        for (level, fewest) in [(Level::Easy, 1), (Level::Medium, 4), (Level::Hard, 6)] {
            assert!(generate(level, fewest - 1, 0).is_err() && generate(level, 17, 0).is_err());
            for (people, seed) in
                (fewest..=16).flat_map(|people| (0..20).map(move |seed| (people, seed)))
            {
                let puzzle = generate(level, people, seed).unwrap();
                let torch = puzzle.torch().unwrap();
                let table = (people <= 9).then(|| Table::new(&puzzle, &mut |_| ()).unwrap());
                assert_eq!(
                    table.map_or(best_total(&puzzle), |table| table.to_go(table.start())),
                    Some(torch)
                );
                let [obvious, pairing] = [thumb::obvious(&puzzle), thumb::always_pairing(&puzzle)]
                    .map(|plan| replay(&puzzle, &plan.unwrap()).unwrap().total > torch);
                assert_eq!(
                    (obvious, obvious && pairing),
                    (level != Level::Easy, level == Level::Hard)
                );
                assert!(
                    puzzle.people() == people
                        && puzzle.times().iter().all(|&time| time <= Time::whole(80))
                );
            }
        }
    }

    #[test]
    fn a_crowd_has_the_size_that_was_typed() {
        let sizes = ["25", " 10,000 ", "1 000", "2.5", "0", "1000001"]
            .map(|size| crowd(size, 1).ok().map(|setup| setup.times.len()));
        assert_eq!(sizes, [Some(25), Some(10_000), Some(1000), None, None, None]);
    }

    #[test]
    fn a_seed_always_gives_the_same_puzzle() {
        assert_eq!(daily(20_261_225).unwrap().to_link(), "#times=1,4,6,8,9,13&torch=42");
    }
}
