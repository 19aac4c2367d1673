//! What stands around the puzzle: the header, news, and what a screen reader hears.

use super::heading::HeadingView;
use super::verdict::VerdictView;
use crate::built_in::famous::FAMOUS;
use crate::link::Mode;
use crate::puzzle::Puzzle;
use crate::text::{self, Describe, Text, t};
use crate::web::state::State;
use crate::web::state::notice::Notice;

#[derive(Clone, Debug, PartialEq)]
pub struct HeaderView {
    pub mode: Mode,
    /// Whether Watch and Why are on offer.
    pub has_modes: bool,
    /// In Play, a puzzle that has a title takes the place of the page's own.
    pub heading: Option<HeadingView>,
    pub tab_title: Text,
    /// In an embedded page, the link to the whole one.
    pub full_page: Option<String>,
}

impl HeaderView {
    pub fn new(state: &State) -> Self {
        let mode = state.mode();
        let heading = match mode {
            Mode::Play => HeadingView::new(state),
            Mode::Watch | Mode::Why => None,
        };
        Self {
            mode,
            has_modes: !state.is_guarded(),
            tab_title: tab_title(state, heading.as_ref()),
            heading,
            full_page: state.full_page_url(),
        }
    }
}

fn tab_title(state: &State, heading: Option<&HeadingView>) -> Text {
    let own_title = Text::verbatim(&state.puzzle().words().title);
    if let Some(heading) = heading {
        t!("tab-title", title = heading.title)
    } else if !own_title.is_empty() {
        t!("tab-title", title = own_title)
    } else if let Some(place) = state.famous_of_page() {
        t!("famous-page", title = text::built_in_title(&FAMOUS[place]))
    } else if state.is_front_door() {
        t!("front-door-title")
    } else {
        t!("title")
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct NoticeView {
    pub message: Text,
    pub is_problem: bool,
    /// Whether it is about the link that was followed, and so belongs at the top of the page.
    pub is_about_link: bool,
    pub refused_link: Option<String>,
}

impl NoticeView {
    pub fn new(notice: &Notice) -> Self {
        let message = match notice {
            Notice::RefusedLink(error, _) => t!("notice-refused-link", fault = error.describe()),
            Notice::Notes(notes) => notes.iter().map(Describe::describe).collect(),
            Notice::Stored => t!("notice-stored"),
            Notice::NotStored => t!("notice-not-stored"),
            Notice::NotDownloaded => t!("notice-not-downloaded"),
            Notice::NoLanguage(locale) => t!("notice-no-language", language = locale.own_name()),
            Notice::StrayHandIn(name) => t!("notice-stray-hand-in", name = name),
            Notice::DayNotLoaded => t!("part-not-loaded"),
            Notice::TwistsChanged(before, leaver) => text::after_removal(before, *leaver),
        };
        let refused_link = match notice {
            Notice::RefusedLink(_, link) => Some(link.clone()),
            _ => None,
        };
        Self {
            message,
            is_problem: notice.is_problem(),
            is_about_link: notice.is_about_link(),
            refused_link,
        }
    }
}

/// What a screen reader is told. Each part is `None` while it is no news.
#[derive(Clone, Debug, PartialEq)]
pub struct Announcement {
    pub verdict: Option<Text>,
    /// The puzzle whose crossings are told.
    pub crossings_of: Option<Puzzle>,
}

impl Announcement {
    pub fn new(state: &State, verdict: &VerdictView) -> Self {
        // A slider changes the verdict and moves the playhead many times a second.
        let is_settled = state.wait().is_none() && !state.editor.is_moving;
        Self {
            verdict: is_settled.then(|| verdict.words.clone()),
            crossings_of: (!state.editor.is_dragging).then(|| state.puzzle().clone()),
        }
    }
}
