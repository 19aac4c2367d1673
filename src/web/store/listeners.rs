//! What happens to the window as a whole, for as long as the page runs.

use yew::Event;

use super::{ANIMATOR, REDUCED_MOTION, history, send, shortcuts, state};
use crate::text::t;
use crate::web::browser::events::{self, listen as on};
use crate::web::browser::{self, calendar, drawing, files, focus, media, storage, taps, timers};
use crate::web::state::Action;
use crate::web::state::attention::Attention;
use crate::web::state::dialog::Dialog;
use crate::web::state::drafts::{Draft, DraftsAction, NamedFile};

/// A longer paste is treated as a file, since a text area would take seconds to lay it out.
const LONGEST_SHOWN: usize = 50_000;
const CHECK_DATE_MS: u32 = 60_000;

pub fn listen() {
    let listeners = [
        on("popstate", |_| history::on_pop_state()),
        on("pagehide", |_| history::on_leave()),
        // A page that Back has restored heard nothing while it was away.
        on("pageshow", |_| {
            send(Action::StorageChanged(storage::read_all()));
        }),
        on("storage", |_| {
            send(Action::StorageChanged(storage::read_all()));
        }),
        on("fullscreenchange", |_| {
            send(Action::FillScreen(browser::is_fullscreen()));
        }),
        on("keydown", |event| take(event, shortcuts::of_key)),
        on("beforeinput", |event| {
            take(event, shortcuts::of_text_history);
        }),
        on("paste", |event| {
            take(event, |event| pasted(event).map(Action::from));
        }),
        on("drop", |event| take(event, dropped)),
        on("dragover", |event| {
            if files::has_files(event) {
                event.prevent_default();
            }
        }),
        media::watch(REDUCED_MOTION, |is_wanted| {
            ANIMATOR.with_borrow_mut(|animator| animator.reduced_motion = is_wanted);
        }),
        on("pointerover", attend),
        on("focusin", attend),
        // The guard looks at what has been drawn, so it must hear a click second.
        drawing::finish_before_presses(),
        taps::guard(),
    ];
    // Timers sleep with the device, so the date is also checked whenever the user is back.
    let returns = ["pageshow", "visibilitychange", "focus", "pointerdown"]
        .map(|kind| on(kind, |_| check_date()));
    std::mem::forget((listeners, returns));
    timers::every(CHECK_DATE_MS, check_date);
    focus::keep();
}

/// Takes an event from the browser, if it stands for an action.
fn take(event: &Event, action: fn(&Event) -> Option<Action>) {
    if let Some(action) = action(event) {
        event.prevent_default();
        send(action);
    }
}

/// Follows the pointer and the focus among rules and people.
fn attend(event: &Event) {
    let state = state();
    let attention = if state.puzzle().rules().are_plain() {
        None
    } else {
        pointed_at(event)
    };
    if attention != state.attention {
        send(Action::PointAt(attention));
    }
}

fn pointed_at(event: &Event) -> Option<Attention> {
    if let Some(rule) = events::number_in(event, "data-rule") {
        return Some(Attention::Rule(rule));
    }
    let person = events::number_in(event, "data-person")?;
    Some(Attention::Person(person as u32))
}

fn dropped(event: &Event) -> Option<Action> {
    Some(DraftsAction::File(files::dropped(event)?).into())
}

fn check_date() {
    let today = calendar::today();
    if today != state().today {
        send(Action::Today(today));
    }
}

/// What to do about a paste, unless a field takes it.
fn pasted(event: &Event) -> Option<DraftsAction> {
    let text = files::pasted(event).filter(|text| !text.trim().is_empty())?;
    let is_in_field = events::is_from(event, "textarea, input:is([type=text], [type=search])");
    let dialog = &state().route.dialog;
    let may_be_a_puzzle = !is_in_field || *dialog == Some(Dialog::Paste);
    match dialog {
        // Hand-ins have a box of their own, whatever their length.
        Some(Dialog::Set(..)) => None,
        Some(Dialog::Check) => (!is_in_field).then(|| DraftsAction::Answer(text.into())),
        _ if may_be_a_puzzle && text.len() > LONGEST_SHOWN => {
            let file = NamedFile {
                name: t!("long-paste").plain(),
                file: files::file_of(&text)?,
            };
            Some(DraftsAction::File(file))
        }
        _ => (!is_in_field).then(|| DraftsAction::Puzzle(Draft::new(&text))),
    }
}
