//! What a link says beyond the puzzle.

use crate::explain::search::Algorithm;
use crate::generate::Pack;
use crate::locale::Locale;
use crate::schedule::Schedule;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "each is a key of its own")]
pub struct LinkOptions {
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
    /// The index in `FAMOUS` of the puzzle that this claims to be.
    pub famous: Option<usize>,
    /// Whether the page is shown without its header and footer, as in an iframe.
    pub embed: bool,
    /// The chapter of Why that is open.
    pub chapter: Option<Chapter>,
    /// The worksheets that are open.
    pub pack: Option<Pack>,
    pub locale: Option<Locale>,
    /// Whether the link leaves the puzzle out, and so leads to the front door, or to a day's puzzle.
    pub is_bare: bool,
}

impl LinkOptions {
    pub fn of(mode: Mode) -> Self {
        Self {
            mode,
            ..Self::default()
        }
    }
}

/// One of the page's three tabs.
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
        match self {
            Self::Watch => "watch",
            Self::Play => "play",
            Self::Why => "why",
        }
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|mode| mode.key() == key)
    }
}

/// A chapter of Why.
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

    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|chapter| chapter.key() == key)
    }

    pub fn algorithm(self) -> Option<Algorithm> {
        if let Self::Search(algorithm) = self {
            Some(algorithm)
        } else {
            None
        }
    }
}
