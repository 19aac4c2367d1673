//! What the address says beside the puzzle and the screen, and the entries of the history.

use std::rc::Rc;

use crate::format::link::{self, Link, LinkError, Mode, Pack, View};
use crate::format::{Locale, Note};
use crate::generate::Day;
use crate::puzzle::{Puzzle, Twist};
use crate::schedule::Schedule;

#[derive(Clone, Debug, Default)]
pub struct Route {
    /// The address without its query and fragment.
    pub site: Rc<str>,
    /// Whether the page is in an iframe, and so shares the history of the page around it.
    pub is_framed: bool,
    /// Whether the link asks for the compact view.
    pub is_embedded: bool,
    pub visits: Visits,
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

    /// Leaves the present puzzle for another visit, or for a new one.
    pub fn leave(&mut self, puzzle: &Puzzle, next: Option<u32>) {
        let left = Rc::make_mut(&mut self.left);
        left.retain(|(visit, _)| *visit != self.present);
        // A crowd's entries all stand for one stored copy, which follows its edits.
        if puzzle.people() <= link::SAFE_LENGTH / 2 {
            left.push((self.present, puzzle.clone()));
        }
        self.newest = self.newest.wrapping_add(1);
        self.present = next.unwrap_or(self.newest);
    }

    pub fn as_left(&self, visit: u32) -> Option<&Puzzle> {
        let (_, puzzle) = self.left.iter().find(|(left, _)| *left == visit)?;
        Some(puzzle)
    }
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
    pub mark: Mark,
}

/// What the page keeps with an entry. It is no part of the address, and so tells a return from a
/// friend's link.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Mark {
    /// The visit, and the mode, which a crowd's address does not hold.
    pub place: Option<(u32, Mode)>,
    /// The record of the player's own game, unless other moves are on show.
    pub record: Option<String>,
}

impl Mark {
    pub fn visit(&self) -> Option<u32> {
        self.place.map(|(visit, _)| visit)
    }

    /// Such as `7 play AB,A`.
    pub fn write(&self) -> String {
        let place = self
            .place
            .map(|(visit, mode)| format!("{visit} {}", mode.key()));
        place
            .into_iter()
            .chain(self.record.clone())
            .collect::<Vec<_>>()
            .join(" ")
    }

    /// Text without a place is all record.
    pub fn read(text: &str) -> Self {
        let mut words = text.splitn(3, ' ');
        let visit = words.next().and_then(|word| word.parse().ok());
        let mode = words
            .next()
            .and_then(|word| Mode::ALL.into_iter().find(|mode| mode.key() == word));
        let place = visit.zip(mode);
        let record = if place.is_some() {
            words.next()
        } else {
            Some(text)
        };
        Self {
            place,
            record: record.map(String::from),
        }
    }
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
    pub fn read(address: &str, mark: Mark) -> Result<Self, LinkError> {
        let link = Link::parse(address)?;
        let notes = link.notes.clone();
        let (puzzle, view) = link.open()?;
        let day = view.day.filter(|&number| number > 0).map(Day);
        let day = day.and_then(|day| Some((day, day.puzzle()?)));
        Ok(Self {
            entry: Entry { puzzle, view, mark },
            notes,
            day,
        })
    }
}
