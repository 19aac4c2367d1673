//! Going to another puzzle, screen or dialog within the page.

use std::rc::Rc;

use crate::game::Session;
use crate::generate::{Day, PackSource};
use crate::link::{self, Chapter, LinkOptions, Mode};
use crate::puzzle::Puzzle;
use crate::sets::PuzzleSet;
use crate::web::state::State;
use crate::web::state::animation::Control;
use crate::web::state::dialog::{Dialog, Spoiler};
use crate::web::state::drafts::RiddleDraft;
use crate::web::state::editor::Editor;
use crate::web::state::notice::Notice;
use crate::web::state::playback::Playback;
use crate::web::state::route::DayPuzzle;
use crate::web::state::screen::{Consent, MapShown, Play, Screen, Watch, Why};

impl State {
    /// Opens another puzzle, as a new visit. A famous one is only posed, since it is there to be tried.
    pub(super) fn visit(
        &mut self,
        puzzle: Puzzle,
        options: &LinkOptions,
        set: Option<PuzzleSet>,
    ) -> Control {
        self.route.visits.leave(&self.editor.cast.puzzle, None);
        self.route.set = set.map(Rc::new);
        let has_link = link::write_safely(&puzzle, &LinkOptions::default()).is_some();
        self.notice = (!has_link).then_some(Notice::Stored);
        let consent = if options.famous.is_some() {
            self.consent_to_pose(&puzzle)
        } else {
            Consent::Assumed
        };
        self.open_puzzle(puzzle, options, consent);
        self.opening_cue()
    }

    pub(super) fn visit_famous(&mut self, place: usize, puzzle: Puzzle, mode: Mode) -> Control {
        let options = LinkOptions {
            famous: Some(place),
            ..LinkOptions::of(mode)
        };
        self.visit(puzzle, &options, None)
    }

    pub(super) fn visit_day(&mut self, day: Day, puzzle: Puzzle) -> Control {
        self.route.day = Some(DayPuzzle {
            day,
            puzzle: puzzle.clone(),
        });
        self.visit(puzzle, &LinkOptions::of(Mode::Play), None)
    }

    /// Puts a puzzle in the editor, and shows it on a new screen.
    pub(super) fn open_puzzle(&mut self, puzzle: Puzzle, options: &LinkOptions, consent: Consent) {
        if options.mode == Mode::Play && puzzle.bare() == self.puzzle().bare() {
            self.note_answer_on_screen();
        }
        if self.is_front_door() {
            // Every page starts from the front door, which is no puzzle of the user's to undo back to.
            self.editor = Editor::new(puzzle);
        } else {
            self.editor.open(puzzle, self.hides_answer());
        }
        self.route.famous = options.famous;
        self.route.dialog = None;
        self.attention = None;
        self.screen = self.new_screen(options, consent, Playback::default());
        self.sync_solving();
        self.save_game();
    }

    /// The user has pressed a mode's tab.
    pub(super) fn choose_mode(&mut self, mode: Mode) -> Option<Control> {
        match (self.mode(), mode) {
            (present, _) if present == mode => None,
            // Play shows no answer, and Watch can go on posing what Why has held back.
            (_, Mode::Play) | (Mode::Why, Mode::Watch) => Some(self.switch_to(mode)),
            _ => self.ask(Spoiler::Mode(mode)),
        }
    }

    /// Shows the same puzzle in another mode. From Play, the user has agreed to see the answer.
    pub(super) fn switch_to(&mut self, mode: Mode) -> Control {
        if mode == Mode::Play {
            self.note_answer_on_screen();
        }
        let consent = self.screen.consent().unwrap_or(Consent::Given);
        let mut playback = self.screen.playback().cloned().unwrap_or_default();
        playback.show_whole_plan();
        self.screen = self.new_screen(&LinkOptions::of(mode), consent, playback);
        self.route.dialog = None;
        // The user has come from this very puzzle, and so needs no word on why its game is over.
        if let Screen::Play(play) = &mut self.screen {
            play.was_over = false;
        }
        self.sync_solving();
        self.save_game();
        self.opening_cue()
    }

    /// Goes to Watch from a screen that cannot be drawn, and shows no more of the answer than it did.
    pub(super) fn leave_unloaded_screen(&mut self) -> Control {
        // A set can keep its answer away in Play only, so its player stays there.
        if !self.is_guarded() {
            let consent = self.screen.consent().unwrap_or(Consent::Withheld);
            self.screen = Screen::watch(consent);
            self.sync_solving();
        }
        self.opening_cue()
    }

    /// To go to Play from a screen that shows the answer is to play after a look at it.
    fn note_answer_on_screen(&mut self) {
        if self.mode() != Mode::Play && !self.hides_answer() {
            self.note_look();
        }
    }

    fn new_screen(&self, options: &LinkOptions, consent: Consent, playback: Playback) -> Screen {
        match options.mode {
            Mode::Play => {
                let session = Session::new(self.progress.game(self.puzzle()));
                let was_over = self.can_be_played() && session.own().is_finished(self.puzzle());
                let set_hides_target = self
                    .set_place()
                    .is_some_and(|place| place.set.hides_targets);
                Screen::Play(Box::new(Play {
                    session,
                    hides_target: options.hides_target || set_hides_target,
                    was_over,
                }))
            }
            Mode::Why if consent != Consent::Withheld => Screen::Why(Why {
                consent,
                playback,
                chapter: options.chapter,
                map: MapShown::default(),
            }),
            // Only Watch can pose a puzzle.
            Mode::Watch | Mode::Why => Screen::Watch(Watch {
                consent,
                is_front_door: options.is_bare,
                playback,
            }),
        }
    }

    /// What the scene does as a screen opens.
    pub(super) fn opening_cue(&self) -> Control {
        match &self.screen {
            Screen::Watch(watch) if watch.consent == Consent::Withheld => Control::Walk(0),
            Screen::Watch(_) => Control::PLAY_ALL,
            Screen::Play(play) if play.session.is_replay(self.puzzle()) => Control::Walk(0),
            Screen::Play(_) => Control::End,
            Screen::Why(_) => Control::Start,
        }
    }

    pub(super) fn open_chapter(&mut self, chapter: Option<Chapter>) -> Option<Control> {
        let why = self.screen.why_mut()?;
        why.chapter = chapter;
        why.playback.show_whole_plan();
        Some(Control::Start)
    }

    pub(super) fn open_dialog(&mut self, dialog: Dialog) {
        let belongs_to_editor = matches!(
            dialog,
            Dialog::Twist(_) | Dialog::Look(_) | Dialog::Everyone
        );
        if belongs_to_editor && let Some(riddle) = self.riddle_in_open_box() {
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
                return;
            }
            Dialog::Worksheets(pack) => self.progress.keep_pack(pack),
            Dialog::Set(id, _) => self.progress.tick_earlier_wins(id),
            _ => {}
        }
        self.route.dialog = Some(dialog);
    }

    /// A dialog that was opened from a riddle's draft leads back to the box for pasting.
    pub(super) fn close_dialog(&mut self) {
        match self.riddle_in_open_box() {
            Some(riddle) if riddle.dialog.is_some() => riddle.dialog = None,
            _ => self.route.dialog = None,
        }
    }

    /// The riddle's draft, while the box for pasting is open. The editor's controls then act on it.
    pub(super) fn riddle_in_open_box(&mut self) -> Option<&mut RiddleDraft> {
        if self.route.dialog == Some(Dialog::Paste) {
            self.drafts.riddle.as_mut()
        } else {
            None
        }
    }
}
