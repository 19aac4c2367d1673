//! The sets on this device, and the hand-ins that have come back for them. What is removed keeps
//! its key with an empty value, so that other tabs hear of it.

use std::collections::HashSet;

use super::Progress;
use crate::puzzle::{Puzzle, limits};
use crate::sets::{PuzzleSet, SetId};
use crate::solve::best_total;

const HAND_INS: &str = "hand-ins.";

/// How a set came to be on this device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holding {
    /// The user sets it, and so can change it and take hand-ins.
    Own,
    Received,
}

impl Holding {
    pub const ALL: [Self; 2] = [Self::Own, Self::Received];

    fn prefix(self) -> &'static str {
        match self {
            Self::Own => "set.",
            Self::Received => "received-set.",
        }
    }

    fn key(self, id: SetId) -> String {
        format!("{}{id}", self.prefix())
    }
}

/// The set that a record holds, if it is one.
pub(super) fn read_record(key: &str, value: &str) -> Option<(PuzzleSet, Holding)> {
    let is_its_prefix = |holding: &Holding| key.starts_with(holding.prefix());
    let holding = Holding::ALL.into_iter().find(is_its_prefix)?;
    let set = PuzzleSet::from_text(value).filter(|set| holding.key(set.id) == key)?;
    Some((set, holding))
}

impl Progress {
    pub fn puzzle_set(&self, id: SetId) -> Option<(PuzzleSet, Holding)> {
        Holding::ALL.into_iter().find_map(|holding| {
            let key = holding.key(id);
            read_record(&key, self.get(&key)?)
        })
    }

    /// The sets that are held in this way, in order of name.
    pub fn puzzle_sets(&self, holding: Holding) -> Vec<PuzzleSet> {
        let held = self
            .values
            .iter()
            .filter(|(key, _)| key.starts_with(holding.prefix()))
            .filter_map(|(key, value)| read_record(key, value));
        let mut sets: Vec<_> = held.map(|(set, _)| set).collect();
        sets.sort_by(|one, other| (&one.name, one.id.0).cmp(&(&other.name, other.id.0)));
        sets
    }

    /// A set that was received, and that poses this very puzzle, words and all.
    pub fn received_set_with(&self, puzzle: &Puzzle) -> Option<SetId> {
        let sets = self.puzzle_sets(Holding::Received);
        let set = sets
            .iter()
            .find(|set| set.posed().any(|posed| posed == *puzzle))?;
        Some(set.id)
    }

    /// A game belongs to its times and rules, so a set's puzzle may have been won elsewhere.
    pub fn tick_earlier_wins(&mut self, id: SetId) {
        let Some((set, _)) = self.puzzle_set(id) else {
            return;
        };
        for puzzle in set.posed() {
            if self.tick(&puzzle).is_none()
                && let Some(game) = self.game(&puzzle)
                // Only a game that has been finished is worth solving the puzzle for.
                && game.win(limits::TORCH).is_some()
                && let Some(goal) = puzzle.torch().or_else(|| best_total(&puzzle))
                && let Some(score) = game.win(goal).filter(|score| !score.had_head_start)
            {
                self.solve(&puzzle, score.medal());
            }
        }
    }

    pub fn keep_set(&mut self, set: &PuzzleSet, holding: Holding) {
        for other in Holding::ALL.into_iter().filter(|&other| other != holding) {
            self.remove(other.key(set.id));
        }
        self.set(holding.key(set.id), set.to_text());
    }

    /// Takes in a set from a link or a file. Of two copies the later stays, and one's own stays one's own.
    pub fn merge_set(&mut self, mut set: PuzzleSet, mut holding: Holding) {
        if let Some((kept, kept_holding)) = self.puzzle_set(set.id) {
            if kept.revision >= set.revision {
                set = kept;
            }
            if kept_holding == Holding::Own {
                holding = Holding::Own;
            }
        }
        self.keep_set(&set, holding);
    }

    /// Removes a set, and its hand-ins too.
    pub fn remove_set(&mut self, id: SetId) {
        for holding in Holding::ALL {
            self.remove(holding.key(id));
        }
        self.remove(hand_ins_key(id));
    }

    fn remove(&mut self, key: String) {
        if self.values.contains_key(&key) {
            self.set(key, String::new());
        }
    }

    /// A set's hand-ins, one on each line, in order of arrival.
    pub fn hand_ins(&self, id: SetId) -> &str {
        self.get(&hand_ins_key(id)).unwrap_or_default()
    }

    pub fn keep_hand_ins(&mut self, id: SetId, lines: String) {
        self.set(hand_ins_key(id), lines);
    }

    /// Adds the hand-ins that are not kept already.
    pub fn add_hand_ins(&mut self, id: SetId, lines: &[String]) {
        let mut kept: Vec<&str> = self.hand_ins(id).lines().collect();
        let known: HashSet<&str> = kept.iter().copied().collect();
        for line in lines {
            if !known.contains(line.as_str()) {
                kept.push(line);
            }
        }
        self.keep_hand_ins(id, kept.join("\n"));
    }

    pub fn are_hand_ins_kept(&self, id: SetId) -> bool {
        !self.refused.contains(&hand_ins_key(id))
    }

    /// The first unsolved puzzle of a set from this place on, or else the first of all.
    pub fn next_in_set(&self, set: &PuzzleSet, from: usize) -> Option<usize> {
        let is_unsolved: Vec<bool> = set
            .posed()
            .map(|puzzle| self.tick(&puzzle).is_none())
            .collect();
        let mut places = (from..is_unsolved.len()).chain(0..from);
        places.find(|&place| is_unsolved[place])
    }

    pub fn solved_in_set(&self, set: &PuzzleSet) -> usize {
        set.posed().filter_map(|puzzle| self.tick(&puzzle)).count()
    }
}

fn hand_ins_key(id: SetId) -> String {
    format!("{HAND_INS}{id}")
}
