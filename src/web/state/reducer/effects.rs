//! Which effects follow from an action. Most follow from comparing the states before and after it,
//! so that no action can forget to write the address or to save.

use crate::web::state::animation::Control;
use crate::web::state::editor::EditorAction;
use crate::web::state::history::{Entry, EntryMark};
use crate::web::state::solving::SolvingAction;
use crate::web::state::{Action, Effect, HistoryWrite, State};

/// `cue` is what the action has asked of the animation.
pub fn effects(
    before: &State,
    action: &Action,
    after: &mut State,
    cue: Option<Control>,
) -> Vec<Effect> {
    let mut effects = Vec::new();
    let entry = after.entry();
    if let Some(write) = history_write(before, action, after, &entry) {
        effects.push(Effect::History(write, entry.into()));
    }
    let unsaved = after.progress.take_unsaved();
    if !unsaved.is_empty() {
        effects.push(Effect::Save(unsaved));
    }
    let old_drafts = before.drafts.texts();
    for draft in after.drafts.texts() {
        if !old_drafts.contains(&draft) {
            let (key, text) = draft;
            effects.push(Effect::SaveForTab(key, text));
        }
    }
    if let Some(cue) = cue {
        effects.push(Effect::Cue(cue));
    }
    if matches!(action, Action::Language(_)) || after.wanted_locale() != before.wanted_locale() {
        effects.push(Effect::LoadLocale);
    }
    if matches!(action, Action::Editor(EditorAction::Drag(_))) {
        effects.push(Effect::AwaitRest);
    }

    // Jobs come last, since a quick one is answered at once, by another action.
    if after.shading.job != before.shading.job {
        effects.push(Effect::Shade(after.shading.job.clone()));
    }
    let job = after.solving.next_job();
    // No job is under way before the page's first address has been read, or after a failure.
    let may_be_idle = is_arrival(action) || matches!(action, Action::Solving(SolvingAction::Retry));
    if job != before.solving.next_job() || may_be_idle {
        effects.push(Effect::Solve(job));
    }
    effects
}

/// Whether the browser has gone to an address, and so has an entry for it already.
fn is_arrival(action: &Action) -> bool {
    matches!(
        action,
        Action::Follow(_) | Action::Unpacked(_) | Action::RefuseLink(..)
    )
}

/// How to write `entry`, which stands for the state `after`. `None` if the history is up to date.
fn history_write(
    before: &State,
    action: &Action,
    after: &State,
    entry: &Entry,
) -> Option<HistoryWrite> {
    // An iframe shares its history with the page around it, and so adds nothing to it.
    let may_push = !after.route.is_framed && !after.route.is_embedded;
    let is_new_screen =
        after.route.visits.present != before.route.visits.present || after.mode() != before.mode();
    let was_in_dialog = before.route.dialog.is_some();
    let is_in_dialog = after.route.dialog.is_some();

    if let Action::Follow(arrival) = action
        && can_stay_as_typed(&arrival.entry, entry)
    {
        Some(HistoryWrite::Mark)
    } else if is_arrival(action) {
        Some(HistoryWrite::Replace)
    } else if may_push && is_new_screen {
        Some(HistoryWrite::Push)
    } else if may_push && !was_in_dialog && is_in_dialog {
        Some(HistoryWrite::PushDialog)
    } else if was_in_dialog && !is_in_dialog {
        Some(HistoryWrite::PopDialog)
    } else if after.editor.is_dragging {
        Some(HistoryWrite::ReplaceSoon)
    } else if before.editor.is_dragging || *entry != before.entry() {
        Some(HistoryWrite::Replace)
    } else {
        None
    }
}

/// A link stays as it was typed until something changes. One that holds the player's record is
/// rewritten at once, so that the record is not passed on.
fn can_stay_as_typed(arrived: &Entry, shown: &Entry) -> bool {
    let is_fresh_link = arrived.mark == EntryMark::default();
    let has_same_puzzle = shown.options.is_bare || arrived.puzzle == shown.puzzle;
    let is_unchanged = arrived.options == shown.options && has_same_puzzle;
    arrived.options.played.is_none() && (is_fresh_link || is_unchanged)
}
