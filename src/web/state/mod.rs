//! All that the page shows, in parts that know nothing of each other. `update` is the one reducer
//! that changes them. Nothing here calls the browser, so it is all tested natively.

mod action;
pub mod attention;
pub mod cast;
pub mod disclosure;
pub mod drafts;
pub mod editor;
pub mod game_status;
pub mod links;
pub mod notice;
pub mod playback;
pub mod player;
pub mod progress;
pub mod route;
pub mod scale;
pub mod solving;
mod undo;
mod update;
pub mod work;

pub use action::{Action, Effect, Write};

use crate::course;
use crate::famous::FAMOUS;
use crate::format::Locale;
use crate::format::link::{Algorithm, Mode};
use crate::game::{Refusal, Session};
use crate::generate::Day;
use crate::puzzle::{Puzzle, limits};
use attention::Attention;
use drafts::Drafts;
use editor::Editor;
use notice::Notice;
use playback::Playback;
use progress::Progress;
use route::Route;
use solving::Solving;

#[derive(Clone, Debug)]
pub struct State {
    pub route: Route,
    pub editor: Editor,
    /// Private, so that the view gets the answer only through `disclosure`.
    solving: Solving,
    session: Session,
    pub playback: Playback,
    pub progress: Progress,
    pub drafts: Drafts,
    pub notice: Option<Notice>,
    pub today: Day,
    pub fills_screen: bool,
    pub attention: Option<Attention>,
    /// The search that the map shows, and how many steps it has taken.
    pub searched: Option<(Algorithm, usize)>,
}

/// What gives a puzzle its title.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleSource {
    /// By its place in the course.
    Lesson(usize),
    Day(Day),
    /// By its place on the shelf, and its size.
    Famous(usize, usize),
}

impl State {
    /// The front door, which stands until an address is followed, and stays if that is refused.
    pub fn new(site: &str, progress: Progress, drafts: Drafts, today: Day) -> Self {
        let classic = Puzzle::classic().with_torch(None);
        Self {
            route: Route {
                site: site.into(),
                ..Route::default()
            },
            solving: Solving::new(&classic),
            session: Session::new(progress.game(&classic)),
            editor: Editor::new(classic),
            playback: Playback::default(),
            progress,
            drafts,
            notice: None,
            today,
            fills_screen: false,
            attention: None,
            searched: None,
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.editor.cast.puzzle
    }

    pub fn mode(&self) -> Mode {
        self.route.mode
    }

    /// Whether this is what the bare address shows.
    pub fn is_front_door(&self) -> bool {
        self.route.landing.is_bare()
    }

    pub fn can_be_played(&self) -> bool {
        self.puzzle().people() <= limits::TABLED_PEOPLE
    }

    /// Whether a game is on: the mode is Play, and the people are few enough.
    pub fn is_playing(&self) -> bool {
        self.route.mode == Mode::Play && self.can_be_played()
    }

    /// Whether the user has yet to see the answer, and so must not be shown it unasked.
    fn hides_answer(&self) -> bool {
        self.disclosure() < disclosure::Disclosure::Answer
    }

    pub fn source(&self) -> Option<PuzzleSource> {
        let (puzzle, torch) = (self.puzzle(), self.solving.torch());
        let day = || {
            self.route
                .day
                .as_ref()
                .filter(|(_, its)| torch.is_some_and(|it| its.poses(puzzle, it)))
        };
        let famous = |place: usize| {
            Some(PuzzleSource::Famous(
                place,
                FAMOUS[place].size_of(puzzle, torch)?,
            ))
        };
        (self.route.famous.and_then(famous))
            .or_else(|| day().map(|&(day, _)| PuzzleSource::Day(day)))
            .or_else(|| self.lesson().map(PuzzleSource::Lesson))
    }

    /// The place in the course of the present puzzle, if it is a lesson under any title.
    pub fn lesson(&self) -> Option<usize> {
        course::place_of(self.puzzle(), self.solving.torch()?)
    }

    /// What is lit: the rule that a crossing was refused for, or else what the user points at.
    pub fn lit(&self) -> Option<Attention> {
        let broken = self.session.refusal.as_ref().and_then(Refusal::rule);
        let place = |rule| {
            self.puzzle()
                .rules()
                .added()
                .iter()
                .position(|&it| it == rule)
        };
        match self.attention {
            Some(Attention::Rule(_)) => self.attention,
            _ => broken
                .and_then(place)
                .map(Attention::Rule)
                .or(self.attention),
        }
    }

    /// The language that a link or the reader has chosen. `None` leaves it to the browser.
    pub fn wanted_locale(&self) -> Option<Locale> {
        self.route.locale.or(self.progress.locale())
    }
}

#[cfg(test)]
mod tests;
