//! What a walk through a text finds: its runs, each of which is one attempt at the puzzle, and all
//! that speaks against them.

use super::statement::WrittenStep;
use crate::puzzle::Time;

/// A step of a run, with its people known.
pub struct RunCrossing<'a> {
    /// In order of position.
    pub people: Vec<u32>,
    pub step: &'a WrittenStep,
    pub passage: usize,
    /// Whether the people stood with the torch.
    pub is_possible: bool,
}

#[derive(Default)]
pub struct Run<'a> {
    pub crossings: Vec<RunCrossing<'a>>,
    /// The time so far. It stops growing at the longest torch, and so cannot overflow.
    pub total: Time,
    /// Whether everyone has been home at some point.
    pub is_finished: bool,
    pub has_impossible_step: bool,
}

impl Run<'_> {
    /// The first crossing that is said to go back when its turn is to go over, or the reverse.
    pub fn first_wrong_way(&self) -> Option<usize> {
        self.steps().enumerate().position(|(index, step)| {
            step.direction
                .is_some_and(|direction| !direction.suits_crossing(index))
        })
    }

    pub fn steps(&self) -> impl Iterator<Item = &WrittenStep> {
        self.crossings.iter().map(|crossing| crossing.step)
    }

    pub fn parties(&self) -> impl Iterator<Item = &[u32]> {
        self.crossings.iter().map(|crossing| &crossing.people[..])
    }

    pub fn has_same_parties(&self, other: &Self) -> bool {
        self.parties().eq(other.parties())
    }

    pub fn first_passage(&self) -> usize {
        self.crossings.first().map_or(0, |first| first.passage)
    }

    pub fn last_passage(&self) -> usize {
        self.crossings.last().map_or(0, |last| last.passage)
    }
}

/// A total that the text states.
pub struct StatedTotal {
    pub passage: usize,
    pub time: Time,
}

/// Each list is in the order of the text, and each `usize` is the index of a passage.
#[derive(Default)]
pub struct Findings<'a> {
    pub runs: Vec<Run<'a>>,
    pub totals: Vec<StatedTotal>,
    /// Where the words contradict the steps, or name someone whom they leave unexplained.
    pub objections: Vec<usize>,
    /// Where there is a motion that could not be made a step.
    pub stray_motions: Vec<usize>,
    /// Where the torch is named, and not as being carried.
    pub stray_torches: Vec<usize>,
    /// Where a step has a second reading that is less likely.
    pub guesses: Vec<usize>,
}

impl Findings<'_> {
    /// The index of the last run with the same parties as `run`, which a text may tell several times.
    pub fn last_telling(&self, run: &Run) -> Option<usize> {
        self.runs
            .iter()
            .rposition(|earlier| earlier.has_same_parties(run))
    }
}
