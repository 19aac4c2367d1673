//! Turns in a game, and keeping what they come to.

use crate::game::{Refusal, Score, Session, Standing, Turn};
use crate::link::Mode;
use crate::schedule::{Schedule, replay};
use crate::web::state::animation::{Control, Motion};
use crate::web::state::dialog::Dialog;
use crate::web::state::screen::Screen;
use crate::web::state::{PuzzleSource, State};

impl State {
    /// `None` unless a game is on.
    pub(in crate::web::state) fn session_mut(&mut self) -> Option<&mut Session> {
        let can_be_played = self.can_be_played();
        match &mut self.screen {
            Screen::Play(play) if can_be_played => Some(&mut play.session),
            _ => None,
        }
    }

    pub(in crate::web::state) fn take_turn(&mut self, turn: Turn) -> Option<Control> {
        let puzzle = self.puzzle().clone();
        if self.session_mut()?.is_contested(&puzzle) {
            self.route.dialog = Some(Dialog::WhoseGame);
            return None;
        }
        self.route.dialog = None;
        self.editor.close_step();
        let Screen::Play(play) = &mut self.screen else {
            return None;
        };
        let board = self.solving.board(play.hides_target);
        let session = &mut play.session;
        // While a mishap is acted out, that is what Undo is meant to take back.
        let is_acting = self.motion == Motion::Reacting && session.refusal.is_some();
        if turn == Turn::Undo && is_acting {
            session.refusal = None;
            return Some(Control::End);
        }
        let before = session.shown().clone();
        // To play a puzzle straight after a replay that solves it is to play with the answer in mind.
        let is_answer =
            session.is_replay(&puzzle) && before.standing(&puzzle, board.torch) == Standing::Won;
        if turn == Turn::Restart && is_answer && !play.hides_target {
            session.look(&puzzle);
        }
        session.take_turn(turn, board);
        play.was_over = false;

        let game = session.shown();
        let cue = if matches!(session.refusal, Some(Refusal::Mishap(_))) {
            Some(Control::Act)
        } else if game.schedule() == before.schedule() {
            // Whoever is chosen must be seen in their place.
            (game.chosen != before.chosen).then_some(Control::End)
        } else if matches!(turn, Turn::Cross | Turn::Redo | Turn::GiveUp) {
            Some(Control::Walk(
                game.made().saturating_sub(game.shown().max(1)),
            ))
        } else {
            Some(Control::End)
        };
        self.keep_game();
        cue
    }

    /// Settles whether a link's moves replace the player's own.
    pub(in crate::web::state) fn choose_game(&mut self, is_linked: bool) -> Option<Control> {
        self.route.dialog = None;
        let puzzle = self.puzzle().clone();
        let session = self.session_mut()?;
        if is_linked {
            session.adopt_visitor(&puzzle);
        } else {
            session.dismiss_visitor();
        }
        self.keep_game();
        Some(Control::End)
    }

    /// Shows a schedule that was written elsewhere, with its grades.
    pub(in crate::web::state) fn review(&mut self, moves: &Schedule) -> Option<Control> {
        if !self.can_be_played() || replay(self.puzzle(), moves).is_err() {
            return None;
        }
        if self.mode() != Mode::Play {
            self.switch_to(Mode::Play);
        }
        self.session_mut()?.review(moves);
        Some(self.opening_cue())
    }

    /// Puts a look at the present puzzle's answer on the record.
    pub(in crate::web::state) fn note_look(&mut self) {
        let puzzle = self.puzzle().clone();
        match self.session_mut() {
            Some(session) => {
                session.look(&puzzle);
                self.keep_game();
            }
            None => self.progress.note_look(&puzzle),
        }
    }

    /// Saves the player's own game, with the tick and the medal that it has earned.
    pub(in crate::web::state) fn keep_game(&mut self) {
        let Screen::Play(play) = &self.screen else {
            return;
        };
        // The puzzles that a slider passes through are not worth keeping.
        if self.editor.is_dragging {
            return;
        }
        let game = play.session.own();
        self.progress.keep(&self.editor.cast.puzzle, game);
        let win = self.goal().and_then(|goal| game.win(goal));
        let medal = win.filter(|score| !score.had_head_start).map(Score::medal);
        if let Some((lesson, medal)) = self.lesson().zip(medal) {
            self.progress.solve_lesson(lesson, medal);
        }
        if let Some(medal) = medal.filter(|_| self.set_place().is_some()) {
            self.progress.solve(&self.editor.cast.puzzle, medal);
        }
        if let Some(PuzzleSource::Day(day)) = self.source() {
            match medal {
                Some(medal) => self.progress.solve_day(day, medal),
                None if game.made() > 0 => self.progress.begin_day(day),
                None => {}
            }
        }
    }

    /// Takes up the game as the progress has it, after another tab or a file has added to that.
    pub(in crate::web::state) fn catch_up_game(&mut self) {
        if let Some(saved) = self.progress.game(self.puzzle())
            && let Some(session) = self.session_mut()
        {
            session.catch_up(saved);
        }
    }
}
