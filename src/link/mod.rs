//! The link: a puzzle, and how to show it, spelled out in an address. docs/formats.md has the keys.
//!
//! To read one, `fields.rs` finds the keys in the address, `defaults.rs` says what the link means
//! by those that it leaves out, and `values.rs` reads each that it has. `writing.rs` does the
//! reverse. `page.rs` lists the site's own addresses.
//!
//! It may use `puzzle`, `schedule` and `built_in`, and `explain` and `generate` for the searches,
//! days and packs that a link can name.

mod defaults;
mod error;
mod fields;
mod options;
mod page;
mod values;
mod writing;

use crate::generate::Day;
use crate::note::Note;
use crate::puzzle::{Puzzle, PuzzleError, Setup, letter, limits};
use crate::schedule::replay;
pub use error::{LinkError, LinkFault};
use fields::Fields;
pub use fields::{foreign_query, unescaped};
pub use options::{Chapter, LinkOptions, Mode};
pub use page::{INDEX, Page};
pub use values::read_looks;
pub use writing::{people_in, write, write_on_own_page, write_safely};

/// The longest link that mail, chat apps and servers can be trusted to carry.
pub const SAFE_LENGTH: usize = 8000;

/// The key of an address that only stands in for a puzzle too long to spell out.
pub const UNLINKED: &str = "unlinked";
/// The key of a link that holds a set of puzzles.
pub const SET: &str = "set";
/// The key of a link that holds a player's hand-in.
pub const HAND_IN: &str = "handin";

/// The value of `mode` for a puzzle that Watch only poses.
const ASK: &str = "ask";
/// The one value of `target`.
const HIDDEN: &str = "hidden";

/// A link that has been read, but whose puzzle has not yet been checked.
#[derive(Debug)]
pub struct Link {
    pub setup: Setup,
    /// Whether the link gives a puzzle. If it does not, `setup` starts from the classic.
    gives_puzzle: bool,
    options: LinkOptions,
    pub notes: Vec<Note>,
}

impl Link {
    /// Reads any link, including one that only names a day or a famous puzzle's page.
    pub fn parse(address: &str) -> Result<Self, LinkError> {
        let page = Page::of_famous_at(address).unwrap_or_default();
        Self::read(address, page, page.puzzle(), Day::puzzle)
    }

    /// Reads a link that spells its puzzle out. It knows no day's puzzle, and so leaves the
    /// generator out of the page's first download.
    pub fn spelled_out(address: &str) -> Result<Self, LinkError> {
        Self::read(address, Page::default(), None, |_| None)
    }

    /// Reads a link that leads to `page`. The caller supplies the puzzles that a link can name
    /// without spelling them out: the page's own, and a day's.
    pub fn read(
        address: &str,
        page: Page,
        page_puzzle: Option<Puzzle>,
        day_puzzle: fn(Day) -> Option<Puzzle>,
    ) -> Result<Self, LinkError> {
        let address = unescaped(address.trim());
        let parts = fields::parts(&address);
        let fields = Fields::read(&parts)?;
        refuse_other_kinds(&fields)?;

        let day_puzzle = fields.day_without_times().and_then(day_puzzle);
        let has_times = fields.has("times") || day_puzzle.is_some();
        // Without any times, a key in the query that is no good here is some other site's.
        let may_be_foreign = !has_times && address.contains('?') && !address.contains('#');

        let mut link = Self::with_defaults(&fields, page, page_puzzle, day_puzzle)?;
        for (key, value) in fields.known {
            if let Err(fault) = link.set(key, value)
                && !may_be_foreign
            {
                return Err(fault.in_key(key));
            }
        }
        if let Some(pack) = &mut link.options.pack {
            pack.hides_target = link.options.hides_target;
        }
        Ok(link)
    }

    pub fn options(&self) -> &LinkOptions {
        &self.options
    }

    /// Checks the puzzle, and holds the link's moves to its rules.
    pub fn open(self) -> Result<(Puzzle, LinkOptions), LinkError> {
        let lacks_times = self.notes.contains(&Note::LinkLacksTimes);
        let puzzle = Puzzle::new(self.setup).map_err(|error| match error {
            PuzzleError::NameCount(..) | PuzzleError::WeightCount(..) if lacks_times => {
                LinkFault::NoTimes.in_link()
            }
            error => error.into(),
        })?;
        check_moves(&puzzle, &self.options)?;
        Ok((puzzle, self.options))
    }
}

/// Refuses a link that holds something other than a puzzle.
fn refuse_other_kinds(fields: &Fields) -> Result<(), LinkError> {
    let holds = |key| !fields.has("times") && fields.unknown.iter().any(|unknown| unknown == key);
    let fault = if fields.has(UNLINKED) {
        LinkFault::Unlinked
    } else if holds(SET) {
        LinkFault::IsSet
    } else if holds(HAND_IN) {
        LinkFault::IsHandIn
    } else {
        return Ok(());
    };
    Err(fault.in_link())
}

fn check_moves(puzzle: &Puzzle, options: &LinkOptions) -> Result<(), LinkError> {
    let moves = &options.moves;
    let mut everyone_named = moves.crossings().flatten();
    if let Some(&stranger) = everyone_named.find(|&&person| person as usize >= puzzle.people()) {
        return Err(LinkFault::NobodysLetter(letter(stranger)).in_key("moves"));
    }
    let outcome =
        replay(puzzle, moves).map_err(|illegal| LinkFault::Illegal(illegal).in_key("moves"))?;
    if options.mode == Mode::Play && moves.len() > 2 * limits::MOVES {
        return Err(LinkFault::TooManyForAGame.in_key("moves"));
    }
    if options.shown > 0 && !outcome.finished {
        return Err(LinkFault::ShownButUnfinished.in_key("shown"));
    }
    if options.shown > moves.len() {
        return Err(LinkFault::MoreShownThanMade.in_key("shown"));
    }
    Ok(())
}

impl Puzzle {
    /// Reads the puzzle in a link, given whole or from its `#`.
    ///
    /// # Errors
    /// When the text is no link, the link is damaged, or its puzzle is past a limit.
    pub fn from_link(link: &str) -> Result<Self, LinkError> {
        let (puzzle, _) = Link::parse(link)?.open()?;
        Ok(puzzle)
    }

    /// Reads the puzzle in a link that the page has written itself. See [`Link::spelled_out`].
    pub(crate) fn spelled_out(link: &str) -> Option<Self> {
        let (puzzle, _) = Link::spelled_out(link).ok()?.open().ok()?;
        Some(puzzle)
    }

    /// Reads a link for a script, where nobody would see a note. A link that does not give its
    /// times, or has a key that is not known, is refused.
    #[cfg(any(feature = "cli", feature = "js"))]
    pub(crate) fn from_exact_link(link: &str) -> Result<Self, LinkError> {
        let link = Link::parse(link)?;
        for note in &link.notes {
            if let Note::UnknownLinkKeys(keys) = note {
                return Err(LinkFault::OnlyUnknownKeys(keys.clone()).in_link());
            }
        }
        if !link.gives_puzzle {
            return Err(LinkFault::NoTimes.in_link());
        }
        let (puzzle, _) = link.open()?;
        Ok(puzzle)
    }

    /// The puzzle's link, from its `#`.
    pub fn to_link(&self) -> String {
        write(self, &LinkOptions::default())
    }
}

#[cfg(test)]
mod tests;
