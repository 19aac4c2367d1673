//! Keys that work anywhere on the page, unless the control in focus has a use for them.

use yew::prelude::*;

use crate::web::page::browser::events::is_from;
use crate::web::page::state::{Action, Cue};

pub fn shortcut(event: &KeyboardEvent) -> Option<Action> {
    if event.alt_key() || is_from(event, "dialog, dialog *, textarea, input[type=text]") {
        return None;
    }
    let key = event.key();
    if event.ctrl_key() || event.meta_key() {
        return match &*key {
            "z" | "Z" if !event.shift_key() => Some(Action::Undo),
            "z" | "Z" | "y" => Some(Action::Redo),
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
