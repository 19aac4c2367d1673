//! Going from one puzzle or screen to another.

use std::rc::Rc;

use crate::game::Session;
use crate::generate::PackSource;
use crate::link::{self, LinkOptions, Mode};
use crate::puzzle::Puzzle;
use crate::schedule::Schedule;
use crate::sets::PuzzleSet;
use crate::solve::Plan;
use crate::timeline::Timeline;
use crate::web::state::State;
use crate::web::state::animation::Control;
use crate::web::state::dialog::{Dialog, Spoiler};
use crate::web::state::editor::Editor;
use crate::web::state::history::{Arrival, Entry, EntryMark};
use crate::web::state::notice::Notice;
use crate::web::state::playback::Playback;
use crate::web::state::screen::{Consent, MapShown, Play, Screen, Watch, Why};

impl State {
    pub(in crate::web::state) fn follow(
        &mut self,
        Arrival { entry, notes, day }: Arrival,
    ) -> Option<Control> {
        let Entry {
            page,
            mut puzzle,
            options: mut view,
            mark,
        } = entry;
        if view.is_bare {
            puzzle = puzzle.with_torch(None);
        }
        if let Some((_, mode)) = mark.place {
            view.mode = mode;
            view.locale.take_if(|_| self.route.has_chosen_locale);
        }
        let is_same_visit = mark.visit() == Some(self.route.visits.present);
        if is_same_visit && view.mode == self.mode() {
            self.show_dialog_of(&view, &mark);
            return None;
        }
        self.take_up_records(&puzzle, &mut view, &mark);

        // The entry may be older than the visit's last edit.
        self.route
            .visits
            .leave(&self.editor.cast.puzzle, mark.visit());
        let latest = if is_same_visit {
            Some(self.puzzle())
        } else {
            self.route.visits.as_left(self.route.visits.present)
        };
        let is_outdated = latest.is_some_and(|latest| *latest != puzzle);
        let may_be_unseen = if is_same_visit {
            self.hides_answer()
        } else {
            is_outdated
        };
        let is_riddle = view.is_bare && !self.progress.was_classic_answered();
        if let Some(latest) = latest.filter(|_| is_outdated) {
            puzzle = latest.clone();
            view.is_bare = false;
            view.moves = Schedule::default();
        }
        let consent = if view.asks {
            Consent::Withheld
        } else if is_riddle || may_be_unseen {
            self.guarded(&puzzle)
        } else {
            Consent::Assumed
        };

        self.route.day = day.or(self.route.day.take());
        // An address that was copied to another tab has no mark.
        let is_copied_game = mark.place.is_none() && view.mode == Mode::Play;
        let set = is_copied_game
            .then(|| self.progress.received_set_with(&puzzle))
            .flatten();
        self.enter_set(mark.set.or(set));
        self.route.page = page;
        self.route.is_embedded = view.embed;
        self.route.locale = view.locale.or(self.route.locale);
        self.notice = (!notes.is_empty()).then_some(Notice::Notes(notes));
        self.open(puzzle, &view, consent);
        // Someone who comes back to their own game needs no word on why it is over.
        if let Screen::Play(play) = &mut self.screen {
            play.was_over &= mark.record.is_none() && view.played.is_none();
        }
        self.show_dialog_of(&view, &mark);
        self.receive(&view.moves, view.shown);
        Some(self.opening_cue())
    }

    /// Adds the player's own records that have come with an entry.
    fn take_up_records(&mut self, puzzle: &Puzzle, view: &mut LinkOptions, mark: &EntryMark) {
        if let Some(played) = &view.played {
            self.progress.merge_game(puzzle, played);
        }
        if let Some(record) = &mark.record {
            // It stands in for storage that is refused, and the address's moves may be out of date.
            self.progress.restore(puzzle, record);
            if view.mode == Mode::Play {
                view.moves = Schedule::default();
            }
        }
    }

    /// An entry holds worksheets in its address, and a set's page in its mark. Any other dialog is closed.
    fn show_dialog_of(&mut self, view: &LinkOptions, mark: &EntryMark) {
        self.route.dialog = mark.set_page.map(|(id, page)| Dialog::Set(id, page));
        if let Some(pack) = view.pack {
            self.open_dialog(Dialog::Worksheets(pack));
        }
    }

    /// Opens another puzzle. One from the shelf of famous ones is there to be tried.
    pub(in crate::web::state) fn visit(
        &mut self,
        puzzle: Puzzle,
        view: &LinkOptions,
        set: Option<PuzzleSet>,
    ) -> Control {
        self.route.visits.leave(&self.editor.cast.puzzle, None);
        self.route.set = set.map(Rc::new);
        let has_link = link::write_safely(&puzzle, &LinkOptions::default()).is_some();
        self.notice = (!has_link).then_some(Notice::Stored);
        let consent = if view.famous.is_some() {
            self.guarded(&puzzle)
        } else {
            Consent::Assumed
        };
        self.open(puzzle, view, consent);
        self.opening_cue()
    }

