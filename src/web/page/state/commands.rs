//! What the buttons in dialogs and in the worker's panels do.

use super::{Action, Cue, Dialog, Lane, Notice, Plan, State};
use crate::explain::rounds;
use crate::format::link::{Mode, View};
use crate::puzzle::limits;
use crate::schedule::replay;
use crate::web::protocol::Command;

impl State {
    pub(super) fn accept(&mut self) {
        let Some(parcel) = self.current(Lane::Dialog) else { return };
        if !matches!(self.dialog, Some(Dialog::Check(_))) {
            if let Some(puzzle) = parcel.open().puzzle() {
                let is_unplayable =
                    self.mode == Mode::Play && puzzle.people() > limits::TABLED_PEOPLE;
                self.visit(
                    puzzle,
                    View {
                        mode: if is_unplayable { Mode::Watch } else { self.mode },
                        ..View::default()
                    },
                );
            }
        } else if parcel.open().schedule().len() > limits::MOVES {
            (self.dialog, self.notice) =
                (None, Some(Notice::Problem("A review takes up to 1,000 crossings.".into())));
        } else if self.is_playing() {
            // As a visit, so that Back returns to the game that it replaces.
            self.visit(
                self.puzzle().clone(),
                View { moves: parcel.open().schedule(), shown: 0, ..self.view() },
            );
            self.play.wants_review = true;
        }
    }

    pub(super) fn command(&mut self, command: Command) {
        match command {
            // A panel that is about to be replaced, or is out of sight, may speak of another puzzle.
            Command::Choose(_) | Command::Show(_) if self.current(Lane::Panel).is_none() => {}
            Command::Choose(schedule) if replay(self.puzzle(), &schedule).is_err() => {}
            Command::Choose(schedule) => {
                self.choose(schedule);
                self.start_playback();
            }
            Command::Plan(plan) => self.apply(Action::Plan(plan)),
            Command::Round(round) => {
                self.apply(Action::Plan(Plan::Best));
                self.focus.round = Some(round);
                self.load_reel();
                self.playback
                    .cue(Cue::Run(round * rounds::CROSSINGS, (round + 1) * rounds::CROSSINGS));
            }
            Command::Show(spot) => {
                self.playback.cue(Cue::Before(0));
                (self.spot, self.focus.position) = (Some(spot), Some(spot.position.index() as u32));
            }
            Command::Pairs(pairs) => self.focus.pairs = Some(pairs),
            Command::Subject(person) => {
                self.subject = Some(person).filter(|&person| person < self.puzzle().people());
            }
            Command::Page(page) => self.page = page,
            Command::SkipFirst => {
                if let Some(Dialog::Import(Some(list))) = &mut self.dialog {
                    list.skips_first ^= true;
                }
            }
        }
    }

    /// Returns the scene from a position on the map to the playback.
    pub(super) fn leave_spot(&mut self) {
        (self.spot, self.focus.position) = (None, None);
    }
}
