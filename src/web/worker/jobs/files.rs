//! Jobs that read what people bring, and write what they take away.

use std::io::{self, BufWriter, Write};

use js_sys::{Array, Uint8Array};
use serde::{Deserialize, Serialize};
use web_sys::{Blob, BlobPropertyBag, FileReaderSync};

use super::Job;
use crate::export::{self, Solution, TableWords};
use crate::generate;
use crate::puzzle::{Puzzle, limits};
use crate::read::answer::{self, Answer};
use crate::read::import::{Bridge, Import};
use crate::read::paste::{self, Choices, Conventions, Examined, Preview};
use crate::read::{self, ReadError, ReadFault, Reading};
use crate::schedule::Schedule;
use crate::solve::{self, Plan, Report, Verdict};

/// Bytes that the browser holds. Only a handle passes between threads.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BrowserFile(#[serde(with = "serde_wasm_bindgen::preserve")] pub Blob);

impl BrowserFile {
    fn bytes(&self) -> Result<Vec<u8>, ReadError> {
        read::check_size(self.0.size() as u64)?;
        let buffer = FileReaderSync::new().and_then(|reader| reader.read_as_array_buffer(&self.0));
        Ok(Uint8Array::new(
            &buffer
                .map_err(|_| ReadError::new(ReadFault::Unreadable))?
                .into(),
        )
        .to_vec())
    }
}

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
        Pasted {
            preview,
            import,
            as_answer: bytes
                .ok()
                .filter(|_| may_be_answer)
                .and_then(|bytes| self.as_answer(&bytes)),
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
        let puzzle = self
            .present
            .as_ref()
            .filter(|_| bytes.len() <= limits::ANSWER_BYTES)?;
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

/// A schedule as a table to copy.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WriteText {
    pub wording: TableWords,
    pub puzzle: Puzzle,
    pub schedule: Schedule,
}

impl Job for WriteText {
    type Output = String;

    fn run(&self, _: Report) -> String {
        let mut bytes = Vec::new();
        _ = export::text(&mut bytes, &self.puzzle, &self.schedule, &self.wording);
        String::from_utf8_lossy(&bytes).into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    Text,
    Csv,
    Json,
    Puzzle,
}

impl Format {
    pub fn file_name(self) -> &'static str {
        match self {
            Self::Text => "schedule.txt",
            Self::Csv => "schedule.csv",
            Self::Json => "schedule.json",
            Self::Puzzle => "puzzle.json",
        }
    }

    fn media_type(self) -> &'static str {
        match self {
            Self::Text => "text/plain;charset=utf-8",
            Self::Csv => "text/csv;charset=utf-8",
            Self::Json | Self::Puzzle => "application/json",
        }
    }
}

/// A file to download, written a piece at a time so that a crowd's is never in memory whole.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WriteFile {
    pub format: Format,
    pub wording: TableWords,
    pub puzzle: Puzzle,
    pub plan: Plan,
    pub schedule: Schedule,
}

impl Job for WriteFile {
    /// `None` when the browser has no room for it.
    type Output = Option<BrowserFile>;

    fn run(&self, _: Report) -> Option<BrowserFile> {
        const PIECE_BYTES: usize = 1 << 20;
        let pieces = Array::new();
        let mut out = BufWriter::with_capacity(PIECE_BYTES, Pieces(&pieces));
        self.write(&mut out).and_then(|()| out.flush()).ok()?;
        let options = BlobPropertyBag::new();
        options.set_type(self.format.media_type());
        Blob::new_with_blob_sequence_and_options(&pieces, &options)
            .ok()
            .map(BrowserFile)
    }
}

impl WriteFile {
    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let &Self {
            format,
            ref wording,
            ref puzzle,
            plan,
            ref schedule,
        } = self;
        match format {
            Format::Text => export::text(out, puzzle, schedule, wording),
            Format::Csv => export::csv(out, puzzle, schedule, wording),
            Format::Puzzle => export::puzzle_file(out, puzzle),
            Format::Json => {
                let best = solve::best_total(puzzle);
                let falls_short = !Verdict::new(puzzle, best).fits();
                let partial = falls_short.then(|| solve::partial(puzzle, &mut |_| ()));
                let (schedule, partial) = (Some(schedule), partial.as_ref());
                export::json(
                    out,
                    puzzle,
                    &Solution {
                        plan,
                        schedule,
                        best,
                        partial,
                    },
                )
            }
        }
    }
}

/// Hands each piece to the browser, which may keep it on disk.
struct Pieces<'a>(&'a Array);

impl Write for Pieces<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let piece = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes)));
        self.0
            .push(&piece.or(Err(io::ErrorKind::StorageFull))?.into());
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
