//! News that belongs to no one control.

use crate::link::LinkError;
use crate::locale::Locale;
use crate::note::Note;
use crate::puzzle::Puzzle;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// Why a link does not open, and the link.
    RefusedLink(LinkError, String),
    Notes(Vec<Note>),
    /// The puzzle is too long for a link, and the browser keeps it.
    Stored,
    NotStored,
    NotDownloaded,
    NoLanguage(Locale),
    /// The link was this player's hand-in, for a set that is not set on this device.
    StrayHandIn(String),
    DayNotLoaded,
    /// Someone whom a twist names was removed from this puzzle.
    TwistsChanged(Puzzle, u32),
}

impl Notice {
    pub fn is_about_link(&self) -> bool {
        matches!(
            self,
            Self::RefusedLink(..) | Self::Notes(_) | Self::StrayHandIn(_)
        )
    }
}
