//! The reducer: an action changes the state, and gives back what the browser must then do.

mod edits;
mod navigation;
mod turns;

use super::animation::Control;
use super::dialog::Spoiler;
use super::editor::EditorAction;
use super::history::{Entry, EntryMark};
use super::notice::Notice;
use super::playback::PlaybackAction;
use super::screen::Screen;
use super::solving::SolvingAction;
use super::{Action, Effect, HistoryWrite, State};
use crate::link::{LinkOptions, Mode};

impl State {
    pub fn reduce(&self, action: &Action) -> (Self, Vec<Effect>) {
        let mut next = self.clone();
        let cue = next.apply(action.clone());
        next.follow_with_shading();

        let mut effects = Vec::from_iter(self.history_effect(action, &next));
        let unsaved = next.progress.take_unsaved();
        if !unsaved.is_empty() {
            effects.push(Effect::Save(unsaved));
        }
        let drafts = next
            .drafts
            .texts()
            .into_iter()
            .filter(|text| !self.drafts.texts().contains(text));
        effects.extend(drafts.map(|(key, text)| Effect::SaveForTab(key, text)));
        effects.extend(cue.map(Effect::Cue));
        if matches!(action, Action::Language(_)) || next.wanted_locale() != self.wanted_locale() {
            effects.push(Effect::LoadLocale);
        }
        if matches!(action, Action::Editor(EditorAction::Drag(_))) {
            effects.push(Effect::AwaitRest);
        }
        // These come last, since quick work is answered at once, by another action.
        if next.shading.job != self.shading.job {
            effects.push(Effect::Shade(next.shading.job.clone()));
        }
        let work = next.solving.wanted();
        if work != self.solving.wanted() || starts_work_afresh(action) {
            effects.push(Effect::Solve(work));
        }
        (next, effects)
    }

    fn history_effect(&self, action: &Action, next: &Self) -> Option<Effect> {
        let entry = next.entry();
        let is_visit = next.route.visits.present != self.route.visits.present;
        // An iframe shares its history with the page around it, and so adds nothing to it.
        let may_push = !next.route.is_framed && !next.route.is_embedded;
        let write = match (
            action,
            self.route.dialog.is_some(),
            next.route.dialog.is_some(),
        ) {
            (Action::Follow(arrival), ..) if can_stay_as_typed(&arrival.entry, &entry) => {
                HistoryWrite::Mark
            }
            (Action::Follow(_) | Action::Unpacked(_) | Action::RefuseLink(..), ..) => {
                HistoryWrite::Replace
            }
            _ if may_push && (is_visit || next.mode() != self.mode()) => HistoryWrite::Push,
            (_, false, true) if may_push => HistoryWrite::PushDialog,
            (_, true, false) => HistoryWrite::PopDialog,
            _ if next.editor.is_dragging => HistoryWrite::ReplaceSoon,
            _ if self.editor.is_dragging || entry != self.entry() => HistoryWrite::Replace,
            _ => return None,
        };
        Some(Effect::History(write, entry.into()))
    }

