//! What can happen to the state, and what the state can ask of the browser in return.

use std::collections::HashMap;
use std::rc::Rc;

use super::animation::{Control, Motion};
use super::attention::Attention;
use super::dialog::{Dialog, Spoiler};
use super::drafts::DraftsAction;
use super::editor::EditorAction;
use super::history::{Arrival, Entry};
use super::notice::Notice;
use super::playback::PlaybackAction;
use super::screen::MapShown;
use super::sets::SetsAction;
use super::solving::{Ranges, SolverJob, SolvingAction};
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
    /// With its place on the shelf.
    VisitFamous(usize, Puzzle, Mode),
    Mode(Mode),
    /// Gives up on a screen whose code has not arrived.
    LeaveUnloadedScreen,
    /// Answers a puzzle that was only posed.
    ShowMe,
    Chapter(Option<Chapter>),
    Open(Dialog),
    Close,

    Editor(EditorAction),
    Drafts(DraftsAction),
    Sets(SetsAction),
    Solving(SolvingAction),
    Shaded(FindRanges, Ranges),
    Playback(PlaybackAction),

    Turn(Turn),
    /// Shows something that gives the answer away, after a warning if that would count.
    Ask(Spoiler),
    Reveal(Spoiler),
    HideReview,
    KeepOwnGame,
    AdoptLinkedGame,

    /// The player has started or stopped.
    Motion(Motion),

    Notify(Option<Notice>),
    FillScreen(bool),
    PointAt(Option<Attention>),
    ShowMap(MapShown),
    Language(Locale),
    /// What storage holds now, which other tabs may have changed.
    StorageChanged(HashMap<String, String>),
    /// The keys that storage has refused.
    NotSaved(Vec<String>),
    /// Progress from another device, which has been checked.
    MergeProgress(HashMap<String, String>),
    Today(Day),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    History(HistoryWrite, Box<Entry>),
    /// Writes values under their keys, and answers with [`Action::NotSaved`] if any is refused.
    Save(Vec<(String, String)>),
    SaveForTab(&'static str, Rc<str>),
    Cue(Control),
    /// Cancels the work in hand, and starts this.
    Solve(Option<SolverJob>),
    /// Cancels the shading in hand, starts this beside other work, and answers with [`Action::Shaded`].
    Shade(Option<FindRanges>),
    /// Asks for [`EditorAction::Rest`] after a moment, in place of any that was asked for before.
    AwaitRest,
    /// Fetches the catalogue of the language that is now wanted.
    LoadLocale,
}

/// How an entry is written in the browser's history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HistoryWrite {
    /// Adds it. It takes the place of a dialog's.
    Push,
    /// Adds it for a dialog, so that Back closes that.
    PushDialog,
    /// Takes a dialog's entry away again, and brings the one beneath it up to date.
    PopDialog,
    Replace,
    /// Writes only its mark, and leaves the address as it is.
    Mark,
    /// For a slider that is still held, whose address can wait for a pause.
    ReplaceSoon,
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
