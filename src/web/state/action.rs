//! What can happen to the state.

use std::collections::HashMap;

use super::animation::Motion;
use super::attention::Attention;
use super::dialog::{Dialog, Spoiler};
use super::drafts::DraftsAction;
use super::editor::EditorAction;
use super::history::Arrival;
use super::notice::Notice;
use super::playback::PlaybackAction;
use super::screen::MapShown;
use super::sets::SetsAction;
use super::solving::{Ranges, SolvingAction};
use crate::game::Turn;
use crate::generate::Day;
use crate::link::{Chapter, LinkError, Mode};
use crate::locale::Locale;
use crate::puzzle::Puzzle;
use crate::web::worker::jobs::FindRanges;

#[derive(Clone)]
pub enum Action {
    /// The user has come to an entry of the history.
    Follow(Box<Arrival>),
    /// The user has come to the link of a set or of a hand-in.
    Unpacked(SetsAction),
    /// The address that the user has come to does not open.
    RefuseLink(LinkError, String),
    /// Opens another puzzle, so that Back returns to this one.
    Visit(Puzzle, Mode),
    VisitDay(Day, Puzzle),
    /// Opens the famous puzzle that has this place on the shelf.
    VisitFamous(usize, Puzzle, Mode),
    Mode(Mode),
    /// Gives up on a screen whose code has not arrived.
    LeaveUnloadedScreen,
    /// Answers a puzzle that was only posed.
    ShowMe,
    /// Opens a chapter of Why, or closes the one that is open.
    Chapter(Option<Chapter>),
    Open(Dialog),
    Close,

    Editor(EditorAction),
    Drafts(DraftsAction),
    Sets(SetsAction),
    Solving(SolvingAction),
    /// A job has found how slow each person could be.
    Shaded(FindRanges, Ranges),
    Playback(PlaybackAction),

    Turn(Turn),
    /// Shows something that gives the answer away, after a warning if that would count.
    Ask(Spoiler),
    /// Shows something that gives the answer away, with no further warning.
    Reveal(Spoiler),
    HideReview,
    /// Puts a link's moves aside.
    KeepOwnGame,
    /// Lets a link's moves replace the player's own.
    AdoptLinkedGame,

    /// The animation has started or stopped.
    Motion(Motion),

    Notify(Option<Notice>),
    FillScreen(bool),
    PointAt(Option<Attention>),
    /// Why has changed what its map shows.
    ShowMap(MapShown),
    Language(Locale),
    /// What storage holds now, which other tabs may have changed.
    StorageChanged(HashMap<String, String>),
    /// The keys that storage has refused.
    NotSaved(Vec<String>),
    /// The records from a file of progress, which have been checked.
    MergeProgress(HashMap<String, String>),
    Today(Day),
}

/// Lets each part's own action be sent as it is.
macro_rules! wrap {
    ($($variant:ident($part:ty)),*) => {$(
        impl From<$part> for Action {
            fn from(action: $part) -> Self {
                Self::$variant(action)
            }
        }
    )*};
}

wrap!(
    Editor(EditorAction),
    Drafts(DraftsAction),
    Sets(SetsAction),
    Solving(SolvingAction),
    Playback(PlaybackAction)
);
