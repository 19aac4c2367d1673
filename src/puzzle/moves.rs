//! The crossings that lead on from a position, in a puzzle of a few people.

use super::{Alike, Breach, Group, Position, Puzzle};

impl Position {
    /// The position after a crossing by people who stand with the torch, or the rule that it breaks.
    pub fn play(self, puzzle: &Puzzle, party: Group) -> Result<Self, Breach> {
        let rules = puzzle.rules();
        let next = self.after(party);
        rules.check_start(puzzle.journeys())?;
        rules.check_crossing(&party.to_vec())?;
        rules.check_banks(next.near(), next.far(puzzle.people()))?;
        Ok(next)
    }

    /// Every party that the rules allow from here, but only one of those that are alike. A schedule
    /// ends at the goal, so the goal has none.
    pub fn legal_moves(self, puzzle: &Puzzle, alike: &Alike) -> impl Iterator<Item = Group> {
        let has_ended = puzzle.journeys().is_goal(self);
        self.parties(puzzle, alike)
            .take_while(move |_| !has_ended)
            .filter(move |&party| self.play(puzzle, party).is_ok())
    }

    /// Every party that stands with the torch and that the bridge holds, whatever the other rules.
    /// They are made as they are asked for, since a wide bridge takes a great many.
    pub fn parties(self, puzzle: &Puzzle, alike: &Alike) -> impl Iterator<Item = Group> {
        let queues = alike.queues(self, puzzle.people());
        let capacity = puzzle.capacity();
        // Each party is paired with the first queue that may still add to it, so none is made twice.
        let mut pending = vec![(Group::default(), 0)];
        let all = std::iter::from_fn(move || {
            let (party, first_queue) = pending.pop()?;
            if party.len() < capacity {
                for (index, queue) in queues.iter().enumerate().skip(first_queue) {
                    if let Some(&next) = queue.iter().find(|&&person| !party.contains(person)) {
                        pending.push((party.toggled(next), index));
                    }
                }
            }
            Some(party)
        });
        all.filter(|party| !party.is_empty())
    }
}
