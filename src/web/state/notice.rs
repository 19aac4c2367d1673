//! News that belongs to no one control.

use crate::link::LinkError;
use crate::locale::Locale;
use crate::note::Note;
use crate::puzzle::Puzzle;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// Why a link does not open, and the link.
    RefusedLink(LinkError, String),
    /// Remarks on a link that has opened.
    Notes(Vec<Note>),
    /// The puzzle is too long for a link, and the browser keeps it.
    Stored,
    /// The puzzle is too long for a link, and the browser has refused to keep it.
    NotStored,
    /// A file or a picture could not be saved.
    NotDownloaded,
    /// The catalogue of this language could not be fetched.
    NoLanguage(Locale),
    /// The link was a hand-in by the player of this name, for a set that is not the user's own.
    StrayHandIn(String),
    DayNotLoaded,
    /// Someone whom a twist names was removed from this puzzle.
    TwistsChanged(Puzzle, u32),
}

impl Notice {
    /// Whether something has gone wrong.
    pub fn is_problem(&self) -> bool {
        match self {
            Self::RefusedLink(..)
            | Self::NotStored
            | Self::NotDownloaded
            | Self::NoLanguage(_)
            | Self::DayNotLoaded => true,
            Self::Notes(_) | Self::Stored | Self::StrayHandIn(_) | Self::TwistsChanged(..) => false,
        }
    }

    pub fn is_about_link(&self) -> bool {
        matches!(
            self,
            Self::RefusedLink(..) | Self::Notes(_) | Self::StrayHandIn(_)
        )
    }
}
