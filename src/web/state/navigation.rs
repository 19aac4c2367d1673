//! Going to another puzzle or another mode, which touches every part of the state.

use std::rc::Rc;

use super::State;
use super::play::Play;
use super::shell::Notice;
use crate::format::link::{self, Link, Mode, View};
use crate::game::Game;
use crate::generate::{Level, Request, Setter};
use crate::printable::printable;
use crate::puzzle::{Puzzle, limits};
use crate::schedule::{Schedule, replay};
use crate::timeline::Timeline;

#[derive(Clone, Debug)]
pub enum Action {
    /// The user has come to this address.
    Follow(String),
    /// The user has come back to a puzzle that is too long for the address.
    Recall(Puzzle, View),
    /// Opens another puzzle, so that Back returns to this one.
    Visit(Puzzle, Mode),
    /// Plays a new puzzle of a level, made from a seed.
    PlayNew(Level, u32),
    /// Visits a puzzle in the present mode, if it can be shown there.
    Import(Puzzle),
    /// Replaces the game with a schedule that was written elsewhere, and reviews it.
    Review(Schedule),
    Mode(Mode),
}

impl State {
    pub(super) fn navigate(&mut self, action: Action) {
        match action {
            Action::Follow(address) => self.follow(&address),
            Action::Recall(puzzle, view) => self.arrive(puzzle, &view),
            Action::Visit(puzzle, mode) => self.visit(puzzle, View { mode, ..View::default() }),
            Action::PlayNew(level, seed) => self.play_new(level, seed),
            Action::Import(puzzle) => {
                let mode = match self.shell.mode {
                    Mode::Play if puzzle.people() > limits::TABLED_PEOPLE => Mode::Watch,
                    mode => mode,
                };
                self.visit(puzzle, View { mode, ..View::default() });
            }
            Action::Review(moves) if self.is_playing() && replay(self.puzzle(), &moves).is_ok() => {
                let hints = self.play.game.hints_taken;
                self.visit(
                    self.puzzle().clone(),
                    View { mode: Mode::Play, moves, hints, ..View::default() },
                );
                self.play.wants_review = true;
            }
            Action::Mode(mode) if mode != self.shell.mode => {
                // Only Play's address holds the moves, so it is left in the history.
                self.shell.entry.pushed +=
                    u32::from(self.is_playing() && self.play.game.made() > 0);
                self.shell.mode = mode;
                self.playback.start(mode);
            }
            Action::Review(_) | Action::Mode(_) => {}
        }
    }

    fn play_new(&mut self, level: Level, seed: u32) {
        let request = Request {
            has_twists: self.shell.wants_twists,
            level: Some(level),
            ..Request::default()
        };
        let Ok(mut setter) = Setter::new(request, seed.into()) else { return };
        self.shell.made.iter().for_each(|puzzle| setter.avoid(puzzle));
        if let Ok(puzzle) = setter.find(&mut |_| ()) {
            Rc::make_mut(&mut self.shell.made).push(puzzle.clone());
            self.visit(puzzle, View { mode: Mode::Play, ..View::default() });
        }
    }

    fn follow(&mut self, address: &str) {
        match Link::parse(address).and_then(|link| Ok((link.notes.clone(), link.open()?))) {
            Ok((notes, (puzzle, view))) => {
                self.arrive(puzzle, &view);
                self.shell.notice = (!notes.is_empty()).then_some(Notice::Notes(notes));
            }
            Err(error) => {
                let link = address.strip_prefix(&*self.shell.site).unwrap_or(address);
                self.shell.notice = Some(Notice::RefusedLink(error, printable(link)));
                self.shell.entry.arrivals += 1;
                self.shell.entry.arrived_at = None;
            }
        }
    }

    fn arrive(&mut self, puzzle: Puzzle, view: &View) {
        self.open(puzzle, view);
        self.solve();
        self.shell.entry.arrivals += 1;
        self.shell.entry.arrived_at = Some(self.links());
    }

    fn visit(&mut self, puzzle: Puzzle, view: View) {
        self.shell.entry.pushed += 1;
        self.open(puzzle, &View { embed: self.shell.is_embedded, ..view });
        if link::write_safely(self.puzzle(), &View::default()).is_none() {
            self.shell.notice = Some(Notice::Stored);
        }
    }

    fn open(&mut self, puzzle: Puzzle, view: &View) {
        self.editor.open(puzzle, &self.play.game);
        let shell = &mut self.shell;
        (shell.mode, shell.is_embedded, shell.dialog, shell.notice) =
            (view.mode, view.embed, None, None);
        self.play = Play::default();
        if self.is_playing() {
            self.play.game = Game::resume(&view.moves, view.shown, view.hints);
        }
        let is_to_watch = !self.is_playing() && !view.moves.is_empty();
        let chosen = is_to_watch.then(|| Rc::new(Timeline::new(self.puzzle(), view.moves.clone())));
        self.playback.reset(chosen);
        self.playback.start(view.mode);
    }
}
