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
            (None, few) => few.last().copied().into_iter().collect(),
        }
    }
}

pub fn steps(walkers: &[Walker]) -> impl Iterator<Item = RoundStep> {
    let rounds = pairs::rounds(walkers)
        .zip(walkers.rchunks(2))
        .map(|(round, pair)| (Some(round), pair, round.time()));
    let finish = (None, pairs::last_few(walkers), pairs::finish(walkers));
    rounds.chain([finish]).enumerate().scan(
        Time::ZERO,
        |elapsed, (index, (round, settled, time))| {
            *elapsed += time;
            Some(RoundStep {
                index,
                round,
                settled: settled.into(),
                time,
                elapsed: *elapsed,
            })
        },
    )
}

/// The steps that are worth listing. The first and the last are always among them.
pub fn outline(walkers: &[Walker]) -> Vec<RoundStep> {
    let count = pairs::rounds(walkers).len();
    let paired = pairs::rounds(walkers).filter(Round::goes_together).count();
    let is_listed = |step: &RoundStep| {
        count <= MOST_LISTED
            || [0, paired, count]
                .iter()
                .any(|mark| mark.abs_diff(step.index) <= 1)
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

/// What is left of the two sums once they lose what they share: for going together, and escorted.
pub fn balance(round: Round) -> [[Walker; 2]; 2] {
    [
        [round.second, round.second],
        [round.fastest, round.second_slowest],
    ]
}

pub fn total(paces: &[Walker]) -> Time {
    paces.iter().map(|walker| walker.time()).sum()
}
