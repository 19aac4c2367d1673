//! New puzzles from a seed: small ones to play, of a stated level, and crowds.

mod daily;
mod difficulty;
mod draw;
mod generator;
mod names;
mod pack;
mod request;
pub mod themes;
mod worksheets;

pub use daily::Day;
use draw::Rng;
pub use generator::Generator;
use names::with_names;
pub use pack::{Pack, PackSource};
pub use request::Request;
pub use worksheets::{Exercise, worksheets};

use crate::puzzle::{Puzzle, Setup, Time, could_be_thousands, limits};
use crate::schedule::Schedule;
use crate::solve::heuristics;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Level {
    /// The obvious plan works; with twists, a sensible player wins at least 1 try in 30.
    Easy,
    /// Only pairing the slowest works; with twists, from 1 try in 50 to 1 in 300.
    Medium,
    /// Both rules of thumb fail; with twists, at most 1 try in 600.
    Hard,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn key(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }

    pub fn usual_people(self) -> usize {
        [4, 5, 6][self as usize]
    }

    /// The hardest that has no more people than this, or else the easiest.
    pub fn usual_for(people: usize) -> Self {
        let mut levels = Self::ALL.into_iter();
        levels
            .rfind(|it| it.usual_people() <= people)
            .unwrap_or(Self::Easy)
    }

    /// By the rules of thumb, for a puzzle whose torch is just enough.
    fn by_rules_of_thumb(puzzle: &Puzzle) -> Self {
        let works =
            |plan: Option<Schedule>| plan.map(|plan| plan.duration(puzzle)) == puzzle.torch();
        if works(heuristics::obvious(puzzle)) {
            Self::Easy
        } else if works(heuristics::always_pairing(puzzle)) {
            Self::Medium
        } else {
            Self::Hard
        }
    }
}

/// Why a puzzle cannot be made as it was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub enum GenerateError {
    People(usize),
    CrowdSize,
    TooFewForMedium,
    TooFewForHard,
    BridgeForOne,
    Capacity,
    Total,
    /// The search ended without a puzzle, after it had found this many.
    NotFound(usize),
}

/// Reads a crowd's size as it is typed.
pub fn crowd_size(size: &str) -> Result<usize, GenerateError> {
    let size = size.trim();
    let is_grouped = [',', '.', ' ']
        .into_iter()
        .any(|mark| could_be_thousands(size, mark));
    let digits = if is_grouped {
        size.replace([',', '.', ' '], "")
    } else {
        size.into()
    };
    digits
        .parse()
        .ok()
        .filter(|people| (1..=limits::PEOPLE).contains(people))
        .ok_or(GenerateError::CrowdSize)
}

/// A crowd with whole times from 1 to 1,000.
pub fn crowd(people: usize, seed: u64) -> Setup {
    let mut rng = Rng::new(seed);
    Setup::new((0..people).map(|_| Time::whole(rng.roll(1..=1000) as u32)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::schedule::replay;

    fn generate(level: Level, people: usize, seed: u64) -> Result<Puzzle, GenerateError> {
        let request = Request {
            level: Some(level),
            people: Some(people),
            ..Request::default()
        };
        Generator::new(request, seed)?.find(&mut |_| ())
    }

    /// The optimum by A*, which knows no formula. Some best schedule sends two over and one back.
    fn searched(puzzle: &Puzzle) -> Time {
        let mut times: Vec<u64> = puzzle.times().iter().map(|it| it.thousandths()).collect();
        times.sort_unstable();
        let members = |set: u32| (0..times.len()).filter(move |person| set >> person & 1 == 1);
        let moves = |&(near, torch_is_near): &(u32, bool)| {
            let mut moves = Vec::new();
            for one in members(if torch_is_near { near } else { !near }) {
                let partners = if torch_is_near && near != 1 << one {
                    near ^ 1 << one
                } else {
                    1 << one
                };
                for other in members(partners).filter(|&other| other <= one) {
                    let next = (near ^ (1 << one | 1 << other), !torch_is_near);
                    moves.push((next, times[one].max(times[other])));
                }
            }
            moves
        };
        // The times rise, and every other one of those who wait must set a crossing's pace.
        let at_least =
            |&(near, _): &(u32, bool)| members(near).rev().step_by(2).map(|p| times[p]).sum();
        let start = ((1 << times.len()) - 1, true);
        let found = pathfinding::prelude::astar(&start, moves, at_least, |&(near, _)| near == 0);
        Time::from_thousandths(found.unwrap().1)
    }

    #[test]
    fn every_puzzle_has_its_level_s_properties() {
        for (level, fewest) in [(Level::Easy, 1), (Level::Medium, 4), (Level::Hard, 6)] {
            assert!(generate(level, fewest - 1, 0).is_err() && generate(level, 17, 0).is_err());
            for (people, seed) in (fewest..=16).flat_map(|people| {
                (0..if people <= 10 { 20 } else { 2 }).map(move |seed| (people, seed))
            }) {
                let puzzle = generate(level, people, seed).unwrap();
                let torch = puzzle.torch().unwrap();
                assert_eq!(searched(&puzzle), torch, "{}", puzzle.to_link());
                let [obvious, pairing] = [
                    heuristics::obvious(&puzzle),
                    heuristics::always_pairing(&puzzle),
                ]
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
        let sizes = ["25", " 10,000 ", "1 000", "2.5", "0", "1000001"].map(|size| {
            crowd_size(size)
                .ok()
                .map(|people| crowd(people, 1).times.len())
        });
        assert_eq!(
            sizes,
            [Some(25), Some(10_000), Some(1000), None, None, None]
        );
    }
}
