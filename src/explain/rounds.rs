//! A bridge for two, round by round.

use crate::puzzle::Time;
use crate::solve::lineup::{Walker, people};
use crate::solve::pairs::{self, Round};

/// Crossings in a round, whichever way it goes.
pub const CROSSINGS: usize = 4;
/// A crowd's rounds are listed only at the start, where the tactic changes, and at the end.
const MOST_LISTED: usize = 10;

/// One round, or the finish of the last three or fewer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub struct RoundStep {
    pub index: usize,
    /// `None` for the finish.
    pub round: Option<Round>,
    /// Those who are across for good after it.
    pub settled: Vec<Walker>,
    pub time: Time,
    pub elapsed: Time,
}

impl RoundStep {
    pub fn who(&self) -> Vec<u32> {
        people(&self.settled).collect()
    }

    /// Who sets the pace of each of its crossings.
    pub fn paces(&self) -> Vec<Walker> {
        match (self.round, &self.settled[..]) {
            (Some(round), _) => paces(round, round.goes_together()).into(),
            (None, &[fastest, second, third]) => vec![third, fastest, second],
            (None, &[.., slowest]) => vec![slowest],
            (None, []) => Vec::new(),
        }
    }
}

/// Every round, and then the finish.
pub fn steps(walkers: &[Walker]) -> impl Iterator<Item = RoundStep> {
    let rounds = pairs::rounds(walkers)
        .zip(walkers.rchunks(2))
        .map(|(round, pair)| (Some(round), pair, round.time()));
    let finish = (None, pairs::last_few(walkers), pairs::finish(walkers));
    let mut elapsed = Time::ZERO;
    let steps = rounds.chain([finish]).enumerate();
    steps.map(move |(index, (round, settled, time))| {
        elapsed += time;
        RoundStep {
            index,
            round,
            settled: settled.into(),
            time,
            elapsed,
        }
    })
}

/// The steps that are worth listing. The first and the last are always among them.
pub fn outline(walkers: &[Walker]) -> Vec<RoundStep> {
    let count = pairs::rounds(walkers).len();
    let paired = pairs::rounds(walkers).filter(Round::goes_together).count();
    let landmarks = [0, paired, count];
    let is_listed = |step: &RoundStep| {
        let is_beside = |landmark: &usize| landmark.abs_diff(step.index) <= 1;
        count <= MOST_LISTED || landmarks.iter().any(is_beside)
    };
    steps(walkers).filter(is_listed).collect()
}

/// Who sets the pace of each of a round's crossings.
pub fn paces(round: Round, together: bool) -> [Walker; CROSSINGS] {
    let Round {
        fastest,
        second,
        second_slowest,
        slowest,
    } = round;
    if together {
        [second, fastest, slowest, second]
    } else {
        [slowest, fastest, second_slowest, fastest]
    }
}

/// The paces in which a round's two tactics differ: first those of going together, and then those
/// of being escorted.
pub fn balance(round: Round) -> [[Walker; 2]; 2] {
    [
        [round.second, round.second],
        [round.fastest, round.second_slowest],
    ]
}

pub fn total(paces: &[Walker]) -> Time {
    paces.iter().map(|walker| walker.time()).sum()
}
