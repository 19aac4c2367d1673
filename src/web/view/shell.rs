//! What stands around the puzzle: the header, news, and what a screen reader hears.

use super::verdict::VerdictView;
use crate::built_in::Family;
use crate::built_in::course::LESSONS;
use crate::built_in::famous::FAMOUS;
use crate::generate::Day;
use crate::link::Mode;
use crate::puzzle::{Puzzle, Time, Words};
use crate::text::{self, Describe, Text, t};
use crate::web::state::notice::Notice;
use crate::web::state::sets::SetPlace;
use crate::web::state::{PuzzleSource, State};

#[derive(Clone, Debug, PartialEq)]
pub struct HeaderView {
    pub mode: Mode,
    /// Whether Watch and Why are on offer.
    pub has_modes: bool,
    /// In Play, a puzzle that has a title takes the place of the page's own.
    pub heading: Option<Heading>,
    pub tab_title: Text,
    /// In an embedded page, the link to the whole one.
    pub full_page: Option<String>,
}

impl HeaderView {
    pub fn new(state: &State) -> Self {
        let mode = state.mode();
        let heading = (mode == Mode::Play).then(|| Heading::new(state)).flatten();
        Self {
            mode,
            has_modes: !state.is_guarded(),
            tab_title: tab_title(state, heading.as_ref()),
            heading,
            full_page: state.full_page_url(),
        }
    }
}

fn tab_title(state: &State, heading: Option<&Heading>) -> Text {
    let own = Text::verbatim(&state.puzzle().words().title);
    match (heading, state.famous_of_page()) {
        (Some(heading), _) => t!("tab-title", title = heading.title),
        _ if !own.is_empty() => t!("tab-title", title = own),
        (_, Some(place)) => t!("famous-page", title = text::built_in_title(&FAMOUS[place])),
        _ if state.is_front_door() => t!("front-door-title"),
        _ => t!("title"),
    }
}

/// The puzzle's own words, and for any that it lacks, those of its lesson, its day or its fame.
pub fn words(state: &State) -> Words {
    let puzzle = state.puzzle();
    puzzle.words().or(match state.source() {
        Some(PuzzleSource::Lesson(place)) => text::built_in_words(&LESSONS[place]),
        Some(PuzzleSource::Famous(place)) => text::built_in_words(&FAMOUS[place]),
        Some(PuzzleSource::Day(day)) => text::day_words(day, puzzle),
        None => Words::NONE,
    })
}

/// What a puzzle is called.
#[derive(Clone, Debug, PartialEq)]
pub struct Heading {
    /// Where it stands among the others.
    pub place: Text,
    pub title: Text,
}

impl Heading {
    /// `None` if it has no title.
    pub fn new(state: &State) -> Option<Self> {
        if let Some(SetPlace { set, place }) = state.set_place() {
            return Some(Self {
                place: t!("set-place", number = place + 1, puzzles = set.puzzles.len()),
                title: text::title_in_set(state.puzzle(), place),
            });
        }
        let title = Text::verbatim(&words(state).title);
        let place = match state.source() {
            Some(PuzzleSource::Lesson(lesson)) => {
                t!("lesson-place", number = lesson + 1, lessons = LESSONS.len())
            }
            Some(PuzzleSource::Day(day)) => day_number(day, state.today),
            Some(PuzzleSource::Famous(_)) | None => Text::default(),
        };
        (!title.is_empty()).then_some(Self { place, title })
    }
}

pub fn day_number(day: Day, today: Day) -> Text {
    let number = day.number().to_string();
    if day == today {
        t!("today-number", number = number)
    } else {
        t!("day-number", number = number)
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
        let (is_problem, message) = match notice {
            Notice::RefusedLink(error, _) => {
                (true, t!("notice-refused-link", fault = error.describe()))
            }
            Notice::Notes(notes) => (false, notes.iter().map(Describe::describe).collect()),
            Notice::Stored => (false, t!("notice-stored")),
            Notice::NotStored => (true, t!("notice-not-stored")),
            Notice::NotDownloaded => (true, t!("notice-not-downloaded")),
            Notice::NoLanguage(locale) => {
                (true, t!("notice-no-language", language = locale.own_name()))
            }
            Notice::StrayHandIn(name) => (false, t!("notice-stray-hand-in", name = name)),
            Notice::DayNotLoaded => (true, t!("part-not-loaded")),
            Notice::TwistsChanged(before, leaver) => (false, text::after_removal(before, *leaver)),
        };
        let refused_link = match notice {
            Notice::RefusedLink(_, link) => Some(link.clone()),
            _ => None,
        };
        Self {
            message,
            is_problem,
            is_about_link: notice.is_about_link(),
            refused_link,
        }
    }
}

/// The table of the sizes that a famous puzzle comes in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SizesView {
    /// The puzzle's place on the shelf.
    pub place: usize,
    pub family: Family,
    /// The size and the capacity of the puzzle that is open.
    pub present: (usize, usize),
    /// Whether that puzzle's cell must keep its best total to itself, unless it is the `target`.
    pub hides_best: bool,
    pub target: Option<Time>,
    pub mode: Mode,
}

impl SizesView {
    /// `None` unless there are several.
    pub fn new(state: &State) -> Option<Self> {
        let Some(PuzzleSource::Famous(place)) = state
            .source()
            .filter(|_| !state.route.is_embedded && state.set_place().is_none())
        else {
            return None;
        };
        let family = FAMOUS[place].family?;
        let puzzle = state.puzzle();
        Some(Self {
            place,
            family,
            present: (family.size_for(puzzle.people())?, puzzle.capacity()),
            hides_best: state.best_total().is_none() && state.answer().is_none(),
            target: state.target(),
            mode: state.mode(),
        })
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
