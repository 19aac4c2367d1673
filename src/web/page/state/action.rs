//! Everything that can happen to the page.

use wasm_bindgen::JsValue;
use yew::AttrValue;

use super::{Cue, Lane, Plan, Request, Sharing, Turn};
use crate::format::link::{Mode, View};
use crate::format::setting::Setting;
use crate::puzzle::{Edit, Puzzle};
use crate::web::protocol::{Command, Job, Reply};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Edit(Edit),
    /// An edit by a slider, during which no scale may change.
    Slide(Edit),
    /// A field's text has changed.
    Type(Setting, String),
    /// Returns the field that is being typed in to the value that it had.
    TakeBackTyping,
    FixTorch,
    /// A slider has been still for a moment, though it may yet be held.
    SliderStill,
    /// A slider has been let go, so the scales may change again.
    SliderReleased,
    /// A slider or a field was left, so the next edit undoes by itself. This also releases a slider,
    /// which sends no change when a drag ends where it began.
    EditDone,
    Undo,
    Redo,
    /// The address has changed to this.
    Follow(String),
    /// The address has changed to one that stands for a puzzle too long to spell out.
    Recall(Puzzle, View),
    /// Opens another puzzle, so that Back returns to this one.
    Visit(Puzzle, View),
    Mode(Mode),
    Plan(Plan),
    Cue(Cue),
    Calm(bool),
    FillScreen(bool),
    Dialog(Option<Dialog>),
    Notice(Option<Notice>),
    /// A button in one of the worker's panels.
    Command(Command),
    Reply(Lane, Box<Request>, Reply),
    /// Asks again for whatever a worker failed at.
    Retry,
    /// Opens the puzzle or the schedule that the dialog shows.
    Accept,
    /// A job whose result is used at once: a download, or a new puzzle.
    Errand(Job),
    Turn(Turn),
    /// Whether the browser agreed to copy some text.
    Copied(AttrValue, bool),
}

impl Action {
    /// Shows what a named file holds.
    pub fn import((name, blob): (String, JsValue)) -> Self {
        Self::Dialog(Some(Dialog::Import(Some(List::new(name, blob)))))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    Puzzles,
    Share(Sharing),
    /// With the schedule that is typed so far.
    Check(String),
    Import(Option<List>),
    Export,
    /// A crowd, one by one.
    Everyone,
    /// With the size that is typed so far, and a seed.
    Crowd(String, u32),
}

/// A list of people, not yet read.
#[derive(Clone, Debug, PartialEq)]
pub struct List {
    pub label: String,
    pub blob: JsValue,
    pub skips_first: bool,
}

impl List {
    pub fn new(label: String, blob: JsValue) -> Self {
        Self { label, blob, skips_first: false }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Problem(String),
    Remark(String),
    /// Why a link does not open, and the link.
    RefusedLink(String, String),
}
