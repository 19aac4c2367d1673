//! The entries of the browser's history, and the one that stands for the state.

use std::fmt::Write;

use super::State;
use super::dialog::SetPage;
use super::route::DayPuzzle;
use super::screen::Consent;
use super::sharing::{self, Sharing};
use crate::link::{Link, LinkError, LinkOptions, Mode, Page};
use crate::locale::Locale;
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
    /// `None` for an entry that the page has yet to write.
    pub screen: Option<VisitedScreen>,
    /// The record of the player's own game, unless other moves are on show.
    pub record: Option<String>,
    /// The set that is being played. It is on this device only, and so is not in the address.
    pub set: Option<SetId>,
    /// The page of a set that is open.
    pub set_page: Option<(SetId, SetPage)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VisitedScreen {
    pub visit: u32,
    /// A crowd's address does not hold the mode.
    pub mode: Mode,
}

impl EntryMark {
    pub fn visit(&self) -> Option<u32> {
        self.screen.map(|screen| screen.visit)
    }

    /// The visit, the mode and the record, such as `7 play AB,A`, or in a set
    /// `7 play,in=52,hand-in=52 AB,A`.
    pub fn write(&self) -> String {
        let Some(VisitedScreen { visit, mode }) = self.screen else {
            return self.record.clone().unwrap_or_default();
        };
        let mut text = format!("{visit} {}", mode.key());
        if let Some(id) = self.set {
            _ = write!(text, ",in={id}");
        }
        if let Some((id, page)) = self.set_page {
            _ = write!(text, ",{}={id}", page.key());
        }
        if let Some(record) = &self.record {
            text.push(' ');
            text.push_str(record);
        }
        text
    }

    /// Text that does not start with a visit and a mode is all record.
    pub fn read(text: &str) -> Self {
        Self::read_with_screen(text).unwrap_or_else(|| Self {
            record: Some(text.into()),
            ..Self::default()
        })
    }

    fn read_with_screen(text: &str) -> Option<Self> {
        let mut words = text.splitn(3, ' ');
        let visit = words.next()?.parse().ok()?;
        let mut items = words.next()?.split(',');
        let mode_key = items.next()?;
        let mode = Mode::ALL.into_iter().find(|mode| mode.key() == mode_key)?;
        let mut mark = Self {
            screen: Some(VisitedScreen { visit, mode }),
            record: words.next().map(String::from),
            ..Self::default()
        };
        for (key, id) in items.filter_map(|item| item.split_once('=')) {
            let id = SetId::read(id);
            match key {
                "in" => mark.set = id,
                page => mark.set_page = id.zip(SetPage::from_key(page)),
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
    /// The day that the address names.
    pub day: Option<DayPuzzle>,
}

impl Arrival {
    /// It has no day. `unpacking` adds that, since a day's puzzle takes the generator.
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

impl State {
    /// What the present entry of the history should say.
    pub fn entry(&self) -> Entry {
        Entry {
            page: self.page_of_entry(),
            puzzle: self.puzzle().clone(),
            options: self.options_of_entry(),
            mark: self.mark_of_entry(),
        }
    }

    /// The page that was come to, or as much of it as is still true, so that an address which is
    /// copied never previews another puzzle or language.
    fn page_of_entry(&self) -> Page {
        let mut page = self.route.page;
        if self.route.locale != Some(page.locale) {
            page.locale = Locale::default();
        }
        if page.famous.is_some() && page.famous != self.famous_place() {
            page.famous = None;
        }
        page
    }

    fn options_of_entry(&self) -> LinkOptions {
        let sharing = match self.screen.consent() {
            None => Sharing::Moves,
            Some(Consent::Withheld) => Sharing::Question,
            Some(Consent::Assumed | Consent::Given) => Sharing::with_answer(self.mode()),
        };
        let options = self.link_options(sharing);
        let is_bare = self.is_front_door();
        LinkOptions {
            embed: self.route.is_embedded,
            pack: self.route.pack(),
            locale: self.route.locale,
            is_bare,
            // The bare address poses its puzzle without saying so.
            asks: options.asks && !is_bare,
            ..options
        }
    }

    fn mark_of_entry(&self) -> EntryMark {
        let record = match self.screen.play() {
            Some(play) if play.session.is_own() => Some(play.session.own().to_record()),
            Some(_) => None,
            None => Some(self.progress.record(self.puzzle()).into()),
        };
        EntryMark {
            screen: Some(VisitedScreen {
                visit: self.route.visits.present,
                mode: self.mode(),
            }),
            record,
            set: self.route.set.as_ref().map(|set| set.id),
            set_page: self.route.set_page(),
        }
    }

    /// From the compact view, the link to the same in the whole page. It takes the player's record
    /// along if there is room, since an iframe's storage is not the page's own.
    pub fn full_page_url(&self) -> Option<String> {
        if !self.route.is_embedded {
            return None;
        }
        let Entry {
            puzzle,
            mut options,
            mark,
            ..
        } = self.entry();
        options.embed = false;
        let with_record = LinkOptions {
            played: mark.record.filter(|record| !record.is_empty()),
            ..options.clone()
        };
        let site = &self.route.site;
        sharing::url(site, &puzzle, &with_record).or_else(|| sharing::url(site, &puzzle, &options))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mark_is_written_as_it_was_read() {
        for text in [
            "7 watch",
            "7 why ",
            "7 play AB,A",
            "7 play,in=52,hand-in=52 AB,A",
        ] {
            let mark = EntryMark::read(text);
            assert_eq!((mark.visit(), &*mark.write()), (Some(7), text));
        }
        let bare_record = EntryMark::read("moves=AB-A&made=2");
        assert_eq!(bare_record.visit(), None);
        assert_eq!(bare_record.write(), "moves=AB-A&made=2");
    }
}
