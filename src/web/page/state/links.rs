//! The state as a link: for the address, and for sharing.

use super::{Plan, State};
use crate::format::link::{self, Mode, View};
use crate::puzzle::{Edit, Puzzle, limits};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sharing {
    Challenge,
    Solution,
    Explanation,
    Moves,
}

impl Sharing {
    /// What someone in a mode most likely means to share.
    pub fn usual(mode: Mode) -> Self {
        match mode {
            Mode::Watch => Self::Solution,
            Mode::Play => Self::Challenge,
            Mode::Why => Self::Explanation,
        }
    }
}

impl State {
    /// The puzzle with its torch's length spelled out: that it is just enough would be a spoiler.
    pub(super) fn with_plain_torch(&self) -> Puzzle {
        self.puzzle().edited(&Edit::Torch(self.torch())).unwrap_or_else(|_| self.puzzle().clone())
    }

    pub fn linked_puzzle(&self) -> Puzzle {
        if self.mode == Mode::Play { self.with_plain_torch() } else { self.puzzle().clone() }
    }

    /// What the address says beyond the puzzle.
    pub fn view(&self) -> View {
        let sharing =
            if self.mode == Mode::Play { Sharing::Moves } else { Sharing::usual(self.mode) };
        View { embed: self.is_embedded, ..self.shared_view(sharing) }
    }

    pub fn can_share(&self, sharing: Sharing) -> bool {
        match sharing {
            Sharing::Challenge => {
                self.puzzle().people() <= limits::TABLED_PEOPLE || self.mode == Mode::Play
            }
            Sharing::Moves => self.play.game.made() > 0,
            Sharing::Solution | Sharing::Explanation => true,
        }
    }

    /// A whole link, unless it would be too long.
    pub fn link(&self, view: View, is_embedded: bool) -> Option<String> {
        let puzzle =
            if view.mode == Mode::Play { self.with_plain_torch() } else { self.linked_puzzle() };
        let link = link::write_safely(&puzzle, &View { embed: is_embedded, ..view })?;
        Some(format!("{}{link}", self.site))
    }

    pub fn shared_view(&self, sharing: Sharing) -> View {
        let (game, in_mode) = (&self.play.game, |mode| View { mode, ..View::default() });
        let chosen =
            self.chosen.as_ref().filter(|_| self.plan == Plan::Chosen && self.mode == Mode::Watch);
        match sharing {
            Sharing::Challenge => in_mode(Mode::Play),
            Sharing::Explanation => in_mode(Mode::Why),
            Sharing::Solution => View {
                moves: chosen.map(|chosen| chosen.schedule().clone()).unwrap_or_default(),
                ..in_mode(Mode::Watch)
            },
            Sharing::Moves => View {
                moves: game.schedule(),
                hints: game.hints_taken.min(u16::MAX.into()),
                shown: game.shown(),
                ..in_mode(Mode::Play)
            },
        }
    }
}
