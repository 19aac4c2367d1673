//! What the address says beside the puzzle and the screen, and the entries of the history.

use std::fmt::Write;
use std::rc::Rc;

use crate::generate::{Day, Pack};
use crate::link::{self, Link, LinkError, LinkOptions, Mode, Page};
use crate::locale::Locale;
use crate::note::Note;
use crate::puzzle::{Puzzle, Twist};
use crate::schedule::Schedule;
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
    /// The day that was last opened, and its puzzle.
    pub day: Option<(Day, Puzzle)>,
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
    /// A title and a story that are too long for their place over a game.
    Story,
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
    /// The place for those who make things.
    Make,
    Set(SetId, SetPage),
    /// Says that a set keeps the answer away.
    Guarded,
    MadeToOrder,
    Worksheets(Pack),
    /// A link's QR code, large enough for a room to scan.
    Scan(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetPage {
    /// Its puzzles as a path, for a player.
    Overview,
    HandIn,
    Editor,
    Send,
    Marks,
    Worksheets,
}

impl SetPage {
    pub const FOR_SETTER: [Self; 4] = [Self::Editor, Self::Send, Self::Marks, Self::Worksheets];

    pub fn key(self) -> &'static str {
        match self {
            Self::Overview => "overview",
            Self::HandIn => "hand-in",
            Self::Editor => "editor",
            Self::Send => "send",
            Self::Marks => "marks",
            Self::Worksheets => "worksheets",
        }
    }

    fn from_key(key: &str) -> Option<Self> {
        let mut all = [Self::Overview, Self::HandIn]
            .into_iter()
            .chain(Self::FOR_SETTER);
        all.find(|page| page.key() == key)
    }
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
    pub fn set_page(&self) -> Option<(SetId, SetPage)> {
        match self.dialog {
            Some(Dialog::Set(id, page)) => Some((id, page)),
            _ => None,
        }
    }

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
    pub page: Page,
    pub puzzle: Puzzle,
    pub view: LinkOptions,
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
    /// The set that is being played. It is on this device only, and so is not in the address.
    pub set: Option<SetId>,
    /// The page of a set that is open.
    pub set_page: Option<(SetId, SetPage)>,
}

impl Mark {
    pub fn visit(&self) -> Option<u32> {
        self.place.map(|(visit, _)| visit)
    }

    /// Such as `7 play AB,A`, or in a set `7 play,in=52,hand-in=52 AB,A`.
    pub fn write(&self) -> String {
        let place = self.place.map(|(visit, mode)| {
            let mut place = format!("{visit} {}", mode.key());
            if let Some(id) = self.set {
                _ = write!(place, ",in={id}");
            }
            if let Some((id, page)) = self.set_page {
                _ = write!(place, ",{}={id}", page.key());
            }
            place
        });
        let words: Vec<String> = place.into_iter().chain(self.record.clone()).collect();
        words.join(" ")
    }

    /// Text without a place is all record.
    pub fn read(text: &str) -> Self {
        Self::read_with_place(text).unwrap_or_else(|| Self {
            record: Some(text.into()),
            ..Self::default()
        })
    }

    fn read_with_place(text: &str) -> Option<Self> {
        let mut words = text.splitn(3, ' ');
        let visit = words.next()?.parse().ok()?;
        let mut items = words.next()?.split(',');
        let mode = items.next()?;
        let mut mark = Self {
            place: Some((visit, Mode::ALL.into_iter().find(|it| it.key() == mode)?)),
            record: words.next().map(String::from),
            ..Self::default()
        };
        for (key, id) in items.filter_map(|item| item.split_once('=')) {
            match key {
                "in" => mark.set = SetId::read(id),
                page => mark.set_page = SetId::read(id).zip(SetPage::from_key(page)),
            }
        }
        Some(mark)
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
    /// Without its day, which `unpacking` adds.
    pub fn new(link: Link, page: Page, mark: Mark) -> Result<Self, LinkError> {
        let notes = link.notes.clone();
        let (puzzle, view) = link.open()?;
        Ok(Self {
            entry: Entry {
                page,
                puzzle,
                view,
                mark,
            },
            notes,
            day: None,
        })
    }
}
