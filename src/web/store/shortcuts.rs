//! Keys that work anywhere on the page, unless the control in focus has a use for them.

use yew::{Event, KeyboardEvent};

use crate::game::Turn;
use crate::web::browser::events::{self, is_from};
use crate::web::browser::{has_element, set_fullscreen};
use crate::web::state::Action;
use crate::web::state::animation::Control;
use crate::web::state::editor::EditorAction;
use crate::web::state::playback::PlaybackAction;

pub fn of_key(event: &Event) -> Option<Action> {
    let event = events::as_key_press(event)?;
    let state = super::state();
    // A dialog hears Escape itself, but not before its code has arrived.
    if event.key() == "Escape" && has_element(".over .unloaded") {
        return Some(Action::Close);
    }
    let is_command = event.ctrl_key() || event.meta_key();
    let is_taken = state.route.dialog.is_some() || is_from(event, "textarea, input[type=text]");
    // In the puzzle's fields, the browser's own undo would only make new edits.
    let is_command_in_setting = is_command && is_from(event, "[data-setting]");
    if event.alt_key() || (is_taken && !is_command_in_setting) {
        return None;
    }
    let is_for_game = state.is_playing() && !is_from(event, ".editor *");
    if state.fills_screen && event.key() == "Escape" {
        set_fullscreen(false);
        Some(Action::FillScreen(false))
    } else if is_command {
        history_key(event, is_for_game)
    } else if is_for_game {
        game_key(event).map(Action::Turn)
    } else {
        playback_key(event).map(|control| PlaybackAction::Move(control).into())
    }
}

fn history_key(event: &KeyboardEvent, is_for_game: bool) -> Option<Action> {
    let (turn, edit) = match &*event.key() {
        "z" | "Z" if !event.shift_key() => (Turn::Undo, EditorAction::Undo),
        "z" | "Z" | "y" => (Turn::Redo, EditorAction::Redo),
        _ => return None,
    };
    Some(if is_for_game {
        Action::Turn(turn)
    } else {
        edit.into()
    })
}

fn game_key(event: &KeyboardEvent) -> Option<Turn> {
    match event.key().as_bytes() {
        b"ArrowLeft" | b"ArrowRight" => Some(Turn::Cross),
        // A plain character is a shortcut only near the game, where dictation will not type it.
        &[digit @ b'1'..=b'9'] if is_from(event, ".game *") => {
            Some(Turn::Toggle((digit - b'1').into()))
        }
        _ => None,
    }
}

fn playback_key(event: &KeyboardEvent) -> Option<Control> {
    let is_scrubbing = is_from(event, ".scrubber");
    Some(match &*event.key() {
        " " if !is_from(event, "button, summary, input:not([type=range])") => Control::Toggle,
        _ if is_from(event, "input, .scrolls") && !is_scrubbing => return None,
        "ArrowLeft" if event.shift_key() => Control::Start,
        "ArrowRight" if event.shift_key() => Control::End,
        "ArrowLeft" => Control::Back,
        "ArrowRight" => Control::Forward,
        "ArrowDown" if is_scrubbing => Control::Back,
        "ArrowUp" if is_scrubbing => Control::Forward,
        _ => return None,
    })
}

/// Undo or redo from the browser's menu, or by a gesture, in one of the puzzle's fields.
pub fn of_text_history(event: &Event) -> Option<Action> {
    if !is_from(event, "[data-setting]") {
        return None;
    }
    match &*events::input_type(event)? {
        "historyUndo" => Some(EditorAction::Undo.into()),
        "historyRedo" => Some(EditorAction::Redo.into()),
        _ => None,
    }
}