    /// The result tells the player what to play, if that changes.
    fn apply(&mut self, action: Action) -> Option<Control> {
        match action {
            Action::Follow(arrival) => return self.follow(*arrival),
            Action::RefuseLink(error, link) => self.notice = Some(Notice::RefusedLink(error, link)),
            Action::Visit(puzzle, mode) => {
                return Some(self.visit(puzzle, &LinkOptions::of(mode), None));
            }
            Action::VisitFamous(place, puzzle, mode) => {
                let view = LinkOptions {
                    famous: Some(place),
                    ..LinkOptions::of(mode)
                };
                return Some(self.visit(puzzle, &view, None));
            }
            Action::VisitDay(day, puzzle) => {
                self.route.day = Some((day, puzzle.clone()));
                return Some(self.visit(puzzle, &LinkOptions::of(Mode::Play), None));
            }
            Action::Mode(mode) if mode == self.mode() => {}
            Action::Mode(Mode::Play) => return Some(self.switch_to(Mode::Play)),
            // Watch can go on posing what Why has held back.
            Action::Mode(Mode::Watch) if self.mode() == Mode::Why => {
                return Some(self.switch_to(Mode::Watch));
            }
            Action::Mode(mode) => return self.ask(Spoiler::Mode(mode)),
            Action::LeaveUnloadedScreen => return Some(self.retreat()),
            Action::ShowMe => {
                self.agree_to_look();
                return Some(self.opening_cue());
            }
            Action::Chapter(chapter) => {
                let Screen::Why(why) = &mut self.screen else {
                    return None;
                };
                why.chapter = chapter;
                why.playback.round = None;
                why.playback.shown_position = None;
                return Some(Control::Start);
            }
            Action::ShowMap(shown) => {
                if let Screen::Why(why) = &mut self.screen {
                    why.map = shown;
                }
            }
            Action::Open(dialog) => self.open_dialog(dialog),
            Action::Close => self.close_dialog(),

            Action::Editor(action) => match self.open_riddle() {
                Some(riddle) => riddle.edit(action),
                None => return self.edit(action),
            },
            Action::Drafts(action) => {
                if let Some(dialog) = action.dialog() {
                    self.open_dialog(dialog);
                }
                self.drafts.apply(action);
            }
            Action::Sets(action) | Action::Unpacked(action) => return self.apply_to_sets(action),
            // Whether a game is won, or a puzzle has a title, can turn on the best total.
            Action::Solving(action) => {
                self.solving.apply(action);
                self.keep_what_was_seen();
            }
            Action::Shaded(job, ranges) => self.shading.take(&job, ranges),
            Action::Playback(action) => {
                if !matches!(action, PlaybackAction::Move(_)) {
                    self.screen.leave_front_door();
                }
                return Some(self.screen.playback_mut()?.apply(action));
            }
            Action::Motion(motion) => self.motion = motion,

            Action::Turn(turn) => return self.take_turn(turn),
            Action::Ask(spoiler) => return self.ask(spoiler),
            Action::Reveal(spoiler) => return self.reveal(spoiler),
            Action::HideReview => self.session_mut()?.wants_review = false,
            Action::KeepOwnGame => return self.choose_game(false),
            Action::AdoptLinkedGame => return self.choose_game(true),

            Action::Notify(notice) => self.notice = notice,
            Action::PointAt(attention) => self.attention = attention,
            Action::FillScreen(fills) => self.fills_screen = fills,
            Action::Language(locale) => {
                self.progress.choose_locale(locale);
                self.route.locale = None;
                self.route.has_chosen_locale = true;
                self.notice
                    .take_if(|notice| matches!(notice, Notice::NoLanguage(_)));
            }
            Action::StorageChanged(stored) => {
                self.progress.catch_up(stored);
                self.catch_up_game();
                self.refresh_set();
            }
            Action::NotSaved(keys) => self.progress.note_refused(keys),
            Action::MergeProgress(saved) => {
                self.progress.merge(saved);
                self.catch_up_game();
                self.refresh_set();
            }
            Action::Today(today) => self.today = today,
        }
        None
    }
}

/// No work is under way before the page's first address has been read, or after a failure.
fn starts_work_afresh(action: &Action) -> bool {
    matches!(
        action,
        Action::Follow(_)
            | Action::Unpacked(_)
            | Action::RefuseLink(..)
            | Action::Solving(SolvingAction::Retry)
    )
}

/// A link stays as it was typed until something changes. A record leaves it at once, so that it is
/// not passed on.
fn can_stay_as_typed(arrived: &Entry, shown: &Entry) -> bool {
    let is_fresh_link = arrived.mark == EntryMark::default();
    let is_unchanged = arrived.options == shown.options
        && (shown.options.is_bare || arrived.puzzle == shown.puzzle);
    arrived.options.played.is_none() && (is_fresh_link || is_unchanged)
}
