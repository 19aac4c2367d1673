//! The reducer: an action changes the state, and gives back what the browser must then do.
//!
//! [`State::apply`] hands each action to its method. A method that returns a [`Control`] gives the
//! animation a cue, and `None` lets it carry on.
//!
//! - `edits`: what an edit does beyond the editor.
//! - `turns`: turns in a game, and saving what they come to.
//! - `spoilers`: requests to see the answer.
//! - `arrival`: coming to an address, by a link or by Back and Forward.
//! - `navigation`: going to another puzzle, screen or dialog within the page.
//! - `sets`: making, receiving and playing sets.
//! - `effects`: what the browser must do afterwards.
//!
//! It may use the rest of `state`.

mod arrival;
mod edits;
mod effects;
mod navigation;
mod sets;
mod spoilers;
mod turns;

use super::animation::Control;
use super::notice::Notice;
use super::playback::PlaybackAction;
use super::{Action, Effect, State};
use crate::link::LinkOptions;
use crate::locale::Locale;
use crate::web::worker::jobs::FindRanges;

impl State {
    pub fn reduce(&self, action: &Action) -> (Self, Vec<Effect>) {
        let mut next = self.clone();
        let cue = next.apply(action.clone());
        next.sync_shading();
        let effects = effects::effects(self, action, &mut next, cue);
        (next, effects)
    }

    fn apply(&mut self, action: Action) -> Option<Control> {
        match action {
            Action::Follow(arrival) => return self.arrive(*arrival),
            Action::RefuseLink(error, link) => self.notice = Some(Notice::RefusedLink(error, link)),
            Action::Visit(puzzle, mode) => {
                return Some(self.visit(puzzle, &LinkOptions::of(mode), None));
            }
            Action::VisitFamous(place, puzzle, mode) => {
                return Some(self.visit_famous(place, puzzle, mode));
            }
            Action::VisitDay(day, puzzle) => return Some(self.visit_day(day, puzzle)),
            Action::Mode(mode) => return self.choose_mode(mode),
            Action::LeaveUnloadedScreen => return Some(self.leave_unloaded_screen()),
            Action::Chapter(chapter) => return self.open_chapter(chapter),
            Action::ShowMap(shown) => self.screen.why_mut()?.map = shown,
            Action::Open(dialog) => self.open_dialog(dialog),
            Action::Close => self.close_dialog(),

            Action::Editor(action) => match self.riddle_in_open_box() {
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
            Action::Solving(action) => {
                self.solving.apply(action);
                // Whether a game is won, or a puzzle has a title, can turn on the best total.
                self.save_game_or_look();
            }
            Action::Shaded(job, ranges) => self.shading.receive(&job, ranges),
            Action::Playback(action) => {
                if !matches!(action, PlaybackAction::Move(_)) {
                    self.screen.leave_front_door();
                }
                return Some(self.screen.playback_mut()?.apply(action));
            }
            Action::Motion(motion) => self.motion = motion,

            Action::Turn(turn) => return self.take_turn(turn),
            Action::KeepOwnGame => return self.keep_own_game(),
            Action::AdoptLinkedGame => return self.adopt_linked_game(),

            Action::ShowMe => {
                self.agree_to_look();
                return Some(self.opening_cue());
            }
            Action::Ask(spoiler) => return self.ask(spoiler),
            Action::Reveal(spoiler) => return self.reveal(spoiler),
            Action::HideReview => self.session_mut()?.wants_review = false,

            Action::Notify(notice) => self.notice = notice,
            Action::PointAt(attention) => self.attention = attention,
            Action::FillScreen(fills) => self.fills_screen = fills,
            Action::Language(locale) => self.choose_locale(locale),
            Action::StorageChanged(stored) => {
                self.progress.catch_up(stored);
                self.catch_up_game();
                self.refresh_set();
            }
            Action::NotSaved(keys) => self.progress.note_refused(keys),
            Action::MergeProgress(records) => {
                self.progress.merge(records);
                self.catch_up_game();
                self.refresh_set();
            }
            Action::Today(today) => self.today = today,
        }
        None
    }

    fn choose_locale(&mut self, locale: Locale) {
        self.progress.choose_locale(locale);
        self.route.locale = None;
        self.route.has_chosen_locale = true;
        if matches!(self.notice, Some(Notice::NoLanguage(_))) {
            self.notice = None;
        }
    }

    /// Tells `solving` which puzzle is on the page, and whether a game needs its table.
    fn sync_solving(&mut self) {
        let needs_table = self.is_playing();
        self.solving
            .set_puzzle(&self.editor.cast.puzzle, needs_table);
    }

    /// Tells `shading` which ranges the sliders need.
    fn sync_shading(&mut self) {
        // Each range takes several solves, so with many people the shading waits for a drag to rest.
        if self.editor.is_moving && self.editor.cast.is_many() {
            return;
        }
        let puzzle = self.puzzle();
        let job = if self.shows_shading() && self.solving.verdict().is_some() {
            FindRanges::new(puzzle, &self.editor.sliders.people, puzzle.torch())
        } else {
            None
        };
        self.shading.set_job(job);
    }
}
