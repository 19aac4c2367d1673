//! A bridge for two, round by round.

use crate::puzzle::{Puzzle, Time};
use crate::solve::lineup::{Walker, people};
use crate::solve::pairs::{self, Round};
use crate::words::digits;

/// Crossings in a round, whichever way it goes.
pub const CROSSINGS: usize = 4;

/// One round, or the finish of the last three or fewer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step<'a> {
    pub round: Option<Round>,
    /// Those who are across for good after it.
    pub settled: &'a [Walker],
    pub time: Time,
    pub elapsed: Time,
}

pub fn steps(walkers: &[Walker]) -> impl Iterator<Item = Step<'_>> {
    let rounds = pairs::rounds(walkers)
        .zip(walkers.rchunks(2))
        .map(|(round, pair)| (Some(round), pair, round.time()));
    let finish = (None, pairs::last_few(walkers), pairs::finish(walkers));
    rounds.chain([finish]).scan(Time::ZERO, |elapsed, (round, settled, time)| {
        *elapsed += time;
        Some(Step { round, settled, time, elapsed: *elapsed })
    })
}

impl Step<'_> {
    pub fn who(&self) -> Vec<u32> {
        people(self.settled).collect()
    }

    pub fn tactic(&self) -> &'static str {
        match self.round {
            Some(round) if round.goes_together() => "together",
            Some(round) if round.together() == round.escorted() => "either way",
            Some(_) => "escorted",
            None => "to finish",
        }
    }

    /// The sum of its crossings: `2 + 1 + 10 + 2 = 15`.
    pub fn sum(&self) -> String {
        match (self.round, self.settled) {
            (Some(round), _) => sum(&crossings(round, round.goes_together())),
            (None, &[fastest, second, third]) => sum(&[third, fastest, second]),
            (None, _) => digits(self.time),
        }
    }

    pub fn words(&self, puzzle: &Puzzle) -> String {
        let other = self.round.map(|round| {
            let name = if round.goes_together() { "escorted" } else { "together" };
            format!(" ({name}: {})", sum(&crossings(round, !round.goes_together())))
        });
        let (who, elapsed) = (puzzle.naming(&self.who()), puzzle.lasting(self.elapsed));
        format!(
            "{who}, {}: {}{}. So far {elapsed}.",
            self.tactic(),
            self.sum(),
            other.unwrap_or_default()
        )
    }
}

/// Who sets the pace of each of a round's crossings.
pub fn crossings(round: Round, together: bool) -> [Walker; CROSSINGS] {
    let Round { fastest, second, second_slowest, slowest } = round;
    if together {
        [second, fastest, slowest, second]
    } else {
        [slowest, fastest, second_slowest, fastest]
    }
}

/// What is left of the two sums once they lose what they share: for going together, and escorted.
pub fn balance(round: Round) -> [[Walker; 2]; 2] {
    [[round.second, round.second], [round.fastest, round.second_slowest]]
}

pub fn total(paces: &[Walker]) -> Time {
    paces.iter().map(|walker| walker.time()).sum()
}

pub fn sum(paces: &[Walker]) -> String {
    let terms: Vec<String> = paces.iter().map(|walker| digits(walker.time())).collect();
    format!("{} = {}", terms.join(" + "), digits(total(paces)))
}
