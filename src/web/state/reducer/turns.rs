//! Turns in a game, and saving what they come to.

use crate::game::{Game, Medal, Refusal, Session, Standing, Turn};
use crate::web::state::State;
use crate::web::state::animation::{Control, Motion};
use crate::web::state::dialog::Dialog;
use crate::web::state::screen::Screen;

impl State {
    /// `None` unless a game is on.
    pub(super) fn session_mut(&mut self) -> Option<&mut Session> {
        let can_be_played = self.can_be_played();
        match &mut self.screen {
            Screen::Play(play) if can_be_played => Some(&mut play.session),
            _ => None,
        }
    }

    pub(super) fn take_turn(&mut self, turn: Turn) -> Option<Control> {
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
        let is_winning_replay =
            session.is_replay(&puzzle) && before.standing(&puzzle, board.torch) == Standing::Won;
        if turn == Turn::Restart && is_winning_replay && !play.hides_target {
            session.look(&puzzle);
        }
        session.take_turn(turn, board);
        play.was_over = false;

        let cue = cue_after_turn(turn, &before, session);
        self.save_game();
        cue
    }

    /// Puts a link's moves aside.
    pub(super) fn keep_own_game(&mut self) -> Option<Control> {
        self.route.dialog = None;
        self.session_mut()?.dismiss_visitor();
        self.save_game();
        Some(Control::End)
    }

    /// Lets a link's moves replace the player's own.
    pub(super) fn adopt_linked_game(&mut self) -> Option<Control> {
        self.route.dialog = None;
        let puzzle = self.puzzle().clone();
        self.session_mut()?.adopt_visitor(&puzzle);
        self.save_game();
        Some(Control::End)
    }

    /// Saves the player's own game, with the tick and the medal that it has earned.
    pub(super) fn save_game(&mut self) {
        let Screen::Play(play) = &self.screen else {
            return;
        };
        // The puzzles that a slider passes through are not worth keeping.
        if self.editor.is_dragging {
            return;
        }
        let game = play.session.own();
        self.progress.keep_game(&self.editor.cast.puzzle, game);
        if let Some(goal) = self.goal()
            && let Some(score) = game.win(goal)
            && !score.had_head_start
        {
            self.award(score.medal());
        } else if game.made() > 0
            && let Some(day) = self.day()
        {
            self.progress.begin_day(day);
        }
    }

    /// Ticks the present puzzle as each thing that it is: a lesson, one of a set, or a day's.
    fn award(&mut self, medal: Medal) {
        if let Some(lesson) = self.lesson() {
            self.progress.solve_lesson(lesson, medal);
        }
        if self.set_place().is_some() {
            self.progress.solve(&self.editor.cast.puzzle, medal);
        }
        if let Some(day) = self.day() {
            self.progress.solve_day(day, medal);
        }
    }

    /// Takes up the game as the progress has it, after another tab or a file has added to that.
    pub(super) fn catch_up_game(&mut self) {
        if let Some(saved) = self.progress.game(self.puzzle())
            && let Some(session) = self.session_mut()
        {
            session.catch_up(saved);
        }
    }
}

/// How the scene shows a turn. `before` is the game that was on show until then.
fn cue_after_turn(turn: Turn, before: &Game, session: &Session) -> Option<Control> {
    let game = session.shown();
    if matches!(session.refusal, Some(Refusal::Mishap(_))) {
        Some(Control::Act)
    } else if game.schedule() == before.schedule() {
        // Whoever is chosen must be seen in their place.
        (game.chosen != before.chosen).then_some(Control::End)
    } else if matches!(turn, Turn::Cross | Turn::Redo | Turn::GiveUp) {
        // Giving up adds all the crossings that are shown, and any other turn adds one.
        let added = game.shown().max(1);
        Some(Control::Walk(game.made().saturating_sub(added)))
    } else {
        Some(Control::End)
    }
}
