//! A game's record: how each deed changes the game, and the record as the browser keeps it.

use super::deed::Deed;
use super::{Author, Finish, Game, Hint, MadeMove, Score, summary};
use crate::puzzle::{Group, Puzzle};
use crate::schedule::{Schedule, replay};

impl Game {
    /// Adds a deed to the record. Nothing else changes a game, apart from who is chosen.
    pub(super) fn apply(&mut self, deed: Deed, puzzle: &Puzzle) {
        match &deed {
            &Deed::Cross(group) => self.apply_crossing(group, puzzle),
            Deed::Mishap(_) => {
                // A mishap ends a try, and the next begins wherever the player goes on from.
                self.count_any_new_try();
                self.tally.retries += 1;
                self.last_try = None;
            }
            // A finish that was shown is undone, and redone, as one.
            Deed::Undo => self.go_to(self.made.saturating_sub(self.shown().max(1))),
            Deed::Redo => match self.moves.get(self.made) {
                Some(next) if next.author == Author::Solver => self.go_to(self.moves.len()),
                _ => self.go_to(self.made + 1),
            },
            Deed::Restart => self.go_to(0),
            &Deed::Hint(hint) => {
                self.hint = Some(hint);
                self.tally.hints += 1;
            }
            Deed::Look => self.tally.has_looked = true,
            Deed::GiveUp { kept, finish } => {
                self.tally.has_looked = true;
                self.go_to(*kept);
                self.make(finish, Author::Solver);
                // Where there is no finish to show, a hint says why.
                self.hint = finish.is_empty().then_some(Hint::Outlook);
            }
            Deed::Resume { head_start, moves } => {
                let (given, own) = moves.split_at(moves.len().min(*head_start));
                self.go_to(0);
                self.make(given, Author::Friend);
                self.make(own, Author::Player);
                if !own.is_empty() {
                    self.last_try = Some(moves.clone());
                }
            }
            &Deed::Tally(score) => self.tally = self.tally.merged(score),
            &Deed::Finish(finish) => self.finishes.push(finish),
        }
        self.record.push(deed);
    }

    /// Counts a retry if the player is going on from anywhere but the end of their last try.
    fn count_any_new_try(&mut self) {
        let goes_on = self
            .last_try
            .as_ref()
            .is_none_or(|last| self.groups().eq(last.iter().copied()));
        if !goes_on {
            self.tally.retries += 1;
        }
    }

    fn apply_crossing(&mut self, group: Group, puzzle: &Puzzle) {
        self.count_any_new_try();
        self.make(&[group], Author::Player);
        self.last_try = Some(self.groups().collect());
        if self.is_finished(puzzle) {
            self.finishes.push(Finish {
                total: self.elapsed(puzzle),
                score: self.score(),
            });
        }
    }

    /// Adds moves, in place of any that were undone.
    fn make(&mut self, groups: &[Group], author: Author) {
        self.moves.truncate(self.made);
        self.moves
            .extend(groups.iter().map(|&group| MadeMove { group, author }));
        self.go_to(self.moves.len());
    }

    /// Undoes down to, or redoes up to, a number of moves.
    fn go_to(&mut self, made: usize) {
        self.made = made.min(self.moves.len());
        self.chosen = Group::default();
        self.hint = None;
    }

    pub fn look(&mut self, puzzle: &Puzzle) {
        if !self.has_looked() {
            self.apply(Deed::Look, puzzle);
        }
    }

    /// Takes in another record of the same player's: its finishes, its tries and its help, and its
    /// moves if it has come further.
    pub fn merge(&mut self, other: &Self, puzzle: &Puzzle) {
        if other.record.starts_with(&self.record) {
            self.clone_from(other);
            return;
        }
        if self.record.starts_with(&other.record) {
            return;
        }
        for &finish in &other.finishes {
            if !self.finishes.contains(&finish) {
                self.apply(Deed::Finish(finish), puzzle);
            }
        }
        self.raise_tally(other.tally, puzzle);
        // A finish counts for more than any number of moves.
        let progress = |game: &Self| (game.is_finished_unshown(puzzle), game.made - game.shown());
        if progress(other) > progress(self) {
            self.resume(other, puzzle);
        }
    }

    /// Goes on from a game of the puzzle that this one was edited from, with the tries and the help
    /// that went into it. Moves that break the new rules, or would leave nothing to play, stay behind.
    pub fn carry_over(&mut self, earlier: &Self, puzzle: &Puzzle) {
        let moves = earlier.schedule().start(earlier.made - earlier.shown());
        let can_go_on = replay(puzzle, &moves).is_ok_and(|outcome| !outcome.finished);
        if can_go_on && !moves.is_empty() && moves != self.schedule() {
            self.raise_tally(earlier.tally, puzzle);
            self.resume(earlier, puzzle);
        }
    }

    /// Goes on from the moves of another game, less any that were shown there.
    pub(super) fn resume(&mut self, other: &Self, puzzle: &Puzzle) {
        let moves = other.own_moves();
        let head_start = other.made_by(Author::Friend);
        self.apply(Deed::Resume { head_start, moves }, puzzle);
    }

    /// Records tries and help from elsewhere, if they are more than this game has.
    fn raise_tally(&mut self, score: Score, puzzle: &Puzzle) {
        if self.tally.merged(score) != self.tally {
            self.apply(Deed::Tally(score), puzzle);
        }
    }

    /// The record as it is stored. It is empty if the player has done nothing.
    pub fn to_record(&self) -> String {
        let deeds: Vec<String> = self.record.iter().map(Deed::to_string).collect();
        deeds.join(",")
    }

    /// `None` if the record is damaged, or is no game of this puzzle.
    pub fn from_record(record: &str, puzzle: &Puzzle) -> Option<Self> {
        let deeds = if record.contains('=') {
            summary::to_deeds(record, puzzle)?
        } else {
            record
                .split_terminator(',')
                .map(Deed::read)
                .collect::<Option<_>>()?
        };
        let mut game = Self::default();
        for deed in deeds {
            if !game.allows(&deed, puzzle) {
                return None;
            }
            game.apply(deed, puzzle);
        }
        Some(game)
    }

    /// Whether the moves would still be legal after a deed.
    fn allows(&self, deed: &Deed, puzzle: &Puzzle) -> bool {
        let (kept, added) = match deed {
            Deed::Cross(group) => (self.made, std::slice::from_ref(group)),
            Deed::GiveUp { kept, finish } => (*kept, &finish[..]),
            Deed::Resume { moves, .. } => (0, &moves[..]),
            _ => return true,
        };
        let groups = self.groups().take(kept).chain(added.iter().copied());
        kept <= self.made && replay(puzzle, &Schedule::of(groups)).is_ok()
    }
}
