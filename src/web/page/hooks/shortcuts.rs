//! Keys that work anywhere on the page, unless the control in focus has a use for them.

use yew::prelude::*;

use crate::web::page::browser::{self, events::is_from};
use crate::web::page::state::{Action, Cue, Turn};

pub fn shortcut(event: &KeyboardEvent) -> Option<Action> {
    // In the puzzle's fields, the browser's own undo would only make new edits.
    let is_command = event.ctrl_key() || event.meta_key();
    let is_in_field = is_from(event, "[data-setting]");
    let is_taken = is_from(event, "dialog, dialog *, textarea, input[type=text]");
    if event.alt_key() || (is_taken && !(is_in_field && is_command)) {
        return None;
    }
    let key = event.key();
    if key == "Escape" && browser::element("[data-fills]").is_some() {
        browser::set_fullscreen(false);
        return Some(Action::FillScreen(false));
    }
    let is_game = browser::element(".play").is_some() && !is_from(event, ".editor *");
    if is_command {
        let (undo, redo) = if is_game {
            (Action::Turn(Turn::Undo), Action::Turn(Turn::Redo))
        } else {
            (Action::Undo, Action::Redo)
        };
        return match &*key {
            "z" | "Z" if !event.shift_key() => Some(undo),
            "z" | "Z" | "y" => Some(redo),
            _ => None,
        };
    }
    if is_game {
        return match key.as_bytes() {
            b"ArrowLeft" | b"ArrowRight" => Some(Action::Turn(Turn::Cross)),
            // A plain character is a shortcut only near the game, where dictation will not type it.
            &[digit @ b'1'..=b'9'] if is_from(event, ".play *") => {
                Some(Action::Turn(Turn::Toggle((digit - b'1').into())))
            }
            _ => None,
        };
    }
    let is_scrubbing = is_from(event, ".scrubber");
    let cue = match &*key {
        " " if !is_from(event, "button, summary, input:not([type=range])") => Cue::Toggle,
        _ if is_from(event, "input, .scrolls") && !is_scrubbing => return None,
        "ArrowLeft" if event.shift_key() => Cue::Before(0),
        "ArrowRight" if event.shift_key() => Cue::Before(usize::MAX),
        "ArrowLeft" => Cue::Back,
        "ArrowRight" => Cue::Forward,
        "ArrowDown" if is_scrubbing => Cue::Back,
        "ArrowUp" if is_scrubbing => Cue::Forward,
        _ => return None,
    };
    Some(Action::Cue(cue))
}

/// Undo or redo from the browser's menu, or by a gesture, in one of the puzzle's fields.
pub fn text_history(event: &InputEvent) -> Option<Action> {
    match &*event.input_type() {
        _ if !is_from(event, "[data-setting]") => None,
        "historyUndo" => Some(Action::Undo),
        "historyRedo" => Some(Action::Redo),
        _ => None,
    }
}
