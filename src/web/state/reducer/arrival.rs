//! Coming to an entry of the history: by a link, a reload, or Back and Forward.

use crate::link::{LinkOptions, Mode};
use crate::schedule::Schedule;
use crate::sets::SetId;
use crate::solve::Plan;
use crate::timeline::Timeline;
use crate::web::state::State;
use crate::web::state::animation::Control;
use crate::web::state::dialog::{Dialog, Spoiler};
use crate::web::state::history::{Arrival, Entry, EntryMark};
use crate::web::state::notice::Notice;
use crate::web::state::screen::{Consent, Screen};

impl State {
    pub(super) fn arrive(&mut self, arrival: Arrival) -> Option<Control> {
        let Arrival {
            mut entry,
            notes,
            day,
        } = arrival;
        self.complete_entry(&mut entry);
        let is_same_visit = entry.mark.visit() == Some(self.route.visits.present);
        if is_same_visit && entry.options.mode == self.mode() {
            self.show_dialog_of(&entry.options, &entry.mark);
            return None;
        }
        self.merge_records(&mut entry);
        let consent = self.enter_visit(&mut entry, is_same_visit);
        self.enter_set(self.set_of(&entry));

        let Entry {
            page,
            puzzle,
            options,
            mark,
        } = entry;
        if day.is_some() {
            self.route.day = day;
        }
        self.route.page = page;
        self.route.is_embedded = options.embed;
        self.route.locale = options.locale.or(self.route.locale);
        self.notice = (!notes.is_empty()).then_some(Notice::Notes(notes));
        self.open_puzzle(puzzle, &options, consent);
        // Someone who comes back to their own game needs no word on why it is over.
        let is_own_game = mark.record.is_some() || options.played.is_some();
        if is_own_game && let Screen::Play(play) = &mut self.screen {
            play.was_over = false;
        }
        self.show_dialog_of(&options, &mark);
        self.show_linked_moves(&options.moves, options.shown);
        Some(self.opening_cue())
    }

    /// Settles what the address alone does not: the torch of a bare one, and for an entry that the
    /// page wrote, its mode and whether its language still counts.
    fn complete_entry(&self, entry: &mut Entry) {
        if entry.options.is_bare {
            entry.puzzle = entry.puzzle.with_torch(None);
        }
        if let Some(screen) = entry.mark.screen {
            entry.options.mode = screen.mode;
            if self.route.has_chosen_locale {
                entry.options.locale = None;
            }
        }
    }

    /// Adds the player's own records that have come with an entry to the progress.
    fn merge_records(&mut self, entry: &mut Entry) {
        if let Some(played) = &entry.options.played {
            self.progress.merge_game(&entry.puzzle, played);
        }
        if let Some(record) = &entry.mark.record {
            // The mark's record stands in for storage that is refused.
            self.progress.restore_game(&entry.puzzle, record);
            // The moves in the address may be older than the game that is kept.
            if entry.options.mode == Mode::Play {
                entry.options.moves = Schedule::default();
            }
        }
    }

    /// Makes the entry's visit the present one, and returns the consent with which to open it.
    fn enter_visit(&mut self, entry: &mut Entry, is_same_visit: bool) -> Consent {
        self.route
            .visits
            .leave(&self.editor.cast.puzzle, entry.mark.visit());
        let is_unanswered_classic = entry.options.is_bare && !self.progress.was_classic_answered();
        let was_outdated = self.bring_up_to_date(entry, is_same_visit);
        let may_be_unseen = if is_same_visit {
            self.hides_answer()
        } else {
            was_outdated
        };
        if entry.options.asks {
            Consent::Withheld
        } else if is_unanswered_classic || may_be_unseen {
            self.consent_to_pose(&entry.puzzle)
        } else {
            Consent::Assumed
        }
    }

    /// Gives an entry that is older than its visit's last edit the puzzle as it was edited, and
    /// returns whether it had to.
    fn bring_up_to_date(&self, entry: &mut Entry, is_same_visit: bool) -> bool {
        let visits = &self.route.visits;
        let latest = if is_same_visit {
            Some(self.puzzle())
        } else {
            visits.as_left(visits.present)
        };
        match latest {
            Some(latest) if *latest != entry.puzzle => {
                entry.puzzle = latest.clone();
                entry.options.is_bare = false;
                entry.options.moves = Schedule::default();
                true
            }
            _ => false,
        }
    }

    /// The set in which an entry's puzzle is being played.
    fn set_of(&self, entry: &Entry) -> Option<SetId> {
        // An address that was copied to another tab has no mark to name its set.
        let is_copied_game = entry.mark.screen.is_none() && entry.options.mode == Mode::Play;
        if is_copied_game {
            self.progress.received_set_with(&entry.puzzle)
        } else {
            entry.mark.set
        }
    }

    /// An entry holds worksheets in its address, and a set's page in its mark. Any other dialog is closed.
    fn show_dialog_of(&mut self, options: &LinkOptions, mark: &EntryMark) {
        self.route.dialog = mark.set_page.map(|(id, page)| Dialog::Set(id, page));
        if let Some(pack) = options.pack {
            self.open_dialog(Dialog::Worksheets(pack));
        }
    }

    /// `shown` is how many of the moves were shown to their sender, who had given up.
    fn show_linked_moves(&mut self, moves: &Schedule, shown: usize) {
        if moves.is_empty() {
            return;
        }
        let puzzle = self.puzzle().clone();
        if let Some(playback) = self.screen.playback_mut() {
            playback.chosen = Some(Timeline::new(&puzzle, moves.clone()).into());
            playback.picked = Plan::Chosen;
        }
        let hides_answer = self.hides_answer();
        let Some(session) = self.session_mut() else {
            return;
        };
        session.receive(moves, shown);
        // A friend's whole game may be the answer to one that the player has begun.
        if session.is_replay(&puzzle) && session.own().is_begun() && hides_answer {
            session.dismiss_visitor();
            self.route.dialog = Some(Dialog::Spoiler(Spoiler::Schedule(moves.clone())));
        }
    }
}
