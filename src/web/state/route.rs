//! What the address says beside the puzzle and the screen, and the entries of the history.

use std::rc::Rc;

use crate::format::link::{Link, LinkError, Mode, Pack, View};
use crate::format::{Locale, Note};
use crate::generate::Day;
use crate::puzzle::{Puzzle, Twist};
use crate::schedule::Schedule;

#[derive(Clone, Debug, Default)]
pub struct Route {
    /// The address without its query and fragment.
    pub site: Rc<str>,
    pub is_embedded: bool,
    /// The day that was last opened, and its puzzle.
    pub day: Option<(Day, Puzzle)>,
    /// The place on the shelf of the famous puzzle that was opened.
    pub famous: Option<usize>,
    /// The language that a link has asked for, which outranks the reader's own for this visit.
    pub locale: Option<Locale>,
    /// Whether the reader has chosen a language in this visit, which Back does not undo.
    pub has_chosen_locale: bool,
    pub dialog: Option<Dialog>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    Puzzles,
    Calendar,
    /// What few players need.
    More,
    /// Asks before the answer is shown.
    Spoiler(Spoiler),
    /// Asks before a link's moves replace the player's own.
    WhoseGame,
    Share,
    Check,
    Paste,
    Export,
    Crowd,
    /// A crowd, one by one.
    Everyone,
    /// With the twist to change, or `None` to add one.
    Twist(Option<Twist>),
    /// For choosing this person's figure and colour.
    Look(usize),
    MadeToOrder,
    Worksheets(Pack),
    /// A link's QR code, large enough for a room to scan.
    Scan(String),
}

/// Something that gives the answer away.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Spoiler {
    Mode(Mode),
    Review,
    GiveUp,
    /// Worksheets of the present puzzle.
    Key(Pack),
    /// The review of a schedule that was written elsewhere.
    Schedule(Schedule),
}

impl Route {
    pub fn pack(&self) -> Option<Pack> {
        if let Some(Dialog::Worksheets(pack)) = self.dialog {
            Some(pack)
        } else {
            None
        }
    }
}

/// An entry of the browser's history, as the page writes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub puzzle: Puzzle,
    pub view: View,
    /// The record of the player's own game, unless other moves are on show. It is no part of the
    /// address, and so tells a reload from a friend's link.
    pub record: Option<String>,
}

/// An entry that the user has come to.
#[derive(Clone, Debug)]
pub struct Arrival {
    pub entry: Entry,
    pub notes: Vec<Note>,
    /// The day that it names, and that day's puzzle.
    pub day: Option<(Day, Puzzle)>,
}

impl Arrival {
    pub fn read(address: &str, record: Option<String>) -> Result<Self, LinkError> {
        let link = Link::parse(address)?;
        let (notes, (puzzle, view)) = (link.notes.clone(), link.open()?);
        let day = view.day.filter(|&number| number > 0).map(Day);
        let day = day.and_then(|day| Some((day, day.puzzle()?)));
        Ok(Self {
            entry: Entry {
                puzzle,
                view,
                record,
            },
            notes,
            day,
        })
    }
}
