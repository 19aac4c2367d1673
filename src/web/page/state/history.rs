//! Undo and redo of edits.

use crate::puzzle::{Edit, Puzzle};

const MOST_STEPS: usize = 200;
/// Each step may hold its own copy of the times, so a crowd gets fewer of them.
const MOST_PEOPLE: usize = 5_000_000;

#[derive(Clone, Debug, Default)]
pub struct History {
    past: Vec<Puzzle>,
    future: Vec<Puzzle>,
    /// The edit under way, whose later steps undo together with it.
    open: Option<Edit>,
}

impl History {
    /// Notes the puzzle as it was before an edit, or before another one was opened.
    pub fn record(&mut self, before: &Puzzle, edit: Option<&Edit>) {
        if !edit.zip(self.open.as_ref()).is_some_and(|(edit, open)| edit.continues(open)) {
            self.past.push(before.clone());
        }
        while self.past.len() > MOST_STEPS
            || self.past.iter().map(Puzzle::people).sum::<usize>() > MOST_PEOPLE
        {
            self.past.remove(0);
        }
        self.future.clear();
        self.open = edit.cloned();
    }

    pub fn close_step(&mut self) {
        self.open = None;
    }

    pub fn undo(&mut self, present: &Puzzle) -> Option<Puzzle> {
        self.close_step();
        self.past.pop().inspect(|_| self.future.push(present.clone()))
    }

    pub fn redo(&mut self, present: &Puzzle) -> Option<Puzzle> {
        self.future.pop().inspect(|_| self.past.push(present.clone()))
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }
}
