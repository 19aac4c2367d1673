//! Undo and redo of edits.

use crate::puzzle::Edit;
use crate::web::state::cast::Cast;

const MOST_STEPS: usize = 200;
/// Each step may hold its own copy of the times, so a crowd gets fewer of them.
const MOST_PEOPLE: usize = 5_000_000;

/// A puzzle as it was.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    pub cast: Cast,
    /// Whether an edit, and not another puzzle, lies between this and the next.
    pub is_edit: bool,
    /// Whether its answer was hidden then, and so must be again.
    pub was_hidden: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct UndoHistory {
    past: Vec<Snapshot>,
    future: Vec<Snapshot>,
    /// The edit under way, whose later steps undo together with it.
    open: Option<Edit>,
    /// What could be redone before the edit under way, in case that comes to nothing.
    former_future: Vec<Snapshot>,
}

impl UndoHistory {
    /// Notes the puzzle as it was before an edit, or before another one was opened.
    pub fn record(&mut self, before: Snapshot, edit: Option<&Edit>) {
        if !edit
            .zip(self.open.as_ref())
            .is_some_and(|(edit, open)| edit.continues(open))
        {
            self.past.push(before);
            self.former_future = std::mem::take(&mut self.future);
        }
        while self.past.len() > MOST_STEPS
            || self
                .past
                .iter()
                .map(|step| step.cast.puzzle.people())
                .sum::<usize>()
                > MOST_PEOPLE
        {
            self.past.remove(0);
        }
        self.open = edit.cloned();
    }

    /// How things stood before the step that was last recorded.
    pub fn before(&self) -> Option<&Snapshot> {
        self.past.last()
    }

    /// Forgets the edit under way, and returns how things stood before it.
    pub fn abandon_step(&mut self) -> Option<Snapshot> {
        self.open.take()?;
        self.future = std::mem::take(&mut self.former_future);
        self.past.pop()
    }

    pub fn close_step(&mut self) {
        (self.open, self.former_future) = (None, Vec::new());
    }

    pub fn undo(&mut self, present: Snapshot) -> Option<Snapshot> {
        self.close_step();
        self.past.pop().inspect(|step| {
            self.future.push(Snapshot {
                is_edit: step.is_edit,
                ..present
            });
        })
    }

    pub fn redo(&mut self, present: Snapshot) -> Option<Snapshot> {
        self.future.pop().inspect(|step| {
            self.past.push(Snapshot {
                is_edit: step.is_edit,
                ..present
            });
        })
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }
}
