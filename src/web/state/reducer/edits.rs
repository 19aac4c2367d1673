//! What an edit does beyond the editor: to the notices, to the game, and to whether the answer is shown.

use crate::game::Session;
use crate::link::Mode;
use crate::puzzle::{Edit, Puzzle};
use crate::web::state::State;
use crate::web::state::animation::Control;
use crate::web::state::editor::{Change, EditContext, EditorAction};
use crate::web::state::notice::Notice;
use crate::web::state::screen::{Consent, Screen};

impl State {
    pub(super) fn edit(&mut self, action: EditorAction) -> Option<Control> {
        let before = self.puzzle().clone();
        let was_hidden = self.hides_answer();
        let was_dragging = self.editor.is_dragging;
        let removal_notice = removal_notice(&action, &before);
        let change = self.editor.apply(action, self.edit_context(was_hidden));

        let has_changed = *self.puzzle() != before;
        // A notice about the link waits for the slider to be let go, since the page moves up as it goes.
        if !self.editor.is_dragging && (was_dragging || has_changed) {
            self.notice.take_if(|notice| notice.is_about_link());
        }
        if has_changed {
            // What was said of an earlier removal is out of date.
            if removal_notice.is_some() || matches!(self.notice, Some(Notice::TwistsChanged(..))) {
                self.notice = removal_notice;
            }
            self.update_game_after_edit(&before, change);
            self.update_consent_after_edit(&before, change, was_hidden);
            if let Some(playback) = self.screen.playback_mut() {
                playback.shown_position = None;
            }
            self.sync_solving();
        }
        self.save_game_or_look();

        // The scene starts afresh when the answer appears or goes.
        let starts_afresh = self.mode() != Mode::Play && self.hides_answer() != was_hidden;
        starts_afresh.then(|| self.opening_cue())
    }

    fn edit_context(&self, is_hidden: bool) -> EditContext {
        // In Play, a torch that followed the sliders would give the best total away.
        let fixed_torch = if self.mode() == Mode::Play {
            self.target()
        } else {
            None
        };
        EditContext {
            fixed_torch,
            is_hidden,
        }
    }

    fn update_game_after_edit(&mut self, before: &Puzzle, change: Change) {
        let Screen::Play(play) = &mut self.screen else {
            return;
        };
        let puzzle = &self.editor.cast.puzzle;
        play.session.refusal = None;
        if puzzle.bare() == before.bare() {
            return;
        }
        let saved = self.progress.game(puzzle);
        play.session = match change {
            // Moves are never carried to a puzzle that was opened apart from theirs.
            Change::Restored {
                is_across_edit: false,
                ..
            } => Session::new(saved),
            _ => play.session.carried_over(before, puzzle, saved),
        };
        play.was_over = play.session.own().is_finished(puzzle);
    }

    /// A change of time or rule asks for the answer. A name, a look or a unit asks for nothing, and
    /// nor does a torch that is being typed, whose text may yet be refused.
    fn update_consent_after_edit(&mut self, before: &Puzzle, change: Change, was_hidden: bool) {
        let Some(present) = self.screen.consent() else {
            return;
        };
        let is_other_puzzle = self.puzzle().bare() != before.bare();
        let consent = match change {
            Change::Edited if is_other_puzzle || self.editor.is_moving => Consent::Given,
            Change::Restored {
                must_hide: false, ..
            } => Consent::Assumed,
            Change::Restored { .. } if !was_hidden => self.consent_to_pose(self.puzzle()),
            Change::Edited | Change::Restored { .. } => present,
        };
        self.screen.set_consent(consent);
        if consent == Consent::Given && was_hidden && !is_other_puzzle {
            self.note_look();
        }
    }

    /// Once an edit has come to rest, saves the game, or the look at the answer that it asked for.
    pub(super) fn save_game_or_look(&mut self) {
        self.save_game();
        if self.screen.consent() != Some(Consent::Given) || self.editor.is_dragging {
            return;
        }
        // Of all the puzzles that edits make, a look is worth keeping only at one with a title or a game.
        if self.source().is_some() || self.progress.game(self.puzzle()).is_some() {
            self.note_look();
        }
    }
}

/// What to say if an action removes someone whom a twist names.
fn removal_notice(action: &EditorAction, puzzle: &Puzzle) -> Option<Notice> {
    let &EditorAction::Edit(Edit::Remove(person)) = action else {
        return None;
    };
    if person >= puzzle.people() {
        return None;
    }
    let person = person as u32;
    let is_named = puzzle
        .twists()
        .iter()
        .any(|twist| twist.everyone().contains(person));
    is_named.then(|| Notice::TwistsChanged(puzzle.clone(), person))
}
