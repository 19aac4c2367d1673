//! Whole journeys in a tab without a browser. `tab` is that tab, this file has the actions that the
//! tests share, and each other file has the tests of one subject.

mod any_actions;
mod drafts;
mod edits;
mod games;
mod keeping;
mod looks;
mod playback;
mod routes;
mod shading;
mod tab;

pub use tab::{SITE, Storage, TODAY, Tab};

use super::dialog::{Dialog, Spoiler};
use super::editor::EditorAction;
use super::playback::PlaybackAction;
use super::sharing::Sharing;
use super::*;
use crate::built_in::course;
pub use crate::built_in::course::CLASSIC as CLASSIC_LESSON;
use crate::game::Turn;
use crate::puzzle::{Edit, Time};
use crate::read::setting::Setting;
use crate::solve::Plan;
use crate::testing::schedule;

pub const CLASSIC: &str = "#times=1,2,5,10&mode=play&torch=17";
/// A best schedule of the classic.
pub const SOLUTION: &str = "AB A CD B AB";
pub const FINISH: Action = Action::Editor(EditorAction::Finish);
pub const UNDO: Action = Action::Editor(EditorAction::Undo);

pub fn edit(edit: Edit) -> Action {
    EditorAction::Edit(edit).into()
}

pub fn slide(person: usize, time: u32) -> Action {
    EditorAction::Drag(Edit::Time(person, Time::whole(time))).into()
}

/// A new tab with empty storage, after it has opened a link and taken some actions.
pub fn after(link: &str, actions: impl IntoIterator<Item = Action>) -> Tab {
    Tab::open(link, &Storage::new()).then(actions)
}
