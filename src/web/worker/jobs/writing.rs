//! Jobs that write what people take away.

use std::io::{self, BufWriter, Write};

use js_sys::{Array, Uint8Array};
use serde::{Deserialize, Serialize};
use web_sys::{Blob, BlobPropertyBag};

use super::Job;
use super::browser_file::BrowserFile;
use crate::export::{self, Solution, TableWords};
use crate::puzzle::Puzzle;
use crate::schedule::Schedule;
use crate::solve::{self, Plan, Report, Verdict};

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
        // Writing to memory cannot fail.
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
        let Self {
            wording,
            puzzle,
            schedule,
            ..
        } = self;
        match self.format {
            Format::Text => export::text(out, puzzle, schedule, wording),
            Format::Csv => export::csv(out, puzzle, schedule, wording),
            Format::Puzzle => export::puzzle_file(out, puzzle),
            Format::Json => self.write_json(out),
        }
    }

    fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        let puzzle = &self.puzzle;
        let best = solve::best_total(puzzle);
        let falls_short = !Verdict::new(puzzle, best).fits();
        let partial = falls_short.then(|| solve::partial(puzzle, &mut |_| ()));
        let solution = Solution {
            plan: self.plan,
            schedule: Some(&self.schedule),
            best,
            partial: partial.as_ref(),
        };
        export::json(out, puzzle, &solution)
    }
}

/// Hands each piece to the browser, which may keep it on disk.
struct Pieces<'a>(&'a Array);

impl Write for Pieces<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let parts = Array::of1(&Uint8Array::from(bytes));
        let piece = Blob::new_with_u8_array_sequence(&parts).or(Err(io::ErrorKind::StorageFull))?;
        self.0.push(&piece);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
