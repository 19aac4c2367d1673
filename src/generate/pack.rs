//! What decides a pack of worksheets, and how a link spells it.

use std::fmt;

/// Where a pack's puzzles come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub enum PackSource {
    Easy,
    Medium,
    Hard,
    /// Each sheet goes from easy to hard.
    Mix,
    /// The link's own puzzle.
    Present,
}

impl PackSource {
    pub const ALL: [Self; 5] = [
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::Mix,
        Self::Present,
    ];

    pub fn key(self) -> &'static str {
        ["easy", "medium", "hard", "mix", "this"][self as usize]
    }
}

/// All that decides a pack of worksheets. It is written like `mix-twists-2-30-7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub struct Pack {
    pub source: PackSource,
    pub has_twists: bool,
    /// On each sheet.
    pub puzzles: usize,
    pub sheets: usize,
    pub seed: u32,
    /// Whether its sheets ask how quickly it can be done. A link says so by a key of its own.
    pub hides_target: bool,
}

impl Pack {
    pub const MOST_PUZZLES: usize = 4;
    pub const MOST_SHEETS: usize = 60;

    /// Packs come in runs of this many seeds, so that the way back through a run needs no memory.
    const RUN: u32 = 1000;

    /// The first of the run that this seed is in.
    pub fn first_seed(seed: u32) -> u32 {
        seed - seed % Self::RUN
    }

    /// The same, with other puzzles.
    pub fn next(self) -> Self {
        let seed = self.seed.wrapping_add(1);
        Self { seed, ..self }
    }

    pub fn previous(self) -> Option<Self> {
        let seed = self.seed.wrapping_sub(1);
        (self.seed != Self::first_seed(self.seed)).then_some(Self { seed, ..self })
    }

    pub fn usual(seed: u32) -> Self {
        Self {
            source: PackSource::Mix,
            has_twists: false,
            puzzles: 2,
            sheets: 1,
            seed,
            hides_target: false,
        }
    }

    pub fn read(text: &str) -> Option<Self> {
        let [source, rules, puzzles, sheets, seed] = text.splitn(6, '-').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let up_to = |text: &str, most| text.parse().ok().filter(|count| (1..=most).contains(count));
        Some(Self {
            source: PackSource::ALL.into_iter().find(|it| it.key() == source)?,
            has_twists: ["plain", "twists"].iter().position(|&it| it == rules)? == 1,
            puzzles: up_to(puzzles, Self::MOST_PUZZLES)?,
            sheets: up_to(sheets, Self::MOST_SHEETS)?,
            seed: seed.parse().ok()?,
            hides_target: false,
        })
    }
}

impl fmt::Display for Pack {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (source, rules) = (
            self.source.key(),
            if self.has_twists { "twists" } else { "plain" },
        );
        write!(
            out,
            "{source}-{rules}-{}-{}-{}",
            self.puzzles, self.sheets, self.seed
        )
    }
}
