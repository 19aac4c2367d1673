//! The entries of the browser's history.

use std::fmt::Write;

use super::dialog::SetPage;
use crate::generate::Day;
use crate::link::{Link, LinkError, LinkOptions, Mode, Page};
use crate::note::Note;
use crate::puzzle::Puzzle;
use crate::sets::SetId;

/// An entry of the browser's history, as the page writes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub page: Page,
    pub puzzle: Puzzle,
    pub options: LinkOptions,
    pub mark: EntryMark,
}

/// What the page keeps with an entry. It is no part of the address, and so tells a return from a
/// friend's link.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct EntryMark {
    /// The visit, and the mode, which a crowd's address does not hold.
    pub place: Option<(u32, Mode)>,
    /// The record of the player's own game, unless other moves are on show.
    pub record: Option<String>,
    /// The set that is being played. It is on this device only, and so is not in the address.
    pub set: Option<SetId>,
    /// The page of a set that is open.
    pub set_page: Option<(SetId, SetPage)>,
}

impl EntryMark {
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
    pub fn new(link: Link, page: Page, mark: EntryMark) -> Result<Self, LinkError> {
        let notes = link.notes.clone();
        let (puzzle, options) = link.open()?;
        Ok(Self {
            entry: Entry {
                page,
                puzzle,
                options,
                mark,
            },
            notes,
            day: None,
        })
    }
}
