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
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Mix => "mix",
            Self::Present => "this",
        }
    }
}

/// All that decides a pack of worksheets. It is written like `mix-twists-2-30-7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub struct Pack {
    pub source: PackSource,
    pub has_twists: bool,
    /// How many there are on each sheet.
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

    /// The first seed of the run that this seed is in.
    pub fn first_seed(seed: u32) -> u32 {
        seed - seed % Self::RUN
    }

    /// A pack with the same settings and other puzzles.
    pub fn next(self) -> Self {
        let seed = self.seed.wrapping_add(1);
        Self { seed, ..self }
    }

    /// Undoes [`Self::next`]. `None` at the start of a run.
    pub fn previous(self) -> Option<Self> {
        if self.seed == Self::first_seed(self.seed) {
            return None;
        }
        let seed = self.seed - 1;
        Some(Self { seed, ..self })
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
        // A sixth part is enough to show that there are too many.
        let parts: Vec<&str> = text.splitn(6, '-').collect();
        let [source, rules, puzzles, sheets, seed] = parts[..] else {
            return None;
        };
        let up_to = |text: &str, most| text.parse().ok().filter(|count| (1..=most).contains(count));
        Some(Self {
            source: PackSource::ALL
                .into_iter()
                .find(|known| known.key() == source)?,
            has_twists: match rules {
                "plain" => false,
                "twists" => true,
                _ => return None,
            },
            puzzles: up_to(puzzles, Self::MOST_PUZZLES)?,
            sheets: up_to(sheets, Self::MOST_SHEETS)?,
            seed: seed.parse().ok()?,
            hides_target: false,
        })
    }
}

impl fmt::Display for Pack {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let source = self.source.key();
        let rules = if self.has_twists { "twists" } else { "plain" };
        write!(
            out,
            "{source}-{rules}-{}-{}-{}",
            self.puzzles, self.sheets, self.seed
        )
    }
}
