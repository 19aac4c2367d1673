//! Making sets, playing through one, and what comes by a set's or a hand-in's link.

use std::rc::Rc;

use super::State;
use super::animation::Control;
use super::dialog::{Dialog, SetPage};
use super::notice::Notice;
use super::progress::Holding;
use crate::built_in::famous;
use crate::link::{LinkOptions, Mode};
use crate::sets::{PuzzleSet, SetId};

#[derive(Clone, Debug)]
pub enum SetsAction {
    /// Keeps a set as the user's own, after a change to it.
    Keep(PuzzleSet),
    /// Makes a set that was received the user's own. That opens its key, and so counts as a look.
    Claim(SetId),
    Remove(SetId),
    /// Opens the puzzle at this place.
    Play(SetId, usize),
    /// A set has come by a link or a file.
    Receive(PuzzleSet),
    /// A hand-in's link has been followed.
    ReceiveHandIn {
        set: SetId,
        name: String,
        line: String,
    },
    AddHandIns(SetId, Vec<String>),
    /// The lines that are left after some were removed.
    KeepHandIns(SetId, String),
    PlayerName(String),
}

/// Where the present puzzle stands in the set that is being played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetPlace {
    pub set: Rc<PuzzleSet>,
    pub place: usize,
}

impl State {
    pub(super) fn apply_to_sets(&mut self, action: SetsAction) -> Option<Control> {
        match action {
            SetsAction::Keep(mut set) => {
                set.revision = set.revision.saturating_add(1);
                self.progress.keep_set(&set, Holding::Own);
                self.refresh_set();
            }
            SetsAction::Claim(id) => {
                let (set, _) = self.progress.puzzle_set(id)?;
                for puzzle in &set.puzzles {
                    self.progress.note_look(puzzle);
                }
                self.catch_up_game();
                self.progress.keep_set(&set, Holding::Own);
                self.route.dialog = Some(Dialog::Set(id, SetPage::Editor));
            }
            SetsAction::Remove(id) => {
                self.progress.remove_set(id);
                self.route.dialog = None;
                self.refresh_set();
            }
            SetsAction::Play(id, place) => return self.play_in_set(id, place),
            SetsAction::Receive(set) => return self.receive_set(set),
            SetsAction::ReceiveHandIn { set, name, line } => match self.progress.puzzle_set(set) {
                Some((_, Holding::Own)) => {
                    self.progress.add_hand_ins(set, &[line]);
                    self.notice = None;
                    self.route.dialog = Some(Dialog::Set(set, SetPage::Marks));
                }
                _ => self.notice = Some(Notice::StrayHandIn(name)),
            },
            SetsAction::AddHandIns(id, lines) => self.progress.add_hand_ins(id, &lines),
            SetsAction::KeepHandIns(id, lines) => self.progress.keep_hand_ins(id, lines),
            SetsAction::PlayerName(name) => self.progress.keep_player_name(name),
        }
        None
    }

    /// Shows the set, over the puzzle that is next in it.
    fn receive_set(&mut self, set: PuzzleSet) -> Option<Control> {
        let id = set.id;
        self.progress.merge_set(set, Holding::Received);
        self.progress.tick_earlier_wins(id);
        let (set, _) = self.progress.puzzle_set(id)?;
        let cue = self.play_in_set(id, self.progress.next_in_set(&set, 0).unwrap_or(0));
        self.route.dialog = Some(Dialog::Set(id, SetPage::Overview));
        cue
    }

    fn play_in_set(&mut self, id: SetId, place: usize) -> Option<Control> {
        let (set, _) = self.progress.puzzle_set(id)?;
        let puzzle = set.posed().nth(place)?;
        let view = LinkOptions {
            famous: famous::recognise(&set.puzzles[place]),
            ..LinkOptions::of(Mode::Play)
        };
        Some(self.visit(puzzle, &view, Some(set)))
    }

    /// Takes up the set that is being played as the progress now has it.
    pub(super) fn refresh_set(&mut self) {
        self.enter_set(self.route.set.as_ref().map(|set| set.id));
    }

    pub(super) fn enter_set(&mut self, id: Option<SetId>) {
        let kept = id.and_then(|id| self.progress.puzzle_set(id));
        self.route.set = kept.map(|(set, _)| set.into());
    }

    /// `None` unless a set is being played, and the puzzle is still as the set poses it.
    pub fn set_place(&self) -> Option<SetPlace> {
        let set = self.route.set.clone()?;
        let present = self.puzzle().nameless();
        let place = set.posed().position(|it| it.nameless() == present)?;
        Some(SetPlace { set, place })
    }
}
