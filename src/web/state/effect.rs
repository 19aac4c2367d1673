//! What the state can ask of the browser. The store does it.

use std::rc::Rc;

use super::animation::Control;
use super::history::Entry;
use super::solving::SolverJob;
use crate::web::worker::jobs::FindRanges;

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    History(HistoryWrite, Box<Entry>),
    /// Writes values under their keys, and answers with `Action::NotSaved` if any is refused.
    Save(Vec<(String, String)>),
    /// Writes a text under its key, in the storage that only this tab sees.
    SaveForTab(&'static str, Rc<str>),
    /// Tells the animator what to play.
    Cue(Control),
    /// Cancels the solvers' job in hand, starts this one, and answers with a `SolvingAction`.
    Solve(Option<SolverJob>),
    /// Cancels the shading in hand, starts this beside other jobs, and answers with `Action::Shaded`.
    Shade(Option<FindRanges>),
    /// Sends `EditorAction::Rest` after a moment, in place of any that was still to be sent.
    AwaitRest,
    /// Fetches the catalogue of the language that is now wanted.
    LoadLocale,
}

/// How an entry is written in the browser's history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HistoryWrite {
    /// Adds an entry, which takes the place of a dialog's.
    Push,
    /// Adds an entry for a dialog, so that Back closes that.
    PushDialog,
    /// Takes a dialog's entry away again, and brings the one beneath it up to date.
    PopDialog,
    Replace,
    /// Writes only the entry's mark, and leaves the address as it is.
    Mark,
    /// Replaces the entry at the next pause, since a slider is still held.
    ReplaceSoon,
}
