//! A game, for up to 16 people: moves, undo, hints, grades and the score.
//!
//! A game is a record of what its player did. The moves, the tries, the medal and the result all
//! follow from that record, and claim nothing that it does not show.
//!
//! - `turn` says what a player may do, and when. A turn that is taken becomes a `deed`.
//! - `record` applies deeds, and writes, reads and merges records. `summary` reads a game that was
//!   stored as totals.
//! - `advice` gives hints, `review` grades the crossings, and `score` has the tries, the help and the
//!   medal. `account` puts a game in brief for a hand-in.
//! - `session` keeps the player's own game beside moves that came from someone else.
//!
//! It may use `puzzle`, `schedule`, `solve` and `explain`.

mod account;
mod advice;
mod deed;
mod record;
mod review;
mod score;
mod session;
mod summary;
mod turn;

pub use account::{first_loss, goal};
pub use advice::{Advice, Idea};
use deed::{Deed, Hint};
pub use review::{Grade, Mistake, Review};
pub use score::{Finish, Medal, Score};
pub use session::{Board, Session};
pub use turn::{Mishap, Refusal, Turn};

use crate::puzzle::{Group, Journeys, Position, Puzzle, Time};
use crate::schedule::Schedule;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct MadeMove {
    group: Group,
    author: Author,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Author {
    Player,
    /// The move came with a link, as part of a head start.
    Friend,
    /// The move was shown to a player who gave up.
    Solver,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Game {
    /// Who is to cross next. Every other field follows from `record`.
    pub chosen: Group,
    record: Vec<Deed>,
    /// Those after the first `made` were undone, and can be redone.
    moves: Vec<MadeMove>,
    made: usize,
    /// The moves as the player's last crossing left them. A crossing that does not go on from
    /// there starts another try.
    last_try: Option<Vec<Group>>,
    /// The last hint in this position.
    hint: Option<Hint>,
    /// The tries and the help so far. Whether there was a head start is read from the moves.
    tally: Score,
    /// Each time that the player got everyone across, in time or not.
    finishes: Vec<Finish>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Playing,
    Won,
    /// The torch has burnt out.
    Lost,
}

impl Game {
    /// Someone else's legal moves, of which the last `shown` were shown to them.
    pub fn of_friend(moves: &Schedule, shown: usize) -> Self {
        let as_move = |(index, people)| MadeMove {
            group: Group::of(people),
            author: if index + shown < moves.len() {
                Author::Friend
            } else {
                Author::Solver
            },
        };
        Self {
            moves: moves.crossings().enumerate().map(as_move).collect(),
            made: moves.len(),
            ..Self::default()
        }
    }

    /// Whether the player has done anything.
    pub fn is_begun(&self) -> bool {
        !self.record.is_empty()
    }

    /// How many moves are made, and not undone.
    pub fn made(&self) -> usize {
        self.made
    }

    /// Whether its moves, undone ones too, start with those of another game.
    fn starts_with(&self, other: &Self) -> bool {
        let groups = self.moves.iter().map(|made| made.group);
        groups.take(other.made).eq(other.groups())
    }

    /// How many of the moves were shown to a player who gave up.
    pub fn shown(&self) -> usize {
        self.made_by(Author::Solver)
    }

    fn made_by(&self, author: Author) -> usize {
        self.moves[..self.made]
            .iter()
            .filter(|made| made.author == author)
            .count()
    }

    /// Who is in each move that is made.
    pub fn groups(&self) -> impl Iterator<Item = Group> {
        self.moves[..self.made].iter().map(|made| made.group)
    }

    /// The moves that are made, less any that were shown.
    fn own_moves(&self) -> Vec<Group> {
        self.groups().take(self.made - self.shown()).collect()
    }

    pub fn schedule(&self) -> Schedule {
        Schedule::of(self.groups())
    }

    pub fn position(&self, journeys: Journeys) -> Position {
        self.groups().fold(journeys.start(), Position::after)
    }

    pub fn elapsed(&self, puzzle: &Puzzle) -> Time {
        self.schedule().duration(puzzle)
    }

    pub fn standing(&self, puzzle: &Puzzle, torch: Time) -> Standing {
        let position = self.position(puzzle.journeys());
        let elapsed = self.elapsed(puzzle);
        if elapsed > torch {
            return Standing::Lost;
        }
        if puzzle.journeys().is_goal(position) {
            return Standing::Won;
        }
        // A torch that is just spent still lets someone cross who takes no time. No game is lost
        // before its first move.
        let mut with_torch = position.with_torch(puzzle.people()).people();
        let has_free_move = with_torch.any(|person| puzzle.pace(&[person]) == Time::ZERO);
        if elapsed < torch || has_free_move || self.made == 0 {
            Standing::Playing
        } else {
            Standing::Lost
        }
    }

    /// Whether everyone is home, in time or not.
    pub fn is_finished(&self, puzzle: &Puzzle) -> bool {
        puzzle.journeys().is_goal(self.position(puzzle.journeys()))
    }

    /// Whether everyone is home, with no move that was shown.
    fn is_finished_unshown(&self, puzzle: &Puzzle) -> bool {
        self.shown() == 0 && self.is_finished(puzzle)
    }

    pub fn can_redo(&self) -> bool {
        self.made < self.moves.len()
    }

    pub fn has_looked(&self) -> bool {
        self.tally.has_looked
    }

    /// The score that a finish would have now.
    pub fn score(&self) -> Score {
        Score {
            had_head_start: self.made_by(Author::Friend) > 0,
            ..self.tally
        }
    }

    /// The best score with which the player has got everyone across within a time.
    pub fn win(&self, torch: Time) -> Option<Score> {
        let in_time = self.finishes.iter().filter(|finish| finish.total <= torch);
        in_time.map(|finish| finish.score).min_by_key(|score| {
            (
                score.had_head_start,
                score.has_looked,
                score.hints,
                score.retries,
            )
        })
    }
}

#[cfg(test)]
mod tests;
