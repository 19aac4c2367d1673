//! What happens to the window as a whole: keys, dropped files, the dialog and the focus.

use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::shortcuts::{shortcut, text_history};
use crate::web::page::browser::events::listen;
use crate::web::page::browser::focus::{self, Trail};
use crate::web::page::browser::{self, files};
use crate::web::page::components::Dispatch;
use crate::web::page::state::{Action, Cue};

#[hook]
pub fn use_window(has_dialog: bool, dispatch: &Dispatch) {
    let trail = use_mut_ref(Trail::default);
    use_memo((), |()| {
        ["keydown", "beforeinput", "dragover", "drop", "focusin", "beforeprint", "fullscreenchange"]
            .map(|kind| {
                let (dispatch, trail) = (dispatch.clone(), trail.clone());
                listen(kind, move |event| {
                    let action = match kind {
                        "focusin" => return *trail.borrow_mut() = Trail::of(event),
                        "keydown" => event.dyn_ref().and_then(shortcut),
                        "beforeinput" => event.dyn_ref().and_then(text_history),
                        // A handout shows everyone at the start.
                        "beforeprint" => Some(Action::Cue(Cue::Before(0))),
                        "fullscreenchange" => Some(Action::FillScreen(browser::is_fullscreen())),
                        "drop" => files::dropped(event).map(Action::import),
                        _ if files::has_files(event) => return event.prevent_default(),
                        _ => None,
                    };
                    if let Some(action) = action {
                        event.prevent_default();
                        dispatch.send(action);
                    }
                })
            })
    });
    let had_dialog = use_mut_ref(|| false);
    use_effect(move || {
        // Only on a change, or a dialog that the browser has just closed would be opened again.
        if had_dialog.replace(has_dialog) != has_dialog {
            browser::set_dialog_open(has_dialog);
        }
        let successor = trail.borrow().successor();
        successor.inspect(focus::give_to);
    });
}
