//! Making sets, playing through one, and what comes by a set's or a hand-in's link.

use crate::link::{LinkOptions, Mode};
use crate::recognise;
use crate::sets::{PuzzleSet, SetId};
use crate::web::state::State;
use crate::web::state::animation::Control;
use crate::web::state::dialog::{Dialog, SetPage};
use crate::web::state::notice::Notice;
use crate::web::state::progress::Holding;
use crate::web::state::sets::SetsAction;

impl State {
    pub(super) fn apply_to_sets(&mut self, action: SetsAction) -> Option<Control> {
        match action {
            SetsAction::Keep(mut set) => {
                set.revision = set.revision.saturating_add(1);
                self.progress.keep_set(&set, Holding::Own);
                self.refresh_set();
            }
            SetsAction::Claim(id) => self.claim_set(id),
            SetsAction::Remove(id) => {
                self.progress.remove_set(id);
                self.route.dialog = None;
                self.refresh_set();
            }
            SetsAction::Play(id, place) => return self.play_in_set(id, place),
            SetsAction::Receive(set) => return self.receive_set(set),
            SetsAction::ReceiveHandIn { set, name, line } => self.receive_hand_in(set, name, line),
            SetsAction::AddHandIns(id, lines) => self.progress.add_hand_ins(id, &lines),
            SetsAction::KeepHandIns(id, lines) => self.progress.keep_hand_ins(id, lines),
            SetsAction::PlayerName(name) => self.progress.keep_player_name(name),
        }
        None
    }

    fn claim_set(&mut self, id: SetId) {
        let Some((set, _)) = self.progress.puzzle_set(id) else {
            return;
        };
        for puzzle in &set.puzzles {
            self.progress.note_look(puzzle);
        }
        self.catch_up_game();
        self.progress.keep_set(&set, Holding::Own);
        self.route.dialog = Some(Dialog::Set(id, SetPage::Editor));
    }

    /// Shows the set, over the puzzle that is next in it.
    fn receive_set(&mut self, set: PuzzleSet) -> Option<Control> {
        let id = set.id;
        self.progress.merge_set(set, Holding::Received);
        self.progress.tick_earlier_wins(id);
        let (set, _) = self.progress.puzzle_set(id)?;
        let next = self.progress.next_in_set(&set, 0).unwrap_or(0);
        let cue = self.play_in_set(id, next);
        self.route.dialog = Some(Dialog::Set(id, SetPage::Overview));
        cue
    }

    /// Only the device on which a set is the user's own takes its hand-ins.
    fn receive_hand_in(&mut self, id: SetId, name: String, line: String) {
        if let Some((_, Holding::Own)) = self.progress.puzzle_set(id) {
            self.progress.add_hand_ins(id, &[line]);
            self.notice = None;
            self.route.dialog = Some(Dialog::Set(id, SetPage::Marks));
        } else {
            self.notice = Some(Notice::StrayHandIn(name));
        }
    }

    fn play_in_set(&mut self, id: SetId, place: usize) -> Option<Control> {
        let (set, _) = self.progress.puzzle_set(id)?;
        let puzzle = set.posed().nth(place)?;
        let options = LinkOptions {
            famous: recognise::famous(&set.puzzles[place]),
            ..LinkOptions::of(Mode::Play)
        };
        Some(self.visit(puzzle, &options, Some(set)))
    }

    /// Reads the set that is being played from the progress again, after that has changed.
    pub(super) fn refresh_set(&mut self) {
        self.enter_set(self.route.set.as_ref().map(|set| set.id));
    }

    pub(super) fn enter_set(&mut self, id: Option<SetId>) {
        let kept = id.and_then(|id| self.progress.puzzle_set(id));
        self.route.set = kept.map(|(set, _)| set.into());
    }
}
