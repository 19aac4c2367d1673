//! A riddle's draft, which has an editor of its own.

use super::*;
use crate::puzzle::Edit;
use crate::web::state::dialog::Dialog;
use crate::web::state::drafts::{Drafts, DraftsAction};

fn drafted(link: &str) -> Action {
    DraftsAction::Drafted(crate::testing::puzzle(link)).into()
}

fn edited_draft() -> Tab {
    let widen = EditorAction::Edit(Edit::Capacity(3)).into();
    after(
        "#times=7,8",
        [Action::Open(Dialog::Paste), drafted("#times=1,2"), widen],
    )
}

fn link_of(drafts: &Drafts) -> String {
    drafts.riddle.as_ref().unwrap().editor.cast.puzzle.to_link()
}

#[test]
fn edits_go_to_the_draft_only_while_its_box_is_open() {
    let tab = edited_draft();
    assert_eq!(tab.state.puzzle().to_link(), "#times=7,8");
    let tab = tab.then([Action::Close, EditorAction::Edit(Edit::Capacity(4)).into()]);
    assert_eq!(tab.state.puzzle().capacity(), 4);
    assert_eq!(link_of(&tab.state.drafts), "#times=1,2&capacity=3");
}

#[test]
fn edits_outlast_a_reload_and_the_same_reading_and_can_be_had_back_after_another() {
    let tab = edited_draft().then([drafted("#times=1,2")]);
    let texts = tab.state.drafts.texts();
    let restored = Drafts::restored(|key| {
        let (_, text) = texts.iter().find(|(saved_key, _)| *saved_key == key)?;
        Some(text.to_string())
    });
    assert_eq!(link_of(&restored), "#times=1,2&capacity=3");

    let tab = tab.then([drafted("#times=1,9")]);
    assert_eq!(link_of(&tab.state.drafts), "#times=1,9");
    let tab = tab.then([EditorAction::Undo.into()]);
    assert_eq!(link_of(&tab.state.drafts), "#times=1,2&capacity=3");
}

#[test]
fn the_editor_s_own_dialogs_lead_back_to_the_draft() {
    let tab = edited_draft().then([Action::Open(Dialog::Twist(None)), Action::Close]);
    assert_eq!(tab.state.route.dialog, Some(Dialog::Paste));
    assert_eq!(tab.then([Action::Close]).state.route.dialog, None);
}
