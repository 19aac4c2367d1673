//! What an edit does beyond the editor: to the game, to the answer's gate, and to the notices.

use crate::game::Session;
use crate::link::Mode;
use crate::puzzle::{Edit, Puzzle};
use crate::web::state::State;
use crate::web::state::animation::Control;
use crate::web::state::editor::{Change, Circumstances, EditorAction};
use crate::web::state::notice::Notice;
use crate::web::state::screen::{Consent, Screen};

impl State {
    pub(in crate::web::state) fn edit(&mut self, action: EditorAction) -> Option<Control> {
        let before = self.puzzle().clone();
        let was_hidden = self.hides_answer();
        let was_dragging = self.editor.is_dragging;
        let is_drag = matches!(action, EditorAction::Drag(_));
        let removal = removal_notice(&action, &before);
        // In Play, a torch that followed the sliders would give the best total away.
        let fixed_torch = self.target().filter(|_| self.mode() == Mode::Play);
        let change = self.editor.apply(
            action,
            Circumstances {
                fixed_torch,
                is_hidden: was_hidden,
            },
        );

        let has_changed = *self.puzzle() != before;
        // A word on the link waits for the slider to be let go, since the page moves up as it goes.
        if !self.editor.is_dragging && (was_dragging || has_changed) {
            self.notice.take_if(|notice| notice.is_about_link());
        }
        if has_changed {
            self.notice
                .take_if(|notice| matches!(notice, Notice::TwistsChanged(..)));
            self.notice = removal.or(self.notice.take());
            self.follow_edit_in_game(&before, change);
            self.follow_edit_at_gate(&before, change, is_drag, was_hidden);
            self.follow_puzzle();
        }
        self.keep_what_was_seen();
        let has_turned = self.mode() != Mode::Play && self.hides_answer() != was_hidden;
        has_turned.then(|| self.opening_cue())
    }

    fn follow_edit_in_game(&mut self, before: &Puzzle, change: Change) {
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
            Change::Return { is_edit: false, .. } => Session::new(saved),
            _ => play.session.carried_over(before, puzzle, saved),
        };
        play.was_over = play.session.own().is_finished(puzzle);
    }

    /// A change of time or rule asks for the answer. A name, a look or a unit asks for nothing, and
    /// nor does a torch that is being typed, whose text may yet be refused.
    fn follow_edit_at_gate(
        &mut self,
        before: &Puzzle,
        change: Change,
        is_drag: bool,
        was_hidden: bool,
    ) {
        let Some(consent) = self.screen.consent() else {
            return;
        };
        let is_another = self.puzzle().bare() != before.bare();
        let consent = match change {
            Change::Return {
                was_hidden: true, ..
            } if was_hidden => consent,
            Change::Return {
                was_hidden: true, ..
            } => self.guarded(self.puzzle()),
            Change::Return { .. } => Consent::Assumed,
            Change::Edit if is_another || is_drag => Consent::Given,
            Change::Edit => consent,
        };
        self.screen.set_consent(consent);
        if consent == Consent::Given && was_hidden && !is_another {
            self.note_look();
        }
        if let Some(playback) = self.screen.playback_mut() {
            playback.shown_position = None;
        }
    }

    /// Once an edit has come to rest, keeps the game, or the look at the answer that it asked for.
    /// Of all the puzzles that edits make, a look is worth keeping only at one with a title or a game.
    pub(in crate::web::state) fn keep_what_was_seen(&mut self) {
        self.keep_game();
        if self.screen.consent() == Some(Consent::Given)
            && !self.editor.is_dragging
            && (self.source().is_some() || self.progress.game(self.puzzle()).is_some())
        {
            self.note_look();
        }
    }
}

/// What to say if an action removes someone whom a twist names.
fn removal_notice(action: &EditorAction, puzzle: &Puzzle) -> Option<Notice> {
    let &EditorAction::Edit(Edit::Remove(person)) = action else {
        return None;
    };
    let is_named = person < puzzle.people()
        && puzzle
            .twists()
            .iter()
            .any(|twist| twist.everyone().contains(person as u32));
    is_named.then(|| Notice::TwistsChanged(puzzle.clone(), person as u32))
}
