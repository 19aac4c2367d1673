//! What is in the two boxes for pasting, one for a puzzle and one for an answer. It outlives their
//! dialogs, and a reload.
//!
//! `riddle` has the puzzle that a text was read as, and `step_list` the steps that an answer was read
//! as. The user can correct either.
//!
//! It may use `editor`, `dialog`, `worker` and `read`.

mod riddle;
mod step_list;

pub use riddle::RiddleDraft;
pub use step_list::{ListedStep, StepChange, StepList};

use std::rc::Rc;

use super::dialog::Dialog;
use crate::puzzle::Puzzle;
use crate::web::worker::jobs::BrowserFile;

// The keys in the tab's storage.
const PUZZLE_TEXT: &str = "puzzle-draft";
const PUZZLE_CHOICES: &str = "puzzle-corrections";
const RIDDLE: &str = "puzzle-edits";
const ANSWER_TEXT: &str = "answer-draft";
const ANSWER_STEPS: &str = "answer-steps";

#[derive(Clone, Debug, PartialEq)]
pub struct NamedFile {
    pub name: String,
    pub file: BrowserFile,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Draft {
    pub text: Rc<str>,
    /// What the user has settled about the text. It stays JSON here, so that only its dialog need read it.
    pub choices: Rc<str>,
}

impl Draft {
    pub fn new(text: &str) -> Self {
        Self {
            text: text.into(),
            choices: Rc::default(),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Drafts {
    pub puzzle: Draft,
    /// A file or a long paste, which is read in place of the puzzle's text.
    pub file: Option<NamedFile>,
    pub riddle: Option<RiddleDraft>,
    pub answer: Draft,
}

#[derive(Clone, Debug)]
pub enum DraftsAction {
    Puzzle(Draft),
    File(NamedFile),
    /// The user has settled something about the puzzle's text.
    CorrectPuzzle(Rc<str>),
    /// The puzzle's text has been read as this draft.
    Drafted(Puzzle),
    Answer(Rc<str>),
    /// The answer's [`StepList`] as the user has changed it, in JSON.
    ChangeSteps(Rc<str>),
    /// Moves this text from the puzzle's box to the checker.
    CheckInstead(Rc<str>),
}

impl DraftsAction {
    /// The dialog that it opens.
    pub fn dialog(&self) -> Option<Dialog> {
        match self {
            Self::Puzzle(_) | Self::File(_) => Some(Dialog::Paste),
            Self::Answer(_) | Self::CheckInstead(_) => Some(Dialog::Check),
            Self::CorrectPuzzle(_) | Self::Drafted(_) | Self::ChangeSteps(_) => None,
        }
    }
}

impl Drafts {
    pub fn apply(&mut self, action: DraftsAction) {
        match action {
            DraftsAction::Puzzle(draft) => {
                self.puzzle = draft;
                self.file = None;
            }
            DraftsAction::File(file) => {
                self.puzzle.choices = Rc::default();
                self.file = Some(file);
            }
            DraftsAction::CorrectPuzzle(choices) => self.puzzle.choices = choices,
            DraftsAction::Drafted(puzzle) => match &mut self.riddle {
                Some(riddle) => riddle.redraft(puzzle),
                None => self.riddle = Some(RiddleDraft::new(puzzle)),
            },
            DraftsAction::Answer(text) => self.answer.text = text,
            DraftsAction::ChangeSteps(steps) => self.answer.choices = steps,
            DraftsAction::CheckInstead(text) => {
                self.answer.text = text;
                if self.file.is_some() {
                    self.file = None;
                } else {
                    self.puzzle = Draft::default();
                }
            }
        }
    }

    /// What outlives a reload, by its key. A file does not, and so nor do the choices about it.
    pub fn texts(&self) -> [(&'static str, Rc<str>); 5] {
        let choices = match self.file {
            Some(_) => Rc::default(),
            None => self.puzzle.choices.clone(),
        };
        let riddle = self.riddle.as_ref().map(|riddle| riddle.stored.clone());
        [
            (PUZZLE_TEXT, self.puzzle.text.clone()),
            (PUZZLE_CHOICES, choices),
            (RIDDLE, riddle.unwrap_or_default()),
            (ANSWER_TEXT, self.answer.text.clone()),
            (ANSWER_STEPS, self.answer.choices.clone()),
        ]
    }

    /// The drafts that [`Self::texts`] were saved from.
    pub fn restored(read: impl Fn(&str) -> Option<String>) -> Self {
        let draft = |text, choices| Draft {
            text: read(text).unwrap_or_default().into(),
            choices: read(choices).unwrap_or_default().into(),
        };
        Self {
            puzzle: draft(PUZZLE_TEXT, PUZZLE_CHOICES),
            file: None,
            riddle: read(RIDDLE).and_then(|stored| RiddleDraft::restored(&stored)),
            answer: draft(ANSWER_TEXT, ANSWER_STEPS),
        }
    }
}