    fn open(&mut self, puzzle: Puzzle, view: &LinkOptions, consent: Consent) {
        if view.mode == Mode::Play && puzzle.bare() == self.puzzle().bare() {
            self.note_answer_on_screen();
        }
        if self.is_front_door() {
            // Every page starts from the front door, which is no puzzle of the user's to undo back to.
            self.editor = Editor::new(puzzle);
        } else {
            self.editor.open(puzzle, self.hides_answer());
        }
        self.route.famous = view.famous;
        self.route.dialog = None;
        self.attention = None;
        self.screen = self.new_screen(view, consent, Playback::default());
        self.follow_puzzle();
        self.keep_game();
    }

    /// Shows the same puzzle in another mode. For Watch and Why, the user has passed the gate.
    pub(in crate::web::state) fn switch_to(&mut self, mode: Mode) -> Control {
        if mode == Mode::Play {
            self.note_answer_on_screen();
        }
        let consent = self.screen.consent().unwrap_or(Consent::Given);
        let playback = self.screen.playback().cloned().unwrap_or_default();
        let playback = Playback {
            round: None,
            shown_position: None,
            ..playback
        };
        self.screen = self.new_screen(&LinkOptions::of(mode), consent, playback);
        self.route.dialog = None;
        // They have come from this very puzzle, and so need no word on why its game is over.
        if let Screen::Play(play) = &mut self.screen {
            play.was_over = false;
        }
        self.follow_puzzle();
        self.keep_game();
        self.opening_cue()
    }

    /// Leaves a screen that cannot be drawn for Watch, and shows no more of the answer than it did.
    pub(in crate::web::state) fn retreat(&mut self) -> Control {
        let consent = self.screen.consent().unwrap_or(Consent::Withheld);
        // A set that keeps its answer away does so in Play only.
        if !self.is_guarded() {
            self.screen = Screen::watch(consent);
            self.follow_puzzle();
        }
        self.opening_cue()
    }

    /// To go to Play from a screen that shows the answer is to play after a look at it.
    fn note_answer_on_screen(&mut self) {
        if self.mode() != Mode::Play && !self.hides_answer() {
            self.note_look();
        }
    }

    fn new_screen(&self, view: &LinkOptions, consent: Consent, playback: Playback) -> Screen {
        match view.mode {
            Mode::Play => {
                let session = Session::new(self.progress.game(self.puzzle()));
                let was_over = self.can_be_played() && session.own().is_finished(self.puzzle());
                Screen::Play(Box::new(Play {
                    session,
                    hides_target: view.hides_target
                        || self.set_place().is_some_and(|it| it.set.hides_targets),
                    was_over,
                }))
            }
            Mode::Why if consent != Consent::Withheld => Screen::Why(Why {
                consent,
                playback,
                chapter: view.chapter,
                map: MapShown::default(),
            }),
            Mode::Watch | Mode::Why => Screen::Watch(Watch {
                consent,
                is_front_door: view.is_bare,
                playback,
            }),
        }
    }

    /// Shows the moves that came with a link.
    fn receive(&mut self, moves: &Schedule, shown: usize) {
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

    pub(in crate::web::state) fn close_dialog(&mut self) {
        let over_riddle = self.open_riddle().and_then(|riddle| riddle.dialog.take());
        if over_riddle.is_none() {
            self.route.dialog = None;
        }
    }

    pub(in crate::web::state) fn open_dialog(&mut self, dialog: Dialog) {
        let belongs_to_editor = matches!(
            dialog,
            Dialog::Twist(_) | Dialog::Look(_) | Dialog::Everyone
        );
        if belongs_to_editor && let Some(riddle) = self.open_riddle() {
            riddle.dialog = Some(dialog);
            return;
        }
        if let Some(riddle) = &mut self.drafts.riddle {
            riddle.dialog = None;
        }
        match dialog {
            // The key to a sheet of the present puzzle has its answer.
            Dialog::Worksheets(pack) if pack.source == PackSource::Present => {
                self.ask(Spoiler::Key(pack));
            }
            Dialog::Worksheets(pack) => {
                self.progress.keep_pack(pack);
                self.route.dialog = Some(dialog);
            }
            Dialog::Set(id, _) => {
                self.progress.tick_earlier_wins(id);
                self.route.dialog = Some(dialog);
            }
            _ => self.route.dialog = Some(dialog),
        }
    }

    /// Has the solvers' findings follow the puzzle and the screen.
    pub(in crate::web::state) fn follow_puzzle(&mut self) {
        self.solving
            .follow(&self.editor.cast.puzzle, self.is_playing());
    }

    /// What the scene does as a screen opens.
    pub(in crate::web::state) fn opening_cue(&self) -> Control {
        match &self.screen {
            Screen::Watch(watch) if watch.consent == Consent::Withheld => Control::Walk(0),
            Screen::Watch(_) => Control::PLAY_ALL,
            Screen::Play(play) if play.session.is_replay(self.puzzle()) => Control::Walk(0),
            Screen::Play(_) => Control::End,
            Screen::Why(_) => Control::Start,
        }
    }
}
