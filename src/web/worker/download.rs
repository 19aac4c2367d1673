//! Files to download, written a piece at a time so that a crowd's is never in memory whole.

use std::io::{self, BufWriter, Write};

use js_sys::{Array, Uint8Array};
use web_sys::{Blob, BlobPropertyBag};

use crate::format::export::{self, Answer};
use crate::puzzle::Puzzle;
use crate::schedule::Schedule;
use crate::solve::{self, Plan, Verdict};
use crate::web::protocol::Format;

const PIECE_BYTES: usize = 1 << 20;

pub fn file(format: Format, plan: Plan, puzzle: &Puzzle, schedule: &Schedule) -> io::Result<Blob> {
    let pieces = Array::new();
    let out = &mut BufWriter::with_capacity(PIECE_BYTES, Pieces(&pieces));
    match format {
        Format::Text => export::text(out, puzzle, schedule),
        Format::Csv => export::csv(out, puzzle, schedule),
        Format::Json => {
            let best = solve::best_total(puzzle);
            let partial =
                (!Verdict::new(puzzle, best).fits()).then(|| solve::partial(puzzle, &mut |_| ()));
            let answer = Answer { plan, schedule: Some(schedule), best, partial: partial.as_ref() };
            export::json(out, puzzle, &answer)
        }
        Format::Puzzle => export::puzzle_file(out, puzzle),
    }?;
    out.flush()?;
    let options = BlobPropertyBag::new();
    options.set_type(format.media_type());
    Blob::new_with_blob_sequence_and_options(&pieces, &options).or(Err(no_room()))
}

/// Hands each piece to the browser, which may keep it on disk.
struct Pieces<'a>(&'a Array);

impl Write for Pieces<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let piece = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes)));
        self.0.push(&piece.or(Err(no_room()))?.into());
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn no_room() -> io::Error {
    io::Error::other("the browser has no room for the file")
}
