//! A game in progress, for up to 16 people: moves, undo, hints, grades and the score.

mod advice;
mod judgement;
mod record;
mod review;
mod score;
mod session;
mod turn;

use advice::Hint;
pub use advice::{Advice, Idea};
pub use judgement::Judgement;
pub use review::{Grade, Mistake, Review};
pub use score::{Medal, Score, Win};
pub use session::{Board, Session};
pub use turn::{Refusal, Turn};

use crate::puzzle::{Puzzle, Time};
use crate::schedule::{Schedule, replay};
use crate::solve::positions::{Group, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Move {
    group: Group,
    /// Made for a player who gave up.
    is_shown: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Game {
    /// Those after the first `made` were undone, and can be redone.
    moves: Vec<Move>,
    made: usize,
    /// Who is to cross next.
    pub chosen: Group,
    /// The last hint in this position.
    hint: Option<Hint>,
    /// Whether the moves of a head start were those of a way to win.
    was_shown_the_way: bool,
    pub score: Score,
    /// The first win with the least total so far.
    pub win: Option<Win>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Playing,
    Won,
    /// The torch has burnt out.
    Lost,
}

impl Game {
    /// A game with these legal moves, of which the last `shown` were not the player's own.
    pub fn resume(moves: &Schedule, shown: usize) -> Self {
        let as_move = |(index, people)| Move {
            group: Group::of(people),
            is_shown: index + shown >= moves.len(),
        };
        Self {
            moves: moves.crossings().enumerate().map(as_move).collect(),
            made: moves.len(),
            ..Self::default()
        }
    }

    pub fn made(&self) -> usize {
        self.made
    }

    /// Whether its moves, undone ones too, start with those of another game.
    fn starts_with(&self, other: &Self) -> bool {
        let groups = self.moves.iter().map(|made| made.group);
        groups.take(other.made).eq(other.groups())
    }

    pub fn shown(&self) -> usize {
        self.moves[..self.made]
            .iter()
            .filter(|made| made.is_shown)
            .count()
    }

    pub fn groups(&self) -> impl Iterator<Item = Group> {
        self.moves[..self.made].iter().map(|made| made.group)
    }

    pub fn schedule(&self) -> Schedule {
        self.groups().map(Group::people).collect()
    }

    pub fn position(&self, people: usize) -> Position {
        self.groups().fold(Position::start(people), Position::after)
    }

    pub fn elapsed(&self, puzzle: &Puzzle) -> Time {
        self.schedule().duration(puzzle)
    }

    pub fn standing(&self, puzzle: &Puzzle, torch: Time) -> Standing {
        let (position, elapsed) = (self.position(puzzle.people()), self.elapsed(puzzle));
        let mut bearers = position.with_torch(puzzle.people()).people();
        if elapsed > torch {
            Standing::Lost
        } else if position == Position::GOAL {
            Standing::Won
        } else if elapsed < torch
            || self.made == 0
            || bearers.any(|person| puzzle.pace(&[person]) == Time::ZERO)
        {
            Standing::Playing
        } else {
            Standing::Lost
        }
    }

    /// Whether the player got everyone across in time, by their own moves.
    pub fn is_won(&self, puzzle: &Puzzle, torch: Time) -> bool {
        self.standing(puzzle, torch) == Standing::Won && self.shown() == 0
    }

    /// Whether everyone is across, in time or not.
    pub fn is_finished(&self, puzzle: &Puzzle) -> bool {
        self.position(puzzle.people()) == Position::GOAL
    }

    /// Keeps the score of a game that is won, unless it was won as quickly before.
    pub fn note_win(&mut self, puzzle: &Puzzle, torch: Time) {
        let total = self.elapsed(puzzle);
        if self.is_won(puzzle, torch)
            && self.win.is_none_or(|win| {
                total < win.total || win.score.had_head_start && !self.score.had_head_start
            })
        {
            self.win = Some(Win {
                total,
                score: self.score,
            });
            self.score.has_seen_answer = true;
        }
    }

    /// Goes on from the moves of a game that came with a link.
    fn take_over(&mut self, other: Self, shows_the_way: bool) {
        let score = Score {
            had_head_start: true,
            ..self.score.merged(other.score)
        };
        *self = Self {
            score,
            win: self.win,
            was_shown_the_way: shows_the_way || self.was_shown_the_way,
            ..other
        };
    }

    /// Owns up to the help in a game that an edit has made this one of. A won game is closed.
    fn inherit(&mut self, earlier: &Self) {
        if earlier.win.is_none() {
            self.score = self.score.merged(earlier.score);
            self.was_shown_the_way |= earlier.was_shown_the_way;
        }
    }

    fn undo(&mut self) {
        self.go_back_to(self.made.saturating_sub(self.shown().max(1)));
    }

    /// Going back ends a try, however many steps it is done in.
    fn go_back_to(&mut self, made: usize) {
        self.score.retries += usize::from(made < self.made && !self.can_redo());
        // From the start, every move is the player's own, though they may have seen the way.
        if made == 0 && std::mem::take(&mut self.score.had_head_start) {
            self.score.has_seen_answer |= std::mem::take(&mut self.was_shown_the_way);
        }
        self.go_to(made);
    }

    pub fn can_redo(&self) -> bool {
        self.made < self.moves.len()
    }

    fn redo(&mut self) {
        if let Some(next) = self.moves.get(self.made) {
            self.go_to(if next.is_shown {
                self.moves.len()
            } else {
                self.made + 1
            });
            // With every move back in its place, it is the same try after all.
            self.score.retries = self.score.retries.saturating_sub((!self.can_redo()).into());
        }
    }

    /// Undoes down to, or redoes up to, a number of moves.
    fn go_to(&mut self, made: usize) {
        (self.made, self.chosen, self.hint) = (made.min(self.moves.len()), Group::default(), None);
    }

    /// The game for a puzzle that has changed. It keeps the player's own moves, unless they break
    /// the new rules or would leave nothing to play.
    pub fn carried_over(&self, puzzle: &Puzzle) -> Self {
        let own = self.schedule().start(self.made - self.shown());
        let goes_on = replay(puzzle, &own).is_ok_and(|outcome| !outcome.finished);
        let mut game = if goes_on {
            Self::resume(&own, 0)
        } else {
            Self::default()
        };
        game.inherit(self);
        game
    }

    fn make(&mut self, next: Move) {
        self.moves.truncate(self.made);
        self.moves.push(next);
        self.go_to(self.moves.len());
    }
}

#[cfg(test)]
mod tests;
