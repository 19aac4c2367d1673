//! Undo and redo. A step is what one Undo takes back: a whole drag, or all that was typed in a field.

use crate::puzzle::Edit;
use crate::web::state::cast::Cast;

const MOST_STEPS: usize = 200;
/// Each step may hold its own copy of the times, so a crowd gets fewer of them.
const MOST_PEOPLE: usize = 5_000_000;

/// A puzzle as it was.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    pub cast: Cast,
    /// Whether an edit, and not the opening of another puzzle, lies between this and the next.
    pub is_across_edit: bool,
    /// Whether its answer was hidden then, and so must be again.
    pub was_hidden: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct UndoHistory {
    past: Vec<Snapshot>,
    future: Vec<Snapshot>,
    /// The edit under way, which undoes together with any that continue it.
    open: Option<Edit>,
    /// What could be redone before the edit under way, in case that comes to nothing.
    former_future: Vec<Snapshot>,
}

impl UndoHistory {
    /// Notes the puzzle as it was before an edit, or before another one was opened.
    pub fn record(&mut self, before: Snapshot, edit: Option<&Edit>) {
        let continues_step =
            matches!((edit, &self.open), (Some(edit), Some(open)) if edit.continues(open));
        if !continues_step {
            self.past.push(before);
            self.former_future = std::mem::take(&mut self.future);
        }
        while self.past.len() > MOST_STEPS || self.people_in_past() > MOST_PEOPLE {
            self.past.remove(0);
        }
        self.open = edit.cloned();
    }

    fn people_in_past(&self) -> usize {
        self.past
            .iter()
            .map(|snapshot| snapshot.cast.puzzle.people())
            .sum()
    }

    /// How things stood before the step that was last recorded.
    pub fn start_of_step(&self) -> Option<&Snapshot> {
        self.past.last()
    }

    /// Forgets the edit under way, and returns how things stood before it.
    pub fn abandon_step(&mut self) -> Option<Snapshot> {
        self.open.take()?;
        self.future = std::mem::take(&mut self.former_future);
        self.past.pop()
    }

    /// Makes the next edit start a step of its own.
    pub fn close_step(&mut self) {
        self.open = None;
        self.former_future = Vec::new();
    }

    pub fn undo(&mut self, present: Snapshot) -> Option<Snapshot> {
        self.close_step();
        let restored = self.past.pop()?;
        self.future.push(Snapshot {
            is_across_edit: restored.is_across_edit,
            ..present
        });
        Some(restored)
    }

    pub fn redo(&mut self, present: Snapshot) -> Option<Snapshot> {
        let restored = self.future.pop()?;
        self.past.push(Snapshot {
            is_across_edit: restored.is_across_edit,
            ..present
        });
        Some(restored)
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }
}
