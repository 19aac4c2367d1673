//! Play mode: the game, and what the page adds to it.

use std::rc::Rc;

use super::jobs::QUICK_TO_TABLE;
use super::{Clock, Cue, Reel, State};
use crate::course::LESSONS;
use crate::format::link::Mode;
use crate::game::{Game, Standing};
use crate::puzzle::{Time, limits};
use crate::solve::positions::{Position, Table};
use crate::timeline::Timeline;
use crate::web::shared::Shared;
use crate::words::sentence;

/// Seconds that the slowest person's crossing is on screen.
const SLOWEST_WALK: f64 = 1.8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Toggle(u32),
    Cross,
    Undo,
    Redo,
    Restart,
    /// Undoes to where it could last be done.
    Rewind,
    Hint,
    GiveUp,
    Review,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Play {
    pub game: Game,
    /// The game's moves. `None` outside Play, and with too many people to play.
    pub timeline: Option<Shared<Timeline>>,
    /// `None` until it is needed, and until the worker has made it.
    pub table: Option<Shared<Table>>,
    /// Why the last choice was not allowed.
    pub refusal: Option<String>,
    pub wants_review: bool,
}

impl State {
    pub fn is_playing(&self) -> bool {
        self.mode == Mode::Play && self.puzzle().people() <= limits::TABLED_PEOPLE
    }

    /// A torch that is just enough sets no limit where there is no schedule.
    pub fn torch_in_play(&self) -> Time {
        self.torch().unwrap_or(limits::TORCH)
    }

    pub fn standing(&self) -> Standing {
        self.play.game.standing(self.puzzle(), self.torch_in_play())
    }

    pub fn has_won(&self) -> bool {
        self.is_playing() && self.standing() == Standing::Won && self.play.game.shown() == 0
    }

    /// A game is also lost when the torch ends just as a crossing does.
    pub fn is_dark(&self) -> bool {
        self.playback.is_dark()
            || (self.playback.is_at_end() && self.is_playing() && self.standing() == Standing::Lost)
    }

    /// Whether the player has finished or asked, so that the best may be shown.
    pub fn is_reviewing(&self) -> bool {
        self.play.wants_review || self.play.game.shown() > 0 || self.has_won()
    }

    /// The place of this puzzle in the course.
    pub fn lesson(&self) -> Option<usize> {
        let link = self.is_playing().then(|| self.linked_puzzle().to_link())?;
        LESSONS.iter().position(|lesson| lesson.link == link)
    }

    pub(super) fn take_turn(&mut self, turn: Turn) {
        if !self.is_playing() {
            return;
        }
        let (torch, standing, puzzle) = (self.torch_in_play(), self.standing(), &self.cast.puzzle);
        let Play { game, table, refusal, wants_review, .. } = &mut self.play;
        let (made, was_at) = (game.made(), game.schedule());
        let is_across = game.position(puzzle.people()) == Position::GOAL;
        let mut outcome = Ok(());
        match (turn, table.as_deref()) {
            (Turn::Toggle(_) | Turn::Cross | Turn::GiveUp, _) if standing == Standing::Lost => {
                outcome = Err("the torch is out; undo a move, or start again".into());
            }
            (Turn::Toggle(_) | Turn::Cross, _) if is_across => {
                outcome = Err("everyone is already across".into());
            }
            (Turn::Toggle(person), _) if person as usize >= puzzle.people() => {}
            (Turn::Toggle(person), _) => outcome = game.toggle(puzzle, person),
            (Turn::Cross, _) => outcome = game.cross(puzzle),
            (Turn::Undo, _) => game.undo(),
            (Turn::Redo, _) => game.redo(),
            (Turn::Restart, _) => {
                game.go_to(0);
                *wants_review = false;
            }
            (Turn::Review, _) => *wants_review ^= true,
            (Turn::Rewind, Some(table)) => {
                game.go_to(game.last_chance(table, torch).unwrap_or(0));
                game.hints_taken += 1;
            }
            (Turn::Hint, Some(table)) => game.take_hint(table),
            (Turn::GiveUp, Some(table)) => {
                game.give_up(table);
                if game.made() == made {
                    // There is no finish to show, and a hint says why.
                    game.take_hint(table);
                }
            }
            (Turn::Rewind | Turn::Hint | Turn::GiveUp, None) => {}
        }
        *refusal = outcome.err().map(|cause: String| sentence(&cause));
        if game.schedule() != was_at {
            Rc::make_mut(&mut self.history).close_step();
            let walks = game.made() > made && !self.playback.is_calm;
            self.follow_game();
            self.playback.cue(if walks {
                Cue::Run(made, usize::MAX)
            } else {
                Cue::Before(usize::MAX)
            });
        }
    }

    /// Brings up to date all that depends on the moves.
    pub(super) fn follow_game(&mut self) {
        let puzzle = &self.cast.puzzle;
        self.play.timeline = self
            .is_playing()
            .then(|| Shared::new(Timeline::new(puzzle, self.play.game.schedule())));
        if self.is_playing() && self.play.table.is_none() && puzzle.people() <= QUICK_TO_TABLE {
            self.play.table = Table::new(puzzle, &mut |_| ()).ok().map(Shared::new);
        }
        if let Some(lesson) = self.has_won().then(|| self.lesson()).flatten() {
            self.solved[lesson] = true;
        }
        self.load_reel();
    }

    pub(super) fn game_reel(&self) -> Option<Reel> {
        let slowest = self.puzzle().times().iter().copied().max()?;
        let clock = Clock { time: slowest, seconds: SLOWEST_WALK };
        Some(Reel { timeline: self.play.timeline.clone()?, torch: self.torch_in_play(), clock })
    }
}
