//! What a link means by the keys that it leaves out: which puzzle it opens, and on which screen.

use super::fields::Fields;
use super::{Link, LinkError, LinkFault, LinkOptions, Mode, Page};
use crate::note::Note;
use crate::puzzle::{Puzzle, Setup};

/// Keys that make sense only beside a puzzle's own times.
const NEED_TIMES: [&str; 5] = ["title", "story", "names", "weights", "day"];

/// Where a link's puzzle comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
enum PuzzleGivenBy {
    Times,
    Day,
    /// The famous puzzle whose page the link leads to.
    Page,
    /// The link was meant to bring a puzzle, but has lost its times. The classic stands in.
    Lost,
    /// The link asks for no puzzle, and so gets the classic.
    Classic,
}

impl Link {
    /// The link as it is before any of its values is read.
    pub(super) fn with_defaults(
        fields: &Fields,
        page: Page,
        page_puzzle: Option<Puzzle>,
        day_puzzle: Option<Puzzle>,
    ) -> Result<Self, LinkError> {
        // A key that is not known may have been meant for the times, unless the page has its own.
        let has_doubtful_key = !fields.unknown.is_empty() && page.famous.is_none();
        if fields.known.is_empty() && has_doubtful_key {
            return Err(LinkFault::OnlyUnknownKeys(fields.unknown.clone()).in_link());
        }

        let source = if fields.has("times") {
            PuzzleGivenBy::Times
        } else if day_puzzle.is_some() {
            PuzzleGivenBy::Day
        } else if has_doubtful_key || NEED_TIMES.iter().any(|key| fields.has(key)) {
            PuzzleGivenBy::Lost
        } else if page.famous.is_some() {
            PuzzleGivenBy::Page
        } else {
            PuzzleGivenBy::Classic
        };
        let named_puzzle = match source {
            PuzzleGivenBy::Day => day_puzzle,
            PuzzleGivenBy::Page => page_puzzle,
            PuzzleGivenBy::Times | PuzzleGivenBy::Lost | PuzzleGivenBy::Classic => None,
        };
        let setup = match named_puzzle {
            Some(puzzle) => puzzle.to_setup(),
            None if source == PuzzleGivenBy::Times => Setup::new([]),
            None => Setup::classic(),
        };

        let mut notes = Vec::new();
        if source == PuzzleGivenBy::Lost {
            notes.push(Note::LinkLacksTimes);
        }
        if !fields.unknown.is_empty() {
            notes.push(Note::UnknownLinkKeys(fields.unknown.clone()));
        }

        Ok(Self {
            setup,
            gives_puzzle: !matches!(source, PuzzleGivenBy::Lost | PuzzleGivenBy::Classic),
            options: default_options(fields, page, source),
            notes,
        })
    }
}

fn default_options(fields: &Fields, page: Page, source: PuzzleGivenBy) -> LinkOptions {
    let opens_why = fields.has("chapter") || fields.has("search");
    let mode = if opens_why {
        Mode::Why
    } else if source == PuzzleGivenBy::Day {
        Mode::Play
    } else {
        Mode::Watch
    };
    // A page poses its puzzle. So does a damaged link, which should not spoil the classic.
    let poses = matches!(source, PuzzleGivenBy::Page | PuzzleGivenBy::Lost);
    let is_page = source == PuzzleGivenBy::Page;
    LinkOptions {
        mode,
        asks: poses && !opens_why && !fields.has("moves"),
        famous: if is_page { page.famous } else { None },
        locale: page.asked_locale(),
        is_bare: !is_page && is_about_no_puzzle(fields),
        ..LinkOptions::default()
    }
}

/// Whether the link only chooses a language or a pack of worksheets.
fn is_about_no_puzzle(fields: &Fields) -> bool {
    fields.known.iter().all(|&(key, _)| match key {
        "lang" | "pack" => true,
        "target" => fields.has("pack"),
        _ => false,
    })
}
