//! How the user came to the puzzle: the site's page, the visit, the day or the set, and the dialog
//! that is open over it.

use std::rc::Rc;

use super::dialog::{Dialog, SetPage};
use crate::generate::{Day, Pack};
use crate::link::{self, Page};
use crate::locale::Locale;
use crate::puzzle::Puzzle;
use crate::sets::{PuzzleSet, SetId};

#[derive(Clone, Debug, Default)]
#[expect(clippy::struct_excessive_bools, reason = "none depends on another")]
pub struct Route {
    /// The address of the front door.
    pub site: Rc<str>,
    /// Whether the site has more pages than that, as a release does.
    pub has_pages: bool,
    /// The page that was come to.
    pub page: Page,
    /// Whether the page is in an iframe, and so shares the history of the page around it.
    pub is_framed: bool,
    /// Whether the link asks for the compact view.
    pub is_embedded: bool,
    pub visits: Visits,
    /// The day that was last opened.
    pub day: Option<DayPuzzle>,
    /// The place on the shelf of the famous puzzle that was opened.
    pub famous: Option<usize>,
    /// The set from which the puzzle was opened.
    pub set: Option<Rc<PuzzleSet>>,
    /// The language that a link has asked for, which outranks the reader's own for this visit.
    pub locale: Option<Locale>,
    /// Whether the reader has chosen a language in this visit, which Back does not undo.
    pub has_chosen_locale: bool,
    pub dialog: Option<Dialog>,
}

/// A day, and its puzzle as it was generated.
#[derive(Clone, Debug)]
pub struct DayPuzzle {
    pub day: Day,
    pub puzzle: Puzzle,
}

/// A visit is one puzzle, through all its edits and modes. Its entries in the history share its
/// number, so that a step from one to another changes the screen and undoes no edit.
#[derive(Clone, Debug, Default)]
pub struct Visits {
    pub present: u32,
    /// The number last given out.
    newest: u32,
    /// The puzzle of each earlier visit, as it was left.
    left: Rc<Vec<(u32, Puzzle)>>,
}

impl Visits {
    /// The seed must be random, since the history outlives the page.
    pub fn new(seed: u32) -> Self {
        Self {
            present: seed,
            newest: seed,
            left: Rc::default(),
        }
    }

    /// Leaves the present puzzle for the visit `next`, or for a new one if that is `None`.
    pub fn leave(&mut self, puzzle: &Puzzle, next: Option<u32>) {
        let left = Rc::make_mut(&mut self.left);
        left.retain(|(visit, _)| *visit != self.present);
        // Each person takes at least two characters of a link. The entries of a crowd that is too large
        // for one all stand for one stored copy, which follows its edits.
        let may_fit_in_link = puzzle.people() <= link::SAFE_LENGTH / 2;
        if may_fit_in_link {
            left.push((self.present, puzzle.clone()));
        }
        self.newest = self.newest.wrapping_add(1);
        self.present = next.unwrap_or(self.newest);
    }

    /// An earlier visit's puzzle, as it was left.
    pub fn as_left(&self, visit: u32) -> Option<&Puzzle> {
        let (_, puzzle) = self.left.iter().find(|(left, _)| *left == visit)?;
        Some(puzzle)
    }
}

impl Route {
    /// The page of a set that is open.
    pub fn set_page(&self) -> Option<(SetId, SetPage)> {
        match self.dialog {
            Some(Dialog::Set(id, page)) => Some((id, page)),
            _ => None,
        }
    }

    /// The worksheets that are open.
    pub fn pack(&self) -> Option<Pack> {
        match self.dialog {
            Some(Dialog::Worksheets(pack)) => Some(pack),
            _ => None,
        }
    }
}
