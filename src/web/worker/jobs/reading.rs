//! Jobs that read what people bring, or make a crowd in its place.

use serde::{Deserialize, Serialize};

use super::Job;
use super::browser_file::BrowserFile;
use crate::generate;
use crate::puzzle::{Puzzle, limits};
use crate::read::answer::{self, Answer};
use crate::read::import::{Bridge, Import};
use crate::read::paste::{self, Choices, Conventions, Examined, Preview};
use crate::read::{self, ReadError, Reading};
use crate::solve::Report;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReadPaste {
    pub file: BrowserFile,
    pub bridge: Bridge,
    pub conventions: Conventions,
    pub choices: Choices,
    /// The present puzzle, unless it is a crowd, in case the text is an answer to it.
    pub present: Option<Puzzle>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pasted {
    pub preview: Preview,
    pub import: Result<Import, ReadError>,
    /// The text, if it reads as an answer to the present puzzle.
    pub as_answer: Option<String>,
}

impl Job for ReadPaste {
    type Output = Pasted;

    fn run(&self, _: Report) -> Pasted {
        let bytes = self.file.bytes();
        let Examined { preview, reading } = match &bytes {
            Ok(bytes) => paste::examine(bytes, self.conventions, &self.choices),
            Err(error) => Examined::without_preview(Err(error.clone())),
        };
        // A plain list of the present times is no answer, and need not be read as one.
        let may_be_answer = reading.is_err() || preview != Preview::Nothing;
        let import = reading.and_then(|reading| self.import(reading, &preview));
        let as_answer = match bytes {
            Ok(bytes) if may_be_answer => self.as_answer(&bytes),
            _ => None,
        };
        Pasted {
            preview,
            import,
            as_answer,
        }
    }
}

impl ReadPaste {
    /// A link or a saved puzzle has its own looks. In any other text, names call for their figures.
    fn import(&self, reading: Reading, preview: &Preview) -> Result<Import, ReadError> {
        let has_own_looks = reading.is_whole && *preview == Preview::Nothing;
        let mut import = Import::new(reading, self.bridge, self.choices.first_is_count)
            .map_err(ReadError::new)?;
        if !has_own_looks {
            import.puzzle = import.puzzle.with_named_figures();
        }
        Ok(import)
    }

    fn as_answer(&self, bytes: &[u8]) -> Option<String> {
        let puzzle = self.present.as_ref()?;
        if bytes.len() > limits::ANSWER_BYTES {
            return None;
        }
        let (text, _) = read::decode(bytes, self.conventions.locale).ok()?;
        answer::read(puzzle, &text)
            .looks_like_one()
            .then(|| text.into())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MakeCrowd {
    pub people: usize,
    pub seed: u32,
    pub bridge: Bridge,
}

impl Job for MakeCrowd {
    type Output = Result<Import, ReadError>;

    fn run(&self, _: Report) -> Self::Output {
        let reading = Reading::of_times(generate::crowd(self.people, self.seed.into()));
        Import::new(reading, self.bridge, false).map_err(ReadError::new)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReadAnswer {
    pub puzzle: Puzzle,
    pub text: String,
}

impl Job for ReadAnswer {
    type Output = Answer;

    fn run(&self, _: Report) -> Answer {
        answer::read(&self.puzzle, &self.text)
    }
}
