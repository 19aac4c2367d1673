//! A game, for up to 16 people: moves, undo, hints, grades and the score.
//!
//! A game is a record of what its player did. The moves, the tries, the medal and the result all
//! follow from that record, and claim nothing that it does not show.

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
use advice::Hint;
pub use advice::{Advice, Idea};
use deed::Deed;
pub use review::{Grade, Mistake, Review};
pub use score::{Finish, Medal, Score};
pub use session::{Board, Session};
pub use turn::{Mishap, Refusal, Turn};

use crate::puzzle::{Group, Journeys, Position, Puzzle, Time};
use crate::schedule::Schedule;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Move {
    group: Group,
    author: Author,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Author {
    Player,
    /// The move came with a link, as part of a head start.
    Friend,
    /// The move was shown to a player who gave up.
    Page,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Game {
    /// Who is to cross next. Every other field follows from `record`.
    pub chosen: Group,
    record: Vec<Deed>,
    /// Those after the first `made` were undone, and can be redone.
    moves: Vec<Move>,
    made: usize,
    /// The moves as the player's last crossing left them. A crossing that does not go on from
    /// there starts another try.
    last_try: Option<Vec<Group>>,
    /// The last hint in this position.
    hint: Option<Hint>,
    /// The tries and the help so far. A head start belongs to the moves, and is not told here.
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
        let as_move = |(index, people)| Move {
            group: Group::of(people),
            author: if index + shown < moves.len() {
                Author::Friend
            } else {
                Author::Page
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
        self.made_by(Author::Page)
    }

    fn made_by(&self, author: Author) -> usize {
        self.moves[..self.made]
            .iter()
            .filter(|made| made.author == author)
            .count()
    }

    pub fn groups(&self) -> impl Iterator<Item = Group> {
        self.moves[..self.made].iter().map(|made| made.group)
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
        let (position, elapsed) = (self.position(puzzle.journeys()), self.elapsed(puzzle));
        let mut bearers = position.with_torch(puzzle.people()).people();
        if elapsed > torch {
            Standing::Lost
        } else if puzzle.journeys().is_goal(position) {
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

    /// Whether everyone is home, in time or not.
    pub fn is_finished(&self, puzzle: &Puzzle) -> bool {
        puzzle.journeys().is_goal(self.position(puzzle.journeys()))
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
