//! What a link says beyond the puzzle.

use std::fmt;

use crate::format::Locale;
use crate::schedule::Schedule;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "each is a key of its own")]
pub struct View {
    pub mode: Mode,
    /// Whether Watch poses the puzzle, and holds back its answer.
    pub asks: bool,
    /// Whether Play keeps the torch and the best total to itself.
    pub hides_target: bool,
    pub moves: Schedule,
    /// How many of the last moves were shown to a player who gave up.
    pub shown: usize,
    /// The record of the player's own game, on its way from an embedded page to the whole one.
    pub played: Option<String>,
    /// The number of the day whose puzzle this claims to be.
    pub day: Option<u16>,
    /// The place on the shelf of the famous puzzle that this claims to be.
    pub famous: Option<usize>,
    pub embed: bool,
    /// The chapter of Why that is open.
    pub chapter: Option<Chapter>,
    /// The worksheets that are open.
    pub pack: Option<Pack>,
    pub locale: Option<Locale>,
    /// Whether the link leaves the puzzle out, and so leads to the front door, or to a day's puzzle.
    pub is_bare: bool,
}

impl View {
    pub fn of(mode: Mode) -> Self {
        Self {
            mode,
            ..Self::default()
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Watch,
    Play,
    Why,
}

impl Mode {
    pub const ALL: [Self; 3] = [Self::Watch, Self::Play, Self::Why];

    pub fn key(self) -> &'static str {
        ["watch", "play", "why"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chapter {
    Plans,
    Rounds,
    Proof,
    WhatIf,
    Search(Algorithm),
}

impl Chapter {
    pub const ALL: [Self; 5] = [
        Self::Plans,
        Self::Rounds,
        Self::Proof,
        Self::WhatIf,
        Self::Search(Algorithm::Dijkstra),
    ];

    pub fn key(self) -> &'static str {
        match self {
            Self::Plans => "plans",
            Self::Rounds => "rounds",
            Self::Proof => "proof",
            Self::WhatIf => "what-if",
            Self::Search(_) => "search",
        }
    }

    pub fn algorithm(self) -> Option<Algorithm> {
        if let Self::Search(algorithm) = self {
            Some(algorithm)
        } else {
            None
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub enum Algorithm {
    Depth,
    Breadth,
    Dijkstra,
    AStar,
}

impl Algorithm {
    pub const ALL: [Self; 4] = [Self::Depth, Self::Breadth, Self::Dijkstra, Self::AStar];

    pub fn key(self) -> &'static str {
        ["depth", "breadth", "dijkstra", "astar"][self as usize]
    }
}

/// Where a pack's puzzles come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize, serde::Deserialize))]
pub enum Source {
    Easy,
    Medium,
    Hard,
    /// Each sheet goes from easy to hard.
    Mix,
    /// The link's own puzzle.
    Present,
}

impl Source {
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
    pub source: Source,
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
            source: Source::Mix,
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
            source: Source::ALL.into_iter().find(|it| it.key() == source)?,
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
