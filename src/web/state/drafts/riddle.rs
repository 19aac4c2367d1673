//! The draft of a pasted riddle, in an editor of its own until the user takes it.

use std::rc::Rc;

use crate::puzzle::Puzzle;
use crate::web::state::dialog::Dialog;
use crate::web::state::editor::{EditContext, Editor, EditorAction};

#[derive(Clone, Debug, PartialEq)]
pub struct RiddleDraft {
    /// What the text was read as. The edits outlast any change to the text that leaves this as it is.
    pub drafted: Puzzle,
    pub editor: Editor,
    /// One of the editor's dialogs, which stands in for the box for pasting until it is closed.
    pub dialog: Option<Dialog>,
    /// The links of the puzzle as it was drafted and as it is, on a line each.
    pub stored: Rc<str>,
}

impl RiddleDraft {
    pub fn new(drafted: Puzzle) -> Self {
        Self {
            editor: Editor::new(drafted.clone()),
            drafted,
            dialog: None,
            stored: Rc::default(),
        }
    }

    pub fn restored(stored: &str) -> Option<Self> {
        let (drafted, edited) = stored.split_once('\n')?;
        let mut draft = Self::new(Puzzle::spelled_out(drafted)?);
        draft.editor.open(Puzzle::spelled_out(edited)?, false);
        draft.store();
        Some(draft)
    }

    /// Takes a new reading of the text. Undo brings back the puzzle as it was edited.
    pub fn redraft(&mut self, drafted: Puzzle) {
        if drafted != self.drafted {
            self.editor.open(drafted.clone(), false);
            self.drafted = drafted;
            self.store();
        }
    }

    pub fn edit(&mut self, action: EditorAction) {
        let context = EditContext {
            fixed_torch: None,
            is_hidden: false,
        };
        self.editor.apply(action, context);
        self.store();
    }

    fn store(&mut self) {
        let links = [&self.drafted, &self.editor.cast.puzzle].map(Puzzle::to_link);
        self.stored = links.join("\n").into();
    }
}
